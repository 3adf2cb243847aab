//! title: Melt
//! category: Time
//! reads: 2
//! number speed = 0.2 in -0.5..0.5 : How fast it runs, in heights of the picture a second
//! number seconds = 0.6 in 0.1..6 : How long the live picture takes to show through by half
//! choice flow = drips in drips swirls : How it runs
//! pass paint: width = min(drawn_width, 300 * width / height), height = min(drawn_height, 300), keep, format = half
//
// Each frame is the last one, dragged a little along a *flow field*, with a little of the live picture mixed in.
//
// For swirls the field is the slope of a noise, turned by a right angle. Such a *curl* neither piles paint up nor thins it
// out, so it moves like a real liquid.
//
// - [Marbled paper](#flow=swirls,+seconds=3).
// - [Evaporate](#speed=-0.3,+seconds=0.6).

fn shade_paint(uv: vec2f) -> vec4f {
    let p = to_square(uv, vec2f(0.0));
    let drip = noise(vec2f(p.x * 26.0, p.y * 1.5 - 0.1 * time));
    // The curl of sin(a) sin(b), where a and b drift.
    let phase = p * 7.0 + TAU * fract(time * vec2f(0.03, 0.045));
    let curl = sin(phase) * cos(phase.yx) * vec2f(1.0, -1.0);
    let velocity = speed * select(vec2f(0.0, 2.5 * drip * drip), 1.5 * curl, flow == flow_swirls);
    let kept = select(exp2(-delta / seconds), 0.0, afresh());
    return remember(mix(weighted(source(uv)), paint(from_square(-velocity * delta, uv)), kept));
}

fn shade(uv: vec2f) -> vec4f {
    return unweighted(mix(weighted(source(uv)), paint(uv), 0.85));
}
