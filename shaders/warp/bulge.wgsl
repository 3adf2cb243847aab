//! title: Bulge
//! category: Warp
//! reads: 1
//! number strength = 0.6 in -1..1 : How much the middle swells; below 0 it shrinks
//! number radius = 0.5 in 0.05..1.5 : How far it reaches, in heights of the picture
//! point centre = 0.5 0.5 in 0..1 : What swells
//
// To magnify a spot, make the pixels around it look *nearer* to its centre than they are. With $r$ running from 0 at the
// centre to 1 at the rim:
//
// $$r \;\to\; r\,\big(1 - s\,(1 - r^2)^2\big)$$
//
// The middle is enlarged $1 / (1 - s)$ times. The bracket is squared so that both it and its slope reach 0 at the rim,
// and no crease shows where the warp ends.
//
// - [Make it small](#radius=0.2,+strength=0.7) and drag it onto a nose.
// - [Go all the way](#strength=1): at the very centre the magnification is infinite.

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, centre) / radius;
    let inside = max(1.0 - dot(p, p), 0.0);
    return source(mix(uv, centre, strength * inside * inside));
}
