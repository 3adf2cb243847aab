//! title: Underwater
//! category: Light
//! reads: 1
//! number depth = 0.6 in 0..2 : How much water the light has come through
//! number caustics = 0.7 in 0..2 : How bright the net of light is
//! number sway = 1 in 0..4 : How much the picture wobbles
//! number speed = 1 in 0..4 : How fast the water moves
//! pass surface: width = min(drawn_width, 150 * width / height), height = min(drawn_height, 150)
//
// Water soaks up red light within a few metres, and blue hardly at all. Each channel fades as $e^{-kd}$, with its own
// $k$, and the blue that scatters takes its place.
//
// The net of light is a *caustic*: waves overhead act as lenses, and focus the sun into lines. Any smooth field crosses its
// middle value along winding lines, so lighting up the places where two noises do that looks much the same.
//
// - [A swimming pool](#depth=0.25,+caustics=1.5).
// - [The deep](#depth=2,+caustics=0.2).

// A wobble, the caustics, and shafts of sun.
fn shade_surface(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.5));
    let t = speed * time;
    let swell = noise3(p * 3.5 + vec2f(0.3, 0.5) * t);
    let chop = noise3(rotate(p, 0.6) * 6.0 + 1.6 * swell.xy - vec2f(0.4, 0.2) * t);
    let ridges = 1.0 - saturate(abs(chop.xy - 0.5) * 5.0);
    let shaft = noise(vec2f(p.x / (p.y + 1.6) * 14.0, 0.4 * t));
    return vec4f(swell.xy, dot(ridges * ridges, ridges) * (0.25 + 0.5 * swell.z), shaft * shaft * (1.0 - uv.y));
}

fn shade(uv: vec2f) -> vec4f {
    let water = surface(uv);
    let colour = source(fold(uv + (water.xy - 0.5) * 0.025 * sway));
    let through = exp(-depth * (0.7 + 0.6 * uv.y) * vec3f(1.7, 0.55, 0.35));
    let lit = colour.rgb * (0.9 + 1.2 * caustics * water.z) * through + vec3f(0.0, 0.25, 0.5) * (1.0 - through);
    return vec4f(lit + vec3f(0.25, 0.4, 0.4) * (water.w + 0.3 * caustics * water.z), colour.a);
}
