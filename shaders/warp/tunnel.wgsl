//! title: Tunnel
//! category: Warp
//! reads: 1
//! number speed = 0.15 in -2..2 : Pictures passed each second
//! integer around = 2 in 1..8 : Mirrored pairs of pictures round the wall
//! number twist = 0 in -2..2 : How much the tunnel corkscrews
//! choice shape = round in round square : Its cross-section
//! colour fog = #000 : The colour at the far end
//! point centre = 0.5 0.5 in 0..1 : The vanishing point
//
// In perspective, what is twice as far away is half the size. So a pixel at distance $r$ from the vanishing point sees
// the wall of a tube at a depth of $1 / r$. Use the angle and that depth as the place to read:
//
// $$(u, v) = \left(\frac{n\,\theta}{\pi},\ \frac{k}{r} + s\,t\right)$$
//
// There is no geometry at all, which made this a favourite of 1990s demos. The fog hides the middle, where endless
// copies crowd into one pixel.
//
// - [Measure $r$ as $\max(|x|, |y|)$](#shape=square) and the tube is a corridor.
// - [Down the plughole](#twist=1,+speed=0.6,+around=3).

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, centre);
    let r = max(select(length(p), max(abs(p.x), abs(p.y)), shape == shape_square), 1e-3);
    let depth = 0.17 * f32(around) / r;
    let wall = vec2f(f32(around) * bearing(p.yx) / PI + 0.5 + twist * depth, depth + 2.0 * fract(speed * time / 2.0));
    let colour = source(fold(wall));
    return vec4f(mix(fog.rgb, colour.rgb, smoothstep(0.02, 0.3, r)), colour.a);
}
