//! title: Sun rays
//! category: Light
//! reads: 9
//! number amount = 1.2 in 0..4 : How bright the rays are
//! number threshold = 0.5 in 0..0.95 : Only what is brighter than this shines
//! number reach = 0.6 in 0.05..1 : How long they are
//! point sun = 0.5 0.15 in -0.5..1.5 : Where they come from
//! colour tint = #ffd98a : Their colour
//! pass coarse: width = min(drawn_width, 150 * width / height), height = min(drawn_height, 150)
//! pass fine: width = coarse_width, height = coarse_height
//
// Sunbeams are parallel, and only fan out by perspective, so on the screen they all point at the sun. That allows a cheap
// trick: from each pixel, walk towards the sun and add up the bright things on the way. Dark things add nothing, and so seem to
// cast shadows through the air.
//
// - [Shine from within](#sun=0.5+0.5,+amount=2,+tint=#bfe3ff).
// - [A low window](#sun=-0.3+0,+reach=0.4).

const TAPS = 8.0;

fn shade_coarse(uv: vec2f) -> vec4f {
    var sum = 0.0;
    for (var i = 0.0; i < TAPS; i += 1.0) {
        let colour = source(mix(uv, sun, reach * i / TAPS));
        sum += colour.a * saturate((luma(colour.rgb) - threshold) / (1.0 - threshold)) * (1.0 - i / TAPS);
    }
    return vec4f(sum * 2.0 / TAPS);
}

// Fills the gaps between the first pass's steps, and adds shafts.
fn shade_fine(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0.0; i < TAPS; i += 1.0) {
        sum += coarse(mix(uv, sun, reach * i / (TAPS * TAPS)));
    }
    let p = to_square(uv, sun);
    let shafts = noise(p / max(length(p), 0.08) * 9.0 + 0.3 * time);
    return sum / TAPS * (0.25 + 1.5 * shafts * shafts);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let light = 1.0 - exp(-2.0 * amount * fine(uv).r * tint.rgb);
    return vec4f(mix(colour.rgb * (1.0 - 0.15 * min(amount, 2.0)), vec3f(1.0), light), colour.a);
}
