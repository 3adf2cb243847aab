//! title: Crosshatch
//! category: Art
//! reads: 5
//! number lines = 90 in 20..240 : Strokes in a height of the picture
//! number darkness = 1 in 0.4..2 : How much ink is used
//! number wobble = 0.5 in 0..2 : How unsteady the hand is
//! colour ink = #1a1c3a : The ink
//! colour paper = #f7f1e1 : The paper
//! pass soft: width = min(drawn_width, 240 * width / height), height = min(drawn_height, 240)
//
// A pen has one colour, so an artist darkens an area by going over it again in another direction. Here there are four
// layers of strokes, and each starts at its own depth of shadow. A stroke does not switch on, but swells from nothing, as a
// nib does under pressure, so the tones stay smooth.
//
// - [Ruled like an etching](#wobble=0,+lines=140).
// - [Scribbled in biro](#wobble=2,+ink=#1530b0,+paper=#fff).

// The grey, and two noises that bend the strokes.
fn shade_soft(uv: vec2f) -> vec4f {
    var sum = 0.0;
    for (var i = 0; i < 4; i++) {
        sum += luma(source(uv + quarter(i) / soft_size).rgb);
    }
    return vec4f(sum / 4.0, noise3(to_square(uv, vec2f(0.0)) * 16.0));
}

fn shade(uv: vec2f) -> vec4f {
    let here = soft(uv);
    let count = legible(lines, 4.0);
    let p = to_square(uv, vec2f(0.5)) * count;
    let across = p.x * vec4f(0.707, -0.643, 0.259, 0.966) + p.y * vec4f(0.707, 0.766, 0.966, -0.259);
    let from_stroke = abs(fract(across + wobble * 1.6 * here.yzwy + 0.5 * here.x) - 0.5);
    let half_width = 0.24 * saturate(((1.0 - here.x) * darkness - vec4f(0.2, 0.42, 0.6, 0.74)) * 3.2);
    let pixels = drawn_size.y / count;
    let bare = 1.0 - saturate((half_width - from_stroke) * pixels + 0.5) * saturate(2.0 * half_width * pixels);
    return vec4f(mix(ink.rgb, paper.rgb, bare.x * bare.y * bare.z * bare.w), source(uv).a);
}
