//! title: Jigsaw
//! category: Art
//! reads: 1
//! number gap = 26 in 0..100 : How far apart the pieces are, in pixels
//! number border = 4 in 0..24 : The width of the paper's edge, in pixels
//! integer rows = 3 in 1..12 : How many pieces there are from top to bottom
//! number band = 0.36 in 0..0.7 : How deep the tears go, as a part of a piece
//! number scatter = 0 in 0..1 : From connected edges to islands
//! number roughness = 0.65 in 0..1 : How much fine detail the tears have
//! number tilt = 1 in 0..2 : How untidily the pieces lie
//! colour colour = #fbf5e6 : The colour of the paper's edge
//! pass tears: format = half
//! pass table: format = half
//
// Each piece is a `torn` viewport. With $d$ the signed distance to its plain edge, $N$ the outward normal and $F$ a
// smooth random vector on the picture, it keeps the points where
//
// $$d \le \frac w2\, N \cdot F$$
//
// Its neighbour sees the same edge from the other side, so it has $-d$ and $-N$, and the same $F$. Put those in, and
// the inequality turns round: the neighbour keeps exactly what this piece gave up. That is why the ripple is a
// *vector*. With a plain number, both pieces would bulge in the same places, and overlap.
//
// - [Close the gap](#gap=0) to see that they fit, then [remove the border](#gap=0,+border=0): the picture is whole,
//   with no hole and no overlap.
// - [Scatter the edges](#scatter=1,+band=0.7,+gap=40). Every island has a lake in the next piece that it came from.
// - [Tear it smaller](#rows=7,+gap=10,+border=2).
//
// A shader cannot move a piece. Each pixel instead asks the four nearest pieces, “if I undo your move, am I on you?”

fn pieces() -> vec2f {
    return vec2f(max(round(f32(rows) * resolution.x / resolution.y), 1.0), f32(rows));
}

fn piece_size() -> vec2f {
    return resolution / pieces();
}

fn shortest() -> f32 {
    return min(piece_size().x, piece_size().y);
}

// From the nearest upright and the nearest level line between pieces.
fn from_lines(p: vec2f) -> vec2f {
    return p - round(p / piece_size()) * piece_size();
}

// Which of those two lines could be torn as far as p. The picture's own edges stay straight.
fn near_tears(p: vec2f, margin: f32) -> vec2<bool> {
    let line = round(p / piece_size());
    let inner = min(line, pieces() - line) > vec2f(0.5);
    return select(vec2(false), abs(from_lines(p)) < vec2f(band * shortest() / 2.0 + margin), inner);
}

// Negative on the side of the tear that the normal points away from.
fn excess(p: vec2f, normal: vec2f) -> f32 {
    let d = dot(from_lines(p), normal);
    let q = p - (1.0 - scatter) * d * normal;
    return d - band * shortest() / 2.0 * dot(normal, ripple(q * 2.2 / shortest(), roughness));
}

fn distance_to_tear(p: vec2f, normal: vec2f) -> f32 {
    let here = excess(p, normal);
    let slope = 2.0 * (vec2f(excess(p + vec2f(0.5, 0.0), normal), excess(p + vec2f(0.0, 0.5), normal)) - here);
    return here / max(length(slope), 0.3);
}

// The signed distances to the two nearest tears, in the picture before it is spread.
fn shade_tears(uv: vec2f) -> vec4f {
    let p = uv * resolution;
    let near = near_tears(p, 2.0);
    var d = from_lines(p);
    if near.x { d.x = distance_to_tear(p, vec2f(1.0, 0.0)); }
    if near.y { d.y = distance_to_tear(p, vec2f(0.0, 1.0)); }
    return vec4f(d, 0.0, 0.0);
}

// How much of the pixel at p is on a piece. Over all the pieces this adds up to 1.
fn cover(p: vec2f, piece: vec2f) -> f32 {
    let d = select(from_lines(p), tears(p / resolution).xy, near_tears(p, 1.0));
    let after = saturate(0.5 + d * tears_size.y / resolution.y);
    let line = round(p / piece_size());
    let share = select(vec2f(0.0), after, line == piece) + select(vec2f(0.0), 1.0 - after, line == piece + 1.0);
    return share.x * share.y;
}

// xy: from here to the place in the picture. z: how much of the pixel is on a piece. w: how much is inside its border.
fn shade_table(uv: vec2f) -> vec4f {
    let apart = min(gap, shortest());
    let pitch = piece_size() + apart;
    // Stands back until all the pieces are in the frame.
    let whole = pitch * pieces() + apart;
    let spot = (uv - 0.5) * resolution * max(whole.x / resolution.x, whole.y / resolution.y) + pitch * pieces() / 2.0;
    var alpha = 0.0;
    var most = 0.0;
    var found = vec4f(uv * resolution, 0.0, 0.0);
    for (var i = 0; i < 4; i++) {
        let piece = round(spot / pitch) - vec2f(vec2i(i % 2, i / 2));
        let angle = (random(piece + 7.0) - 0.5) * tilt * 0.5 * min(apart / shortest(), 0.25);
        let p = rotate(spot - (piece + 0.5) * pitch, angle) + (piece + 0.5) * piece_size();
        let share = cover(p, piece) * f32(all(piece == clamp(piece, vec2f(0.0), pieces() - 1.0)));
        alpha += share;
        if share > most {
            most = share;
            found = vec4f(p, piece);
        }
    }
    var core = f32(border == 0.0 || most > 0.0);
    if border > 0.0 && most > 0.0 {
        let d = abs(from_lines(found.xy));
        if min(d.x, d.y) < band * shortest() / 2.0 + border + 1.0 {
            for (var i = 0; i < 12; i++) {
                core = min(core, cover(found.xy + rotate(vec2f(border, 0.0), f32(i) * TAU / 12.0), found.zw));
            }
        }
    }
    return vec4f(found.xy / resolution - uv, min(alpha, 1.0), core);
}

// The passes read nothing that moves, so this is all that is drawn until a setting changes.
fn shade(uv: vec2f) -> vec4f {
    // Between two pieces, an average of their moves would be the move of neither.
    let picture = source(uv + table_at(vec2i(uv * table_size)).xy);
    let shares = table(uv).zw;
    return vec4f(mix(picture.rgb, colour.rgb, (1.0 - shares.y) * colour.a), picture.a * shares.x);
}
