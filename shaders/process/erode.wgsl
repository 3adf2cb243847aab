//! title: Erode
//! category: Process
//! reads: 5
//! integer radius = 2 in 1..24 : How far dark things spread, in pixels
//! pass rows
//
// Each pixel becomes the *darkest* in the square around it. Light things are worn away from their edges, and any that are
// narrower than the square disappear.
//
// The least of a square is the least of its rows' leasts, so two passes of $2r + 1$ reads do the work of $(2r + 1)^2$.
//
// - [Heavy eyeliner](#radius=6).
// - Follow it with `dilate` of the same radius. Large shapes grow back and small ones do not, which is an *opening*.

fn shade_rows(uv: vec2f) -> vec4f {
    var least = vec4f(1.0);
    for (var i = -radius; i <= radius; i++) {
        least = min(least, weighted(source(uv + vec2f(f32(i) / resolution.x, 0.0))));
    }
    return least;
}

fn shade(uv: vec2f) -> vec4f {
    var least = vec4f(1.0);
    for (var i = -radius; i <= radius; i++) {
        least = min(least, rows(uv + vec2f(0.0, f32(i) / resolution.y)));
    }
    return unweighted(least);
}
