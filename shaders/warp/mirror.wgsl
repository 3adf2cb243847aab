//! title: Mirror
//! category: Warp
//! reads: 1
//! number shift = 0.1 in -0.5..0.5 : How far the picture slides before it is reflected
//! choice side = right in right left top bottom quad : Which part is kept
//
// A warp never moves a pixel. It asks, for each pixel of the *result*, where in the source to look. A mirror sends the
// two pixels at the same distance from the middle to the same place:
//
// $$C\left(\tfrac12 + \left|u - \tfrac12\right| - s,\; v\right)$$
//
// The absolute value is the fold. The shift $s$ slides the picture first, which chooses what lies on the fold.
//
// - [Put the fold in the middle](#shift=0): the right half is untouched.
// - [Slide further](#shift=0.3) and one face becomes two.
// - [Fold both ways](#side=quad), the start of a kaleidoscope.

fn shade(uv: vec2f) -> vec4f {
    let outwards = abs(uv - 0.5) - shift;
    let direction = select(1.0, -1.0, side == side_left || side == side_top);
    let folds = vec2<bool>(side != side_top && side != side_bottom, side != side_right && side != side_left);
    return source(select(uv, 0.5 + direction * outwards, folds));
}
