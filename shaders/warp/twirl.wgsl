//! title: Twirl
//! category: Warp
//! reads: 1
//! number angle = 170 in -1080..1080 : How far the middle turns, in degrees
//! number radius = 0.55 in 0.05..1.5 : How far it reaches, in heights of the picture
//! point centre = 0.5 0.5 in 0..1 : The eye of the whirlpool
//
// Turn every ring about the centre, each by its own angle: fully in the middle, and not at all at the rim.
//
// $$\theta \;\to\; \theta - a\,(1 - r)^2$$
//
// Rings slide over each other but none grows or shrinks, so every patch keeps its area. That makes it exactly
// reversible: follow it with a twirl the other way, and the picture comes back.
//
// - [Stir it like coffee](#angle=900,+radius=0.8).
// - [Just a smirk](#angle=-50,+radius=0.25).

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, centre);
    let inside = max(1.0 - length(p) / radius, 0.0);
    return source(from_square(rotate(p, -radians(angle) * inside * inside), centre));
}
