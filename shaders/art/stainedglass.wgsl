//! title: Stained glass
//! category: Art
//! reads: 1
//! number rows = 22 in 4..90 : Panes in a height of the picture
//! number lead = 0.12 in 0..0.4 : The width of the lead, as a share of a pane
//! number disorder = 1 in 0..1 : From a honeycomb to crazy paving
//! number glow = 0.7 in 0..1 : How much sun comes through
//! colour frame = #15121a : The colour of the lead
//! pass panes: width = ceil(min(rows, drawn_height / 9) * width / height) + 3, height = ceil(min(rows, drawn_height / 9) / 0.866) + 3
//
// Scatter some seeds, and give each pixel the colour at the nearest. The regions are a *Voronoi diagram*, the pattern
// of a giraffe or of dried mud. Each seed is kept near its own point on a grid, so a pixel need only try the four around it.
//
// The border between two panes lies halfway between their seeds. With $d_1$ and $d_2$ the distances to the nearest two,
// and $s$ the gap between them, the distance to the border is
//
// $$\frac{d_2^2 - d_1^2}{2s}$$
//
// which gives lead of an even width.
//
// - [Put the seeds back on their grid](#disorder=0).
// - [A Roman floor](#rows=50,+frame=#d8d0c0,+glow=0,+lead=0.16).

// Rows are staggered, and this far apart, so that the seeds start as a honeycomb.
const PITCH = vec2f(1.0, 0.866);

fn seed(cell: vec2f) -> vec2f {
    let nudge = random3(vec3i(vec2i(cell), 5)).xy - 0.5;
    return (cell - 1.0 + vec2f(fract(cell.y / 2.0), 0.0)) * PITCH + 0.56 * disorder * nudge;
}

fn shade_panes(uv: vec2f) -> vec4f {
    let cell = floor(uv * panes_size);
    let colour = source(from_square(seed(cell) / legible(rows, 9.0), vec2f(0.0)));
    let tinge = random3(vec3i(vec2i(cell), 6)) - 0.5;
    return vec4f(mix(vec3f(luma(colour.rgb)), colour.rgb, 1.0 + 1.3 * glow) + glow * (0.06 + 0.22 * tinge), colour.a);
}

fn shade(uv: vec2f) -> vec4f {
    let count = legible(rows, 9.0);
    let p = to_square(uv, vec2f(0.0)) * count;
    // Each is a seed's offset from here, and its squared length.
    var nearest = vec3f(9.0);
    var second = vec3f(9.0);
    var pane = vec2f(0.0);
    for (var i = 0; i < 4; i++) {
        let row = floor(p.y / PITCH.y) + 1.0 + f32(i >> 1u);
        let cell = vec2f(floor(p.x - fract(row / 2.0)) + 1.0 + f32(i & 1), row);
        let offset = seed(cell) - p;
        let tried = vec3f(offset, dot(offset, offset));
        let wins = tried.z < nearest.z;
        second = select(select(second, tried, tried.z < second.z), nearest, wins);
        nearest = select(nearest, tried, wins);
        pane = select(pane, cell, wins);
    }
    let border = (second.z - nearest.z) / (2.0 * distance(second.xy, nearest.xy));
    let glass = panes_at(vec2i(pane));
    let lit = glass.rgb * (1.0 + glow * (0.9 * border - 0.2));
    return vec4f(mix(lit, frame.rgb, cover((lead / 2.0 - border) / count) * saturate(lead * 50.0)), glass.a);
}
