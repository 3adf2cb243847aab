//! title: Gradient
//! category: Colour
//! reads: 1
//! colour start = #ff2d95 : The colour on one side
//! colour end = #19d3ff : The colour on the other
//! number angle = 10 in -180..180 : The direction from one to the other, in degrees
//! choice blend = overlay in overlay multiply screen : How it meets the picture
//! number amount = 0.9 in 0..1 : How strong it is
//
// Three *blend modes* from any paint program. Multiply, $CG$, is a coloured gel over the lens, and can only darken.
// Screen, $1 - (1 - C)(1 - G)$, is a second projector on the same wall, and can only lighten. Overlay multiplies the
// shadows and screens the highlights, so black and white stay put and only the tones between are dyed.
//
// - [A sunset filter](#start=#ff7a2f,+end=#fff,+angle=90,+blend=multiply).
// - [Haze](#blend=screen,+amount=0.6).

fn shade(uv: vec2f) -> vec4f {
    let colour = source(uv);
    let gel = mix(start, end, smoothstep(-0.4, 0.4, rotate(uv - 0.5, -radians(angle)).x));
    let darker = colour.rgb * gel.rgb;
    let lighter = colour.rgb + gel.rgb - darker;
    let overlaid = select(2.0 * lighter - 1.0, 2.0 * darker, colour.rgb < vec3f(0.5));
    let blended = select(select(overlaid, darker, blend == blend_multiply), lighter, blend == blend_screen);
    return vec4f(mix(colour.rgb, blended, amount * gel.a), colour.a);
}
