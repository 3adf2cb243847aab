//! title: Stretch
//! category: Warp
//! reads: 1
//! number across = 0.65 in -2..1 : How much wider the middle gets; below 0 it is squeezed
//! number down = 0 in -2..1 : How much taller the middle gets
//! number reach = 0.3 in 0.05..1 : How much of the picture is the middle
//! point centre = 0.5 0.5 in 0..1 : Where it stretches most
//
// A fairground mirror is bent in one direction only. Here each axis has its own curve, and neither knows of the other:
//
// $$x \;\to\; x - s\,x\,e^{-(x / w)^2}$$
//
// The slope of that curve is how fast a pixel's gaze moves over the source. It is $1 - s$ in the middle, where the
// picture is drawn out, and above 1 on either side, where it catches up. Upright and level lines stay straight.
//
// - [A long face](#across=-0.5,+down=0.6).
// - [Both at once](#across=0.7,+down=0.7,+reach=0.2) make a square head.
// - [Stretch only the forehead](#across=0,+down=0.85,+centre=0.5+0.25).

fn shade(uv: vec2f) -> vec4f {
    let p = uv - centre;
    return source(fold(uv - vec2f(across, down) * p * exp(-p * p / (reach * reach))));
}
