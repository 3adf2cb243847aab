//! title: Dilate
//! category: Process
//! reads: 5
//! integer radius = 2 in 1..24 : How far light things spread, in pixels
//! pass rows
//
// Each pixel becomes the *lightest* in the square around it, channel by channel. Light things grow, and dark lines
// narrower than the square are swallowed. It is `erode` on the negative.
//
// - [Make it large](#radius=10) and every glint shows the shape of the square, the *structuring element*.
// - Follow it with `erode` of the same radius to fill cracks and holes, which is a *closing*.

fn shade_rows(uv: vec2f) -> vec4f {
    var most = vec4f(0.0);
    for (var i = -radius; i <= radius; i++) {
        most = max(most, weighted(source(uv + vec2f(f32(i) / resolution.x, 0.0))));
    }
    return most;
}

fn shade(uv: vec2f) -> vec4f {
    var most = vec4f(0.0);
    for (var i = -radius; i <= radius; i++) {
        most = max(most, rows(uv + vec2f(0.0, f32(i) / resolution.y)));
    }
    return unweighted(most);
}
