//! title: Spectral
//! category: Light
//! reads: 12
//! number amount = 1 in -3..8 : How far the colours part
//! integer taps = 12 in 3..32 : How many wavelengths are sampled
//! point centre = 0.5 0.5 in 0..1 : The one place where they agree
//! choice stage = result in result weights : Show the colour that each tap carries
//
// Real light has more than three wavelengths, and a lens gives each an image of its own size. So a real fringe is a
// smooth rainbow, not three ghosts. Read the picture at $n$ places along the line to the centre, and let tap $i$ carry
// [one band of the spectrum](#stage=weights):
//
// $$w_i = \operatorname{clamp}\big((-g,\ 1 - |g|,\ g),\ 0,\ 1\big) \qquad g = 3\,\frac{i + \frac12}{n} - \frac32$$
//
// The red, green and blue weights have different sums, so a plain average would tint the whole picture. Dividing each
// channel by its own sum keeps white white, for any $n$:
//
// $$\frac{\sum_i w_i\,C(uv_i)}{\sum_i w_i}$$
//
// - [Three taps](#taps=3,+amount=4,+stage=result) have the weights red, green and blue: this is `aberration`.
// - [Six](#taps=6,+amount=4,+stage=result) show as separate copies. That is undersampling.
// - [Thirty-two](#taps=32,+amount=4,+stage=result) melt together, at ten times the cost of three.

// From -1.5 (red) to 1.5 (blue).
fn band(tap: i32) -> f32 {
    return 3.0 * (f32(tap) + 0.5) / f32(taps) - 1.5;
}

fn weight(g: f32) -> vec3f {
    return saturate(vec3f(-g, 1.0 - abs(g), g));
}

fn magnification(g: f32) -> f32 {
    return 1.0 + amount * (0.06 - 0.03 * g);
}

fn shade(uv: vec2f) -> vec4f {
    if stage == stage_weights && uv.y > 0.8 {
        return vec4f(weight(band(i32(uv.x * f32(taps)))), 1.0);
    }
    // Zooms in just enough that no tap reads outside the frame.
    let largest = max(magnification(band(0)), magnification(band(taps - 1)));
    var light = vec3f(0.0);
    var cover = vec3f(0.0);
    var total = vec3f(0.0);
    for (var tap = 0; tap < taps; tap++) {
        let g = band(tap);
        let colour = source(mix(centre, uv, magnification(g) / largest));
        light += weight(g) * colour.rgb * colour.a;
        cover += weight(g) * colour.a;
        total += weight(g);
    }
    cover /= total;
    let alpha = max(cover.r, max(cover.g, cover.b));
    return vec4f(light / total / max(alpha, 1e-6), alpha);
}
