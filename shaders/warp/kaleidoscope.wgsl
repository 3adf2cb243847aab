//! title: Kaleidoscope
//! category: Warp
//! reads: 1
//! integer petals = 6 in 2..24 : How many times the pattern goes round
//! number angle = 0 in -180..180 : Which wedge of the picture is used, in degrees
//! number spin = 0 in -90..90 : How fast the wedge sweeps round, in degrees a second
//! number zoom = 1.2 in 0.2..4 : How close it looks
//! point centre = 0.5 0.22 in 0..1 : The tip of the wedge
//
// Two mirrors that meet at $180^\circ / n$ show one wedge of the world $2n$ times. In polar coordinates that is a
// one-line job: keep the distance, and fold the angle back and forth into the wedge, as a triangle wave.
//
// Folding, and not just repeating, is what hides the seams: every wedge meets its own reflection.
//
// - [Three petals](#petals=3) are still nearly a face.
// - [Turn the tube](#spin=20).
// - [Stand back](#petals=12,+zoom=0.35) for a rose window.

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.5)) / zoom;
    let wedge = PI / f32(petals);
    let folded = wedge * fold(vec2f(bearing(p.yx) / wedge)).x;
    let heading = folded + TAU * fract((angle + 90.0 + spin * time) / 360.0);
    return source(fold(from_square(rotate(vec2f(length(p), 0.0), heading), centre)));
}
