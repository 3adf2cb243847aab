//! title: Droste
//! category: Warp
//! reads: 1
//! number ratio = 2.2 in 1.3..8 : How many times smaller each copy is
//! number speed = 0.2 in -2..2 : Copies passed each second
//! choice shape = spiral in spiral rings frames : How the copies nest
//! point centre = 0.5 0.5 in 0..1 : What the spiral and the rings wind round
//
// On a tin of Droste cocoa, a nurse holds a tin of Droste cocoa. Taking the logarithm of the distance from the centre
// turns "smaller and smaller" into "again and again", so keeping only its fraction repeats the picture for ever:
//
// $$r \;\to\; k^{\operatorname{fract}(\log_k r)}$$
//
// Escher went further. He tilted the plane of $(\log r, \theta)$, so that one turn round the centre also goes one copy
// down, and the rings join into a single spiral. Angles are kept, so nothing looks sheared.
//
// - [A picture in a picture](#shape=frames,+ratio=1.6).
// - [The plain rings](#shape=rings), before the tilt.

fn shade(uv: vec2f) -> vec4f {
    let framed = shape == shape_frames;
    let middle = select(centre, vec2f(0.5), framed);
    let p = to_square(uv, vec2f(0.5));
    let r = max(select(length(p), max(abs(uv.x - 0.5), abs(uv.y - 0.5)), framed), 1e-4);
    let period = log(ratio);
    let tilt = select(0.0, period / TAU, shape == shape_spiral);
    let outwards = log(2.0 * r);
    let level = fract((outwards + tilt * bearing(p)) / period - speed * time);
    let place = rotate(p, -tilt * outwards) / r * 0.5 * exp((level - 1.0) * period);
    let colour = source(fold(from_square(place, middle)));
    // Each copy casts a shadow on the one around it.
    return vec4f(colour.rgb * (0.45 + 0.55 * smoothstep(0.0, 0.2, level)), colour.a);
}
