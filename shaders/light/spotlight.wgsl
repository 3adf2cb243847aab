//! title: Spotlight
//! category: Light
//! reads: 1
//! point aim = 0.5 0.45 in 0..1 : Where it points while the pointer is away
//! number radius = 0.4 in 0.05..1 : The size of the pool, in heights of the picture
//! number softness = 0.12 in 0.01..1 : How blurred its rim is
//! number wander = 0 in 0..0.5 : How far it roams, like a searchlight
//! colour lamp = #fff1d0 : The colour of the light
//! colour room = #161a38 : The light everywhere else
//
// Multiply the picture by a light that is bright in a disc and dim outside. The shadow is blue, not grey, as it is on a stage
// and in paintings: beside a warm light the eye expects a cool shadow.
//
// Move the pointer over the picture to aim it.
//
// - [A torch in the dark](#radius=0.25,+softness=0.8,+room=#000).
// - [Prison break](#wander=0.35,+radius=0.3).

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let roam = wander * sin(TAU * fract(time * vec2f(0.17, 0.23))) * vec2f(1.0, 0.5);
    let r = length(to_square(uv, mix(aim + roam, pointer.xy, pointer.z))) / radius;
    let pool = 1.0 - smoothstep(1.0 - softness, 1.0, r);
    return vec4f(colour.rgb * mix(room.rgb, lamp.rgb * (1.3 - 0.3 * r * r), pool), colour.a);
}
