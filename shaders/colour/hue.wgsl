//! title: Hue
//! category: Colour
//! reads: 1
//! number angle = 120 in -360..360 : How far round the colour wheel to turn, in degrees
//
// Colours fill a cube, and the greys run along its diagonal. Split a colour into its grey $Y$ and the rest, and turn
// the rest about that diagonal:
//
// $$Y + (C - Y)\cos\theta + (C - Y)^\perp \sin\theta$$
//
// Greys have nothing to turn, so they stay as they are. This is CSS's `hue-rotate()`.
//
// - [Half a turn](#angle=180) gives every colour's opposite, yet light stays light, which is not so in a negative.
// - [A nudge](#angle=-25) turns summer leaves to autumn.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let grey = dot(colour.rgb, vec3f(0.213, 0.715, 0.072));
    let quarter_turn = vec3f(colour.b - grey, dot(colour.rgb, vec3f(0.143, 0.140, -0.283)), grey - colour.r);
    let turn = radians(angle);
    return vec4f(grey + (colour.rgb - grey) * cos(turn) + quarter_turn * sin(turn), colour.a);
}
