//! title: Ripple
//! category: Warp
//! reads: 1
//! number amount = 0.5 in 0..2 : How high the waves are
//! number rings = 7 in 1..40 : Waves in a height of the picture
//! number speed = 0.8 in -4..4 : Waves sent out each second
//! point centre = 0.5 0.5 in 0..1 : Where the pebble fell
//
// Water bends light in proportion to its slope. For rings that spread from a point, the slope is a travelling wave,
//
// $$\sin 2\pi\,(k\,r - f\,t)$$
//
// and each pixel looks that much further along the radius. A crest is wherever $k r - f t$ has one value, so as $t$ grows
// $r$ must too, and the rings move outwards. The same slope, facing the light or not, gives the sheen.
//
// - [Run time backwards](#speed=-1) and the pebble is about to leap out.
// - [Tall waves](#amount=2,+rings=4) fold the picture over, so that some things show three times.

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, centre);
    let r = max(length(p), 1e-4);
    let slope = amount * sin(TAU * fract(rings * r - speed * time)) * min(r * rings, 1.0) / (1.0 + r);
    let outwards = p / r;
    let colour = source(fold(from_square(p + outwards * slope * 0.3 / rings, centre)));
    return vec4f(colour.rgb * (1.0 - 0.25 * slope * (outwards.x + outwards.y)), colour.a);
}
