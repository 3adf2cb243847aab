//! title: Stop motion
//! category: Time
//! reads: 1
//! number rate = 5 in 0.5..24 : Pictures each second
//! number jiggle = 0.4 in 0..2 : How much the camera and the lamp shift between them
//! pass held: keep
//
// Take a picture at each tick of a slow clock, and hold it until the next: *sample and hold*. Below about twelve a second the
// eye stops seeing motion and starts seeing poses. A nudge to the camera and the lamp between them makes it look made by hand.
//
// - [Twelve a second](#rate=12,+jiggle=0), as most cartoons are drawn. Spin a wheel, and it may turn backwards.
// - [A slide show](#rate=1,+jiggle=2).

fn shade_held(uv: vec2f) -> vec4f {
    let tick = floor(time * rate);
    if afresh() || tick != floor((time - delta) * rate) {
        let nudge = (random3(vec3i(i32(tick), 0, 0)) - 0.5) * jiggle;
        let colour = source(0.5 + (uv - 0.5) * (1.0 - 0.03 * jiggle) + 0.03 * nudge.xy);
        return vec4f(colour.rgb * (1.0 + 0.12 * nudge.z), colour.a);
    }
    return held(uv);
}

fn shade(uv: vec2f) -> vec4f {
    return held(uv);
}
