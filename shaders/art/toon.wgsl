//! title: Toon
//! category: Art
//! reads: 5
//! integer shades = 5 in 2..12 : Steps from dark to light
//! number ink = 1 in 0..3 : How readily an edge gets a line
//! number saturation = 1.5 in 0..3 : How bright the paint is
//! integer rows = 240 in 60..720 : The detail of the drawing; fewer rows give bolder lines
//! pass soft: width = min(drawn_width, rows * width / height), height = min(drawn_height, rows)
//! pass cel: width = soft_width, height = soft_height
//
// A cartoon is flat paint inside dark lines. Both come from comparing each pixel with a ring of neighbours:
//
// - The paint is their average, leaving out any of a very different colour, with its brightness rounded to a few shades.
// - The ink goes where a pixel is darker than the ring. That is a *difference of Gaussians*, which is also what the
//   retina sends to the brain, and may be why line drawings work at all.
//
// Both are worked out small, and only rounded after enlarging. So the edges are crisp curves at any size.
//
// - [Bold and simple](#rows=120,+shades=3).
// - [No lines](#ink=0), like a paper cut-out.

const EIGHTH_TURN = mat2x2f(0.707107, 0.707107, -0.707107, 0.707107);

fn shade_soft(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 2.6 * quarter(i) / soft_size);
    }
    return sum / 4.0;
}

// The paint, and in alpha how much darker the pixel is than its ring, around a half.
fn shade_cel(uv: vec2f) -> vec4f {
    let here = soft(uv).rgb;
    var arm = vec2f(2.0, 0.8);
    var paint = vec4f(here, 1.0);
    var ring = 0.0;
    for (var i = 0; i < 8; i++) {
        let other = soft(uv + arm / soft_size).rgb;
        paint += vec4f(other, 1.0) * max(1.0 - 8.0 * dot(other - here, other - here), 0.0);
        ring += luma(other) / 8.0;
        arm = EIGHTH_TURN * arm;
    }
    return vec4f(paint.rgb / paint.a, 0.5 + 3.0 * (ring - luma(here)));
}

fn shade(uv: vec2f) -> vec4f {
    let drawn = cel(uv);
    let grey = luma(drawn.rgb);
    let level = grey * f32(shades);
    let stepped = (floor(level) + 0.3 + smoothstep(0.44, 0.56, fract(level))) / f32(shades);
    let paint = stepped + (drawn.rgb - grey) * saturation;
    // On a grid coarser than was asked for, as in a thumbnail, every line is bolder, so fewer are drawn.
    let line = smoothstep(0.09, 0.14, (drawn.a - 0.5) * ink * sqrt(cel_size.y / f32(rows)));
    return vec4f(mix(paint, vec3f(0.06, 0.03, 0.08), line), source(uv).a);
}
