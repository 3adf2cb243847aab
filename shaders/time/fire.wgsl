//! title: Fire
//! category: Time
//! reads: 2
//! number fuel = 1 in 0.2..4 : How readily edges and movement catch
//! number rise = 0.3 in 0.05..1 : How fast the flames climb, in heights of the picture a second
//! number seconds = 0.25 in 0.05..1 : How long they take to cool by half
//! colour flame = #ff5a14 : Their colour
//! number room = 0.5 in 0..1 : How much of the picture shows
//! pass soft: width = min(drawn_width / 2, 90 * width / height), height = min(drawn_height / 2, 90)
//! pass heat: width = min(drawn_width, 180 * width / height), height = min(drawn_height, 180), keep, format = half
//
// A kept texture holds the heat. In each frame every texel takes its heat from a little way below, swayed by noise, and
// loses some. Fetching from upstream like this is *advection*, the heart of every smoke simulation. Edges and movement add
// more.
//
// The colour is $1 - e^{-h \cdot \text{flame}}$. Red fills first and blue last, so the hottest part is white.
//
// - [A gas flame](#flame=#2f6bff,+rise=0.6).
// - [An inferno](#fuel=3,+seconds=0.5,+room=0.15).

fn shade_soft(uv: vec2f) -> vec4f {
    var sum = 0.0;
    for (var i = 0; i < 4; i++) {
        sum += luma(source(uv + 1.5 * quarter(i) / soft_size).rgb);
    }
    return vec4f(sum / 4.0);
}

// Red is the heat, and green a grey that lags behind the picture.
fn shade_heat(uv: vec2f) -> vec4f {
    let grey = soft(uv).r;
    let p = to_square(uv, vec2f(0.0));
    let gust = noise3(vec2f(p.x * 22.0, (p.y + 1.3 * rise * time) * 9.0));
    let below = heat(from_square(vec2f(1.6 * (gust.x - 0.5), 0.5 + gust.y) * rise * delta, uv)).r;
    let lagging = mix(grey, heat(uv).g, select(exp2(-delta / 0.1), 0.0, afresh()));
    let edge = abs(grey - soft(uv - vec2f(0.0, 0.016)).r);
    let caught = saturate(fuel * (4.8 * edge + abs(grey - lagging)) - 0.36) * (0.4 + gust.z);
    let cooled = select(below * exp2(-delta / seconds * (0.3 + 2.4 * gust.z * gust.z)), 0.0, afresh());
    return remember(vec4f(max(cooled, caught), lagging, 0.0, 1.0));
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let hot = heat(uv).r;
    let light = 1.0 - exp(-22.0 * hot * hot * (flame.rgb * flame.rgb + 0.008));
    return vec4f(mix(colour.rgb * room * (0.7 + 0.3 * flame.rgb), vec3f(1.0), light), colour.a);
}
