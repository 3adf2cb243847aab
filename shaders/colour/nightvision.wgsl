//! title: Night vision
//! category: Colour
//! reads: 1
//! number gain = 2.2 in 0.5..12 : How much the light is amplified
//! number grain = 0.5 in 0..2 : How much it fizzes
//! choice view = goggles in goggles scope open : What you look through
//! colour phosphor = #4dff3d : The colour of the screen
//
// An image intensifier turns each photon into a shower of electrons, which light up a green screen. The screen can only
// get so bright, so its response levels off, as $1 - e^{-gY}$.
//
// The fizz is real too. Photons arrive at random, and a count of $N$ varies by $\sqrt N$, so the noise here grows with
// the square root of the light.
//
// - [Nearly no light](#gain=0.8,+grain=2).
// - [A scope with white phosphor](#view=scope,+phosphor=#bfe6ff).

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let p = to_square(uv, vec2f(0.5));
    let fizz = random3(vec3i(vec2i(uv * resolution / resolution.y * legible(360.0, 1.0)), i32(time * 24.0))).x - 0.5;
    let light = luma(colour.rgb);
    let glow = 1.0 - exp(-gain * max(light * light + grain * fizz * (0.03 + 0.3 * light), 0.0));
    let apart = select(0.0, max(0.5 * resolution.x / resolution.y - 0.54, 0.0), view == view_goggles);
    let rim = select(length(vec2f(abs(p.x) - apart, p.y)), 0.0, view == view_open);
    let hairs = select(0.0, cover(0.0015 - min(abs(p.x), abs(p.y))), view == view_scope);
    let screen = phosphor.rgb * (0.08 + glow) + 0.6 * glow * glow * glow;
    return vec4f(screen * (1.0 - smoothstep(0.42, 0.53, rim)) * (1.0 - hairs), colour.a);
}
