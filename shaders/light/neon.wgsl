//! title: Neon
//! category: Light
//! reads: 5
//! number gain = 1 in 0.2..4 : How faint an edge still lights up
//! number glow = 1 in 0..3 : How much the tubes light the wall
//! choice gas = rainbow in rainbow direction single : What decides a tube's colour
//! colour tint = #ff2fb3 when gas=single : The one colour
//! number room = 0.1 in 0..1 : How much of the picture shows behind
//! pass soft: width = min(drawn_width, 200 * width / height), height = min(drawn_height, 200)
//! pass tubes: width = soft_width, height = soft_height
//! pass halo: width = min(drawn_width, 50 * width / height), height = min(drawn_height, 50)
//
// Find the edges, colour them, and add a blurred copy. What sells it is that the middle of each tube is *white*: a real one
// is so bright that it fills all three channels of a camera, and only the glow around it shows the colour.
//
// - [Colour by the direction of the edge](#gas=direction).
// - [One gas](#gas=single,+tint=#2fe0ff,+glow=2).
// - [Put the lights on](#room=0.7).

const GOLDEN_TURN = mat2x2f(-0.737369, 0.675490, -0.675490, -0.737369);

fn shade_soft(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 3.0 * quarter(i) / soft_size);
    }
    return sum / 4.0;
}

// A tube's colour times its strength, and in alpha that strength.
fn shade_tubes(uv: vec2f) -> vec4f {
    let d = 0.8 / soft_size;
    let slope = vec2f(luma(soft(uv + d).rgb - soft(uv - d).rgb), luma(soft(uv + vec2f(d.x, -d.y)).rgb - soft(uv + vec2f(-d.x, d.y)).rgb));
    let strength = smoothstep(0.04, 0.3, length(slope) * gain);
    let hue = select(0.55 + 0.6 * uv.x + 0.3 * uv.y + fract(time * 0.05), bearing(slope) / TAU, gas == gas_direction);
    return vec4f(select(rainbow(hue), tint.rgb, gas == gas_single), 1.0) * strength;
}

fn shade_halo(uv: vec2f) -> vec4f {
    var arm = vec2f(0.0022, 0.0);
    var sum = vec4f(0.0);
    for (var i = 0.5; i < 24.0; i += 1.0) {
        arm = GOLDEN_TURN * arm;
        sum += tubes(from_square(arm * i, uv));
    }
    return sum / 24.0;
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let tube = tubes(uv);
    let lit = tube.rgb * 1.5 * smoothstep(0.1, 0.5, tube.a) + 0.6 * smoothstep(0.65, 1.0, tube.a);
    return vec4f(colour.rgb * room + lit + 1.2 * glow * halo(uv).rgb, colour.a);
}
