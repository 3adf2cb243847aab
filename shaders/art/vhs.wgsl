//! title: VHS
//! category: Art
//! reads: 6
//! number wear = 0.5 in 0..1 : How often the tape has been played
//! number bleed = 0.5 in 0..1 : How far the colour smears
//! number tracking = 0.5 in 0..1 : How wide the band of noise is
//! pass tape: width = min(drawn_width, 330), height = min(drawn_height, 240)
//
// The eye sees far less detail in colour than in brightness, and video tape made the most of it: some 330 dots of grey
// along a line, and only 40 of colour. So the grey and the colour are read apart here. The colour is smeared and arrives
// late, and the grey gets the bright outline of a sharpening circuit.
//
// Every fault runs *sideways*, since the picture is one long signal, line after line. A line that starts late is a line
// that is shifted.
//
// - [A copy of a copy](#wear=1,+bleed=1,+tracking=1).
// - [Fresh from the shop](#wear=0.1,+tracking=0).

fn shade_tape(uv: vec2f) -> vec4f {
    let field = i32(time * 30.0);
    let texel = vec2i(uv * tape_size);
    let line = random3(vec3i(0, texel.y, field));
    let band = saturate(1.0 - abs(fract(uv.y * 0.6 - time * 0.07 + 0.72) - 0.5) / (0.05 * tracking + 1e-4));
    let head_switch = saturate((uv.y - 0.965) * 40.0);
    let late = (line.x - 0.5) * (0.005 * wear + 0.06 * band) + 0.04 * head_switch * (0.4 + line.y);
    let place = vec2f(uv.x - late - 0.006 * wear * (noise(vec2f(uv.y * 5.0, time * 2.0)) - 0.5), uv.y);
    let here = source(place);
    var colour = vec3f(0.0);
    for (var i = 1.0; i < 4.5; i += 1.0) {
        colour += source(place - vec2f(i * 0.009 * bleed, 0.0)).rgb / 4.0;
    }
    let grey = luma(here.rgb) * 1.6 - 0.6 * luma(source(place + vec2f(0.005, 0.0)).rgb);
    let hiss = random3(vec3i(texel, field)).x - 0.5;
    let streak = random3(vec3i((texel.x + i32(line.z * 64.0)) / 14, texel.y, field + 1));
    let dropout = step(streak.x, 0.35 * band * band + 0.002 * wear * wear);
    let played = grey + 1.3 * (colour - luma(colour)) * (1.0 - band) + wear * (0.16 * hiss + 0.07 * (streak - 0.5));
    return vec4f(mix(played * vec3f(0.9, 0.86, 0.86) + vec3f(0.06, 0.05, 0.1), vec3f(0.95), dropout), here.a);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = tape(uv);
    return vec4f(colour.rgb * (1.05 - 0.12 * fold(vec2f(2.0 * uv.y * legible(240.0, 3.0))).x), colour.a);
}
