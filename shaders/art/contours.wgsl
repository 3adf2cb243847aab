//! title: Contours
//! category: Art
//! reads: 5
//! integer levels = 9 in 2..30 : Lines from the lowest to the highest
//! choice style = atlas in atlas paper glow : A map, layers of card, or light on black
//! integer rows = 90 in 20..240 : The detail of the survey
//! pass survey: width = min(drawn_width, rows * width / height), height = min(drawn_height, rows)
//! pass land: width = min(drawn_width, 2 * rows * width / height), height = min(drawn_height, 2 * rows), format = half
//
// Call brightness height, and draw a line wherever it crosses a whole number. Simply asking whether it is *near* one would
// give fat lines on the plains and none on the cliffs. Dividing by the slope turns that difference in height into a
// distance on the map:
//
// $$d = \frac{|h - \operatorname{round}(h)|}{|\nabla h|}$$
//
// and then every line has the same width.
//
// - [Cut it from card](#style=paper,+levels=6).
// - [A radar screen](#style=glow,+levels=14).

fn shade_survey(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 2.0 * quarter(i) / survey_size);
    }
    return sum / 4.0;
}

// The height, and its slope for each height of the picture.
fn shade_land(uv: vec2f) -> vec4f {
    let d = 0.7 / survey_size;
    let a = luma(survey(uv - d).rgb);
    let b = luma(survey(uv + vec2f(d.x, -d.y)).rgb);
    let c = luma(survey(uv + vec2f(-d.x, d.y)).rgb);
    let e = luma(survey(uv + d).rgb);
    return vec4f((a + b + c + e) / 4.0, vec2f(b + e - a - c, c + e - a - b) / (4.0 * d.y), 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let ground = land(uv).xyz * f32(levels);
    let steepness = max(length(ground.yz), 0.5);
    let line = cover(0.0009 - abs(fract(ground.x + 0.5) - 0.5) / steepness) * step(0.5, ground.x);
    let band = (floor(ground.x) + 0.5) / f32(levels);
    let sea = mix(vec3f(0.1, 0.3, 0.55), vec3f(0.55, 0.8, 0.9), band / 0.3);
    let hills = mix(mix(vec3f(0.3, 0.58, 0.33), vec3f(0.93, 0.87, 0.55), saturate(band * 3.5 - 1.1)), vec3f(1.0), saturate(band * 4.0 - 2.7));
    let sunlit = 1.0 + clamp((ground.y + ground.z) * 0.02 / f32(levels), -0.2, 0.15);
    let atlas = mix(select(hills, sea, band < 0.3) * sunlit, vec3f(0.3, 0.18, 0.1), 0.7 * line);
    let shadow = saturate(1.0 - (1.0 - fract(ground.x)) / steepness / 0.014) * (0.35 - 0.2 * (ground.y + ground.z) / steepness);
    let card = mix(vec3f(0.16, 0.08, 0.36), vec3f(1.25, 0.95, 0.75), vec3f(sqrt(band), band * band, band * band)) * (1.0 - shadow);
    let glow = (0.2 + rainbow(0.75 - 0.7 * band)) * (line + 0.14 * band);
    return vec4f(select(select(atlas, card, style == style_paper), glow, style == style_glow), source(uv).a);
}
