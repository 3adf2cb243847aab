//! title: Lens
//! category: Warp
//! reads: 1
//! choice model = equidistant in equidistant stereographic brown-conrady : How the lens is described
//! choice shape = barrel in barrel pincushion : Whether straight lines bow outwards or inwards
//! number field = 130 in 1..175 : The angle of view from corner to corner, in degrees, for the two fisheye models
//! number k1 = 0.4 in -1..1 when model=brown-conrady : The radial term in r²
//! number k2 = 0 in -1..1 when model=brown-conrady : The radial term in r⁴
//! number p1 = 0 in -0.2..0.2 when model=brown-conrady : The tilt of the lens, up and down
//! number p2 = 0 in -0.2..0.2 when model=brown-conrady : The tilt of the lens, from side to side
//! number zoom = 1 in 0.25..4 : Enlarges the result
//! number grid = 0 in 0..1 : Draws straight lines on the source, to show them bend
//
// A lens is a rule for how far from the centre a ray at angle $\theta$ lands. A pinhole has $r = \tan\theta$, the only
// rule that keeps lines straight. Fisheyes give that up to see wider: *equidistant* has $r = \theta$, and
// *stereographic* has $r = 2\tan(\theta / 2)$, which keeps small shapes true. The filter finds $\theta$ by one rule and
// reads the source by the other, with $r = 1$ at the corners. Pincushion is the same thing backwards.
//
// Camera calibration does not guess the rule, but fits the *Brown-Conrady* polynomial to it:
//
// $$x' = x\,(1 + k_1 r^2 + k_2 r^4) + 2 p_1 x y + p_2\,(r^2 + 2x^2)$$
//
// and likewise for $y$. Here it gives the place to read, as it does when a photo is corrected.
//
// - [Watch the lines bend](#grid=1), then [bend them the other way](#grid=1,+shape=pincushion).
// - [Stereographic](#grid=1,+model=stereographic) squeezes the edges less.
// - [Terms of opposite sign](#grid=1,+model=brown-conrady,+k1=0.7,+k2=-0.7) make "moustache" distortion.

fn fisheye_place(p: vec2f) -> vec2f {
    let r = max(length(p), 1e-4);
    let widest = radians(field) / 2.0;
    let stereo = model == model_stereographic;
    let rim = select(widest, tan(widest / 2.0), stereo);
    if shape == shape_barrel {
        let theta = select(r * rim, 2.0 * atan(r * rim), stereo);
        return p / r * tan(min(theta, 1.57)) / tan(widest);
    }
    let slope = r * tan(widest);
    return p / r * select(atan(slope), slope / (1.0 + sqrt(1.0 + slope * slope)), stereo) / rim;
}

fn polynomial_place(p: vec2f) -> vec2f {
    let r2 = dot(p, p);
    let tilt = 2.0 * vec2f(p1, p2) * p.x * p.y + vec2f(p2, p1) * (r2 + 2.0 * p * p);
    return p + select(-1.0, 1.0, shape == shape_barrel) * (p * r2 * (k1 + k2 * r2) + tilt);
}

fn shade(uv: vec2f) -> vec4f {
    let to_corner = 0.5 * length(resolution) / resolution.y;
    let p = to_square(uv, vec2f(0.5)) / to_corner / zoom;
    let q = select(fisheye_place(p), polynomial_place(p), model == model_brown_conrady) * to_corner;
    let colour = source(from_square(q, vec2f(0.5)));
    let margin = 0.5 * resolution / resolution.y - abs(q);
    let from_line = abs(fract(q * 10.0 + 0.5) - 0.5) / 10.0;
    let ruled = mix(colour.rgb, vec3f(1.0, 0.9, 0.1), grid * cover(0.002 - min(from_line.x, from_line.y)));
    return vec4f(ruled * cover(min(margin.x, margin.y) + 1.0 / drawn_size.y), colour.a);
}
