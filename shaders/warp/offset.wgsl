//! title: Offset
//! category: Warp
//! reads: 1
//! number amount = 0.03 in -0.25..0.25 : The furthest that a pixel moves, as a part of the frame
//! image map = ripples in ripples glass noise : Where each pixel looks: red is across, green is down
//! number size = 1 in 0.25..4 : How large a built-in pattern is
//! number speed = 1 in 0..4 : How fast it moves
//! choice stage = result in result map : The step to show
//
// A *dependent read* uses the answer of one texture as the address for another. [The map](#stage=map) holds a small
// arrow at each point, with $x$ in red and $y$ in green, and [each pixel looks where its arrow points](#stage=result):
//
// $$C\big(uv + a\,(2\,\mathrm{map}(uv)_{rg} - 1)\big)$$
//
// Mid grey means stay. An even colour would only slide the picture: it is the *change* in the map that stretches and
// squeezes it. Games draw water, heat haze and glass this way, since a thin transparent layer bends a ray by about the
// slope of its surface.
//
// - [Ripples](#map=ripples) are the slopes of three sets of rings, added up.
// - [Glass](#map=glass,+amount=0.06) is a wall of small lenses. The map jumps between blocks, so the picture does.
// - [Noise](#map=noise) is heat haze, and [fine noise](#map=noise,+size=0.25,+speed=0) a bathroom window.
// - [Too much](#map=ripples,+amount=0.15) folds the picture over itself, so that one thing is seen twice.
//
// Any normal map works as a map of your own.

fn rings(p: vec2f, origin: vec2f) -> vec2f {
    let r = length(p - origin);
    let wave = sin(r * 60.0 / size - TAU * fract(time * speed * 0.5));
    return (p - origin) / (r + 0.04) * wave / (1.0 + 7.0 * r * r);
}

// From -1 to 1.
fn arrow(uv: vec2f) -> vec2f {
    let p = to_square(uv, vec2f(0.5));
    switch map {
        case map_ripples: {
            return 0.5 * (rings(p, vec2f(-0.5, -0.2)) + rings(p, vec2f(0.55, -0.12)) + rings(p, vec2f(-0.05, 0.35)));
        }
        case map_glass: {
            let block = 2.0 * fract(p * 7.0 / size + vec2f(fract(time * speed * 0.1), 0.5)) - 1.0;
            return block * (0.3 + 0.7 * block * block * block * block);
        }
        case map_noise: {
            return ripple(p * 9.0 / (size * size) + vec2f(0.0, time * speed), 0.4);
        }
        default: { return 2.0 * map_image(uv).rg - 1.0; }
    }
}

fn shade(uv: vec2f) -> vec4f {
    let towards = arrow(uv);
    if stage == stage_map {
        return vec4f(0.5 + 0.5 * towards, 0.5, 1.0);
    }
    return source(uv + amount * towards);
}
