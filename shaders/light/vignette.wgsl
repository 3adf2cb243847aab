//! title: Vignette
//! category: Light
//! reads: 1
//! number amount = 0.8 in 0..1 : How dark the corners get
//! number radius = 0.4 in 0..1 : Where the shade begins; the corners are at 1
//! number softness = 0.65 in 0.01..1 : How far it takes to deepen
//! point centre = 0.5 0.5 in 0..1 : The middle of the clear part
//! colour tint = #000 : The colour of the shade
//
// Light reaches the corners of a camera at a slant, and past the rim of the lens, so less of it arrives. Photographers
// liked the way that draws the eye inwards, and now add it on purpose. The shade follows an S-curve of the distance,
//
// $$3t^2 - 2t^3 \qquad t = \frac{r - \text{radius}}{\text{softness}}$$
//
// which starts and ends level. A straight ramp would show a ring at each end: the eye picks out a change of slope.
//
// - [A hard oval](#amount=1,+radius=0.62,+softness=0.02), like a locket.
// - [Fade to white](#amount=1,+tint=#fff) for a daydream.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let t = saturate((distance(uv, centre) * sqrt(2.0) - radius) / softness);
    return vec4f(mix(colour.rgb, tint.rgb, amount * t * t * (3.0 - 2.0 * t)), colour.a);
}
