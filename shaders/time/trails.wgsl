//! title: Trails
//! category: Time
//! reads: 2
//! number seconds = 0.4 in 0.02..3 : How long a trail takes to fade by half
//! choice mode = blend in blend light dark : What leaves a trail: everything, only light things or only dark ones
//! number amount = 0.8 in 0..1 : How strongly the trail shows
//! pass memory: keep, format = half
//
// Keep one extra picture, the memory $M$, and in each frame move it a little towards the live one:
//
// $$M \leftarrow C + k\,(M - C) \qquad k = 2^{-\Delta t / T}$$
//
// Every frame there has ever been is still in it, each fainter than the next. Because $k$ comes from the time
// $\Delta t$ since the last frame, two short steps fade exactly as much as one long one, at any frame rate.
//
// - [Paint with a torch](#mode=light,+seconds=3,+amount=1): the memory takes up light at once, and lets it go slowly.
// - [Trail only the dark](#mode=dark,+seconds=1) after `comic`, and moving hands leave ink behind.
// - [A long exposure](#seconds=3,+amount=1) empties a busy street.

fn shade_memory(uv: vec2f) -> vec4f {
    let live = weighted(source(uv));
    let faded = mix(live, memory(uv), select(exp2(-delta / seconds), 0.0, afresh()));
    let alpha = max(faded.a, live.a);
    // Dark is measured from white, so that it too counts for nothing where the picture is transparent.
    let darkest = vec4f(alpha - max(faded.a - faded.rgb, live.a - live.rgb), alpha);
    return remember(select(select(faded, max(faded, live), mode == mode_light), darkest, mode == mode_dark));
}

fn shade(uv: vec2f) -> vec4f {
    return unweighted(mix(weighted(source(uv)), memory(uv), amount));
}
