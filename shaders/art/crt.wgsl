//! title: CRT
//! category: Art
//! reads: 1
//! number lines = 120 in 20..480 : Scan lines from top to bottom
//! number curve = 0.12 in 0..0.5 : How much the glass bulges
//! number mask = 0.35 in 0..1 : How clearly the red, green and blue stripes show
//! number hum = 0.12 in 0..0.6 : The dark band that rolls up the screen
//
// A television tube draws with one beam, a line at a time, so the picture is read only at the middle of each line. A
// brighter beam is a *fatter* one: the gaps show in the shadows and close up in the highlights. The beam lights stripes of
// red, green and blue phosphor, and the glass bulges like a barrel.
//
// Artists drew for this. Old games look harsh on a flat panel because the tube did their smoothing.
//
// - [Press your nose to it](#lines=40,+mask=1).
// - [A flat studio monitor](#curve=0,+lines=240,+hum=0).

fn shade(uv: vec2f) -> vec4f {
    let n = 2.0 * uv - 1.0;
    let bent = n * (1.0 + curve * n.yx * n.yx);
    let place = 0.5 + 0.5 * bent;
    let count = legible(lines, 3.5);
    let colour = source(vec2f(place.x, (floor(place.y * count) + 0.5) / count));
    let off_beam = 2.0 * abs(fract(place.y * count) - 0.5);
    let beam = 1.3 - off_beam * off_beam * (3.0 - 2.0 * off_beam) * (1.0 - 0.55 * colour.rgb);
    // A whole number of drawn pixels to a stripe, or they would beat against each other.
    let triad = 3.0 * max(floor(drawn_size.y / count / 3.0), 1.0);
    let stripes = 1.0 + mask * (2.0 * rainbow((uv.x * drawn_size.x - 0.5) / triad) - 0.85);
    let band = 1.0 - hum * smoothstep(0.3, 1.0, fold(vec2f(2.0 * fract(place.y * 0.7 + time * 0.15))).x);
    let corner = max((abs(bent) - 1.0) * resolution / resolution.y / 2.0 + 0.06, vec2f(0.0));
    let glass = smoothstep(0.0, 0.012, 0.06 - length(corner)) * (1.0 - 0.18 * dot(bent, bent));
    return vec4f((colour.rgb + 0.04) * beam * stripes * band * glass, colour.a);
}
