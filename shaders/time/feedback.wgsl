//! title: Feedback
//! category: Time
//! reads: 2
//! number zoom = 0.7 in -2..2 : How fast the echoes fly outwards
//! number spin = 25 in -180..180 : How fast they turn, in degrees a second
//! number colours = 0.5 in 0..2 : How fast their hue changes, in turns a second
//! number seconds = 0.7 in 0.05..3 : How long they take to fade by half
//! number clear = 0.3 in 0..1 : The radius of the middle that stays live
//! pass echo: width = min(drawn_width, 270 * width / height), height = min(drawn_height, 270), keep, format = half
//
// Point a camera at its own monitor, and each frame holds the last, slightly enlarged and turned, which holds the one before.
// The first titles of *Doctor Who* were made like that. Here the last frame is a kept texture, and the small step is
// scaled by the time since it was drawn.
//
// - [Fall inwards](#zoom=-0.8,+spin=-60).
// - [A pure whirl](#zoom=0,+spin=150,+colours=1).

fn shade_echo(uv: vec2f) -> vec4f {
    let live = source(uv);
    let p = to_square(uv, vec2f(0.5));
    let before = echo(fold(from_square(rotate(p, -radians(spin) * delta) * exp(-zoom * delta), vec2f(0.5))));
    // Turns the colour about the grey diagonal.
    let turn = TAU * colours * delta;
    let grey = (before.r + before.g + before.b) / 3.0;
    let turned = grey + (before.rgb - grey) * cos(turn) + (before.brg - before.gbr) * 0.57735 * sin(turn);
    let dyed = live.rgb * mix(vec3f(1.0), 0.25 + 1.5 * rainbow(colours * time), min(2.0 * colours, 1.0));
    let near = 1.0 - smoothstep(clear, clear + 0.1, length(p));
    return mix(vec4f(dyed, live.a), vec4f(turned, before.a), select(exp2(-delta * (1.0 / seconds + 14.0 * near)), 0.0, afresh()));
}

fn shade(uv: vec2f) -> vec4f {
    let far = smoothstep(0.7 * clear, clear + 0.15, length(to_square(uv, vec2f(0.5))));
    return mix(source(uv), echo(uv), far);
}
