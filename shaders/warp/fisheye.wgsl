//! title: Fisheye
//! category: Warp
//! reads: 1
//! number strength = 1 in -1..2 : How much the middle swells; below 0 it shrinks
//! point centre = 0.5 0.5 in 0..1 : The middle of the lens
//
// Measure each pixel from the centre, as $n = 2\,uv - 1$, and look along the same direction at another distance:
//
// $$r \;\to\; \frac{r^2}{\sqrt2}$$
//
// Near the centre $r^2$ is far smaller than $r$, so a small patch of the source is spread over many pixels: it is
// magnified. The corners are at $r = \sqrt2$, which the division maps to itself, so they stay put. `strength` blends
// between $r$ and that curve.
//
// - [Half strength](#strength=0.5) is a gentle door viewer.
// - [Below zero](#strength=-0.6) the middle shrinks, and reads run off the edge, where the picture is clamped.
// - [Above one](#strength=1.6) the curve dips below zero, and the middle turns upside down.

fn shade(uv: vec2f) -> vec4f {
    let offset = uv - centre;
    // With n = 2 × offset, this is length(n) / √2.
    let reach = length(offset) * sqrt(2.0);
    return source(centre + offset * mix(1.0, reach, strength));
}
