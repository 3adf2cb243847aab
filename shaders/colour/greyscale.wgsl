//! title: Greyscale
//! category: Colour
//! reads: 1
//! number amount = 1 in 0..1 : How much of the colour to take away
//! choice weights = eye in eye equal red green blue : What each channel counts for
//
// The eye is ten times as sensitive to a screen's green as to its blue, so a fair grey is a weighted sum:
//
// $$Y = 0.2126\,R + 0.7152\,G + 0.0722\,B$$
//
// Other weights do what coloured glass does in front of black-and-white film.
//
// - [Equal weights](#weights=equal) make leaves too dark and skies too pale.
// - [Red alone](#weights=red) smooths skin and blackens the sky.
// - [Blue alone](#weights=blue) is all that Victorian plates could see. Every freckle shows.

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    var share = vec3f(vec3i(weights) == vec3i(weights_red, weights_green, weights_blue));
    share = select(share, vec3f(1.0 / 3.0), weights == weights_equal);
    share = select(share, vec3f(0.2126, 0.7152, 0.0722), weights == weights_eye);
    return vec4f(mix(colour.rgb, vec3f(dot(colour.rgb, share)), amount), colour.a);
}
