//! title: Green screen
//! category: Colour
//! reads: 1
//! colour key = #4fb030 : The colour to take out
//! number tolerance = 0.6 in 0..1 : How far from that hue still counts
//! number softness = 0.1 in 0.01..0.5 : How gradually the edge fades
//! number spill = 0.6 in 0..1 : How much of the key's tinge to take off what is left
//! image background = sunset in sunset space plain clear : What goes behind
//! colour fill = #ff4fa3 when background=plain : The plain colour
//
// A screen is never evenly lit, so compare colours with their brightness taken out. What is left, the *chroma*, is a point
// on a plane: its direction is the hue. A pixel is screen if it lies far enough along the key's direction, and near enough
// to that line. That gives a *matte* $\alpha$, and the rest is a blend:
//
// $$\alpha\,C + (1 - \alpha)\,B$$
//
// Green is the usual key because it is far from every skin tone, and cameras see it in the most detail.
//
// - [Leave a hole](#background=clear), for the page or a PNG.
// - [Key out something blue](#key=#2850c8,+background=space), and your jeans are a window.
// - [Leave the spill](#spill=0) to see the green fringe.

fn chroma(rgb: vec3f) -> vec2f {
    return (rgb.br - luma(rgb)) * vec2f(0.564, 0.713);
}

fn backdrop(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.5));
    let sky = mix(vec3f(0.25, 0.1, 0.6), vec3f(1.0, 0.3, 0.5), saturate(uv.y * 2.0)) + vec3f(0.0, 0.55, -0.15) * saturate(uv.y * 2.0 - 1.0);
    let star = random3(vec3i(vec2i(floor(p * 24.0)), 0));
    let shine = star.z * cover(0.003 * star.z - length(fract(p * 24.0) - 0.15 - 0.7 * star.xy) / 24.0);
    let space = vec3f(0.03, 0.02, 0.1) + vec3f(0.2, 0.06, 0.35) * saturate(1.0 - 2.0 * abs(p.y + 0.4 * p.x)) + shine;
    let shape = resolution * background_image_size.yx;
    let picture = background_image((uv - 0.5) * shape / max(max(shape.x, shape.y), 1.0) + 0.5);
    let painted = select(vec4f(select(sky, space, background == background_space), 1.0), fill, background == background_plain);
    return select(painted * f32(background != background_clear), picture, background < 0);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let strength = max(length(chroma(key.rgb)), 1e-3);
    let hue = chroma(key.rgb) / strength;
    let here = chroma(colour.rgb);
    let along = dot(here, hue) - abs(here.x * hue.y - here.y * hue.x) * 2.0 * (1.0 - tolerance);
    let likeness = along / (luma(colour.rgb) + 0.15) * (luma(key.rgb) + 0.15) / strength;
    // A grey key has no hue, so there the plain distance decides.
    let nearness = 1.0 - 3.0 * distance(colour.rgb, key.rgb);
    let matte = 1.0 - saturate((select(likeness, nearness, strength < 0.04) - 0.75 * (1.0 - tolerance)) / softness + 0.5);
    let cleaned = colour.rgb - spill * saturate(along / strength) * (key.rgb - luma(key.rgb));
    let result = unweighted(mix(weighted(backdrop(uv)), vec4f(cleaned, 1.0), matte));
    return vec4f(result.rgb, result.a * colour.a);
}
