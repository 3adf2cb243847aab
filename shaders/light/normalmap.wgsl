//! title: Normal map
//! category: Light
//! reads: 10
//! number scale = 10 in -50..50 : How many pixels white stands above black
//! choice kernel = sobel in central sobel sobel5 prewitt : How the slope is measured
//! choice green = up in up down : Which way green points: up for OpenGL, down for DirectX
//! choice edges = clamp in clamp wrap : Wrap for a texture that tiles
//! choice stage = result in result height gradient : The step to show
//
// A game engine lights a flat triangle as if it were rough by looking its normal up in a texture. This makes that
// texture. Take [the height](#stage=height) to be $h = 0.3R + 0.59G + 0.11B$, measure [its slope](#stage=gradient) in
// height per pixel, and [lean the normal away from it](#stage=result):
//
// $$N = \operatorname{normalize}\left(-s\,\frac{\partial h}{\partial x},\ -s\,\frac{\partial h}{\partial y},\ 1\right)$$
//
// Colours cannot be negative, so it is stored as $(N + 1)/2$. Flat ground has $N = (0, 0, 1)$, which becomes
// (128, 128, 255): the lilac of every normal map.
//
// Each kernel takes a difference along the slope and an average across it, and is divided by its answer to a ramp of
// slope 1. So all four agree on smooth ground, and differ only in how they treat noise.
//
// | Kernel | Along | Across |
// |---|---|---|
// | [Central difference](#kernel=central) | −1 0 1 | 1 |
// | [Prewitt](#kernel=prewitt) | −1 0 1 | 1 1 1 |
// | [Sobel](#kernel=sobel) | −1 0 1 | 1 2 1 |
// | [Sobel 5×5](#kernel=sobel5) | −1 −2 0 2 1 | 1 4 6 4 1 |
//
// - [Point green down](#green=down) for Unreal and DirectX. Blender, Godot, Unity and glTF want it up. With the wrong
//   one, bumps look right from the side and like dents from above.
// - [Wrap the edges](#edges=wrap), so that a tiling texture gets no seam.
//
// Save it as a PNG, and tell the engine that it is data, not sRGB colour.

fn height_of(rgb: vec3f) -> f32 {
    return dot(rgb, vec3f(0.3, 0.59, 0.11));
}

// The weights at 0, 1 and 2 pixels across the slope.
fn across() -> vec3f {
    switch kernel {
        case kernel_central: { return vec3f(1.0, 0.0, 0.0); }
        case kernel_prewitt: { return vec3f(1.0, 1.0, 0.0); }
        case kernel_sobel: { return vec3f(2.0, 1.0, 0.0); }
        default: { return vec3f(6.0, 4.0, 1.0); }
    }
}

// In height per pixel, with y down.
fn gradient(uv: vec2f) -> vec2f {
    let reach = select(1, 2, kernel == kernel_sobel5);
    let average = across();
    var sum = vec2f(0.0);
    var on_ramp = 0.0;
    for (var y = -reach; y <= reach; y++) {
        for (var x = -reach; x <= reach; x++) {
            let offset = vec2f(vec2i(x, y));
            let along = sign(offset) * (f32(reach + 1) - abs(offset));
            let weight = along * vec2f(average[abs(y)], average[abs(x)]);
            let at = uv + offset / resolution;
            sum += weight * height_of(source(select(at, fract(at), edges == edges_wrap)).rgb);
            on_ramp += weight.x * offset.x;
        }
    }
    return sum / on_ramp;
}

fn shade(uv: vec2f) -> vec4f {
    let picture = source(uv);
    let slope = scale * gradient(uv) * vec2f(1.0, select(1.0, -1.0, green == green_up));
    if stage == stage_height {
        return vec4f(vec3f(height_of(picture.rgb)), picture.a);
    }
    let shown = select(normalize(vec3f(-slope, 1.0)), vec3f(slope, 0.0), stage == stage_gradient);
    // Zero lies exactly between 127 and 128, and GPUs round it either way.
    return vec4f(floor(shown * 127.5 + 128.01) / 255.0, picture.a);
}
