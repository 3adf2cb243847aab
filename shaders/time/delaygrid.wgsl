//! title: Delay grid
//! category: Time
//! reads: 3
//! integer count = 4 in 2..6 : Screens across and down
//! number seconds = 1.4 in 0.1..6 : How far behind the last screen is
//! choice order = reading in reading diagonal scattered : How the delay runs through them
//! pass reel: width = 5 * ceil(drawn_width / max(count, 3)), height = 5 * ceil(drawn_height / max(count, 3)), keep
//
// A wall of screens, each a little later than the last, so that one wave of a hand runs along them all. Muybridge laid out
// his galloping horse this way in 1878.
//
// The last 25 frames are kept side by side in one texture. They are taken by the clock and not by counting, so the delay is
// the same on a fast computer and a slow one.
//
// - [A Mexican wave](#count=5,+order=diagonal,+seconds=1).
// - [A crowd with minds of its own](#count=3,+order=scattered,+seconds=3).

const SIDE = 5.0;

fn rate() -> f32 {
    return (SIDE * SIDE - 1.0) / seconds;
}

fn shade_reel(uv: vec2f) -> vec4f {
    if reel_due(uv, SIDE, rate()) {
        return source(fract(uv * SIDE));
    }
    return reel(uv);
}

fn shade(uv: vec2f) -> vec4f {
    let n = f32(count);
    let screen = min(floor(uv * n), vec2f(n - 1.0));
    let place = screen.y * n + screen.x;
    var late = select(place / (n * n - 1.0), (screen.x + screen.y) / (2.0 * n - 2.0), order == order_diagonal);
    late = select(late, fract(place * 0.618034), order == order_scattered);
    return reel(reel_place(uv * n - screen, SIDE, rate(), floor(late * (SIDE * SIDE - 1.0) + 0.501), reel_size));
}
