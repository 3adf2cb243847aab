//! title: Engrave
//! category: Art
//! reads: 5
//! number lines = 80 in 15..240 : Lines in a height of the picture
//! choice cut = waves in waves spiral straight : The path of the tool
//! number relief = 1.2 in 0..5 : How far bright parts push the lines aside
//! colour ink = #12382a : The ink
//! colour paper = #e9efd8 : The paper
//! pass soft: width = min(drawn_width, 200 * width / height), height = min(drawn_height, 200)
//
// The portrait on a banknote is made of lines that never cross. They carry the tone in their *width*, and the shape in
// their *bend*. Compare the darkness with a triangle wave, and you have the width. Add the brightness to the wave's
// phase, and the lines seem to ride over the face.
//
// - [One unbroken spiral](#cut=spiral,+relief=0,+lines=50), as Claude Mellan engraved a face in 1649.
// - [A woodcut](#lines=36,+relief=2,+ink=#1a0d08,+paper=#f3dfb8).

fn shade_soft(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 2.0 * quarter(i) / soft_size);
    }
    return sum / 4.0;
}

fn shade(uv: vec2f) -> vec4f {
    let grey = luma(soft(uv).rgb);
    let count = legible(lines, 4.0);
    let p = to_square(uv, vec2f(0.5));
    var phase = (p.y + 0.2 * p.x + select(0.0, 0.014 * sin(p.x * 28.0), cut == cut_waves)) * count;
    if cut == cut_spiral {
        phase = length(p) * count + bearing(p) / TAU;
    }
    let from_line = abs(fract(phase + relief * grey) - 0.5);
    let half_width = 0.55 * (1.0 - smoothstep(-0.05, 1.05, grey));
    let pixels = drawn_size.y / count;
    let inked = saturate((half_width - from_line) * pixels + 0.5) * saturate(2.0 * half_width * pixels);
    return vec4f(mix(paper.rgb, ink.rgb, inked), source(uv).a);
}
