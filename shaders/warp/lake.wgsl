//! title: Lake
//! category: Warp
//! reads: 1
//! number shore = 0.62 in 0.2..0.95 : How far down the water begins
//! number waves = 1 in 0..4 : How rough it is
//! colour water = #9cd0f0 : The colour of the reflection
//
// Below the shore, read the picture upside down. Then wobble that read with waves that lie on a *floor*: a row at $d$
// below the horizon is at a distance of $1 / d$, so the ripples are sines of $1 / d$. They come out fine and faint far
// away, and broad close up, and that alone makes the water look level.
//
// - [A dead calm](#waves=0,+shore=0.5,+water=#fff) is just a mirror.
// - [Lava](#water=#ff6a20,+waves=3).

fn shade(uv: vec2f) -> vec4f {
    let below = max(uv.y - shore, 0.0);
    let far = 1.0 / (below + 0.12);
    let across = (uv.x - 0.5) * far;
    let drift = TAU * fract(time * vec2f(0.45, 0.3));
    let swell = sin(far * 11.0 + 1.5 * sin(across * 3.0 + drift.y) + drift.x) + 0.5 * sin(far * 23.0 - across * 4.0 + drift.y);
    // The picture slides up a little, to keep a face out of the water.
    let mirrored = vec2f(uv.x, shore - abs(uv.y - shore) + 0.6 * (1.0 - shore));
    let colour = source(fold(mirrored + waves * swell * below * vec2f(0.03, 0.05)));
    let wet = cover(uv.y - shore);
    return vec4f(colour.rgb * mix(vec3f(1.0), water.rgb * (0.9 + 0.12 * waves * swell * below), wet), colour.a);
}
