//! title: Blur
//! category: Process
//! reads: 1
//! number sigma = 8 in 0..128 : The standard deviation of the bell, in pixels
//! pass small: width = ceil(width / max(2 * floor(sigma * 0.375 + 0.25), floor(max(1, width / drawn_width + 0.0039)))) + 2, height = ceil(height / max(2 * floor(sigma * 0.375 + 0.25), floor(max(1, width / drawn_width + 0.0039)))) + 2
//! pass across: width = small_width, height = small_height
//! pass down: width = small_width, height = small_height
//
// Each pixel becomes an average of its neighbours, weighted by a bell curve:
//
// $$G(x, y) \propto e^{-(x^2 + y^2) / 2\sigma^2} = e^{-x^2 / 2\sigma^2}\; e^{-y^2 / 2\sigma^2}$$
//
// At $\sigma = 16$ that is some 9,000 reads for each pixel. Three tricks bring it down to less than two:
//
// 1. The bell is a product, so blurring across and then down gives the same result.
// 2. The result has no fine detail, so it can be worked out on a small copy. Shrinking and enlarging blur a little
//    themselves; variances add, so the bell is narrowed by just that much.
// 3. One bilinear read between two texels weighs both.
//
// - [A slight blur](#sigma=1.5) hides noise. It is the costly case, since the copy cannot be smaller.
// - [A huge one](#sigma=80) is the cheapest.

// Source pixels to a texel, as in the header. The textures have a rim of one texel, which holds the clamped edge.
fn block() -> f32 {
    return max(max(2.0 * floor(sigma * 0.375 + 0.25), floor(resolution.x / drawn_size.x + 0.0039)), 1.0);
}

fn shade_small(uv: vec2f) -> vec4f {
    let side = block();
    let corner = (floor(uv * small_size) - 1.0) * side / resolution;
    // A read between four pixels averages them.
    let taps = ceil(side / max(2.0, resolution.x / drawn_size.x) - 0.0039);
    let spacing = side / taps / resolution;
    var sum = vec4f(0.0);
    for (var y = 0.5; y < taps; y += 1.0) {
        for (var x = 0.5; x < taps; x += 1.0) {
            sum += weighted(source(corner + vec2f(x, y) * spacing));
        }
    }
    return sum / (taps * taps);
}

// The variance that the bell must still add, in texels.
fn variance() -> f32 {
    let side = block();
    return max((sigma * sigma + 0.25) / (side * side) - 0.25, 0.02);
}

// Where to read for the texels at `first` and the one after, and their joint weight.
fn pair(first: f32, spread: f32) -> vec2f {
    let texels = first + vec2f(0.0, 1.0);
    let bell = exp(-0.5 * texels * texels / spread) + 1e-9;
    return vec2f(dot(texels, bell) / (bell.x + bell.y), bell.x + bell.y);
}

fn shade_across(uv: vec2f) -> vec4f {
    let spread = variance();
    var sum = small(uv);
    var total = 1.0;
    for (var first = 1.0; first * first < 9.0 * spread + 1.0; first += 2.0) {
        let tap = pair(first, spread);
        let reach = vec2f(tap.x / small_size.x, 0.0);
        sum += (small(uv - reach) + small(uv + reach)) * tap.y;
        total += 2.0 * tap.y;
    }
    return sum / total;
}

fn shade_down(uv: vec2f) -> vec4f {
    let spread = variance();
    var sum = across(uv);
    var total = 1.0;
    for (var first = 1.0; first * first < 9.0 * spread + 1.0; first += 2.0) {
        let tap = pair(first, spread);
        let reach = vec2f(0.0, tap.x / across_size.y);
        sum += (across(uv - reach) + across(uv + reach)) * tap.y;
        total += 2.0 * tap.y;
    }
    return sum / total;
}

fn shade(uv: vec2f) -> vec4f {
    let side = block();
    return unweighted(down((uv * resolution + side) / (down_size * side)));
}
