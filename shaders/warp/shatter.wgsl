//! title: Shatter
//! category: Warp
//! reads: 1
//! integer cracks = 15 in 4..48 : Cracks that run out from the blow
//! number scatter = 0.05 in 0..0.3 : How far the shards have slipped
//! integer seed = 1 in 0..99 : Another break
//! point centre = 0.62 0.42 in 0..1 : Where it was hit
//
// Glass breaks in rays from the blow, and then in rings between the rays. That is a grid in $(\theta, \log r)$, so
// rounding those two down gives every shard a number. The number seeds a random shift and a random shine.
//
// Nothing is stored, and no shard knows of any other. Each pixel works out which one it is in, and all the pixels of a
// shard get the same answer.
//
// - [Cracked, but holding](#scatter=0.006,+cracks=30).
// - [Cubism](#scatter=0.25,+cracks=8).

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, centre);
    let r = max(length(p), 1e-4);
    let count = f32(cracks);
    let angle = bearing(p);
    let around = fract((angle + 0.9 * sin(5.0 * angle + f32(seed)) / 7.0) / TAU) * count;
    let ray = random3(vec3i(i32(around), seed, 7));
    // Measuring along a slanted line makes the rings straight.
    let straight = r * cos((fract(around) - 0.5) * TAU / count + (ray.y - 0.5) * 0.9);
    let ring = log(max(straight, 1e-4)) * (1.0 + ray.z) + ray.x;
    let shard = random3(vec3i(i32(around), i32(floor(ring)), seed)) - 0.5;
    let colour = source(fold(from_square(p + shard.xy * 2.0 * scatter, centre)));
    let gaps = (0.5 - abs(fract(vec2f(around, ring)) - 0.5)) * r * vec2f(TAU / count, 0.7);
    let gap = min(gaps.x, gaps.y);
    let lit = colour.rgb * (1.0 + 0.45 * shard.z) * (1.0 - 0.4 * cover(0.005 - gap));
    return vec4f(mix(lit, vec3f(0.92, 0.97, 1.0), 0.85 * cover(0.0012 - gap)), colour.a);
}
