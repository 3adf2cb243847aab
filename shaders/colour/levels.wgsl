//! title: Levels
//! category: Colour
//! reads: 1
//! number black = 0.08 in 0..0.49 : What becomes black
//! number white = 0.92 in 0.51..1 : What becomes white
//! number gamma = 1.3 in 0.2..5 : Above 1 lifts the middle tones, and below 1 sinks them
//! number warmth = 0 in -1..1 : From blue daylight to orange lamplight
//
// The first repair for any dull photo. Stretch the tones that it has over the whole range, then bend the middle:
//
// $$\left(\frac{C - b}{w - b}\right)^{1 / \gamma}$$
//
// A power leaves 0 and 1 where they are, so unlike `adjust` it can brighten a face without burning out the window behind.
//
// - [Rescue a dark room](#black=0,+white=0.8,+gamma=2).
// - [Candlelight](#warmth=0.8,+gamma=0.8): white balance is only a gain for each channel.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let balanced = colour.rgb * (1.0 + warmth * vec3f(0.25, 0.0, -0.35));
    let stretched = clamp((balanced - black) / (white - black), vec3f(1e-20), vec3f(1.0));
    return vec4f(pow(stretched, vec3f(1.0 / gamma)), colour.a);
}
