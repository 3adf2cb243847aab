//! title: Frame
//! category: Art
//! reads: 1
//! choice style = instant in instant stamp filmstrip gilt : What goes round the picture
//! number border = 0.06 in 0.02..0.2 : Its width, in heights of the picture
//! number tilt = 0 in -20..20 : How crooked it hangs, in degrees
//! colour wall = #26222e : What is behind it
//
// A *signed distance* says how far a point is from a shape's edge, with the sign telling inside from out. Shapes then
// become arithmetic. Subtract a number to make a border, take a `min` to punch a hole, and use `fract` to punch a whole
// row of them. Divided by the size of a pixel, the same number smooths the edge.
//
// - [A stamp](#style=stamp,+tilt=-4).
// - [A strip of film](#style=filmstrip,+border=0.11).
// - [An old master](#style=gilt,+border=0.1), where the distance picks the height of the moulding.

fn depth_in(p: vec2f, half_size: vec2f) -> f32 {
    let gap = half_size - abs(p);
    return min(gap.x, gap.y);
}

fn shade(uv: vec2f) -> vec4f {
    let whole = 0.5 * resolution / resolution.y;
    let p = rotate(to_square(uv, vec2f(0.5)), -radians(tilt));
    let loose = style == style_instant || style == style_stamp;
    let outer = select(whole, vec2f(min(whole.x - 0.04, select(0.66, 0.45, style == style_instant)), 0.46), loose);
    let chin = select(0.0, 0.8 * border, style == style_instant);
    let inner = max(outer - border * select(vec2f(0.7), vec2f(0.4, 1.3), style == style_filmstrip) - vec2f(0.0, chin), vec2f(0.01));
    let q = p + vec2f(0.0, chin);
    let photo = source(from_square(q * min(whole.x / inner.x, whole.y / inner.y), vec2f(0.5)));
    var depth = depth_in(p, outer);
    var card = vec3f(0.97, 0.96, 0.92);
    if style == style_stamp {
        let pitch = outer / floor(outer / 0.05 + 1.0);
        let along = abs(fract(p / pitch + 0.5) - 0.5) * pitch;
        let gap = outer - abs(p);
        depth = min(depth, min(length(vec2f(along.x, gap.y)), length(vec2f(along.y, gap.x))) - 0.014);
    } else if style == style_filmstrip {
        let hole = vec2f(fract(p.x / border) - 0.5, (outer.y - abs(p.y)) / border - 0.65);
        card = mix(vec3f(0.07, 0.04, 0.03), card, cover((0.08 - length(max(abs(hole) - vec2f(0.14, 0.24), vec2f(0.0)))) * border));
    } else if style == style_gilt {
        let facing = select(sign(p.x), sign(p.y), outer.y - abs(p.y) < outer.x - abs(p.x));
        let moulding = fold(vec2f(depth / border * 7.0, (p.x + p.y) * 60.0)) - 0.5;
        card = vec3f(0.75, 0.55, 0.2) * (0.9 + 0.8 * moulding.x * facing + 0.25 * moulding.y * step(0.0, moulding.x));
    }
    let behind = wall * vec4f(vec3f(0.6 + 0.4 * saturate(-depth_in(p - 0.01, outer) * 30.0)), 1.0);
    let framed = mix(card, photo.rgb, cover(depth_in(q, inner)));
    let result = unweighted(mix(weighted(behind), vec4f(framed, 1.0), cover(depth + 0.5 / drawn_size.y)));
    return vec4f(result.rgb, result.a * photo.a);
}
