//! title: ASCII
//! category: Art
//! reads: 1
//! integer rows = 40 in 8..120 : Lines of text
//! choice style = colour in colour terminal typewriter rain : The screen or the page
//! number contrast = 1.3 in 0.5..3 : Spreads the tones over more of the characters
//! pass cells: width = min(rows, drawn_height / 8) * width / height * 8 / 6, height = min(rows, drawn_height / 8)
//! pass font: width = 96, height = 8
//
// Sort some characters by how much ink they use, from a space to `@`, and they are a scale of greys. Cut the picture
// into cells, and let each cell's brightness pick one.
//
// The font is in the code. A character is 5 × 7 dots, so its rows fit in the bits of two integers, and a first pass
// unpacks them into a texture.
//
// - [A green terminal](#style=terminal).
// - [On paper](#style=typewriter) the scale runs the other way.
// - [Follow the white rabbit](#style=rain).

// Five bits to a row, leftmost first: the top four rows, then the other three. They spell “ .:-;!+=*oX&8M#@”.
const GLYPHS = array<vec2u, 16>(
    vec2u(0x00000u, 0x0000u), vec2u(0x00000u, 0x0004u), vec2u(0x00080u, 0x0080u), vec2u(0x0000eu, 0x0000u),
    vec2u(0x01000u, 0x1088u), vec2u(0x21084u, 0x1004u), vec2u(0x0109fu, 0x1080u), vec2u(0x003e0u, 0x7c00u),
    vec2u(0x012aeu, 0x5480u), vec2u(0x001d1u, 0x462eu), vec2u(0x8c544u, 0x2a31u), vec2u(0x64a88u, 0x564du),
    vec2u(0x7462eu, 0x462eu), vec2u(0x8eeb5u, 0x4631u), vec2u(0x52beau, 0x7d4au), vec2u(0x746f5u, 0x5e0fu),
);

fn shade_font(uv: vec2f) -> vec4f {
    let texel = vec2u(uv * font_size);
    let glyph = GLYPHS[texel.x / 6u];
    let column = texel.x % 6u;
    let bits = select(glyph.x >> (15u - 5u * min(texel.y, 3u)), glyph.y >> (30u - 5u * clamp(texel.y, 4u, 6u)), texel.y > 3u);
    return vec4f(f32(column < 5u && texel.y < 7u && (bits & (16u >> column)) != 0u));
}

// A cell's ink, and in alpha its character.
fn shade_cells(uv: vec2f) -> vec4f {
    var rgb = vec3f(0.0);
    for (var i = 0; i < 4; i++) {
        rgb += source(uv + quarter(i) / cells_size).rgb / 4.0;
    }
    let tone = saturate((luma(rgb) - 0.45) * contrast + 0.5);
    var ink = select(mix(vec3f(luma(rgb)), rgb, 1.5) * 1.2 + 0.15, vec3f(0.25, 1.0, 0.4) * (0.45 + 0.7 * tone), style != style_colour);
    var glyph = select(tone, 1.0 - tone, style == style_typewriter);
    if style == style_rain {
        let cell = vec2i(uv * cells_size);
        let column = random3(vec3i(cell.x, 0, 0));
        let drop = fract(uv.y * 0.7 - time * (0.15 + 0.3 * column.x) + column.y);
        glyph = 0.3 + 0.7 * random3(vec3i(cell, i32(time * 3.0 + 8.0 * random(vec2f(cell))))).x;
        ink = vec3f(0.2, 1.0, 0.35) * (1.2 * tone * tone + 0.4 * drop * drop * drop) + 0.7 * step(0.975, drop);
    }
    return vec4f(ink, floor(glyph * 15.99) / 15.0);
}

fn shade(uv: vec2f) -> vec4f {
    let p = uv * cells_size;
    let cell = cells_at(vec2i(p));
    let dots = font(vec2f((floor(cell.a * 15.0 + 0.5) + fract(p.x)) / 16.0, fract(p.y)) - 0.5 / font_size * vec2f(1.0, 0.0)).r;
    let inked = smoothstep(0.15, 0.65, dots);
    let typed = mix(vec3f(0.97, 0.95, 0.89), vec3f(0.1, 0.09, 0.12), inked * (0.6 + 0.4 * cell.a));
    return vec4f(select(cell.rgb * (0.16 + inked), typed, style == style_typewriter), source(uv).a);
}
