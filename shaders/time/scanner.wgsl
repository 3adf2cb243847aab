//! title: Scanner
//! category: Time
//! reads: 2
//! number seconds = 6 in 1..30 : How long the line takes to cross
//! number hold = 2 in 0..30 : How long the finished picture stays, in seconds
//! choice direction = down in down across : Which way the line goes
//! colour line = #3de8ff : The colour of the line
//! pass sheet: keep
//
// A line crosses the picture, and all that it has passed is frozen. So each row is a photo from a different moment, as on a
// flatbed scanner or the camera at a race's finish line.
//
// Move *with* the line to stretch yourself, and *against* it to shrink. Duck out once it has passed you, and come in again
// ahead of it, to be there twice.
//
// - [Sideways, and slowly](#direction=across,+seconds=12), which leaves time to be twins.

fn along(uv: vec2f) -> f32 {
    return select(uv.y, uv.x, direction == direction_across);
}

// How far the line has got: 1 at the far edge.
fn progress() -> f32 {
    return fract(time / (seconds + hold)) * (seconds + hold) / seconds;
}

fn shade_sheet(uv: vec2f) -> vec4f {
    if afresh() || along(uv) > progress() - delta / seconds {
        return source(uv);
    }
    return sheet(uv);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = sheet(uv);
    let gap = abs(along(uv) - progress());
    let glow = cover(0.003 - gap) + 0.5 * saturate(1.0 - gap * 35.0);
    return vec4f(mix(colour.rgb, line.rgb, saturate(glow) * line.a), colour.a);
}
