//! title: Posterize
//! category: Colour
//! reads: 1
//! integer levels = 4 in 2..32 : The values that a channel may take
//! choice round = channels in channels brightness : What is rounded
//
// Round each channel to the nearest of $n$ values:
//
// $$\frac{\lfloor (n - 1)\,C + \tfrac12 \rfloor}{n - 1}$$
//
// This is *quantisation*, which every digital picture has with $n = 256$. With few levels a smooth slope becomes a flight
// of steps. The three channels step at different places, so bands of false colour appear between them.
//
// - [Two levels](#levels=2) leave the eight corners of the colour cube.
// - [Round only the brightness](#round=brightness), and hues stay true.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let steps = f32(levels - 1);
    let value = vec4f(colour.rgb, luma(colour.rgb));
    let stepped = floor(value * steps + 0.5) / steps;
    return vec4f(select(stepped.rgb, colour.rgb + stepped.a - value.a, round == round_brightness), colour.a);
}
