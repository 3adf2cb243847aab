//! title: Anaglyph
//! category: Light
//! reads: 2
//! number depth = 0.014 in -0.06..0.06 : How far apart the two eyes' views are
//! number dome = 0.6 in 0..1 : How much the middle stands out from the edges
//! number colour = 0.3 in 0..1 : How much of the true colour is kept
//
// Red and cyan glasses give each eye its own picture. Where the two are shifted, the eyes must cross or part to line them
// up, and the brain reads that as distance. One camera knows nothing of depth, so this supposes that the picture is a dome.
//
// - [Full colour](#colour=1) is prettier, but anything red then reaches only one eye.
// - [Turn the dome into a bowl](#depth=-0.02,+dome=1).

fn shade(uv: vec2f) -> vec4f {
    let n = 2.0 * uv - 1.0;
    let shift = vec2f(depth * (1.0 - dome * dot(n, n)), 0.0);
    let left = source(uv - shift);
    let right = source(uv + shift);
    let greys = vec3f(luma(left.rgb), vec2f(luma(right.rgb)));
    return vec4f(mix(greys, vec3f(left.r, right.gb), colour), max(left.a, right.a));
}
