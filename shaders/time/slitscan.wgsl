//! title: Slit-scan
//! category: Time
//! reads: 4
//! number seconds = 0.8 in 0.1..4 : How far in the past the far side is
//! choice direction = down in down up across outwards : Which way time runs
//! integer bands = 0 in 0..24 : Cuts it into this many strips; 0 is smooth
//! pass reel: width = 4 * ceil(min(drawn_width, max(120 * width / height, drawn_width / 3))), height = 4 * ceil(min(drawn_height, max(120, drawn_height / 3))), keep
//
// Stack the frames of a video, and you have a block with time as its third side. An ordinary frame is a flat slice of the
// block. This is a *slanted* one, in which each row is a little older than the one above:
//
// $$C(x,\ y,\ t - T y)$$
//
// Turn round slowly, and you become a corkscrew. Phone cameras do the same by accident, since they read their rows one
// after another, and that *rolling shutter* is why they bend propellers.
//
// - [Let time spread from the middle](#direction=outwards).
// - [Cut it into strips](#bands=8,+seconds=1.5).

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

fn past(uv: vec2f, frames: f32) -> vec4f {
    return reel(reel_place(uv, SIDE, rate(), frames, reel_size));
}

fn shade(uv: vec2f) -> vec4f {
    let ways = vec4f(uv.y, 1.0 - uv.y, uv.x, distance(uv, vec2f(0.5)) * sqrt(2.0));
    let along = dot(ways, vec4f(vec4i(direction) == vec4i(0, 1, 2, 3)));
    let back = select(along, floor(along * f32(bands)) / max(f32(bands), 1.0), bands > 0) * (SIDE * SIDE - 2.0);
    // The newest frame is live. The one before it is only as old as this part of a tick.
    let part = fract(time * rate());
    let frames = select(back + 1.0 - part, back / max(part, 1e-4), back < part);
    let then = mix(past(uv, floor(frames)), past(uv, floor(frames) + 1.0), fract(frames));
    // The kept frames are small, so whatever has not moved is taken from the live one.
    return mix(source(uv), then, smoothstep(0.02, 0.08, distance(then, past(uv, 0.0))));
}
