//! title: Dither
//! category: Art
//! reads: 1
//! choice palette = handheld in handheld mono amber cga sweets eight : The few colours allowed
//! integer rows = 144 in 24..720 : Dots in a height of the picture
//! number spread = 1 in 0..2 : How strong the pattern is
//! choice matrix = eight in two four eight : The side of the pattern
//! pass dots: width = drawn_width / max(1, round(drawn_height / rows)), height = drawn_height / max(1, round(drawn_height / rows))
//
// With few colours, rounding leaves flat bands. So first add a small offset that differs from dot to dot. A tone a quarter of
// the way between two colours then rounds up at one dot in four, and from a distance it looks right.
//
// Bayer's offsets are ordered so that each new dot lands as far as it can from those already lit. The pattern for
// 2 × 2 nests inside itself to make the larger ones:
//
// $$\frac14 \begin{pmatrix} 0 & 2 \\ 3 & 1 \end{pmatrix}$$
//
// It is fixed to the screen, so it keeps still on video, where error diffusion would crawl.
//
// - [Take the pattern away](#spread=0) to see the bands.
// - [One bit](#palette=mono,+rows=240), as on the first Macintosh.
// - [One bit for each channel](#palette=eight).

// From dark to light.
const RAMPS = array<vec4u, 5>(
    vec4u(0x0f2a14u, 0x35672fu, 0x8bac2fu, 0xd6e88cu),
    vec4u(0x000000u, 0xffffffu, 0xffffffu, 0xffffffu),
    vec4u(0x140800u, 0x7a3500u, 0xe08400u, 0xffd75eu),
    vec4u(0x000000u, 0xff55ffu, 0x55ffffu, 0xffffffu),
    vec4u(0x2b1055u, 0xd1307fu, 0xff9b54u, 0xfff3c4u),
);

fn bayer(dot_at: vec2u) -> f32 {
    var rank = 0u;
    for (var bit = 0u; bit <= u32(matrix); bit++) {
        let p = (dot_at >> vec2u(bit)) & vec2u(1u);
        rank = rank * 4u + 2u * (p.x ^ p.y) + p.y;
    }
    return (f32(rank) + 0.5) / f32(4u << (2u * u32(matrix)));
}

fn shade_dots(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let offset = 0.5 + (bayer(vec2u(uv * dots_size)) - 0.5) * spread;
    let steps = select(3.0, 1.0, palette == palette_mono);
    let level = clamp(floor(luma(colour.rgb) * steps + offset), 0.0, steps);
    let ramp = RAMPS[min(palette, 4)];
    return vec4f(select(hex(ramp[i32(level)]), floor(colour.rgb + offset), palette == palette_eight), colour.a);
}

// Every dot is the same whole number of drawn pixels, or the pattern would beat against them.
fn shade(uv: vec2f) -> vec4f {
    return dots_at(vec2i(uv * drawn_size / floor(drawn_size.y / dots_size.y + 0.5)));
}
