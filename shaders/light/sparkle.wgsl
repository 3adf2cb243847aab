//! title: Sparkle
//! category: Light
//! reads: 2
//! number threshold = 0.55 in 0..1 : Only what is brighter than this glints
//! integer rows = 7 in 2..24 : Fewer rows make larger stars
//! number speed = 0.7 in 0..4 : Twinkles each second
//! colour tint = #fff3d6 : The colour of the stars
//! pass stars: width = rows * width / height, height = rows
//! pass more: width = rows * width / height + 1, height = rows + 1
//
// A star filter is glass with fine scratches, which spread each highlight into a cross. Doing that for every pixel takes a
// long blur. It is far cheaper to cut the picture into cells, find the brightest of a few places in each, and draw one
// star there. The star is a formula: $1 / |x y|$ is large along both axes.
//
// - [Glitter everywhere](#threshold=0,+rows=14).
// - [A few large ones](#rows=3,+tint=#9df).

// Where in its cell the star is, and its size.
fn star_for(uv: vec2f, cells: vec2f, shift: f32) -> vec4f {
    let cell = floor(uv * cells);
    let dice = random3(vec3i(vec2i(cell), i32(cells.y)));
    let life = speed * time + dice.x * 7.0;
    var best = vec3f(0.5, 0.5, 0.0);
    for (var i = 0; i < 4; i++) {
        let place = 0.3 + 0.4 * random3(vec3i(vec2i(cell), i32(life) * 4 + i)).xy;
        let bright = luma(source((cell + place - shift) / stars_size).rgb);
        best = select(best, vec3f(place, bright), bright > best.z);
    }
    return vec4f(best.xy, saturate((best.z - threshold) * 5.0) * sin(PI * fract(life)) * (0.15 + 0.85 * dice.y * dice.y), 1.0);
}

fn shade_stars(uv: vec2f) -> vec4f {
    return star_for(uv, stars_size, 0.0);
}

// A second grid, half a cell along, hides the first one's rows.
fn shade_more(uv: vec2f) -> vec4f {
    return star_for(uv, more_size, 0.5);
}

fn shine(p: vec2f, star: vec4f) -> f32 {
    let d = abs(fract(p) - star.xy);
    let edge = min(fract(p), 1.0 - fract(p));
    let fade = saturate(1.0 - length(d) / (0.6 * star.z + 1e-3)) * saturate(12.0 * min(edge.x, edge.y));
    return fade * fade * (0.004 * star.z / (d.x * d.y + 0.0007) + 0.5 * fade);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let p = uv * stars_size;
    let light = shine(p, stars_at(vec2i(p))) + shine(p + 0.5, more_at(vec2i(p + 0.5)));
    return vec4f(colour.rgb * 0.92 + light * tint.rgb, colour.a);
}
