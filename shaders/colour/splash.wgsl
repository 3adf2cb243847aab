//! title: Colour splash
//! category: Colour
//! reads: 1
//! choice keep = green in red orange yellow green blue picked : The hue that stays
//! number width = 40 in 5..120 : How far round the colour wheel still counts, in degrees
//! number boost = 1.6 in 1..3 : How vivid it becomes
//! point pick = 0.9 0.75 in 0..1 when keep=picked : Drag this onto the colour to keep
//! pass wanted: width = 1, height = 1
//
// Take away a pixel's grey and an arrow is left, whose direction is the hue. The dot product of two such directions is
// the cosine of the angle between the hues, so one multiplication asks "is this nearly red?". Where it is not, only the grey
// is shown.
//
// - [The red coat](#keep=red,+width=20).
// - [Only skin and wood](#keep=orange).
// - [Pick a colour from the picture](#keep=picked).

const HUES = array<f32, 5>(0.99, 0.07, 0.14, 0.29, 0.6);

fn direction(rgb: vec3f) -> vec3f {
    let arrow = rgb - (rgb.r + rgb.g + rgb.b) / 3.0;
    return arrow / max(length(arrow), 1e-4);
}

fn shade_wanted(uv: vec2f) -> vec4f {
    return vec4f(select(rainbow(HUES[min(keep, 4)]), source(pick).rgb, keep == keep_picked), 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let alike = dot(direction(colour.rgb), direction(wanted_at(vec2i(0)).rgb));
    let kept = smoothstep(cos(radians(width * 1.2)), cos(radians(width * 0.7)), alike);
    return vec4f(mix(vec3f(luma(colour.rgb)), colour.rgb, kept * boost), colour.a);
}
