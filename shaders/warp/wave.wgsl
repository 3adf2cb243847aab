//! title: Wave
//! category: Warp
//! reads: 1
//! number amount = 0.05 in 0..0.25 : How far it sways, in heights of the picture
//! number waves = 2 in 0.25..30 : Waves in a height of the picture
//! number speed = 0.4 in -4..4 : Waves that pass each second
//! choice sway = both in both sideways upright : Which way it moves
//
// Slide each row sideways by a sine of its height, and each column up or down by a sine of its place:
//
// $$x \to x + a \sin 2\pi (k y - f t) \qquad y \to y + a \sin 2\pi (k x - f t)$$
//
// Each is a *shear*, which keeps areas as they are. That is why the result looks like jelly, and not like a lens.
//
// - [A flag](#sway=upright,+waves=1.2,+speed=1).
// - [Heat haze](#amount=0.004,+waves=25,+speed=2).
// - [Noodles](#sway=sideways,+waves=8,+amount=0.06).

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.5));
    let axes = vec2f(f32(sway != sway_upright), f32(sway != sway_sideways));
    let shift = amount * axes * sin(TAU * fract(p.yx * waves - speed * time));
    return source(fold(from_square(p + shift, vec2f(0.5))));
}
