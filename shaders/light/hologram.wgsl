//! title: Hologram
//! category: Light
//! reads: 2
//! colour tint = #35c8ff : The colour of the projection
//! number lines = 90 in 20..300 : Scan lines from top to bottom
//! number interference = 0.5 in 0..2 : How bad the signal is
//
// Real holograms have no scan lines. Films gave them some, by pointing a camera at a television, and now nothing else
// looks like one. The recipe is one colour, a faint double image, bright edges, and a band that rolls through and drags the
// lines aside.
//
// - [From the far side of the galaxy](#interference=2).
// - [A warning from the ship's computer](#tint=#ff4030,+lines=50).

fn shade(uv: vec2f) -> vec4f {
    let count = legible(lines, 3.5);
    let roll = fract(uv.y * 0.8 + time * 0.22);
    let band = roll * roll * roll * roll * roll * roll;
    let jitter = random3(vec3i(i32(uv.y * count), i32(time * 15.0), 0)).x - 0.5;
    let place = uv + vec2f(interference * jitter * (0.003 + 0.05 * band), 0.0);
    let here = source(place);
    let grey = luma(here.rgb);
    let echo = luma(source(place + vec2f(0.006 + 0.008 * interference, 0.0)).rgb);
    let scan = 0.5 + 0.9 * fold(vec2f(2.0 * uv.y * count)).x;
    let light = (0.06 + 0.75 * grey * grey + 0.2 * echo + 0.7 * abs(grey - echo) + 0.25 * band) * scan;
    return vec4f(tint.rgb * light * 1.25 + 0.4 * light * light * light, here.a);
}
