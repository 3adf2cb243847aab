//! title: Slices
//! category: Warp
//! reads: 1
//! integer count = 14 in 2..80 : Strips across the picture
//! number overlap = 2 in 0..6 : How many strips' worth of picture each one shows
//! number slide = 0 in 0..0.3 : How far every other strip is pushed along
//! choice direction = upright in upright level both : Which way the cuts run
//
// Reeded glass is a row of long thin lenses. Each shows a squeezed view of more than its own width, so whatever is behind
// turns up in two or three strips at once. With $c$ the middle of the strip:
//
// $$x \;\to\; c + m\,(x - c)$$
//
// - [Glass bricks](#direction=both,+count=9).
// - [With $m = 0$](#overlap=0,+count=60,+direction=both) every strip shows one line, and this is a mosaic.
// - [Shred it](#overlap=1,+slide=0.06,+count=30).

fn shade(uv: vec2f) -> vec4f {
    let cuts = vec2f(f32(direction != direction_level), f32(direction != direction_upright));
    let p = to_square(uv, vec2f(0.5)) * f32(count) * resolution.y / resolution.x;
    let within = (fract(p) - 0.5) * cuts;
    let pushed = ((step(vec2f(0.5), fract(p / 2.0)) * 2.0 - 1.0) * cuts).yx * slide;
    let colour = source(fold(uv + within * (overlap - 1.0) / f32(count) * vec2f(1.0, resolution.x / resolution.y) + pushed));
    return vec4f(colour.rgb * (1.0 - dot(within * within * within, vec2f(1.8))), colour.a);
}
