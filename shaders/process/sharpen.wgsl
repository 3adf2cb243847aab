//! title: Sharpen
//! category: Process
//! reads: 5
//! number amount = 1 in 0..8 : How much to exaggerate fine detail
//! number radius = 1 in 0.5..16 : How fine that detail is, in pixels
//
// A pixel minus the mean of its neighbours is the detail that a blur would remove. Add more of it:
//
// $$C + a\,\big(4C - C_\text{left} - C_\text{right} - C_\text{up} - C_\text{down}\big)$$
//
// The bracket is the Laplacian, negated. Nothing lost is brought back. Every edge just gets a dark line on its dark side
// and a light one on its light side, and the eye takes that for sharpness.
//
// - [Make the halos plain](#amount=2,+radius=8).
// - [Too much](#amount=8) shows that noise is fine detail too.

fn shade(uv: vec2f) -> vec4f {
    let dx = vec2f(radius / resolution.x, 0.0);
    let dy = vec2f(0.0, radius / resolution.y);
    let here = source(uv);
    let around = weighted(source(uv - dx)) + weighted(source(uv + dx)) + weighted(source(uv - dy)) + weighted(source(uv + dy));
    return vec4f(here.rgb + amount * (around.a * here.rgb - around.rgb), here.a);
}
