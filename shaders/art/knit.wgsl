//! title: Knit
//! category: Art
//! reads: 1
//! integer rows = 52 in 10..140 : Rows of stitches
//! choice stitch = knit in knit cross : A jumper, or a sampler
//! integer dyes = 7 in 2..16 : Shades of wool from dark to light
//! pass wool: width = min(rows, drawn_height / 6) * width / height, height = min(rows, drawn_height / 6)
//
// A knitted stitch is a V. Fold a cell down its middle with `abs`, and push each column down by its distance from the
// fold: the square cells become chevrons that still fit together. Each leg is shaded as a little cushion, with a few
// stripes for the twist of the yarn.
//
// - [Fold both ways](#stitch=cross), and the V is an X.
// - [A chunky knit from a small basket](#rows=28,+dyes=3).

fn shade_wool(uv: vec2f) -> vec4f {
    var mean = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        mean += source(uv + quarter(i) / wool_size) / 4.0;
    }
    let steps = f32(dyes - 1);
    let grey = luma(mean.rgb);
    let dye = floor((mean.rgb - grey) * steps * 2.0 + 0.5) / (steps * 1.5);
    return vec4f(0.06 + 0.94 * floor(grey * steps + 0.5) / steps + dye, mean.a);
}

fn shade(uv: vec2f) -> vec4f {
    let p = uv * wool_size;
    let side = abs(fract(p.x) - 0.5);
    let knitted = stitch == stitch_knit;
    let row = p.y + select(0.0, 1.7 * side - 0.4, knitted);
    let yarn = wool_at(vec2i(vec2f(p.x, row)));
    let down = abs(fract(row) - 0.5);
    let leg = vec2f(4.0 * side - 1.0, 2.0 * down);
    let twist = 0.1 * (fold(vec2f(6.0 * (row - 2.2 * side))).x - 0.5) * saturate(drawn_size.y / wool_size.y / 6.0 - 1.0);
    let cushion = yarn.rgb * (1.18 - 0.42 * leg.x * leg.x * leg.x * leg.x - 0.45 * leg.y * leg.y * leg.y + 2.0 * twist);
    let thread = cover(min(0.36 - abs(side - down), 0.9 - side - down) / wool_size.y);
    let crossed = mix(vec3f(0.9, 0.86, 0.76) * (1.0 - 2.0 * side * down), yarn.rgb * (1.2 - 1.5 * abs(side - down)), thread);
    return vec4f(select(crossed, cushion, knitted), yarn.a);
}
