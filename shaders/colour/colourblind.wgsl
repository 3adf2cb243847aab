//! title: Colour blindness
//! category: Colour
//! reads: 1
//! choice kind = deuteranopia in deuteranopia protanopia tritanopia achromatopsia : Which cones are missing: green, red, blue or all
//! number severity = 1 in 0..1 : Blends from ordinary sight to the full condition
//! number divide = 0 in 0..1 : Leaves the picture as it is to the left of here
//
// The eye has three kinds of cone. With one missing, colours that differ only to that cone look the same, and the colour
// cube flattens to a sheet. That is a matrix, here those of Machado, Oliveira and Fernandes (2009). Cones add up *light*,
// so the pixel is decoded from sRGB first, and encoded again after.
//
// About one man in twelve has some red-green deficiency. Hold a chart up to the camera, and see whether it still works.
//
// - [Compare side by side](#divide=0.5).
// - [Without red cones](#kind=protanopia), reds are also dark.
// - [Without blue ones](#kind=tritanopia), which is rare, the world is pink and teal.

const SEEN = array<mat3x3f, 4>(
    mat3x3f(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
    mat3x3f(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
    mat3x3f(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900),
    mat3x3f(0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722),
);

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let light = to_linear(colour.rgb);
    let seen = mix(light, light * SEEN[kind], severity * step(divide, uv.x));
    return vec4f(to_srgb(max(seen, vec3f(1e-9))), colour.a);
}
