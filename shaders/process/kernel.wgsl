//! title: Kernel
//! category: Process
//! reads: 9
//! numbers weights = -2 -1 0 -1 2 1 0 1 2 in -99..99 : What each neighbour counts for, row by row from the top left
//! choice scale = auto in auto none grey : Auto divides by the sum of the weights or, if that is 0, shows the result around grey
//! number gain = 1 in 0.1..16 : Multiplies the result
//! number spacing = 1 in 1..16 : How far apart the neighbours are, in pixels
//
// Lay a grid of nine weights over each pixel, multiply, and add up:
//
// $$\sum_{j=-1}^{1} \sum_{i=-1}^{1} w_{ij}\; C\big(p + (i, j)\big)$$
//
// Most of image processing is a choice of those nine numbers. If they add up to 1, flat areas keep their colour. If they
// add up to 0, flat areas vanish and only change is left; that is negative as often as positive, so it is shown around
// grey. The grid is used as you see it. A strict *convolution* would turn it half a turn first.
//
// - [Blur](#weights=1+2+1+2+4+2+1+2+1,+spacing=2): the sum is 16, and the result is divided by it.
// - [Sharpen](#weights=0+-1+0+-1+5+-1+0+-1+0).
// - [Find upright edges](#weights=-1+0+1+-2+0+2+-1+0+1), as Sobel did.
// - [The Laplacian](#weights=0+1+0+1+-4+1+0+1+0,+gain=4) measures curvature, in every direction.

fn row(uv: vec2f, dx: f32, left: f32, middle: f32, right: f32) -> vec3f {
    let side = vec2f(dx, 0.0);
    return left * source(uv - side).rgb + middle * source(uv).rgb + right * source(uv + side).rgb;
}

fn shade(uv: vec2f) -> vec4f {
    let w = weights;
    let reach = spacing / resolution;
    let here = source(uv);
    let sum = row(uv - vec2f(0.0, reach.y), reach.x, w[0], w[1], w[2])
        + w[3] * source(uv - vec2f(reach.x, 0.0)).rgb + w[4] * here.rgb + w[5] * source(uv + vec2f(reach.x, 0.0)).rgb
        + row(uv + vec2f(0.0, reach.y), reach.x, w[6], w[7], w[8]);
    let total = w[0] + w[1] + w[2] + w[3] + w[4] + w[5] + w[6] + w[7] + w[8];
    let balanced = abs(total) < 1e-4;
    let divisor = select(1.0, total, scale == scale_auto && !balanced);
    let zero = select(0.0, 0.5, scale == scale_grey || (scale == scale_auto && balanced));
    return vec4f(zero + sum * (gain / divisor), here.a);
}
