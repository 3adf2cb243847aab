//! title: Halftone
//! category: Art
//! reads: 5
//! number rows = 72 in 10..200 : Dots in a height of the picture
//! choice inks = cmyk in cmyk one : Four inks, or only one
//! number angle = 45 in 0..90 : The slant of the darkest ink's grid, in degrees
//! colour ink = #14121a : The darkest ink
//! colour paper = #fffaf0 : The paper
//! pass soft: width = min(drawn_width, 180 * width / height), height = min(drawn_height, 180)
//
// A press cannot print grey, only ink or no ink. So it prints dots whose *area* is the darkness, and your eye does the
// averaging. Lay an egg-box of hills over the picture, and put ink wherever the darkness is higher than the hill.
//
// Colour takes four such screens. Each is turned $30^\circ$ from the last, because grids that nearly agree beat against
// each other in a large *moiré*. At $30^\circ$ the beat shrinks to a little rosette. Pale yellow gets the angle left over.
//
// - [A newspaper](#inks=one,+paper=#eee8d8).
// - [Look through a loupe](#rows=20) at the rosettes.

fn shade_soft(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        sum += source(uv + quarter(i) / soft_size);
    }
    return sum / 4.0;
}

fn shade(uv: vec2f) -> vec4f {
    let rgb = soft(uv).rgb;
    // Black takes over the part that the three colours would share.
    let black = 0.95 * saturate(1.0 - max(rgb.r, max(rgb.g, rgb.b)) / 0.75);
    let wanted = select(vec4f(saturate(0.92 - rgb / (1.0 - black)), black), vec4f(0.0, 0.0, 0.0, 1.0 - luma(rgb)), inks == inks_one);
    let count = legible(rows, 5.0);
    let p = rotate(to_square(uv, vec2f(0.5)) * count, radians(angle));
    // The four grids at once: turned by -30, 30, -45 and 0 degrees.
    let c = vec4f(0.866025, 0.866025, 0.707107, 1.0);
    let s = vec4f(-0.5, 0.5, -0.707107, 0.0);
    let x = fract(c * p.x - s * p.y) - 0.5;
    let y = fract(s * p.x + c * p.y) - 0.5;
    // A dot of area a has a radius of √(a / π). The last term closes the gaps once the dots touch.
    let radius = sqrt(wanted / PI) + 0.2 * wanted * wanted * wanted * wanted;
    let pixels = drawn_size.y / count;
    let inked = saturate((radius - sqrt(x * x + y * y)) * pixels + 0.5) * saturate(radius * pixels);
    let coloured = paper.rgb * mix(vec3f(1.0), vec3f(0.0, 0.7, 0.95), inked.x) * mix(vec3f(1.0), vec3f(0.97, 0.1, 0.6), inked.y)
        * mix(vec3f(1.0), vec3f(1.0, 0.96, 0.05), inked.z);
    return vec4f(mix(coloured, ink.rgb, inked.w), source(uv).a);
}
