//! title: Disco
//! category: Light
//! reads: 1
//! number speed = 0.5 in 0..3 : How fast the lights sweep
//! number beams = 1 in 0..2 : How bright the three spotlights are
//! number spots = 0.7 in 0..2 : How bright the mirror ball's spots are
//! number room = 0.3 in 0..1 : How much ordinary light there is
//! pass lamps: width = min(drawn_width, 90 * width / height), height = min(drawn_height, 90)
//
// A surface sends back its own colour *times* the light that falls on it, and lights *add*. So three coloured spotlights make
// white where they all cross, and a red shirt goes black under the blue one. Smoke is different: it adds light whatever is
// behind it.
//
// - [Only the mirror ball](#beams=0,+spots=1.6).
// - [Lights down](#room=0,+beams=2).

fn beam(uv: vec2f, lamp_at: f32, phase: f32) -> f32 {
    let p = to_square(uv, vec2f(lamp_at, -0.15));
    let aim = (0.5 - lamp_at) * 1.9 + 0.45 * sin(TAU * fract(0.3 * speed * time + phase));
    return 1.0 - smoothstep(0.1, 0.3, abs(bearing(p.yx) - aim));
}

fn shade_lamps(uv: vec2f) -> vec4f {
    let colours = mat3x3f(1.0, 0.05, 0.55, 0.9, 0.75, 0.0, 0.0, 0.5, 1.0);
    return vec4f(0.5 * colours * vec3f(beam(uv, 0.1, 0.0), beam(uv, 0.5, 0.3), beam(uv, 0.9, 0.7)), 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let light = 2.0 * beams * lamps(uv).rgb;
    let p = to_square(uv, vec2f(0.5, -0.3));
    // The spots spread out towards the sides, as they do on a flat wall.
    let grid = p / sqrt(1.0 + 0.5 * p.x * p.x) * 8.0 + vec2f(speed * time, 0.0);
    let facet = random3(vec3i(vec2i(floor(grid)), 8));
    let spot = 1.0 - smoothstep(0.07, 0.16, length(fract(grid) - 0.2 - 0.6 * facet.xy));
    let glitter = spots * spot * (0.45 + 0.55 * rainbow(facet.z));
    return vec4f(colour.rgb * (room * vec3f(0.8, 0.7, 1.1) + light + glitter) + 0.16 * light + 0.45 * glitter, colour.a);
}
