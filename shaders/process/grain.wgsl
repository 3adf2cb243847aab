//! title: Grain
//! category: Process
//! reads: 1
//! number amount = 0.3 in 0..1 : How much noise there is
//! choice kind = film in film colour specks : Grey grain, a sensor's coloured noise, or salt and pepper
//! integer rows = 480 in 30..2160 : Grains in a height of the picture
//! number rate = 24 in 0..60 : New patterns each second
//
// A shader has no dice. It scrambles the pixel's position and the time until the result looks random, which is a *hash*.
// One such number is spread evenly. The sum of three is already close to the bell curve of real noise.
//
// - [Salt and pepper](#kind=specks,+rows=2160) is what `median` is for.
// - [A cheap sensor](#kind=colour,+amount=0.5) is a job for `bilateral`.
// - [Stop the clock](#rate=0) and it looks like dirt on the screen.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let cell = vec2i(uv * resolution / resolution.y * legible(f32(rows), 1.0));
    let dice = random3(vec3i(cell, i32(time * rate)));
    let error = select(vec3f(dice.x + dice.y + dice.z - 1.5) * 0.5, dice - 0.5, kind == kind_colour);
    let specked = select(colour.rgb, vec3f(step(0.5, dice.y)), dice.x < 0.3 * amount);
    return vec4f(select(colour.rgb + amount * error, specked, kind == kind_specks), colour.a);
}
