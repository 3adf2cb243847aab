//! title: Colour grade
//! category: Colour
//! reads: 1
//! image table = blockbuster in blockbuster golden moonlight faded cross bleach candy : A built-in grade, or your own .cube file
//! number amount = 1 in 0..1 : How much of the grade to use
//
// Whatever a colourist does to a film, so long as it treats each pixel alone, is a function from colour to colour. So it
// can be written down as a *look-up table*: a cube with the answer at each of some $33^3$ points, and a blend of the eight
// nearest in between. A hundred adjustments then cost the same as one.
//
// Choose a `.cube` file, as Resolve and Photoshop save them. The cube is sliced along blue, and the slices laid out as one
// picture, so two bilinear reads do the blend. A PNG of such slices works too. The built-in grades are short formulas: a
// tone curve, a saturation, and tints for the shadows and the highlights.
//
// - [Cross-processed](#table=cross): slide film in the wrong chemicals.
// - [Day for night](#table=moonlight), as old westerns did it.
// - [Bleach bypass](#table=bleach) leaves the silver in the print.

// What black, mid grey and white become, then contrast and saturation in the fourth places of the first two.
fn chosen_grade() -> mat3x4f {
    switch table {
        case table_golden: { return mat3x4f(0.10, 0.02, 0.03, 0.4, 0.66, 0.49, 0.29, 1.1, 1.06, 0.97, 0.74, 0.0); }
        case table_moonlight: { return mat3x4f(0.00, 0.01, 0.06, 0.6, 0.14, 0.25, 0.43, 0.25, 0.58, 0.74, 0.95, 0.0); }
        case table_faded: { return mat3x4f(0.20, 0.17, 0.22, 0.3, 0.58, 0.55, 0.49, 0.65, 0.93, 0.90, 0.82, 0.0); }
        case table_cross: { return mat3x4f(-0.08, 0.02, 0.28, 0.9, 0.52, 0.60, 0.42, 1.4, 1.06, 1.04, 0.62, 0.0); }
        case table_bleach: { return mat3x4f(-0.04, -0.02, -0.02, 1.3, 0.46, 0.49, 0.49, 0.35, 1.02, 1.03, 1.00, 0.0); }
        case table_candy: { return mat3x4f(0.16, 0.14, 0.42, 0.2, 0.80, 0.53, 0.72, 1.3, 0.88, 1.04, 1.02, 0.0); }
        default: { return mat3x4f(-0.06, 0.07, 0.13, 0.7, 0.47, 0.52, 0.52, 1.25, 1.12, 0.95, 0.74, 0.0); }
    }
}

fn built_in(rgb: vec3f) -> vec3f {
    let grade = chosen_grade();
    let curved = mix(rgb, rgb * rgb * (3.0 - 2.0 * rgb), grade[0].w);
    let t = saturate(mix(vec3f(luma(curved)), curved, grade[1].w));
    // The parabola through the three tints.
    return (grade[0].rgb * (1.0 - t) - grade[2].rgb * t) * (1.0 - 2.0 * t) + grade[1].rgb * 4.0 * t * (1.0 - t);
}

fn slice(red_green: vec2f, blue: f32, side: f32) -> vec3f {
    let across = max(floor(table_image_size.x / side + 0.5), 1.0);
    let row = floor((blue + 0.5) / across);
    let texel = vec2f(blue - row * across, row) * side + red_green + 0.5;
    return table_image(texel / max(table_image_size, vec2f(1.0))).rgb;
}

fn looked_up(rgb: vec3f) -> vec3f {
    let side = floor(pow(max(table_image_size.x * table_image_size.y, 8.0), 1.0 / 3.0) + 0.5);
    let p = rgb * (side - 1.0);
    let below = min(floor(p.b), side - 2.0);
    return mix(slice(p.rg, below, side), slice(p.rg, below + 1.0, side), p.b - below);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    if table < 0 {
        return vec4f(mix(colour.rgb, looked_up(colour.rgb), amount), colour.a);
    }
    return vec4f(mix(colour.rgb, built_in(colour.rgb), amount), colour.a);
}
