//! title: Motion
//! category: Time
//! reads: 2
//! number gain = 4 in 1..20 : Amplifies the difference
//! number seconds = 0.12 in 0.02..5 : How long the background takes to catch up by half
//! choice show = glow in glow difference signed cloak : How change is drawn
//! number room = 0.2 in 0..1 when show=glow : How much of the still picture shows
//! pass background: keep, format = half
//
// Subtract what the camera *has been* seeing from what it sees now. All that is still cancels, and only change is left:
//
// $$|C - B| \qquad B \leftarrow C + 2^{-\Delta t / T}\,(B - C)$$
//
// This is how a security camera decides to record, and why video compresses so well. A frog's eye works much the same way, and
// does not see a fly that keeps still.
//
// - [The plain difference](#show=difference), or [with its sign, around grey](#show=signed).
// - [A slow background](#seconds=4) keeps you lit until you have been still for a while.
// - [Show the background instead](#show=cloak,+seconds=5): keep moving, and you are invisible.

fn shade_background(uv: vec2f) -> vec4f {
    return remember(mix(source(uv), background(uv), select(exp2(-delta / seconds), 0.0, afresh())));
}

fn shade(uv: vec2f) -> vec4f {
    let live = source(uv);
    let behind = background(uv).rgb;
    let change = (live.rgb - behind) * gain;
    let fire = select(vec3f(0.15, 0.7, 1.3), vec3f(1.3, 0.35, 0.6), luma(change) > 0.0) * max(length(change) * 0.6 - 0.05, 0.0);
    var shown = select(room * luma(live.rgb) + fire, abs(change), show == show_difference);
    shown = select(shown, 0.5 + 0.5 * change, show == show_signed);
    return vec4f(select(shown, behind + 0.02 * change, show == show_cloak), live.a);
}
