//! title: Sobel
//! category: Process
//! reads: 5
//! number gain = 1 in 0.1..8 : Multiplies the result
//! choice show = magnitude in magnitude direction colour x y : The strength of each edge, its direction as a hue, each channel apart, or one derivative
//! number spacing = 1 in 1..8 : How far apart the neighbours are, in pixels
//
// An edge is where brightness changes fast. Sobel's two kernels measure the change across and down, each smoothing a
// little in the other direction:
//
// $$G_x = \begin{pmatrix} -1 & 0 & 1 \\ -2 & 0 & 2 \\ -1 & 0 & 1 \end{pmatrix} \qquad G_y = G_x^{\mathsf T} \qquad
// |G| = \sqrt{G_x^2 + G_y^2}$$
//
// It takes only four reads. One at a pixel's corner averages the four pixels that meet there, and the sums and
// differences of the four corners are exactly these kernels.
//
// - [Only $G_x$](#show=x), around grey: level edges vanish.
// - [Colour by direction](#show=direction,+gain=2). Anything round gets a whole rainbow.

fn shade(uv: vec2f) -> vec4f {
    let d = 0.5 * spacing / resolution;
    let falling = source(uv + d).rgb - source(uv - d).rgb;
    let rising = source(uv + vec2f(d.x, -d.y)).rgb - source(uv + vec2f(-d.x, d.y)).rgb;
    let across = 4.0 * gain * (falling + rising);
    let down = 4.0 * gain * (falling - rising);
    let slope = vec2f(luma(across), luma(down));
    var shown = length(slope) * select(vec3f(1.0), rainbow(bearing(slope) / TAU), show == show_direction);
    shown = select(shown, sqrt(across * across + down * down), show == show_colour);
    shown = select(shown, vec3f(0.5 + 0.5 * select(slope.x, slope.y, show == show_y)), show >= show_x);
    return vec4f(shown, source(uv).a);
}
