//! title: Bump
//! category: Light
//! reads: 2
//! number scale = 1 in -4..4 : How steep the relief is; below 0, bright is low
//! choice light = path in path orbit pointer : How the light moves
//! point position = 0.7 0.3 when light=pointer : Where the light is while the pointer is away
//! image height = luminance in luminance grid : What gives the height: the picture, round bumps, or your own image
//! image normals : Your own normal map, with green up, in place of a height
//! colour colour = #fff6e8 : The colour of the light
//! number ambient = 0.28 in 0..1 : Light that comes from everywhere
//! number diffuse = 0.8 in 0..2 : Light that the surface scatters
//! number specular = 0.7 in 0..2 : Light that it mirrors
//! number shininess = 64 in 2..256 : How tight the highlights are
//! number detail = 180 in 40..720 : How many rows the relief has; fewer make it rounder
//! choice stage = result in result height gradient normal diffuse specular : The step to show
//! pass relief: width = min(detail * width / height, drawn_width), height = min(detail, drawn_height), format = half
//! pass slopes: width = min(detail * width / height, drawn_width), height = min(detail, drawn_height), format = half
//
// The frame is a flat square from $-1$ to $1$, with $y$ up. Bump mapping leaves it flat, and only *lights* it as if it
// had a relief. It takes five steps.
//
// 1. [A height](#stage=height) $h$ for each point. Here bright is high.
// 2. [Its gradient](#stage=gradient), from the differences between neighbours: red where it rises to the right, green
//    where it rises upwards.
// 3. [The normal](#stage=normal), which leans away from the rise:
//    $N = \operatorname{normalize}(-s\,\partial h/\partial x,\ -s\,\partial h/\partial y,\ 1)$.
// 4. [Diffuse light](#stage=diffuse), by Lambert's law: $N \cdot L$, where $L$ points to the light.
// 5. [The highlight](#stage=specular), where the reflection $R = 2(N \cdot L)N - L$ meets the direction $V$ to the eye.
//
// [Together](#stage=result) they are Phong's model. The highlight has the colour of the light, not of the picture $C$:
//
// $$C\,\big(k_a + k_d \max(N \cdot L, 0)\big) + k_s \max(R \cdot V, 0)^{64}$$
//
// The light travels from $(1, 1, 1)$ to $(1, 1, 9)$ and back. Low down, it rakes across the relief from the top right.
// As it climbs, the shading flattens and the highlight slides towards the middle.
//
// - [Paint the picture on round bumps](#height=grid,+light=orbit). Each highlight follows the light, but no bump casts
//   a shadow or hides another: nothing has really moved.
// - [Hold the light yourself](#light=pointer).
// - [Invert the height](#scale=-1,+height=grid). Your eye may insist that the light moved instead.
// - [Make it wet](#specular=1.5,+shininess=200) or [chalky](#specular=0).
// - [Round the relief off](#detail=60). It is worked out in a small texture, so the smoothing also saves time.

const PATH_SECONDS = 6.0;
const BUMPS_DOWN = 9.0;
const EYE = vec3f(0.0, 0.0, 2.0);
// How high white stands above black, in heights of the frame.
const RELIEF = 0.036;

// From the middle of the nearest round bump, whose radius is 1.
fn on_bump(uv: vec2f) -> vec2f {
    return (fract(to_square(uv, vec2f(0.5)) * BUMPS_DOWN + 0.5) - 0.5) * vec2f(1.0, -1.0) / 0.48;
}

// Each bump is (1 - r²)², which meets the plane without a crease.
fn bump_root(p: vec2f) -> f32 {
    return max(1.0 - dot(p, p), 0.0);
}

fn shade_relief(uv: vec2f) -> vec4f {
    if height != height_luminance {
        return vec4f(luma(height_image_lod(uv, log2(height_image_size.y / relief_size.y)).rgb));
    }
    let a = vec2f(0.3, 0.3) / relief_size;
    let b = vec2f(a.x, -a.y);
    return vec4f(luma((source(uv + a) + source(uv - a) + source(uv + b) + source(uv - b)).rgb) / 4.0);
}

// Diagonal reads that fall between texels average four each, which calms a camera's noise at no cost.
fn shade_slopes(uv: vec2f) -> vec4f {
    let a = 0.8 / relief_size;
    let b = vec2f(a.x, -a.y);
    let down_right = relief(uv + a).x - relief(uv - a).x;
    let up_right = relief(uv + b).x - relief(uv - b).x;
    return vec4f(vec2f(up_right + down_right, up_right - down_right) * (RELIEF / (4.0 * a.y)), 0.0, 0.0);
}

// With y up, in height per height of the frame.
fn gradient(uv: vec2f) -> vec2f {
    if normals < 0 {
        let n = normals_image_lod(uv, log2(normals_image_size.y / resolution.y)).xyz * 255.0 - 128.0;
        return -n.xy / max(n.z, 1.0);
    }
    if height == height_grid {
        let p = on_bump(uv);
        return -2.0 * bump_root(p) * p;
    }
    return slopes(uv).xy;
}

fn on_plane(uv: vec2f) -> vec2f {
    return vec2f(2.0, -2.0) * (uv - 0.5);
}

fn light_position() -> vec3f {
    if light == light_orbit {
        return vec3f(rotate(vec2f(0.9, 0.0), TAU * fract(time / PATH_SECONDS)), 0.9);
    }
    if light == light_pointer {
        return vec3f(on_plane(mix(position, pointer.xy, pointer.z)), 0.8);
    }
    // Even in the inverse of its distance from the eye's mirror image, so that the highlight moves at an even pace.
    let out = abs(2.0 * fract(time / PATH_SECONDS + 0.5) - 1.0);
    return vec3f(1.0, 1.0, 1.0 / mix(1.0 / (EYE.z + 1.0), 1.0 / (EYE.z + 9.0), out) - EYE.z);
}

fn shade(uv: vec2f) -> vec4f {
    let picture = source(uv);
    let slope = scale * gradient(uv);
    let normal = normalize(vec3f(-slope, 1.0));
    let here = vec3f(on_plane(uv), 0.0);
    let to_light = normalize(light_position() - here);
    let lambert = max(dot(normal, to_light), 0.0);
    let mirrored = max(dot(reflect(-to_light, normal), normalize(EYE - here)), 1e-6);
    // Fades where the surface turns from the light. A sudden cut would draw a ring.
    let highlight = pow(mirrored, shininess) * saturate(lambert * 8.0);
    var shown = picture.rgb * (ambient + diffuse * lambert * colour.rgb) + specular * highlight * colour.rgb;
    if stage != stage_result {
        let root = bump_root(on_bump(uv));
        switch stage {
            case stage_height: { shown = vec3f(select(relief(uv).x, root * root, height == height_grid)); }
            case stage_gradient: { shown = vec3f(0.5 + 0.5 * slope, 0.5); }
            case stage_normal: { shown = 0.5 + 0.5 * normal; }
            case stage_diffuse: { shown = lambert * colour.rgb; }
            default: { shown = highlight * colour.rgb; }
        }
    }
    return vec4f(shown, picture.a);
}
