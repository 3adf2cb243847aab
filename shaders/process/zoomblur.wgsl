//! title: Zoom blur
//! category: Process
//! reads: 7
//! number amount = 0.3 in 0..1 : How far the lens zooms during the exposure
//! number spin = 0 in -60..60 : How far the camera turns, in degrees
//! number clear = 0.15 in 0..0.6 : The radius that stays sharp, in heights of the picture
//! point centre = 0.5 0.5 in 0..1 : Where you are heading
//! pass coarse: width = min(drawn_width, 240 * width / height), height = min(drawn_height, 240)
//! pass fine: width = coarse_width, height = coarse_height
//
// Zoom while the shutter is open, and each point draws a streak away from the centre. To imitate it, average reads along
// that line. A smooth streak takes dozens, but two passes multiply: six reads far apart, then six of *that* close
// together to fill the gaps, give 36 for the price of 12.
//
// - [Hyperspace](#amount=0.9,+clear=0.05).
// - [Turn instead of zooming](#amount=0,+spin=25).

const TAPS = 6.0;

fn defocus(p: vec2f) -> f32 {
    return smoothstep(clear, clear + 0.3, length(p));
}

// The zoom and turn of one step, as a matrix.
fn stride(p: vec2f, share: f32) -> mat2x2f {
    let part = share * defocus(p);
    let x = rotate(vec2f(exp(-amount * part), 0.0), radians(spin) * part);
    return mat2x2f(x, vec2f(-x.y, x.x));
}

fn shade_coarse(uv: vec2f) -> vec4f {
    var p = to_square(uv, centre);
    let onwards = stride(p, 1.0 / TAPS);
    var sum = vec4f(0.0);
    for (var i = 0.0; i < TAPS; i += 1.0) {
        sum += weighted(source(from_square(p, centre)));
        p = onwards * p;
    }
    return sum / TAPS;
}

fn shade_fine(uv: vec2f) -> vec4f {
    var p = to_square(uv, centre);
    let onwards = stride(p, 1.0 / (TAPS * TAPS));
    var sum = vec4f(0.0);
    for (var i = 0.0; i < TAPS; i += 1.0) {
        sum += coarse(from_square(p, centre));
        p = onwards * p;
    }
    return sum / TAPS;
}

fn shade(uv: vec2f) -> vec4f {
    let streak = defocus(to_square(uv, centre)) * (amount + abs(radians(spin)));
    return unweighted(mix(weighted(source(uv)), fine(uv), saturate(30.0 * streak)));
}
