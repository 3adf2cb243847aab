//! title: Aberration
//! category: Light
//! reads: 3
//! number amount = 1 in -3..8 : How far the colours part
//! point centre = 0.5 0.5 in 0..1 : The one place where they agree
//
// Glass bends blue light more than red, so a cheap lens makes an image of a slightly different size in each colour.
// To imitate it, read each channel $c$ with its own scale about the centre $o$:
//
// $$C_c\left(o + (uv - o)\,\frac{k_c}{1.09}\right) \qquad k = (1.09,\ 1.06,\ 1.03)$$
//
// The fringes grow with distance from the centre, and point away from it. Dividing by the largest scale zooms in just
// enough that no channel reads outside the frame.
//
// - [Move the centre to the corner](#centre=0+0), which is what scaling $uv$ itself does.
// - [Exaggerate](#amount=5) until there are three separate pictures.
// - [Reverse it](#amount=-1), as software does to correct a real lens.

fn shade(uv: vec2f) -> vec4f {
    let k = 1.0 + amount * vec3f(0.09, 0.06, 0.03);
    let scale = k / max(k.r, k.b);
    let red = source(mix(centre, uv, scale.r));
    let green = source(mix(centre, uv, scale.g));
    let blue = source(mix(centre, uv, scale.b));
    let alpha = max(red.a, max(green.a, blue.a));
    return vec4f(vec3f(red.r * red.a, green.g * green.a, blue.b * blue.a) / max(alpha, 1e-6), alpha);
}
