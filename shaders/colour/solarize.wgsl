//! title: Solarize
//! category: Colour
//! reads: 1
//! number folds = 2 in 1..8 : How many times the tones run from black to white or back
//! number split = 0.15 in 0..1 : How much the three channels differ
//
// Switch on the darkroom light halfway through developing a print, and its brightest parts turn dark. The tone curve is
// no longer a ramp but a tent:
//
// $$1 - |2C - 1|$$
//
// Polished metal also runs from dark to light to dark again as it curves, so more folds make anything look like chrome.
//
// - [The darkroom original](#split=0).
// - [An oil slick](#folds=5,+split=0.6).

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let run = colour.rgb * folds * (1.0 + split * vec3f(-0.5, 0.0, 0.5));
    return vec4f(1.0 - abs(1.0 - 2.0 * fract(run / 2.0)), colour.a);
}
