//! title: Bump
//! category: Light
//! reads: 5
//! number scale = 1 in -4..4 : How steep the relief is; below 0, bright is low
//! choice light = path in path orbit pointer : How the light moves
//! point position = 0.7 0.3 when light=pointer : Where the light is while the pointer is away
//! image height = luminance in luminance grid : What gives the height: the picture, round bumps, or your own image
//
// The frame is a flat square from $-1$ to $1$. Bump mapping leaves it flat, and only *lights* it as if it had a height
// $h$, by tilting the normal against the slope:
//
// $$N = \operatorname{normalize}\left(-s\,\frac{\partial h}{\partial x},\ -s\,\frac{\partial h}{\partial y},\ 1\right)$$
//
// With $L$ towards the light, $V$ towards the eye and $R$ the reflection of $L$ about $N$:
//
// $$C\,\big(k_a + k_d \max(N \cdot L, 0)\big) + k_s \max(R \cdot V, 0)^{64}$$
//
// The light travels from $(1, 1, 1)$ to $(1, 1, 9)$ and back. Low down, it rakes across the relief; high up, it
// flattens it.
//
// - [Paint the picture on round bumps](#height=grid,+light=orbit) and watch each highlight follow the light.
// - [Hold the light yourself](#light=pointer).
// - [Invert the height](#scale=-1,+height=grid). Your eye may insist that the light moved instead.

const PATH_SECONDS = 6.0;
const BUMPS_DOWN = 9.0;

// The slope, with y up, in height per height of the frame.
fn slope(uv: vec2f) -> vec2f {
    if height == height_grid {
        let p = (fract(to_square(uv, vec2f(0.5)) * BUMPS_DOWN + 0.5) - 0.5) / 0.46;
        // Each bump is (1 - r²)², which meets the plane without a crease.
        return -2.0 * max(1.0 - dot(p, p), 0.0) * p * vec2f(1.0, -1.0);
    }
    let reach = max(resolution.y / 360.0, 1.0) / resolution;
    let dx = vec2f(reach.x, 0.0);
    let dy = vec2f(0.0, reach.y);
    let rise = vec2f(height_at(uv + dx) - height_at(uv - dx), height_at(uv - dy) - height_at(uv + dy));
    return rise / (2.0 * reach.y) * 0.014;
}

fn height_at(uv: vec2f) -> f32 {
    if height == height_luminance {
        return luma(source(uv).rgb);
    }
    return luma(height_image(uv).rgb);
}

fn on_plane(uv: vec2f) -> vec2f {
    return vec2f(2.0, -2.0) * (uv - 0.5);
}

fn light_position() -> vec3f {
    let phase = TAU * fract(time / PATH_SECONDS);
    if light == light_orbit {
        return vec3f(rotate(vec2f(0.9, 0.0), phase), 0.9);
    }
    if light == light_pointer {
        return vec3f(on_plane(mix(position, pointer.xy, pointer.z)), 0.8);
    }
    // Even in the logarithm of its height, so that the shading changes at an even pace.
    return vec3f(1.0, 1.0, pow(9.0, 0.5 - 0.5 * cos(phase)));
}

fn shade(uv: vec2f) -> vec4f {
    let here = vec3f(on_plane(uv), 0.0);
    let normal = normalize(vec3f(-scale * slope(uv), 1.0));
    let to_light = normalize(light_position() - here);
    let to_eye = normalize(vec3f(0.0, 0.0, 3.0) - here);
    let lambert = max(dot(normal, to_light), 0.0);
    let highlight = pow(max(dot(reflect(-to_light, normal), to_eye), 1e-6), 64.0);
    let colour = source(uv);
    return vec4f(colour.rgb * (0.35 + 0.9 * lambert) + 0.35 * highlight, colour.a);
}
