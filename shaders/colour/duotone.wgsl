//! title: Duotone
//! category: Colour
//! reads: 1
//! colour dark = #1b0a63 : What black becomes
//! colour light = #ffb86b : What white becomes
//! number contrast = 1 in 0.2..6 : How quickly one gives way to the other
//
// Throw the colour away, and use the grey $Y$ that is left to blend between two inks:
//
// $$D + Y\,(L - D)$$
//
// The whole cube of colours collapses onto one line, which is why any photo suddenly matches the poster.
//
// - [A blueprint](#dark=#03265c,+light=#e8f6ff).
// - [A gig poster](#dark=#d4004c,+light=#fff04d,+contrast=3).
// - [Make the dark ink the lighter one](#dark=#fff,+light=#204) and you have a negative.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let ink = mix(dark, light, saturate((luma(colour.rgb) - 0.5) * contrast + 0.5));
    return vec4f(ink.rgb, ink.a * colour.a);
}
