//! title: Light leak
//! category: Light
//! reads: 1
//! number amount = 1 in 0..3 : How much light got in
//! number speed = 0.25 in 0..2 : How fast it drifts
//! colour tint = #ff5a1f : Its colour where it is faint
//! pass fog: width = 48, height = 27
//
// When a camera's back is loose, daylight fogs the film from the side. It comes through the film's orange base, so the red
// layer fills first, then the green, then the blue. One formula gives that whole run from red through yellow to white:
//
// $$1 - e^{-E \cdot \text{tint}}$$
//
// - [Open the back](#amount=3).
// - [A cooler accident](#tint=#7a3cff).

fn shade_fog(uv: vec2f) -> vec4f {
    let cloud = noise3(vec2f(uv.x * 2.5 + speed * time, uv.y * 0.9 + uv.x * 0.6));
    let sides = saturate(vec2f(1.0 - 1.7 * uv.x, 2.2 * uv.x - 1.2));
    let exposure = amount * (dot(sides * sides * sides, (0.15 + cloud.xy) * vec2f(7.0, 2.5)) + 0.1 * cloud.z);
    return vec4f(1.0 - exp(-exposure * (tint.rgb * tint.rgb + 0.01)), 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    return vec4f(mix(colour.rgb, vec3f(1.0), fog(uv).rgb), colour.a);
}
