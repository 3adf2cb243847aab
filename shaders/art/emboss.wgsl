//! title: Emboss
//! category: Art
//! reads: 2
//! number gain = 1 in 0..20 : How deep the relief looks
//! number direction = 45 in 0..360 : The direction of the difference, in degrees clockwise from the right
//! number distance = 1 in 0..16 : How far apart the two reads are, in pixels
//
// Subtract from each pixel its neighbour up and to the left. Flat areas cancel, and only change is left:
//
// $$D = C(p) - C\big(p - (1, 1)\big) \qquad \text{result} = \tfrac12 + g\,D$$
//
// $D$ is the derivative along the diagonal. It is negative as often as positive, so adding a half shows it around grey.
// The eye reads a bright rim on one side and a dark one on the other as a relief lit from the corner.
//
// - [Turn up the gain](#gain=4) to see the faintest edges, and the camera's noise.
// - [Look only sideways](#direction=0,+gain=3): level edges vanish.
// - [Reverse the direction](#direction=225,+gain=3) and bumps become dents.

fn shade(uv: vec2f) -> vec4f {
    let heading = rotate(vec2f(1.0, 0.0), radians(direction));
    // Steps go to the edge of a square, so that the diagonal neighbour is one step away.
    let neighbour = heading / max(abs(heading.x), abs(heading.y)) * distance;
    let here = source(uv);
    let difference = here.rgb - source(uv - neighbour / resolution).rgb;
    return vec4f(0.5 + gain * difference, here.a);
}
