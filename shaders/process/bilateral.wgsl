//! title: Bilateral
//! category: Process
//! reads: 26
//! number sigma = 3 in 0.5..16 : How far it blurs, in pixels
//! number range = 0.15 in 0.01..1 : How different a colour may be and still be mixed in
//
// A blur that stops at edges. Each neighbour $q$ gets two weights, one for being near and one for being *alike*:
//
// $$w = e^{-|q - p|^2 / 2\sigma^2}\;\; e^{-|C(q) - C(p)|^2 / 2\rho^2}$$
//
// Skin is averaged with skin and hair with hair, but never one with the other. Every phone's beauty mode starts here. The
// weights differ for each pixel, so none of the short cuts of `blur` apply: this reads a grid of 5 × 5, $\sigma$ apart.
//
// - [Porcelain](#sigma=6,+range=0.2).
// - [With a wide range](#range=1) everything is alike, and it is a plain blur.

fn shade(uv: vec2f) -> vec4f {
    let here = source(uv);
    let strictness = 0.5 / (range * range);
    var sum = vec4f(0.0);
    for (var y = -2.0; y <= 2.0; y += 1.0) {
        for (var x = -2.0; x <= 2.0; x += 1.0) {
            let other = source(uv + vec2f(x, y) * sigma / resolution);
            let unlike = other.rgb - here.rgb;
            sum += weighted(other) * exp(-0.5 * (x * x + y * y) - strictness * dot(unlike, unlike));
        }
    }
    return vec4f(unweighted(sum).rgb, here.a);
}
