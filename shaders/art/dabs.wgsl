//! title: Dabs
//! category: Art
//! reads: 2
//! number rows = 48 in 10..160 : Dabs in a height of the picture
//! number variety = 0.35 in 0..1 : How far each dab strays from the true colour
//! number size = 0.5 in 0.2..0.5 : The radius of a dab, as a share of its cell
//! pass paints: width = min(2 * rows, drawn_height / 3) * width / height, height = min(2 * rows, drawn_height / 3)
//
// Seurat put dots of unmixed colour side by side, and left the mixing to the eye. Each dab here has a random error in its
// colour, but the errors average to nothing, so from across the room the picture is right.
//
// Three grids of dots lie over each other, each turned and shifted so that no rows show. A pixel finds the topmost dot
// that covers it, and reads the picture at that dot's middle.
//
// - [Confetti](#rows=22,+variety=1,+size=0.4).
// - [Fine and faithful](#rows=110,+variety=0.15).

const NEXT_LAYER = mat2x2f(0.857167, 0.515038, -0.515038, 0.857167);

fn shade_paints(uv: vec2f) -> vec4f {
    let rgb = source(uv).rgb;
    let error = random3(vec3i(vec2i(uv * paints_size), 1)) - 0.5;
    return vec4f(mix(vec3f(luma(rgb)), rgb, 1.35) + 0.04 + 0.8 * variety * error, 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let count = legible(rows, 6.0);
    let p = to_square(uv, vec2f(0.5));
    let here = source(uv);
    var painted = mix(here.rgb, vec3f(0.96, 0.93, 0.85), 0.45);
    var turn = NEXT_LAYER;
    for (var layer = 0.0; layer < 3.0; layer += 1.0) {
        let offset = fract(turn * p * count + 0.37 * layer) - 0.5;
        let middle = from_square(p - offset * turn / count, vec2f(0.5));
        let radius = size * (1.0 - 0.14 * layer);
        painted = mix(painted, paints_at(vec2i(middle * paints_size + 0.013)).rgb, cover((radius - length(offset)) / count));
        turn = NEXT_LAYER * turn;
    }
    return vec4f(painted, here.a);
}
