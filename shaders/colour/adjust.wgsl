//! title: Adjust
//! category: Colour
//! reads: 1
//! number brightness = 1 in 0.05..4 : Multiplies every channel; 1 changes nothing
//! number contrast = 1 in 0..4 : Scales the distance from mid grey; 1 changes nothing
//! number saturation = 1 in 0..4 : Scales the distance from the pixel's own grey; 1 changes nothing
//
// All three controls do the same thing: they move a colour towards or away from an anchor $A$.
//
// $$A + k\,(C - A)$$
//
// The anchor is black for brightness, mid grey for contrast, and the pixel's own grey for saturation. With $k$ above 1
// the blend runs past the picture, and exaggerates whatever the anchor lacks. These are CSS's `brightness()`,
// `contrast()` and `saturate()`, in that order.
//
// - [Make it vivid](#contrast=1.2,+saturation=1.8).
// - [Overexpose](#brightness=2.5): channels stop at 1, and the detail there is gone for good.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let rgb = saturate((min(colour.rgb * brightness, vec3f(1.0)) - 0.5) * contrast + 0.5);
    let grey = dot(rgb, vec3f(0.213, 0.715, 0.072));
    return vec4f(grey + (rgb - grey) * saturation, colour.a);
}
