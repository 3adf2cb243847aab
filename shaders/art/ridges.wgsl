//! title: Ridges
//! category: Art
//! reads: 2
//! integer lines = 56 in 12..160 : Lines from top to bottom
//! number rise = 2.6 in 0..4 : How many lines high the brightest parts stand
//! number colour = 0 in 0..1 : How much the lines take the picture's colour
//! colour ink = #fff : The colour of the lines
//! pass heights: width = min(drawn_width, 160 * width / height), height = min(lines, drawn_height / 5)
//
// Plot the brightness of each row as a graph, and stack the graphs. It is how the pulses of the first pulsar were
// printed, and so how they got onto a record sleeve and a million T-shirts.
//
// The depth comes from *hiding*. Lines are drawn from back to front, and each blacks out what lies below it: the painter's
// algorithm. A pixel can only be reached by the few lines just under it, so it tries only those.
//
// - [In colour](#colour=1,+lines=80).
// - [Mountains](#lines=28,+rise=4,+ink=#6ff).

// The heights of this line and of the three below it.
fn shade_heights(uv: vec2f) -> vec4f {
    let down = vec2f(0.0, 1.0 / heights_size.y);
    return vec4f(height_at(uv), height_at(uv + down), height_at(uv + 2.0 * down), height_at(uv + 3.0 * down));
}

fn height_at(uv: vec2f) -> f32 {
    let side = vec2f(0.6 / heights_size.x, 0.0);
    return luma(source(uv - side).rgb + source(uv + side).rgb) / 2.0;
}

fn shade(uv: vec2f) -> vec4f {
    let row = uv.y * heights_size.y;
    let place = vec2f(uv.x, (floor(row) + 0.5) / heights_size.y);
    let tall = heights(place);
    let slope = (heights(place + vec2f(0.5 / heights_size.x, 0.0)) - tall) * rise * 2.0 * heights_size.x / heights_size.y * resolution.y / resolution.x;
    let pixels = drawn_size.y / heights_size.y;
    let below = (fract(row) - vec4f(0.8, 1.8, 2.8, 3.8) + tall * rise * 0.85) * pixels / sqrt(1.0 + slope * slope);
    let stroke = saturate(pixels * (0.03 + 0.14 * tall) + 0.6 - abs(below)) * (0.3 + 0.9 * tall);
    let hides = saturate(below + 0.5);
    var lit = stroke.x;
    lit = max(lit * (1.0 - hides.y), stroke.y);
    lit = max(lit * (1.0 - hides.z), stroke.z);
    lit = max(lit * (1.0 - hides.w), stroke.w);
    let here = source(uv);
    return vec4f(ink.rgb * mix(vec3f(1.0), mix(vec3f(luma(here.rgb)), here.rgb, 2.0) + 0.25, colour) * lit, here.a);
}
