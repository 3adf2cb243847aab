//! title: Rain
//! category: Light
//! reads: 5
//! number amount = 0.7 in 0..1 : How many drops there are
//! number size = 1 in 0.5..3 : How large they are
//! number mist = 0.6 in 0..1 : How steamed up the glass is
//! number speed = 1 in 0..4 : How fast they run
//! pass steam: width = min(drawn_width, 70 * width / height), height = min(drawn_height, 70)
//
// A drop on a window is a tiny lens. It shows a wide view of what is behind, sharp and *upside down*. So inside a drop,
// read the picture at an offset opposite to the offset from the drop's middle. Outside, read a blurred copy.
//
// Some drops cling, and slowly dry. Others run down in their own columns, and wipe a track through the mist.
//
// - [A downpour](#amount=1,+speed=3,+mist=0.2).
// - [The bathroom mirror](#mist=1,+size=2,+speed=0.3).

fn shade_steam(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + 2.0 * quarter(i) / steam_size);
    }
    return sum / 4.0;
}

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.0)) / size;
    let cling = random3(vec3i(vec2i(p * 15.0), 9));
    let bead_radius = (0.008 + 0.014 * cling.x) * sqrt(1.0 - fract(cling.y * 7.0 + 0.06 * speed * time)) * step(cling.z, amount) + 1e-5;
    let bead = (fract(p * 15.0) - 0.33 - 0.34 * cling.xy) / 15.0 / bead_radius;

    let run = random3(vec3i(i32(p.x * 9.0), 0, 10));
    let behind = (0.9 - fract(p.y * 0.6 - speed * time * (0.05 + 0.12 * run.x) + run.y)) / 0.6;
    let aside = (fract(p.x * 9.0) - 0.5) / 9.0 + 0.03 * (smoothstep(0.0, 1.0, fold(p.yy * 5.0 + run.x * 9.0).x) - 0.5);
    let running = step(run.z, amount);
    let runner = vec2f(aside, -behind * select(1.0, 0.55, behind > 0.0)) / (0.026 * running + 1e-5);
    let track = running * step(0.0, behind) * saturate(1.0 - 1.5 * behind) * saturate(2.0 - abs(aside) * 110.0);

    let drop = select(runner, bead, dot(bead, bead) < dot(runner, runner) && track < 0.3);
    let r = min(length(drop), 2.0);
    let inside = saturate((1.0 - r) * 6.0);
    let colour = source(fold(uv - select(vec2f(0.0), drop * vec2f(0.05, 0.09), r < 1.0)));
    let misted = mix(colour.rgb, steam(uv).rgb * vec3f(0.8, 0.85, 0.9) + 0.1, min(1.4 * mist, 1.0) * (1.0 - track));
    let wet = colour.rgb * (1.15 - 0.6 * r * r * r) + 0.8 * saturate(1.0 - 3.5 * distance(drop, vec2f(-0.3, -0.4)));
    return vec4f(mix(misted, wet, inside), colour.a);
}
