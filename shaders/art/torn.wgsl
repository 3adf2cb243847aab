//! title: Torn
//! category: Art
//! reads: 1
//! rect rect = 0.14 0.1 0.72 0.82 : The viewport. Drag it across the picture
//! number scatter = 0 in 0..1 : From one connected edge to islands
//! number band = 0.11 in 0..0.5 : How deep the tear goes, as a part of the picture's height
//! number border = 6 in 0..24 : The width of the paper's edge, in pixels
//! colour colour = #fbf5e6 : The colour of that edge
//! number size = 0.15 in 0.02..0.4 : The length of a ripple, as a part of the picture's height
//! number roughness = 0.7 in 0..1 : How much fine detail it has
//! choice stage = result in result ripple distance : The step to show
//! pass edge: format = half
//! pass paper
//
// A straight frame looks like the edge of the thing itself. A torn one says that there is more. This follows the
// irregular viewports of Kujala and Lukka.
//
// Start with a plain shape: [its signed distance](#stage=distance) $d$ is negative inside, and $N$ points out of it.
// Lay [a smooth random vector](#stage=ripple) $F$, no longer than 1, over the *picture*.
// [A point is inside](#stage=result) if
//
// $$d \le \frac w2\, N \cdot F(q) \qquad q = p - (1 - \mathrm{scatter})\,d\,N$$
//
// so the tear stays within a band of width $w$. Since $F$ belongs to the picture, a place always tears the same way.
// Drag the viewport: the edge ripples as it crosses the picture, and comes back the same.
//
// - [With no scatter](#scatter=0), $q$ is the nearest point of the plain edge. All the points along one normal get the
//   same answer, so the edge crosses it once and stays in one piece.
// - [With full scatter](#scatter=1,+band=0.35,+size=0.05) each point asks for itself, and islands break off.
// - [With no band](#band=0) you see the plain shape. Its corners are round because $N$ would jump at a sharp one.
//
// [A wide border](#border=16) cannot be had by lowering the threshold: it would be thin wherever the tear is steep. A
// pixel belongs to the border if any point that near to it is outside.

fn half_size() -> vec2f {
    return rect.zw * resolution / 2.0;
}

// Half the band, in pixels.
fn depth() -> f32 {
    return min(band * resolution.y / 2.0, 0.8 * min(half_size().x, half_size().y));
}

// The outward normal of the plain shape, and the signed distance to it.
fn plain(p: vec2f) -> vec3f {
    let radius = min(1.2 * depth() + border + 2.0, min(half_size().x, half_size().y));
    let centred = p - rect.xy * resolution - half_size();
    let beyond = abs(centred) - half_size() + radius;
    let corner = max(beyond, vec2f(1e-4));
    return vec3f(normalize(corner) * sign(centred), length(corner) + min(max(beyond.x, beyond.y), 0.0) - radius);
}

fn field(q: vec2f) -> vec2f {
    return ripple(q / (size * resolution.y), roughness);
}

// Negative inside.
fn excess(p: vec2f) -> f32 {
    let shape = plain(p);
    return shape.z - depth() * dot(shape.xy, field(p - (1.0 - scatter) * shape.z * shape.xy));
}

// The distance to the tear in pixels. Dividing by the slope makes it true close by, which is where it is used.
fn shade_edge(uv: vec2f) -> vec4f {
    let p = uv * resolution;
    let d = plain(p).z;
    if abs(d) > depth() + 4.0 {
        return vec4f(d - sign(d) * depth());
    }
    let here = excess(p);
    let slope = 2.0 * (vec2f(excess(p + vec2f(0.5, 0.0)), excess(p + vec2f(0.0, 0.5))) - here);
    return vec4f(here / max(length(slope), 0.3));
}

fn cover(uv: vec2f) -> f32 {
    return saturate(0.5 - edge(uv).x * edge_size.y / resolution.y);
}

// x: how much of the pixel is inside. y: how much is inside the border too. This pass and the one before read nothing
// that moves, so they are drawn only when a setting changes.
fn shade_paper(uv: vec2f) -> vec4f {
    let d = plain(uv * resolution).z;
    if stage == stage_ripple {
        return vec4f(0.5 + 0.5 * field(uv * resolution), 0.5, 1.0);
    }
    let inside = cover(uv);
    if stage == stage_distance {
        let side = select(vec3f(0.95, 0.6, 0.3), vec3f(0.35, 0.6, 0.95), d < 0.0);
        return vec4f(side * (0.7 + 0.1 * cos(d * 300.0 / resolution.y)) + 0.25 * inside, 1.0);
    }
    var core = 1.0;
    if border > 0.0 && inside > 0.0 && d > -depth() - border - 2.0 {
        // Two rings, so that a small hole does not slip between the reads.
        for (var i = 0; i < 32; i++) {
            let reach = border * select(1.0, 0.5, i % 4 == 3);
            core = min(core, cover(uv + rotate(vec2f(reach, 0.0), f32(i) * 2.4) / resolution));
        }
    }
    return vec4f(inside, select(core, 0.0, border > 0.0 && inside == 0.0), 0.0, 0.0);
}

fn shade(uv: vec2f) -> vec4f {
    let picture = source(uv);
    let shares = paper(uv);
    let result = vec4f(mix(picture.rgb, colour.rgb, (1.0 - shares.y) * colour.a), picture.a * shares.x);
    return select(shares, result, stage == stage_result);
}
