//! title: Tilt-shift
//! category: Process
//! reads: 5
//! number amount = 0.025 in 0..0.06 : The widest blur, in heights of the picture
//! number depth = 0.1 in 0..0.5 : How far the sharp part reaches
//! choice shape = band in band spot : The shape of the sharp part
//! point focus = 0.5 0.55 in 0..1 : Its middle
//! number saturation = 1.3 in 0..2 : Bright paint helps things look like toys
//! pass small: width = min(drawn_width, 135 * width / height), height = min(drawn_height, 135)
//! pass discs: width = small_width, height = small_height
//
// Only in a close-up is so little in focus. So blur the top and bottom of a street, and the brain decides that it must be a
// model.
//
// A lens spreads a point into a *disc*, not a bell. The reads here fill one evenly, as the seeds of a sunflower do: the
// $i$th is at a radius of $\sqrt{i}$, and turned $137.5^\circ$ from the last.
//
// - [Portrait mode](#shape=spot,+depth=0.3,+saturation=1).
// - [A sliver of focus](#depth=0,+amount=0.05).

const TAPS = 20.0;
const GOLDEN_TURN = mat2x2f(-0.737369, 0.675490, -0.675490, -0.737369);

fn defocus(uv: vec2f) -> f32 {
    let p = to_square(uv, focus);
    return saturate((select(abs(p.y), length(p), shape == shape_spot) - depth) / 0.3);
}

fn shade_small(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += weighted(source(uv + quarter(i) / small_size));
    }
    return sum / 4.0;
}

fn shade_discs(uv: vec2f) -> vec4f {
    var arm = vec2f(amount * defocus(uv), 0.0);
    var sum = vec4f(0.0);
    for (var i = 0.5; i < TAPS; i += 1.0) {
        arm = GOLDEN_TURN * arm;
        sum += small(from_square(arm * sqrt(i / TAPS), uv));
    }
    return sum / TAPS;
}

fn shade(uv: vec2f) -> vec4f {
    let colour = unweighted(mix(weighted(source(uv)), discs(uv), saturate(160.0 * amount * defocus(uv))));
    return vec4f(mix(vec3f(luma(colour.rgb)), colour.rgb, saturation), colour.a);
}
