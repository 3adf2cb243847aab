//! title: Sepia
//! category: Colour
//! reads: 1
//! number amount = 1 in 0..1 : How far to go
//! number fade = 0 in 0..1 : How washed out the print is
//
// Old prints were toned with sulphur to make them last, which turned their silver brown. CSS's `sepia()` imitates that
// with one matrix:
//
// $$\begin{pmatrix} 0.393 & 0.769 & 0.189 \\ 0.349 & 0.686 & 0.168 \\ 0.272 & 0.534 & 0.131 \end{pmatrix}$$
//
// Its rows are almost multiples of each other, so it is really a grey times one brown. The top two add up to more than
// 1, which is why the highlights burn out to cream.
//
// - [Half of it](#amount=0.5) looks tinted by hand.
// - [Leave it in the sun](#fade=0.8).

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let toned = colour.rgb * mat3x3f(0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131);
    return vec4f(mix(mix(colour.rgb, saturate(toned), amount), vec3f(0.8, 0.7, 0.56), 0.5 * fade), colour.a);
}
