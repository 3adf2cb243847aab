//! title: Low poly
//! category: Art
//! reads: 1
//! number rows = 20 in 4..80 : Triangles in a height of the picture
//! number disorder = 0.7 in 0..1 : How far the corners stray from their grid
//! number facets = 0.12 in 0..0.5 : How differently the triangles catch the light
//! pass corners: width = ceil(rows * width / height) + 4, height = ceil(rows) + 4
//
// Take a grid, nudge each corner at random, and cut each four-sided cell in two. To find its triangle, a pixel asks on which
// side of a few edges it lies. For an edge from $A$ to $B$ that is the sign of a cross product,
//
// $$(B - A) \times (P - A)$$
//
// which is the very test that a GPU makes for every triangle that it draws. The colour is read at the triangle's middle.
//
// - [A quilt](#disorder=0,+rows=14).
// - [A cut gem](#rows=9,+facets=0.4).

// Each corner's nudge. It is only sideways, so a pixel knows its row at once.
fn shade_corners(uv: vec2f) -> vec4f {
    let cell = vec2i(uv * corners_size);
    return vec4f(random3(vec3i(cell, 2)).x, random3(vec3i(cell + vec2i(1, 0), 2)).x, random3(vec3i(cell + vec2i(2, 0), 2)).x, 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let square = to_square(uv, vec2f(0.0)) * rows;
    // Bending the whole grid hides the rows.
    let p = square + 1.5 + vec2f(0.0, disorder * (fold(square.xx * 0.5).x - 0.5) * (fold(square.yy * 0.37).x - 0.5) * 2.0);
    let cell = vec2f(floor(p.x - 0.5), floor(p.y));
    let columns = cell.x + vec3f(0.0, 1.0, 2.0);
    let top = columns + (corners_at(vec2i(cell)).xyz - 0.5) * disorder;
    let bottom = columns + (corners_at(vec2i(cell) + vec2i(0, 1)).xyz - 0.5) * disorder;
    let down = fract(p.y);
    let right = p.x > mix(top.y, bottom.y, down);
    let quad = select(vec4f(top.xy, bottom.xy), vec4f(top.yz, bottom.yz), right);
    let dice = random3(vec3i(vec2i(cell) + vec2i(i32(right), 0), 4));
    // The diagonal's ends, at the top and the bottom.
    let diagonal = select(quad.xw, quad.yz, dice.x > 0.5);
    let beyond = p.x > mix(diagonal.x, diagonal.y, down);
    let upper = beyond != (dice.x > 0.5);
    let third = select(select(quad.z, quad.w, beyond), select(quad.x, quad.y, beyond), upper);
    let middle = vec2f(diagonal.x + diagonal.y + third, 3.0 * cell.y + select(2.0, 1.0, upper)) / 3.0;
    let colour = source(from_square((middle - 1.5) / rows, vec2f(0.0)));
    return vec4f(colour.rgb * (1.0 + facets * 2.0 * (select(dice.y, dice.z, upper) - 0.5)), colour.a);
}
