//! title: Snow
//! category: Light
//! reads: 1
//! choice falling = snow in snow confetti hearts bubbles : What is in the air
//! number amount = 0.7 in 0..1 : How much of it there is
//! number size = 1 in 0.4..3 : How large it is
//! number speed = 0.16 in -1..1 : How fast it falls, in heights of the picture a second
//! number wind = 0.25 in -2..2 : How far it blows sideways
//
// No flake is stored. The air is a grid that slides down the screen, each cell holds at most one flake, and a hash of the
// cell's number says where. So a pixel asks about one flake in each layer, however many there are.
//
// The far layers are smaller and slower. That *parallax* is all the depth there is.
//
// - [Confetti](#falling=confetti,+amount=1).
// - [Hearts that rise](#falling=hearts,+speed=-0.12,+size=1.6).
// - [Bubbles](#falling=bubbles,+speed=-0.1,+size=2).

fn flake(under: vec3f, p: vec2f, rows: f32) -> vec3f {
    let count = rows / size;
    let fall = speed * time * 5.0 / size;
    let grid = vec2f(p.x - wind * p.y, p.y) * count - vec2f(0.37 * rows, fall);
    let dice = random3(vec3i(vec2i(floor(grid)), i32(rows)));
    // A triangle wave, eased, is a cheap swing from side to side.
    let swing = smoothstep(0.0, 1.0, abs(2.0 * fract(dice.x * 9.0 + time * 0.35) - 1.0)) - 0.5;
    let offset = fract(grid) - 0.32 - 0.36 * dice.xy - vec2f(0.14 * swing, 0.0);
    let d = vec2f(offset.x + wind * offset.y, offset.y) * (1.0 + 0.7 * dice.y);
    let r = length(d);
    let paper = abs(vec2f(d.x + d.y * 2.0 * swing, d.y - d.x * 2.0 * swing));
    let heart = length(vec2f(d.x, 1.15 * d.y + 0.42 * sqrt(abs(d.x)) - 0.06));
    let sharp = drawn_size.y / count;
    var mark = vec4f(vec3f(1.0), saturate((0.13 - r) * 14.0));
    mark = select(mark, vec4f(0.15 + rainbow(dice.x * 5.0), saturate(min(0.22 - paper.x, 0.16 - 0.2 * abs(swing) - paper.y) * sharp)), falling == falling_confetti);
    mark = select(mark, vec4f(1.0, vec2f(0.1, 0.3) + 0.45 * dice.x, saturate((0.19 - heart) * sharp)), falling == falling_hearts);
    let film = 0.08 + 200.0 * r * r * r * r + saturate(1.5 - 30.0 * length(d + 0.09));
    mark = select(mark, vec4f(0.85 + d.x * vec3f(1.0, -0.8, 0.3), saturate(film) * saturate((0.23 - r) * sharp)), falling == falling_bubbles);
    return mix(under, mark.rgb, mark.a * step(dice.z, amount));
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let p = to_square(uv, vec2f(0.5));
    return vec4f(flake(flake(colour.rgb, p, 12.0), p, 5.5), colour.a);
}
