//! title: Tile
//! category: Warp
//! reads: 4
//! integer count = 3 in 2..16 : Copies across and down
//! choice pattern = plain in plain mirrored brick : How neighbours meet
//! number speed = 0 in -2..2 : Tiles that each row slides in a second, in turn left and right
//! pass copy: width = drawn_width / count, height = drawn_height / count
//
// Multiply the position by $n$ and keep only the fraction. It now runs from 0 to 1, $n$ times over:
//
// $$C\big(\operatorname{fract}(n \cdot uv)\big)$$
//
// Each copy has room for only one pixel in $n^2$. Picking one would sparkle, so the picture is first averaged down to the
// size of a tile.
//
// - [Mirror every other copy](#pattern=mirrored,+count=4) and the seams vanish.
// - [Lay them like bricks, and slide](#pattern=brick,+count=5,+speed=0.3).

fn shade_copy(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += weighted(source(uv + quarter(i) / copy_size));
    }
    return sum / 4.0;
}

fn shade(uv: vec2f) -> vec4f {
    var p = uv * f32(count);
    let odd = step(0.5, fract(p.y / 2.0));
    p.x += select(0.0, 0.5 * odd, pattern == pattern_brick) + (2.0 * odd - 1.0) * 2.0 * fract(speed * time / 2.0);
    return unweighted(copy(select(fract(p), fold(p), pattern == pattern_mirrored)));
}
