//! title: Pop art
//! category: Colour
//! reads: 4
//! integer panels = 2 in 1..5 : Prints across and down
//! integer inks = 0 in 0..11 : Another set of colours
//! number exposure = 0 in -0.3..0.3 : Moves the steps between the inks, for a darker or lighter room
//! pass plate: width = min(drawn_width / panels, 400 * width / height), height = min(drawn_height / panels, 400)
//
// A screen print has no shades, only a few flat inks. Cut the greys into four bands, and give each band an ink. The hues
// can be anything at all: so long as the inks keep their order from dark to light, the face survives.
//
// Warhol printed the same screen again and again in other colours. Here the number of the panel picks the inks.
//
// - [One big print](#panels=1,+inks=3).
// - [A whole wall](#panels=4).

const INKS = array<vec3u, 8>(
    vec3u(0xe6007eu, 0xff9ecbu, 0xfff200u), vec3u(0x0057e7u, 0x00d5e0u, 0xffd9ecu),
    vec3u(0x00994du, 0xb6e800u, 0xfff7c2u), vec3u(0xe81e10u, 0xff9500u, 0x9ff5ffu),
    vec3u(0x7a1fd6u, 0xff5fa2u, 0xc8ff5eu), vec3u(0x008c9eu, 0xff7a59u, 0xffee8au),
    vec3u(0xd4001au, 0x3ec9ffu, 0xffffffu), vec3u(0x2b3bd1u, 0xffb300u, 0xffc4e1u),
);

fn shade_plate(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 2.0 * quarter(i) / plate_size);
    }
    return sum / 4.0;
}

fn shade(uv: vec2f) -> vec4f {
    let p = uv * f32(panels);
    let colour = plate(fract(p));
    let chosen = INKS[(i32(p.x) + i32(p.y) * (panels + panels / 4) + inks) % 8];
    let above = saturate((luma(colour.rgb) + exposure - vec3f(0.26, 0.45, 0.64)) * 25.0 + 0.5);
    let shadows = mix(vec3f(0.07, 0.02, 0.18), hex(chosen.x), above.x);
    return vec4f(mix(mix(shadows, hex(chosen.y), above.y), hex(chosen.z), above.z), colour.a);
}
