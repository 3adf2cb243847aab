//! title: Median
//! category: Process
//! reads: 9
//! integer spacing = 1 in 1..12 : How far apart the nine pixels are
//! number threshold = 0 in 0..0.5 : Pixels nearer than this to the median are left alone
//
// Sort the nine pixels of a 3 × 3 square, and take the middle one. A single wild pixel drags a mean along with it, but
// it cannot move a median. So specks vanish, while edges stay sharp.
//
// A GPU dislikes the branches of a sort, and it needs none. Order each row with `min` and `max`. The median of all nine
// is then the median of three: the largest low, the middle middle and the smallest high.
//
// - Put `grain(kind=specks)` first in the chain, and compare this with `blur`.
// - [Mend only the specks](#threshold=0.2).
// - [Spread the nine out](#spacing=5) for a dabbed look.

fn middle(a: vec4f, b: vec4f, c: vec4f) -> vec4f {
    return max(min(a, b), min(max(a, b), c));
}

// The lowest, middle and highest of a row.
fn ordered(a: vec4f, b: vec4f, c: vec4f) -> mat3x4f {
    return mat3x4f(min(min(a, b), c), middle(a, b, c), max(max(a, b), c));
}

fn shade(uv: vec2f) -> vec4f {
    let dx = vec2f(f32(spacing) / resolution.x, 0.0);
    let dy = vec2f(0.0, f32(spacing) / resolution.y);
    let here = source(uv);
    let a = ordered(source(uv - dy - dx), source(uv - dy), source(uv - dy + dx));
    let b = ordered(source(uv - dx), here, source(uv + dx));
    let c = ordered(source(uv + dy - dx), source(uv + dy), source(uv + dy + dx));
    let median = middle(max(max(a[0], b[0]), c[0]), middle(a[1], b[1], c[1]), min(min(a[2], b[2]), c[2]));
    return select(median, here, abs(median - here) < vec4f(threshold));
}
