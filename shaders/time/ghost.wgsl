//! title: Ghost
//! category: Time
//! reads: 4
//! number seconds = 0.8 in 0.1..3 : How far behind the last ghost is
//! choice style = spectre in spectre double colours : Pale followers, a double exposure, or one moment for each channel
//! number amount = 0.8 in 0..1 : How solid the ghosts are
//! pass reel: width = 4 * ceil(min(drawn_width, max(120 * width / height, drawn_width / 4))), height = 4 * ceil(min(drawn_height, max(120, drawn_height / 4))), keep
//
// `trails` smears the past. To show one sharp *moment* of it, the frames themselves must be kept. Sixteen small ones share a
// texture here, as a *ring buffer*: the clock says which to overwrite next, so none ever has to move.
//
// A ghost is shown only where the past differs from the present. Keep still, and it slips back into you.
//
// - [Delay green a little and blue more](#style=colours,+seconds=0.4,+amount=1). Still things keep their colour, and
//   anything that moves throws off rainbows.
// - [Dance with yourself](#style=double,+seconds=2.5).

const SIDE = 4.0;

fn rate() -> f32 {
    return (SIDE * SIDE - 2.0) / seconds;
}

fn shade_reel(uv: vec2f) -> vec4f {
    if reel_due(uv, SIDE, rate()) {
        return source(fract(uv * SIDE));
    }
    return reel(uv);
}

fn past(uv: vec2f, frames: f32) -> vec3f {
    return reel(reel_place(uv, SIDE, rate(), frames, reel_size)).rgb;
}

fn shade(uv: vec2f) -> vec4f {
    let live = source(uv);
    let now = past(uv, 0.0);
    let recent = past(uv, 7.0);
    let old = past(uv, 14.0);
    let moved = amount * smoothstep(vec2f(0.03), vec2f(0.15), vec2f(distance(recent, now), distance(old, now)));
    let pale = vec3f(0.65, 0.95, 1.1);
    let haunted = mix(mix(live.rgb, pale * luma(old) + 0.15, 0.45 * moved.y), pale * luma(recent) + 0.1, 0.45 * moved.x);
    let doubled = mix(live.rgb, old, 0.6 * moved.y);
    let parted = mix(live.rgb, vec3f(live.r, recent.g, old.b), vec3f(0.0, moved));
    return vec4f(select(select(haunted, doubled, style == style_double), parted, style == style_colours), live.a);
}
