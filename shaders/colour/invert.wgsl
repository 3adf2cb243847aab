//! title: Invert
//! category: Colour
//! reads: 1
//! number amount = 1 in 0..1 : How far to go towards the negative
//! choice part = all in all lightness colour : What to turn over
//
// A negative is $1 - C$ in each channel. That turns over two things at once: light becomes dark, and each hue becomes
// its opposite. Adding $1 - 2Y$ to all three channels flips only the grey $Y$, and $2Y - C$ flips only the hue.
//
// - [Flip only the lightness](#part=lightness), as a dark mode does: leaves stay green.
// - [Flip only the colour](#part=colour).
// - [Stop nearly halfway](#amount=0.55). At exactly half, every colour meets its opposite in the same grey.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let grey = luma(colour.rgb);
    var flipped = select(1.0 - colour.rgb, colour.rgb + 1.0 - 2.0 * grey, part == part_lightness);
    flipped = select(flipped, 2.0 * grey - colour.rgb, part == part_colour);
    return vec4f(mix(colour.rgb, flipped, amount), colour.a);
}
