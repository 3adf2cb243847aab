//! title: Threshold
//! category: Colour
//! reads: 1
//! number level = 0.5 in 0.01..0.99 : The brightness that divides dark from light
//! number softness = 0 in 0..0.5 : The width of the step
//! colour dark = #000 : The colour below the level
//! colour light = #fff : The colour above it
//
// One question for each pixel: is its grey above the level? The answer is a single bit, and it is the first step of
// reading a barcode or a page of print.
//
// Pixels close to the level flicker, since the camera's noise decides for them.
//
// - [A soft step](#softness=0.08) calms them, and smooths the jagged edges.
// - [A stencil](#dark=#111,+light=#e22,+softness=0.02).
// - [Cut out the shadows](#light=transparent), to lay over something else.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let above = saturate((luma(colour.rgb) - level) / max(softness, 1e-6) + 0.5);
    let ink = unweighted(mix(weighted(dark), weighted(light), above));
    return vec4f(ink.rgb, ink.a * colour.a);
}
