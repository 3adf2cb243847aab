//! title: Oil paint
//! category: Art
//! reads: 10
//! number brush = 0.014 in 0.004..0.05 : The size of a dab, in heights of the picture
//! number saturation = 1.25 in 0..2 : How rich the paint is
//! number impasto = 0.5 in 0..2 : How much the ridges of paint catch the light
//! pass patches: width = min(drawn_width, 170 * width / height), height = min(drawn_height, 170)
//
// Kuwahara's filter looks at four squares that meet at the pixel, and takes the mean colour of whichever is the most
// *even*. A square that straddles an edge has a large variance and loses, so colours never bleed across edges, while
// texture melts into flat dabs.
//
// Each square belongs to four pixels, so its mean and variance are worked out once, in a first pass. The winner is chosen
// softly, with weights of $\sigma^{-8}$, since a hard choice flickers on video.
//
// - [A palette knife](#brush=0.04,+impasto=1).
// - [The filter as it was meant](#saturation=1,+impasto=0,+brush=0.008), for cleaning up medical scans.

// The mean of the square around uv, and in alpha its standard deviation, doubled.
fn shade_patches(uv: vec2f) -> vec4f {
    var sum = vec3f(0.0);
    var squares = 0.0;
    for (var y = -1.0; y < 1.5; y += 1.0) {
        for (var x = -1.0; x < 1.5; x += 1.0) {
            let rgb = source(from_square(vec2f(x, y) * brush * 0.45, uv)).rgb;
            sum += rgb / 9.0;
            squares += dot(rgb, rgb) / 9.0;
        }
    }
    return vec4f(sum, 2.0 * sqrt(max(squares - dot(sum, sum), 0.0)));
}

fn shade(uv: vec2f) -> vec4f {
    let d = from_square(vec2f(0.6 * brush), vec2f(0.0));
    let squares = mat4x4f(patches(uv - d), patches(uv + vec2f(d.x, -d.y)), patches(uv + vec2f(-d.x, d.y)), patches(uv + d));
    let spread = vec4f(squares[0].a, squares[1].a, squares[2].a, squares[3].a) + 0.04;
    var weights = 0.1 / (spread * spread);
    weights *= weights;
    weights *= weights;
    weights /= dot(weights, vec4f(1.0));
    let paint = (squares * weights).rgb;
    // Where the choice is torn between two squares, one dab meets the next.
    let ridge = 4.0 * (1.0 - dot(weights, weights)) * luma(squares[3].rgb - squares[0].rgb);
    return vec4f(mix(vec3f(luma(paint)), paint, saturation) + impasto * clamp(ridge, -0.15, 0.2), source(uv).a);
}
