//! title: Little planet
//! category: Warp
//! reads: 1
//! choice ground = inside in inside outside : Where the bottom of the picture goes
//! number size = 0.65 in 0.2..1.5 : The distance to the top of the picture, in its heights
//! integer copies = 1 in 1..8 : Mirrored pairs of pictures round the world
//! number spin = 6 in -90..90 : How fast it turns, in degrees a second
//
// Read the source by *polar* coordinates: the angle round the centre picks the column, and the distance picks the row.
// The bottom edge shrinks to a point, the horizon closes into a circle, and whoever stood on it now sticks out of a
// small world.
//
// - [Turn it inside out](#ground=outside) for the view from the bottom of a well.
// - [Crowd it](#copies=5).

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.5));
    let r = length(p) / size;
    let around = (bearing(-p.yx) / PI + 2.0 * fract(spin * time / 360.0)) * f32(copies) + 0.5;
    return source(fold(vec2f(around, select(r, 1.0 - r, ground == ground_inside))));
}
