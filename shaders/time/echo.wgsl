//! title: Echo
//! category: Time
//! reads: 4
//! number zoom = 0.8 in 0.1..3 : How fast the echoes fly outwards
//! number spin = 25 in -180..180 : How fast they turn, in degrees a second
//! number colours = 0.4 in 0..2 : How fast their hue changes, in turns a second
//! number rate = 3 in 0.5..15 : New echoes each second
//! number radius = 0.36 in 0.05..0.6 : The size of the live middle
//! pass reel: width = 4 * ceil(min(drawn_width, max(120 * width / height, drawn_width / 4))), height = 4 * ceil(min(drawn_height, max(120, drawn_height / 4))), keep
//
// Point a camera at its own monitor, and each frame holds the last, slightly enlarged and turned, which holds the one before.
// Copying copies soon blurs them, so this works backwards instead. An echo that has grown for $t$ seconds has a radius of
// $r_0 e^{zt}$, so a pixel's distance tells how old its echo is,
//
// $$t = \frac{\ln(r / r_0)}{z}$$
//
// and it reads that frame from the last sixteen. Look outwards and you look back in time.
//
// - [A whirl](#zoom=0.4,+spin=150,+rate=5).
// - [Warp speed](#zoom=2.5,+spin=0,+rate=10,+colours=1).

const SIDE = 4.0;

fn shade_reel(uv: vec2f) -> vec4f {
    if reel_due(uv, SIDE, rate) {
        return source(fract(uv * SIDE));
    }
    return reel(uv);
}

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.5));
    let part = fract(time * rate);
    let ring = ceil(max(log(length(p) / radius + 1e-6) / zoom * rate - part, 0.0));
    let since = (ring + part) / rate;
    let then = rotate(p, -radians(spin) * since) * exp(-zoom * since);
    let past = reel(reel_place(from_square(then, vec2f(0.5)), SIDE, rate, min(ring + 1.0, SIDE * SIDE - 1.0), reel_size));
    let dye = mix(vec3f(1.0), 0.2 + 1.2 * rainbow(colours * (time - since)), min(4.0 * colours, 0.8));
    let rim = smoothstep(0.94, 1.0, length(then) / radius);
    return mix(vec4f(dye * mix(past.rgb, vec3f(1.0), rim), past.a), source(uv), cover(radius - length(p)));
}
