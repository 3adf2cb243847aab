//! title: LED wall
//! category: Light
//! reads: 1
//! integer rows = 44 in 8..160 : Lamps in a height of the picture
//! number size = 0.38 in 0.15..0.5 : The radius of a lamp, as a share of its cell
//! number glow = 0.3 in 0..1 : How much light spills between them
//! pass lamps: width = min(rows, drawn_height / 5) * width / height, height = min(rows, drawn_height / 5)
//
// A stadium screen is mostly gaps. One small texture holds a colour for each lamp, and it is read twice: once
// at the nearest texel, for the lamp, and once blended between texels, which is a blur for free, for the glow.
//
// - [A pinboard toy](#rows=22,+glow=0.1).
// - [Tiny, fierce lamps](#size=0.2,+glow=0.6).

fn shade_lamps(uv: vec2f) -> vec4f {
    var mean = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        mean += source(uv + quarter(i) / lamps_size) / 4.0;
    }
    return vec4f(smoothstep(vec3f(-0.1), vec3f(1.0), mix(vec3f(luma(mean.rgb)), mean.rgb, 1.7)), mean.a);
}

fn shade(uv: vec2f) -> vec4f {
    let lamp = lamps_at(vec2i(uv * lamps_size));
    let r = length(fract(uv * lamps_size) - 0.5);
    let lit = (lamp.rgb + 0.05) * (1.45 - 0.6 * r / size);
    return vec4f(mix(glow * lamps(uv).rgb, lit, cover((size - r) / lamps_size.y)), lamp.a);
}
