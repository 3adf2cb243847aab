//! title: Old film
//! category: Art
//! reads: 1
//! number damage = 0.6 in 0..1 : How much dust and how many scratches there are
//! number shake = 0.5 in 0..2 : How much the frame weaves and the lamp flickers
//! number colour = 0 in 0..1 : How much of the colour has survived
//! colour tone = #f5dcb0 : The tint of the print
//! pass gate: width = 512, height = 1
//
// Everything here is seeded with the number of the frame, at the 16 a second of a silent film. Each fault has its own
// cause, and so its own shape in space and time:
//
// - The film never stops in quite the same place, so the whole picture *weaves*.
// - Grit in the projector cuts a line along the film, so a *scratch* is upright and lasts for many frames.
// - *Dust* sits on one frame, and is gone in the next. So is the *grain*.
//
// Try [a home movie](#colour=0.9,+tone=#ffe9c4,+damage=0.3), or [a print found in a barn](#damage=1,+shake=2).

// What is the same all down a column: the weave, the lamp, and a scratch.
fn shade_gate(uv: vec2f) -> vec4f {
    let tick = i32(time * 16.0);
    let drift = 6.0 * noise(vec2f(time * 2.0, uv.x * 4.0));
    let grit = random3(vec3i(i32(uv.x * gate_size.x + drift), tick / 7, 1));
    return vec4f(random3(vec3i(0, 0, tick)), step(grit.x, 0.012 * damage) * grit.y);
}

fn shade(uv: vec2f) -> vec4f {
    let tick = i32(time * 16.0);
    let column = gate(uv);
    let jolt = (column.xyz - 0.5) * shake;
    let here = source(uv + jolt.xy * vec2f(0.004, 0.012));
    let p = to_square(uv, vec2f(0.0));
    let grain = random3(vec3i(vec2i(p * legible(400.0, 1.0)), tick)).x - 0.5;
    let speck = random3(vec3i(vec2i(p * 7.0), tick + 1));
    let from_speck = (fract(p * 7.0) - 0.2 - 0.6 * speck.yz) * vec2f(0.5 + 2.0 * speck.z, 0.5 + 2.0 * speck.y);
    let dust = step(speck.x, 0.2 * damage) * cover((0.06 * speck.y + 0.03 * grain - length(from_speck)) / 7.0);
    let print = smoothstep(vec3f(-0.1), vec3f(1.05), mix(vec3f(luma(here.rgb)), here.rgb, colour)) + 0.14 * grain;
    let n = 4.0 * uv * (1.0 - uv);
    let lamp = (1.08 + 0.14 * jolt.z) * sqrt(sqrt(saturate(1.3 * n.x * n.y)));
    return vec4f(mix(print * lamp, vec3f(0.95), 0.6 * column.w) * tone.rgb * (1.0 - 0.85 * dust), here.a);
}
