//! title: Pinch
//! category: Warp
//! reads: 1
//! number strength = 0.55 in 0..0.95 : How hard it pulls
//! number radius = 0.55 in 0.05..1.5 : How far it reaches, in heights of the picture
//! point centre = 0.5 0.5 in 0..1 : Where everything is pulled to
//
// Pixels near the centre look *further out* than they are, so a wide patch of the source is squeezed into a small one.
// A power below 1 does that, and leaves the rim, $r = 1$, where it is:
//
// $$r \;\to\; r^{\,1 - s\,(1 - r)}$$
//
// The curve leaves the origin upright, which makes a sharp pucker, as if the picture were cloth pulled through a ring.
//
// - [A tiny face](#strength=0.5,+radius=0.4) on a full-size head.
// - [A black hole](#strength=0.95,+radius=1.2).

fn shade(uv: vec2f) -> vec4f {
    let r = clamp(length(to_square(uv, centre)) / radius, 1e-4, 1.0);
    return source(centre + (uv - centre) * pow(r, -strength * (1.0 - r)));
}
