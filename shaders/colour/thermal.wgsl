//! title: Thermal
//! category: Colour
//! reads: 1
//! choice palette = spectrum in spectrum iron ice : The colours from cold to hot
//! number skin = 0.6 in 0..1 : How much reddish things count as warm
//! number contrast = 1.15 in 0.5..3 : How wide a range of heat is shown
//
// A thermal camera measures one number for each pixel, and shows it through a *colour map*, since the eye tells far more
// hues apart than greys. A webcam cannot see heat, so this one guesses: bright is warm, and so is red, because people are.
//
// - [Iron](#palette=iron) gets steadily lighter, so you can tell hotter from colder without a key. The spectrum does
//   not, and shows edges at yellow and cyan that are not in the data.
// - [Use only brightness](#skin=0) and a white wall is on fire.

fn ramp(t: f32, a: vec3f, b: vec3f, c: vec3f, d: vec3f, e: vec3f) -> vec3f {
    let part = saturate(t * 5.0 - vec4f(0.0, 1.0, 2.0, 3.0));
    return mix(mix(mix(mix(mix(a, b, part.x), c, part.y), d, part.z), e, part.w), vec3f(1.0), saturate(t * 5.0 - 4.0));
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let guess = luma(colour.rgb) * (1.0 - 0.2 * skin) + skin * (colour.r - colour.g + 0.3 * (colour.r - colour.b));
    let heat = (guess - 0.45) * contrast + 0.5;
    let spectrum = ramp(heat, vec3f(0.0, 0.0, 0.25), vec3f(0.0, 0.2, 1.0), vec3f(0.0, 0.9, 0.5), vec3f(1.0, 0.95, 0.0), vec3f(1.0, 0.1, 0.0));
    let iron = ramp(heat, vec3f(0.0, 0.0, 0.1), vec3f(0.3, 0.0, 0.6), vec3f(0.8, 0.1, 0.5), vec3f(1.0, 0.45, 0.0), vec3f(1.0, 0.85, 0.1));
    let ice = saturate(heat * vec3f(2.2, 1.6, 1.5) - vec3f(1.2, 0.35, -0.15));
    return vec4f(select(select(spectrum, iron, palette == palette_iron), ice, palette == palette_ice), colour.a);
}
