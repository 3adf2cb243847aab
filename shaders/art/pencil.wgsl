//! title: Pencil
//! category: Art
//! reads: 5
//! number outline = 1 in 0..3 : How hard the outlines are pressed
//! number shading = 0.7 in 0..1.5 : How much the shadows are filled in
//! number colour = 0 in 0..1 : From graphite to crayons
//! colour paper = #f8f5ec : The paper
//! pass soft: width = min(drawn_width, 110 * width / height), height = min(drawn_height, 110)
//! pass strokes: width = 128, height = 128
//
// Divide a picture by a blurred copy of itself. Wherever it is smooth the answer is 1, which is white paper, however dark
// it was. Only what is darker than its surroundings leaves a mark. Retouchers know this as *colour dodge*.
//
// The shading is noise, stretched along a diagonal until it looks like strokes, and let through where the picture is dark.
//
// - [Outlines alone](#shading=0,+outline=1.6).
// - [Crayons](#colour=1,+shading=1).
// - [Charcoal](#shading=1.5,+outline=2.5,+paper=#d9d2c3).

fn shade_soft(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 2.0 * quarter(i) / soft_size);
    }
    return sum / 4.0;
}

fn shade_strokes(uv: vec2f) -> vec4f {
    return vec4f(random3(vec3i(vec2i(uv * strokes_size), 3)), 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let here = source(uv);
    let fine = mix(vec3f(luma(here.rgb)), here.rgb, colour);
    let dodged = (luma(here.rgb) + 0.12) / (luma(soft(uv).rgb) + 0.12);
    let p = to_square(uv, vec2f(0.0)) * legible(420.0, 1.2) / strokes_size;
    let stroke = strokes(fold(vec2f(0.6 * p.x + 0.8 * p.y, 0.07 * (0.8 * p.x - 0.6 * p.y)))).r;
    let tooth = strokes(fold(p)).g;
    let line = saturate((0.98 - dodged) * 3.2 * outline * (0.6 + 0.8 * tooth));
    let filled = saturate((0.88 - fine) * shading * (0.1 + 1.3 * stroke + 0.4 * tooth));
    return vec4f(mix(0.14 + 0.3 * colour * here.rgb, paper.rgb, (1.0 - line) * (1.0 - filled)), here.a);
}
