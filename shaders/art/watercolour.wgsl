//! title: Watercolour
//! category: Art
//! reads: 5
//! number bleed = 1 in 0..4 : How far the paint wanders
//! number pigment = 1 in 0.3..2 : How much colour is in the water
//! number margin = 0.05 in 0..0.3 : The bare paper round the edge
//! colour paper = #fffcf2 : The paper
//! pass wash: width = min(drawn_width, 200 * width / height), height = min(drawn_height, 200)
//! pass tooth: width = 128, height = 128
//
// Watercolour is a stain, not a coat: light goes through it to the paper and back. Twice the pigment lets through the
// *square* of the light, so every effect here is a change in one exponent, the density $d$:
//
// $$\text{paper} \cdot C^{\,d}$$
//
// It is higher where a wash has dried at its rim, and where grains have settled in the paper's dents. Noise also nudges
// each read, so that the colour strays over the lines.
//
// - [Too much water](#bleed=4,+pigment=0.6).
// - [Ink-rich, to the very edge](#pigment=1.7,+margin=0).

// The colour, and in alpha the cloudiness of the wash.
fn shade_wash(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.0));
    let cloud = 0.6 * noise3(p * 9.0) + 0.4 * noise3(p * 37.0);
    let place = from_square((cloud.xy - 0.5) * 0.025 * bleed, uv);
    var sum = vec3f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(place + 3.0 * quarter(i) / wash_size).rgb;
    }
    return vec4f(sum / 4.0, cloud.z);
}

fn shade_tooth(uv: vec2f) -> vec4f {
    return vec4f(random(uv * tooth_size));
}

fn shade(uv: vec2f) -> vec4f {
    let wet = wash(uv);
    let dent = tooth(fold(to_square(uv, vec2f(0.0)) * legible(300.0, 1.2) / tooth_size)).r - 0.5;
    let grey = luma(wet.rgb);
    let level = grey * 4.0 + 0.5 * wet.a + 0.1 * dent;
    let layer = smoothstep(0.0, 0.15, fract(level));
    let tone = mix(grey, (floor(level) + layer - 0.75) / 4.0, 0.6);
    let colour = clamp(0.2 + 0.9 * tone + 1.5 * (wet.rgb - grey), vec3f(0.03), vec3f(1.0));
    let border = min(uv, 1.0 - uv) * resolution / resolution.y;
    let inside = min(border.x, border.y) - margin * (0.2 + 1.5 * wet.a + 0.2 * dent) + 0.005;
    let rim = 0.3 * (1.0 - layer) + 0.7 * saturate(1.0 - inside * 60.0) * saturate(margin * 50.0);
    let density = pigment * (0.55 + 0.8 * wet.a + 0.3 * dent + rim) * cover(inside);
    return vec4f(paper.rgb * pow(colour, vec3f(density)) * (1.0 + 0.03 * dent), source(uv).a);
}
