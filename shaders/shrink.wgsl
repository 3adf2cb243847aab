// The engine's box filter, for mipmaps and for smaller copies of the source. It takes values as they are stored.

@group(0) @binding(3) var picture: fh_Input;

fn shrink(uv: vec2f, taps: f32) -> vec4f {
    let spacing = abs(vec2f(dpdx(uv.x), dpdy(uv.y))) / taps;
    var sum = vec4f(0.0);
    for (var y = 0.5; y < taps; y += 1.0) {
        for (var x = 0.5; x < taps; x += 1.0) {
            sum += fh_stored(picture, uv + (vec2f(x, y) - taps * 0.5) * spacing);
        }
    }
    return sum / (taps * taps);
}
