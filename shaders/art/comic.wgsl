//! title: Comic
//! category: Art
//! reads: 2
//! number gain = 10 in 0..40 : How much ink an edge gets
//! choice edges = signed in signed both : Ink only where the picture darkens, or at every edge
//! number threshold = 0 in 0..0.2 : Differences below this are left white, which hides sensor noise
//
// Take the difference $D = C(p) - C\big(p - (1, 1)\big)$ that `emboss` shows around grey, and show it around *white*,
// much amplified:
//
// $$\text{result} = \operatorname{clamp}(1 + g\,D,\ 0,\ 1)$$
//
// The clamp does the drawing. Where the picture is flat or brightens, the result is white paper. Where it darkens by a
// tenth or more, it is solid ink. Each channel decides alone, so an edge between two colours gets a coloured line.
//
// - [Ink both sides of things](#edges=both), with $1 - g\,|D|$.
// - The gain amplifies noise too. [A threshold](#threshold=0.03) cleans the paper.
// - [A low gain](#gain=3) is a pencil sketch.

fn shade(uv: vec2f) -> vec4f {
    let here = source(uv);
    let difference = here.rgb - source(uv - 1.0 / resolution).rgb;
    let darkening = select(-difference, abs(difference), edges == edges_both);
    return vec4f(1.0 - gain * max(darkening - threshold, vec3f(0.0)), here.a);
}
