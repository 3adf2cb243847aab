// Functions that every filter can call. Only those that it does call are compiled.

const PI = 3.14159265;
const TAU = 6.28318531;

// Brightness as the eye sees it (Rec. 601).
fn luma(rgb: vec3f) -> f32 {
    return dot(rgb, vec3f(0.299, 0.587, 0.114));
}

// From uv to a space with square units, 1 high, whose origin is at centre.
fn to_square(uv: vec2f, centre: vec2f) -> vec2f {
    return (uv - centre) * vec2f(resolution.x / resolution.y, 1.0);
}

// The inverse of to_square.
fn from_square(p: vec2f, centre: vec2f) -> vec2f {
    return p * vec2f(resolution.y / resolution.x, 1.0) + centre;
}

// Turns p by an angle in radians: clockwise on screen.
fn rotate(p: vec2f, angle: f32) -> vec2f {
    return cos(angle) * p + sin(angle) * vec2f(-p.y, p.x);
}

// The angle of p in radians, from -PI to PI, clockwise from the right. Unlike atan2, it is safe at the origin.
fn bearing(p: vec2f) -> f32 {
    return atan2(p.y, select(p.x, 1e-9, p.x == 0.0));
}

// Folds any position into 0 to 1, as between two mirrors.
fn fold(uv: vec2f) -> vec2f {
    return 1.0 - abs(1.0 - 2.0 * fract(uv * 0.5));
}

// Three random numbers from 0 to 1 for a cell. Integer arithmetic makes them the same on every GPU.
fn random3(cell: vec3i) -> vec3f {
    var v = vec3u(cell) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> vec3u(16u);
    v += v.yzx * v.zxy;
    v ^= v >> vec3u(15u);
    return vec3f((v * 1664525u) >> vec3u(8u)) / 16777216.0;
}

// A random number from 0 to 1 for the unit cell that holds p.
fn random(p: vec2f) -> f32 {
    return random3(vec3i(vec2i(floor(p)), 0)).x;
}

// Three smooth noises from 0 to 1, with about one bump to a unit.
fn noise3(p: vec2f) -> vec3f {
    let c = vec3i(vec2i(floor(p)), 0);
    let t = smoothstep(vec2f(0.0), vec2f(1.0), fract(p));
    let top = mix(random3(c), random3(c + vec3i(1, 0, 0)), t.x);
    return mix(top, mix(random3(c + vec3i(0, 1, 0)), random3(c + vec3i(1, 1, 0)), t.x), t.y);
}

// Smooth noise from 0 to 1.
fn noise(p: vec2f) -> f32 {
    return noise3(p).x;
}

// A smooth random vector, never longer than 1. roughness, from 0 to 1, adds finer and finer detail.
fn ripple(p: vec2f, roughness: f32) -> vec2f {
    var v = vec2f(0.0);
    for (var i = 0.0; i < 4.0; i += 1.0) {
        v += (noise3(rotate(p, i + 0.5) * pow(2.7, i)).xy - 0.5) * 3.0 * pow(roughness * 0.6 + 1e-6, i);
    }
    return v / sqrt(1.0 + dot(v, v));
}

// The pure colour at a hue from 0 (red) to 1 (red again).
fn rainbow(hue: f32) -> vec3f {
    return saturate(abs(fract(hue + vec3f(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0);
}

// From sRGB-encoded values to light.
fn to_linear(rgb: vec3f) -> vec3f {
    return select(pow((rgb + 0.055) / 1.055, vec3f(2.4)), rgb / 12.92, rgb <= vec3f(0.04045));
}

// From light to sRGB-encoded values.
fn to_srgb(rgb: vec3f) -> vec3f {
    return select(1.055 * pow(rgb, vec3f(1.0 / 2.4)) - 0.055, rgb * 12.92, rgb <= vec3f(0.0031308));
}

// Colour times alpha, which is the form in which to average: a transparent pixel then adds no colour.
fn weighted(c: vec4f) -> vec4f {
    return vec4f(c.rgb * c.a, c.a);
}

// The inverse of weighted.
fn unweighted(c: vec4f) -> vec4f {
    return vec4f(c.rgb * (1.0 / max(c.a, 1e-6)), c.a);
}

// The middle of each quarter of a texel, for i from 0 to 3, in texels from its centre.
fn quarter(i: i32) -> vec2f {
    return vec2f(f32(i & 1), f32(i >> 1u)) * 0.5 - 0.25;
}

// The colour 0xrrggbb.
fn hex(rgb: u32) -> vec3f {
    return vec3f((vec3u(rgb) >> vec3u(16u, 8u, 0u)) & vec3u(255u)) / 255.0;
}

// How much of a drawn pixel lies in a shape, from its depth inside the edge, in heights of the picture.
fn cover(depth: f32) -> f32 {
    return saturate(depth * drawn_size.y + 0.5);
}

// The rows of a pattern: as many as wanted, but no fewer drawn pixels to a row than it needs to be seen.
fn legible(rows: f32, pixels: f32) -> f32 {
    return min(rows, drawn_size.y / pixels);
}

// Whether a kept pass should start again: it is empty, or a setting changed while the clock stands still.
fn afresh() -> bool {
    return frame == 0 || (age == 0 && delta == 0.0);
}

// Rounds values from 0 to 1 for a kept pass of half floats. A GPU may always round down, so that a memory darkens, or
// to the nearest, so that a slow fade sticks. This rounds up in just the right share of frames.
fn remember(c: vec4f) -> vec4f {
    return floor(c * 2048.0 + select(fract(f32(frame) * 0.618034), 0.5, delta == 0.0)) / 2048.0;
}

// A reel is a kept pass that holds the last side × side frames, taken `rate` times a second, as a ring buffer.
// This says whether the frame at uv in it is to be drawn anew: it is the newest, or the clock has skipped it.
fn reel_due(uv: vec2f, side: f32, rate: f32) -> bool {
    let tick = floor(time * rate);
    let back = fract((tick - dot(floor(uv * side), vec2f(1.0, side)) + 0.5) / (side * side)) * side * side;
    return afresh() || back < max(tick - floor((time - delta) * rate), 1.0);
}

// Where to read a reel of `size` texels, for uv in the frame that is `back` before the newest.
fn reel_place(uv: vec2f, side: f32, rate: f32, back: f32, size: vec2f) -> vec2f {
    let slot = floor(fract((floor(time * rate) - back + 0.5) / vec2f(side, side * side)) * side);
    return (slot + clamp(uv, 0.5 * side / size, 1.0 - 0.5 * side / size)) / side;
}

fn fh_texel(t: texture_2d<f32>, texel: vec2i) -> vec4f {
    return textureLoad(t, clamp(texel, vec2i(0), vec2i(textureDimensions(t)) - 1), 0);
}

// Not every GPU can filter 32-bit floats.
fn fh_bilinear(t: texture_2d<f32>, uv: vec2f) -> vec4f {
    let p = uv * vec2f(textureDimensions(t)) - 0.5;
    let c = vec2i(floor(p));
    let f = fract(p);
    let top = mix(fh_texel(t, c), fh_texel(t, c + vec2i(1, 0)), f.x);
    return mix(top, mix(fh_texel(t, c + vec2i(0, 1)), fh_texel(t, c + 1), f.x), f.y);
}
