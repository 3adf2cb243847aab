//! title: Feedback
//! category: Time
//! reads: 2
//! number zoom = 0.8 in 0.1..3 : How fast the echoes fly outwards
//! number spin = 25 in -180..180 : How fast they turn, in degrees a second
//! number colours = 0.4 in 0..2 : How fast their hue changes, in turns a second
//! number rate = 3 in 0.5..15 : New echoes each second
//! number radius = 0.36 in 0.05..0.6 : The size of the live middle
//! pass echo: width = min(drawn_width, 360 * width / height), height = min(drawn_height, 360), keep, format = half
//
// Point a camera at its own monitor, and each frame holds the last, slightly enlarged and turned, which holds the one before.
// The first titles of *Doctor Who* were made like that. Here the last frame is a kept texture, the small step is scaled by
// the time since it was drawn, and a few times a second the live middle is stamped onto it.
//
// Look outwards and you look back in time.
//
// - [A whirl](#zoom=0.3,+spin=150,+rate=6).
// - [Warp speed](#zoom=2.5,+spin=0,+rate=10,+colours=1).

fn shade_echo(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.5));
    let tick = floor(time * rate);
    // How long ago the stamp for this place was made. With no past to go on, the live picture stands in for them all.
    let rings = select(0.0, ceil(max(log(length(p) / radius + 1e-6) / zoom * rate - fract(time * rate), 0.0)), afresh());
    let since = time - (tick - rings) / rate;
    let stamp = rotate(p, -radians(spin) * since) * exp(-zoom * since);
    let live = source(from_square(stamp, vec2f(0.5)));
    let dye = mix(vec3f(1.0), 0.2 + 1.2 * rainbow(colours * (tick - rings) / rate), min(4.0 * colours, 0.8));
    let rim = smoothstep(0.9, 1.0, length(stamp) / radius);
    if afresh() || (tick != floor((time - delta) * rate) && length(stamp) < radius) {
        return vec4f(dye * mix(live.rgb, vec3f(1.0), rim), live.a);
    }
    return echo(from_square(rotate(p, -radians(spin) * delta) * exp(-zoom * delta), vec2f(0.5)));
}

fn shade(uv: vec2f) -> vec4f {
    return mix(echo(uv), source(uv), cover(radius - length(to_square(uv, vec2f(0.5)))));
}
