//! title: Rainbow
//! category: Colour
//! reads: 1
//! choice follow = brightness in brightness diagonal rings wheel : What decides the hue
//! number bands = 1.5 in 0.25..8 : How many rainbows fit
//! number speed = 0.2 in -2..2 : Turns of the colour wheel each second
//! number amount = 0.85 in 0..1 : How strong the colours are
//
// Old computers could not redraw a screen quickly, but they could change its palette, and *colour cycling* made waterfalls
// flow without moving a pixel. Here the hue is some number from the pixel, plus the time:
//
// $$\text{hue} = \operatorname{fract}(k\,Y + s\,t)$$
//
// The picture keeps its own light and shade, which is what the eye reads shapes from.
//
// - [Tie-dye](#follow=wheel,+bands=2).
// - [A gentle wash](#follow=diagonal,+bands=0.6,+amount=0.6).
// - [Many bands](#bands=5) trace the contours of a face.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let grey = luma(colour.rgb);
    let p = to_square(uv, vec2f(0.5));
    let ways = vec4f(grey, 0.6 * (p.x + p.y), -length(p), bearing(p) / TAU + length(p));
    // Only a whole number of rainbows joins up round the wheel.
    let count = select(bands, ceil(bands), follow == follow_wheel);
    let hue = rainbow(dot(ways, vec4f(vec4i(follow) == vec4i(0, 1, 2, 3))) * count + fract(speed * time));
    let painted = grey + (hue - mix(luma(hue), 0.5, 0.4)) * min(3.6 * grey * (1.1 - grey), 0.9);
    return vec4f(mix(colour.rgb, painted, amount), colour.a);
}
