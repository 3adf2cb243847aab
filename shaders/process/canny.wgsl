//! title: Canny edges
//! category: Process
//! reads: 5
//! number high = 0.3 in 0.02..1 : An edge this strong is always kept
//! number low = 0.13 in 0.01..1 : One this strong is kept if it leads to a strong one
//! integer rows = 270 in 60..1080 : The height of the grid that edges are found on; fewer rows find bolder edges
//! integer reach = 2 in 0..32 : How many steps a weak edge is followed
//! choice stage = edges in smoothed gradient thinned edges : How far to go
//! colour ink = #fff : The colour of the lines
//! colour paper = #000 : The colour behind them; a transparent one shows the picture
//! pass soft: width = min(drawn_width, rows * width / height), height = min(drawn_height, rows)
//! pass slope: width = soft_width, height = soft_height
//! pass thin: width = soft_width, height = soft_height
//! pass follow: width = soft_width, height = soft_height, into = thin, repeat = reach
//
// Sobel's edges are thick smears. Canny's recipe of 1986 turns them into lines:
//
// 1. [Smooth the picture](#stage=smoothed), since a derivative amplifies noise.
// 2. [Take the gradient](#stage=gradient).
// 3. [Thin it](#stage=thinned): keep a pixel only if it beats both its neighbours *across* the edge. Strong ones show
//    white, and weak ones grey.
// 4. [Keep the weak ones that touch strong ones](#stage=edges). Two thresholds break a line less often than one, which is
//    called *hysteresis*.
//
// A CPU follows each line to its end. A GPU has all pixels look at their neighbours at once, so a line grows by one step
// in each pass. [Follow further](#reach=24,+high=0.6) and watch the gaps close.

fn shade_soft(uv: vec2f) -> vec4f {
    var sum = 0.0;
    for (var i = 0; i < 4; i++) {
        sum += luma(source(uv + 2.4 * quarter(i) / soft_size).rgb);
    }
    return vec4f(sum / 4.0);
}

// Sobel's gradient: its length, halved to fit, and its direction.
fn shade_slope(uv: vec2f) -> vec4f {
    let d = 0.5 / soft_size;
    let falling = soft(uv + d).r - soft(uv - d).r;
    let rising = soft(uv + vec2f(d.x, -d.y)).r - soft(uv + vec2f(-d.x, d.y)).r;
    let gradient = 4.0 * vec2f(falling + rising, falling - rising);
    return vec4f(length(gradient) / 2.0, 0.5 + 0.5 * gradient / max(length(gradient), 1e-6), 1.0);
}

// Red marks strong edges, and green all that are at least weak.
fn shade_thin(uv: vec2f) -> vec4f {
    let here = slope(uv);
    let across = (2.0 * here.gb - 1.0) / slope_size;
    let peak = here.r > slope(uv + across).r + 1e-4 && here.r + 1e-4 >= slope(uv - across).r;
    return vec4f(step(vec2f(high, min(low, high)), vec2f(2.0 * here.r)) * f32(peak), 0.0, 1.0);
}

fn shade_follow(uv: vec2f) -> vec4f {
    let d = 0.5 / thin_size;
    let around = thin(uv + d) + thin(uv - d) + thin(uv + vec2f(d.x, -d.y)) + thin(uv + vec2f(-d.x, d.y));
    let weak = step(0.5, thin(uv).g);
    return vec4f(weak * step(0.1, around.r), weak, 0.0, 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    if stage == stage_smoothed {
        return vec4f(soft(uv).rrr, colour.a);
    }
    if stage == stage_gradient {
        return vec4f(2.0 * slope(uv).rrr, colour.a);
    }
    let edge = smoothstep(vec2f(0.2), vec2f(0.6), thin(uv).rg);
    let drawn = mix(mix(colour.rgb, paper.rgb, paper.a), ink.rgb, edge.r * ink.a);
    return vec4f(select(drawn, vec3f(0.6 * edge.r + 0.4 * edge.g), stage == stage_thinned), colour.a);
}
