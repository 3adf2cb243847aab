//! title: Bloom
//! category: Light
//! reads: 5
//! number amount = 1 in 0..4 : How bright the glow is
//! number threshold = 0.55 in 0..0.95 : Only what is brighter than this glows
//! number size = 0.06 in 0.01..0.2 : How far it spreads, in heights of the picture
//! choice shape = round in round streak : A halo, or the level flare of a cinema lens
//! colour tint = #fff : The colour of the glow
//! pass bright: width = min(drawn_width, 5 / size * width / height), height = min(drawn_height, 5 / size)
//! pass across: width = bright_width, height = bright_height
//! pass down: width = bright_width, height = bright_height
//
// A screen cannot be as bright as a lamp, but it can show what a lamp does to a lens or an eye, which is to spill over.
// Keep only the bright parts, blur them, and add them back. The brain takes the halo as proof of brightness.
//
// A wider glow is worked out on a smaller copy, so it costs no more.
//
// - [Let everything glow](#threshold=0,+amount=0.7), as with grease on the lens.
// - [Science fiction](#shape=streak,+tint=#59f,+amount=3,+threshold=0.7).
// - [A red halo](#tint=#f42,+size=0.03,+amount=2), from light that bounces off the back of the film.

fn shade_bright(uv: vec2f) -> vec4f {
    var sum = vec3f(0.0);
    for (var i = 0; i < 4; i++) {
        let rgb = weighted(source(uv + quarter(i) / bright_size)).rgb;
        sum += rgb * saturate((luma(rgb) - threshold) / (1.0 - threshold));
    }
    return vec4f(sum / 4.0, 1.0);
}

// Eleven weights in a bell that add up to 1.
fn bell(i: f32) -> f32 {
    return exp(-i * i / 12.5) / 6.098;
}

fn shade_across(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = -5.0; i < 5.5; i += 1.0) {
        sum += bell(i) * bright(from_square(vec2f(i * size * 0.3, 0.0), uv));
    }
    return sum;
}

fn shade_down(uv: vec2f) -> vec4f {
    let stride = select(vec2f(0.0, 0.3), vec2f(1.8, 0.0), shape == shape_streak) * size;
    var sum = vec4f(0.0);
    for (var i = -5.0; i < 5.5; i += 1.0) {
        sum += bell(i) * across(from_square(i * stride, uv));
    }
    return sum;
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let glow = 1.0 - exp(-2.0 * amount * down(uv).rgb * tint.rgb);
    return vec4f(mix(colour.rgb, vec3f(1.0), glow), colour.a);
}
