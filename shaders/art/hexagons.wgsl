//! title: Hexagons
//! category: Art
//! reads: 1
//! number rows = 26 in 3..120 : Cells in a height of the picture
//! choice style = flat in flat cubes lenses : What each cell is
//! number gap = 0.08 in 0..0.5 : The line between cells, as a share of a cell
//! colour grout = #14101c : The colour of that line
//
// The centres of a honeycomb are two rectangular grids, one shifted by half a cell each way. Round the position to each
// grid, keep the nearer answer, and you have the hexagon.
//
// Of all the shapes that tile a plane, it has the least border for its area. Bees save wax by it, and insects' eyes pack
// their lenses that way.
//
// - [Shade three rhombuses in each](#style=cubes,+gap=0), and they pop out as cubes.
// - [See as a fly does in films](#style=lenses,+rows=4,+gap=0.04). A real one gets a single dot from each lens.

const PERIOD = vec2f(1.0, 1.732051);

fn shade(uv: vec2f) -> vec4f {
    let count = legible(rows, 7.0);
    let p = to_square(uv, vec2f(0.5)) * count;
    let a = (fract(p / PERIOD) - 0.5) * PERIOD;
    let b = (fract(p / PERIOD + 0.5) - 0.5) * PERIOD;
    let offset = select(b, a, dot(a, a) < dot(b, b));
    let middle = (p - offset) / count;
    let colour = source(from_square(select(middle, 0.35 * middle + 0.7 * offset, style == style_lenses), vec2f(0.5)));
    let face = select(select(0.62, 0.9, offset.x < 0.0), 1.22, offset.y < -0.57735 * abs(offset.x));
    let light = select(select(1.05, face, style == style_cubes), 1.15 - 1.8 * dot(offset, offset), style == style_lenses);
    let border = 0.5 - max(abs(offset.x), dot(abs(offset), PERIOD / 2.0));
    return vec4f(mix(colour.rgb * light, grout.rgb, cover((gap / 2.0 - border) / count) * saturate(gap * 50.0)), colour.a);
}
