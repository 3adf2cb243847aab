//! title: Chrome
//! category: Light
//! reads: 5
//! colour metal = #e8f0ff : The colour of the metal
//! number relief = 1 in 0.1..4 : How deeply it is moulded
//! number speed = 0.1 in 0..1 : How fast the reflections slide
//! pass mould: width = min(drawn_width, 90 * width / height), height = min(drawn_height, 90)
//! pass slopes: width = min(drawn_width, 240 * width / height), height = min(drawn_height, 240), format = half
//
// Polished metal has no shading of its own, only reflections. Take brightness as height, find the slope, and use it to
// look up a made-up room of light and dark bands. This is *environment mapping*, which made the liquid robot of 1991.
//
// - [Gold](#metal=#ffc23d): a coloured metal tints its reflections, where paint does not.
// - [Crumpled foil](#relief=4).

fn shade_mould(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 2.0 * quarter(i) / mould_size);
    }
    return sum / 4.0;
}

// The height, and which way the surface leans.
fn shade_slopes(uv: vec2f) -> vec4f {
    let d = 0.9 / mould_size;
    let corners = vec4f(luma(mould(uv - d).rgb), luma(mould(uv + vec2f(d.x, -d.y)).rgb), luma(mould(uv + vec2f(-d.x, d.y)).rgb), luma(mould(uv + d).rgb));
    let lean = dot(corners, vec4f(-1.0, -0.4, 0.4, 1.0)) * 3.0 * relief;
    return vec4f(dot(corners, vec4f(0.25)), lean / sqrt(1.0 + lean * lean), 0.0, 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let surface = slopes(uv);
    let band = 0.5 + 0.5 * sin(TAU * (0.7 * surface.y + 1.1 * relief * surface.x + 0.3 * uv.y + fract(speed * time)));
    let light = (0.2 + 0.8 * band) * (0.3 + 0.9 * surface.x) + 0.2 * surface.y;
    let glint = max(light - 0.6, 0.0);
    return vec4f(metal.rgb * light * mix(metal.rgb, vec3f(1.15), saturate(light)) + 2.0 * glint * glint, source(uv).a);
}
