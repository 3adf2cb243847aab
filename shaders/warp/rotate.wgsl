//! title: Rotate
//! category: Warp
//! reads: 1
//! number angle = 15 in -360..360 : How far it turns clockwise, in degrees
//! number spin = 0 in -360..360 : How fast it goes on turning, in degrees a second
//! choice edges = mirror in mirror zoom clear : What fills the corners: reflections, a closer view, or nothing
//
// To turn a picture one way, turn each pixel's gaze the other:
//
// $$\begin{pmatrix} x' \\ y' \end{pmatrix} = \begin{pmatrix} \cos a & \sin a \\ -\sin a & \cos a \end{pmatrix}
// \begin{pmatrix} x \\ y \end{pmatrix}$$
//
// That must happen in square units. Done on $uv$, where a step across is longer than a step down, it would shear the
// picture as well.
//
// - [Upside down](#angle=180): a smile is surprisingly hard to read.
// - [Straighten a horizon](#angle=-4,+edges=zoom), zooming just enough to hide the corners.
// - [Tumble](#spin=45).

fn shade(uv: vec2f) -> vec4f {
    let along = rotate(vec2f(1.0, 0.0), -TAU * fract((angle + spin * time) / 360.0));
    let aspect = resolution.x / resolution.y;
    let closer = select(1.0, abs(along.x) + abs(along.y) * max(aspect, 1.0 / aspect), edges == edges_zoom);
    let p = to_square(uv, vec2f(0.5)) / closer;
    let q = p.x * along + p.y * vec2f(-along.y, along.x);
    let colour = source(fold(from_square(q, vec2f(0.5))));
    let margin = vec2f(aspect, 1.0) / 2.0 - abs(q);
    return vec4f(colour.rgb, colour.a * select(1.0, cover(min(margin.x, margin.y)), edges == edges_clear));
}
