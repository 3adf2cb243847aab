//! title: Surface
//! category: Light
//! reads: 1
//! choice shape = cube in plane cube sphere cylinder torus : The mesh
//! point orbit = 0.44 0.6 : Drag to turn the object
//! point light = 0.25 0.2 : Drag to move the light
//! number spin = 1 in -3..3 : How fast it turns by itself
//! number roll = 0 in -180..180 : Turns it about the axis that faces you, in degrees
//! number scale = 1 in -4..4 : How steep the relief is; below 0, bright is low
//! image height = luminance in luminance grid : What gives the height: the picture, round bumps, or your own image
//! number clay = 0 in 0..1 : Covers the picture with plain clay, to show the relief alone
//! choice material = phong in phong pbr : Phong's model, or a physically based one
//! number roughness = 0.35 in 0.08..1 : How widely the highlight spreads
//! number metalness = 0.7 in 0..1 when material=pbr : From plastic to metal
//! choice overlay = none in none frames : Show the tangent in red, the binormal in green and the normal in blue
//! choice space = object in object texture : Where the normal is tilted. Texture space is the classic fault
//! colour background = #16131f : The colour behind the object
//! choice stage = result in result uv flat normal diffuse specular : The step to show
//! pass skin: width = min(drawn_width, 720 * width / height), height = min(drawn_height, 720), mips
//! pass scene: mesh = shape
//
// A height map knows its slopes along $u$ and $v$, but the light is somewhere in the room. To bring them together,
// each point of the mesh needs to know which way $u$ and $v$ run in space. For a triangle with edges $e_1, e_2$, across
// which [the texture coordinates](#stage=uv) change by $(s_1, t_1)$ and $(s_2, t_2)$:
//
// $$T = \frac{t_2 e_1 - t_1 e_2}{a} \qquad B = \frac{s_1 e_2 - s_2 e_1}{a} \qquad a = s_1 t_2 - s_2 t_1$$
//
// These are the *tangent* and *binormal*. Averaged at each vertex and squared up against
// [the mesh's own normal](#stage=flat), they make [a frame](#overlay=frames,+stage=result) that turns with the object.
// [The bumped normal](#stage=normal) is then
//
// $$N' = \operatorname{normalize}\left(N - s\left(\frac{\partial h}{\partial u}\,T + \frac{\partial h}{\partial v}\,B\right)\right)$$
//
// - [Light some bumps](#shape=plane,+height=grid,+clay=1,+spin=0,+roll=0,+space=object,+stage=result), and
//   [turn them upside down](#shape=plane,+height=grid,+clay=1,+spin=0,+roll=180,+space=object). They are still
//   lit from the light's side.
// - [Now forget the frame](#shape=plane,+height=grid,+clay=1,+spin=0,+roll=180,+space=texture), and use the
//   screen's $x$ and $y$ for $T$ and $B$. The lit side has turned with the object, and the bumps have become dents.
//   Many tutorials ship this fault, because it looks right until something turns.
// - The far half of [the sphere](#shape=sphere,+overlay=frames,+spin=1,+space=object) is a mirror image. There $a$
//   changes sign and the frame changes hands, so $B$ cannot simply be $N \times T$.
// - Look at the outline of [a bumpy torus](#shape=torus,+height=grid,+clay=1,+scale=2). It is smooth: only the
//   light was fooled.
// - [Physically based metal](#material=pbr,+metalness=1) treats the surface as tiny mirrors, whose slopes follow the
//   GGX distribution. Metal has no diffuse light and tints its reflections; [plastic](#material=pbr,+metalness=0) does
//   the opposite.

const EYE = vec3f(0.0, 0.0, 4.5);
const FOCAL_LENGTH = 3.45;
const CLAY = vec3f(0.78, 0.52, 0.4);
const BUMPS_DOWN = 7.0;
// How high white stands above black, in heights of the picture, and how many rows that relief has.
const RELIEF = 0.028;
const RELIEF_ROWS = 150.0;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) tangent: vec3f,
    @location(3) binormal: vec3f,
    // u, v, and which arrow this is, if any.
    @location(4) place: vec3f,
}

fn shade_skin(uv: vec2f) -> vec4f {
    let picture = source(uv);
    return vec4f(mix(vec3f(0.5), picture.rgb, picture.a), 1.0);
}

// Vertices are 16 texels apart in the mesh's image, and each texel is a 24-bit number.
fn attribute_of(index: u32, which: i32) -> vec3f {
    let first = vec2i(i32(index % 12u) * 16 + which * 3, i32(index / 12u));
    var numbers: vec3f;
    for (var i = 0; i < 3; i++) {
        numbers[i] = dot(round(shape_image_at(first + vec2i(i, 0)).rgb * 255.0), vec3f(65536.0, 256.0, 1.0));
    }
    return numbers / 2097152.0 - 4.0;
}

fn aspect() -> f32 {
    return resolution.x / resolution.y;
}

// From the object's own space to the room's.
fn turned(v: vec3f) -> vec3f {
    let phase = TAU * fract(time * spin / 16.0);
    // A plane only sways, and a torus leans to show its hole.
    let yaw = select(phase, 0.6 * sin(2.0 * phase), shape == shape_plane) + (orbit.x - 0.5) * TAU;
    let pitch = (orbit.y - 0.5) * PI + select(0.0, 0.15, shape == shape_torus);
    let rolled = rotate(v.xy, -radians(roll));
    let yawed = rotate(vec2f(v.z, rolled.x), yaw);
    return vec3f(yawed.y, rotate(vec2f(rolled.y, yawed.x), pitch));
}

fn vertex_scene(index: u32) -> Varyings {
    let place = attribute_of(index, 4);
    var local = attribute_of(index, 0);
    if shape == shape_plane {
        // Takes the picture's shape. An arrow moves with its foot, and keeps its own.
        let foot = (place.xy - 0.5) * vec2f(2.0, -2.0);
        local += vec3f(foot * (1.75 * normalize(resolution) - 1.0), 0.0);
    }
    let position = turned(local) * f32(place.z < 0.5 || overlay == overlay_frames);
    let depth = EYE.z - position.z;
    let lens = FOCAL_LENGTH * min(resolution.x, resolution.y) / resolution;
    let clip = vec4f(position.xy * lens, 1.25 * (depth - 2.0), depth);
    let normal = turned(attribute_of(index, 1));
    return Varyings(clip, position, normal, turned(attribute_of(index, 2)), turned(attribute_of(index, 3)), place);
}

// The width over the height of the part of the mesh that one copy of the picture covers.
fn face_aspect() -> f32 {
    return select(select(1.0, 1.3, shape == shape_cylinder || shape == shape_torus), aspect(), shape == shape_plane);
}

// Crops the picture to that shape. Round shapes show so little at once that they get smaller copies.
fn crop() -> vec2f {
    let copies = select(select(1.0, 2.0, shape == shape_torus), 1.6, shape == shape_sphere);
    return copies * min(vec2f(face_aspect() / aspect(), aspect() / face_aspect()), vec2f(1.0));
}

fn on_picture(uv: vec2f) -> vec2f {
    return fold((uv - vec2f(0.5, select(0.5, 0.41, shape == shape_torus))) * crop() + 0.5);
}

// Blurred over `footprint`, which is in heights of the face.
fn height_at(uv: vec2f, footprint: f32) -> f32 {
    if height == height_grid {
        let p = (fract(uv * round(BUMPS_DOWN * vec2f(face_aspect(), 1.0))) - 0.5) / 0.48;
        let root = max(1.0 - dot(p, p), 0.0);
        return 1.3 * crop().y * root * root;
    }
    if height == height_luminance {
        return luma(skin_lod(on_picture(uv), log2(footprint * crop().y * skin_size.y)).rgb);
    }
    return luma(height_image_lod(on_picture(uv), log2(footprint * crop().y * height_image_size.y)).rgb);
}

// A slanted pixel covers a long thin patch of the picture. Four reads along it keep it sharp without shimmer.
fn paint_at(uv: vec2f, across: vec2f, down: vec2f) -> vec3f {
    let sides = vec2f(length(across * skin_size), length(down * skin_size));
    let longer = select(down, across, sides.x > sides.y);
    let level = log2(max(min(sides.x, sides.y), max(sides.x, sides.y) / 4.0)) + 0.3;
    var sum = vec3f(0.0);
    for (var i = -1.5; i < 2.0; i += 1.0) {
        sum += skin_lod(uv + longer * i / 4.0, level).rgb;
    }
    return sum / 4.0;
}

// What a mirror would see: a dim room with a bright ceiling and a window.
fn room(direction: vec3f) -> vec3f {
    let blur = 0.05 + roughness * roughness;
    let window = smoothstep(0.85 - blur, 0.85 + blur, dot(direction, vec3f(0.8, 0.1, 0.59)));
    return mix(vec3f(0.42, 0.3, 0.22), vec3f(1.1, 1.2, 1.4), smoothstep(-0.6 - blur, 0.3 + blur, direction.y)) + window;
}

struct Lighting {
    diffuse: vec3f,
    specular: vec3f,
}

fn phong(n: vec3f, l: vec3f, v: vec3f, paint: vec3f) -> Lighting {
    let lambert = max(dot(n, l), 0.0);
    let highlight = pow(max(dot(reflect(-l, n), v), 1e-6), 8.0 / (roughness * roughness));
    return Lighting(paint * (0.14 + 1.35 * lambert), vec3f(0.8 * highlight * saturate(lambert * 8.0)));
}

// Cook and Torrance's model: how many facets face the right way, how many are hidden, and how much each reflects.
fn physical(n: vec3f, l: vec3f, v: vec3f, paint: vec3f) -> Lighting {
    let halfway = normalize(l + v);
    let lambert = max(dot(n, l), 0.0);
    let facing = clamp(dot(n, v), 0.001, 1.0);
    let alpha = roughness * roughness;
    let root = alpha / mix(1.0, alpha * alpha, pow(saturate(dot(n, halfway)), 2.0));
    let visible = 0.5 / mix(2.0 * lambert * facing, lambert + facing, alpha);
    let head_on = mix(vec3f(0.04), paint, metalness);
    let fresnel = mix(head_on, vec3f(1.0), pow(max(1.0 - dot(v, halfway), 1e-6), 5.0));
    let mirrored = mix(head_on, vec3f(1.0), pow(1.0001 - facing, 5.0) * (1.0 - roughness) * 0.5) * room(reflect(-v, n));
    let diffuse = paint * (1.0 - metalness) * (0.14 + 1.35 * lambert * (1.0 - fresnel));
    return Lighting(diffuse, 1.35 * root * root * visible * fresnel * lambert + 0.8 * mirrored);
}

fn shade_scene(at: Varyings) -> vec4f {
    let uv = at.place.xy;
    let across = dpdx(uv);
    let down = dpdy(uv);
    let to_eye = normalize(EYE - at.position);
    let lamp = vec3f(to_square(light, vec2f(0.5)) * vec2f(7.0, -7.0), 3.4);
    let to_light = normalize(lamp - at.position);
    // A plane is seen from both sides.
    let flat = normalize(at.normal) * select(1.0, sign(dot(at.normal, to_eye)), shape == shape_plane);
    if at.place.z > 0.5 {
        return vec4f(mix(rainbow(0.3 * (at.place.z - 1.0)), vec3f(1.0), 0.12) * (0.8 + 0.2 * dot(flat, to_light)), 1.0);
    }

    // Bumps smaller than a pixel would sparkle, so the slope is measured over a pixel at least.
    let reach = max(max(length(across), length(down)), 1.0 / (RELIEF_ROWS * crop().y));
    let du = vec2f(reach / face_aspect(), 0.0);
    let dv = vec2f(0.0, reach);
    let rise_u = height_at(uv + du, reach) - height_at(uv - du, reach);
    let rise_v = height_at(uv + dv, reach) - height_at(uv - dv, reach);
    let slope = scale * RELIEF / crop().y * vec2f(rise_u, rise_v) / (2.0 * reach);
    var tilt = slope.x * normalize(at.tangent) + slope.y * normalize(at.binormal);
    if space == space_texture {
        tilt = vec3f(slope.x, -slope.y, 0.0);
    }
    let normal = normalize(flat - tilt);

    let paint = to_linear(mix(paint_at(on_picture(uv), across * crop(), down * crop()), CLAY, clay));
    var lit: Lighting;
    if material == material_pbr {
        lit = physical(normal, to_light, to_eye, paint);
    } else {
        lit = phong(normal, to_light, to_eye, paint);
    }
    switch stage {
        case stage_uv: { return vec4f(uv, 0.2, 1.0); }
        case stage_flat: { return vec4f(0.5 + 0.5 * flat, 1.0); }
        case stage_normal: { return vec4f(0.5 + 0.5 * normal, 1.0); }
        case stage_diffuse: { return vec4f(to_srgb(lit.diffuse), 1.0); }
        case stage_specular: { return vec4f(to_srgb(lit.specular), 1.0); }
        default: { return vec4f(to_srgb(lit.diffuse + lit.specular), 1.0); }
    }
}

// The scene's edges are averaged with transparent black, so it comes premultiplied.
fn shade(uv: vec2f) -> vec4f {
    let object = scene(uv);
    let p = to_square(uv, mix(vec2f(0.5), light, 0.3));
    let glow = background.rgb + (background.rgb + 0.06) * 1.3 * exp(-3.0 * dot(p, p));
    let both = object + (1.0 - object.a) * vec4f(saturate(glow), 1.0) * background.a;
    return vec4f(both.rgb / max(both.a, 1e-6), both.a);
}
