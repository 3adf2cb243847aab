//! title: Mosaic
//! category: Art
//! reads: 1
//! integer size = 32 in 1..256 : The side of a block, in pixels
//! choice sample = corner in corner centre average : Where a block gets its colour
//! pass blocks: width = ceil(width / size), height = ceil(height / size)
//
// Rounding a position down to a multiple of the block size $s$ makes every pixel of a block read the same place:
//
// $$C\left(s \left\lfloor \frac{p}{s} \right\rfloor\right)$$
//
// That is sampling at a lower rate, and it shows what goes wrong when you do. One pixel stands for a thousand, so fine
// detail turns into flicker as it slides past the sample points: *aliasing*. Averaging the block first removes the
// detail that the grid cannot hold.
//
// - [Average each block](#sample=average) and the flicker stops.
// - [Sample the centre](#sample=centre): still flickering, but no longer shifted down and right.
// - [Make the blocks huge](#size=64,+sample=average), then squint. The face comes back.

// One texel for each block, so that whatever comes before is worked out once for a block and not for each pixel.
fn shade_blocks(uv: vec2f) -> vec4f {
    let corner = floor(uv * blocks_size) * f32(size);
    let extent = select(min(vec2f(f32(size)), resolution - corner), vec2f(1.0), sample == sample_corner);
    // A bilinear read between four pixels averages them.
    let taps = select(vec2f(1.0), min(ceil(extent / 2.0), vec2f(32.0)), sample == sample_average);
    var sum = vec4f(0.0);
    for (var y = 0.5; y < taps.y; y += 1.0) {
        for (var x = 0.5; x < taps.x; x += 1.0) {
            let colour = source((corner + vec2f(x, y) / taps * extent) / resolution);
            sum += vec4f(colour.rgb * colour.a, colour.a);
        }
    }
    return vec4f(sum.rgb / max(sum.a, 1e-6), sum.a / (taps.x * taps.y));
}

fn shade(uv: vec2f) -> vec4f {
    return blocks_at(vec2i(uv * resolution / f32(size)));
}
