//! title: Zoom
//! category: Warp
//! reads: 1
//! number factor = 1.6 in 0.2..16 : How many times larger things look
//! point centre = 0.5 0.5 in 0..1 : The point that stays put
//! number beat = 0 in 0..180 : Punches in this many times a minute
//
// Dividing each pixel's distance from a centre $o$ multiplies the size of everything:
//
// $$C\left(o + \frac{uv - o}{z}\right)$$
//
// No detail is added. Between the source's pixels the GPU blends the nearest four, which is *bilinear* filtering.
//
// - [Go right in](#factor=16) to see the soft crosses that it leaves.
// - [Go out](#factor=0.4), and the picture is reflected to fill the frame.
// - [Keep time](#factor=1.1,+beat=120).

fn shade(uv: vec2f) -> vec4f {
    let since = fract(time * beat / 60.0);
    let punch = 1.0 + 6.0 * since * exp(-7.0 * since);
    return source(fold(centre + (uv - centre) / (factor * punch)));
}
