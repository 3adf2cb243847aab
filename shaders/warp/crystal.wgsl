//! title: Crystal ball
//! category: Warp
//! reads: 1
//! number radius = 0.44 in 0.1..1 : The size of the ball, in heights of the picture
//! number depth = 0.9 in 0..5 : How far behind it the picture is, in radii
//! number refraction = 1.3 in 1..2.5 : How much it bends light: water is 1.33 and diamond 2.42
//! number gloom = 0.65 in 0..1 : How dark the rest of the room is
//! point centre = 0.5 0.5 in 0..1 : Where the ball is
//
// A ray tracer with one ray. At distance $r$ from the middle of a unit ball, its surface is at a height of
// $\sqrt{1 - r^2}$, and that point is also its normal. Snell's law bends the ray there,
//
// $$\sin\theta_1 = n \sin\theta_2$$
//
// and it carries on to the picture behind. The rim shines because any surface is a mirror at a grazing angle.
//
// - [Move the picture beyond the focus](#depth=5,+refraction=1.9), and it turns upside down, as in a real ball.
// - [A drop of water](#radius=0.2,+gloom=0,+depth=1.5) to drag about.

fn shade(uv: vec2f) -> vec4f {
    let p = to_square(uv, centre) / radius;
    let inside = cover((1.0 - length(p)) * radius);
    let normal = vec3f(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    let ray = refract(vec3f(0.0, 0.0, -1.0), normal, 1.0 / refraction);
    let behind = p + ray.xy / max(-ray.z, 0.05) * (normal.z + depth);
    let colour = source(select(uv, fold(from_square(behind * radius * 1.7, centre)), inside > 0.5));
    let grazing = (1.0 - normal.z) * (1.0 - normal.z);
    let glint = smoothstep(0.975, 1.0, dot(normal, vec3f(-0.55, -0.6, 0.581)));
    let ball = mix(colour.rgb, vec3f(0.75, 0.85, 1.0), grazing * (0.6 + 0.3 * p.y)) + 0.7 * glint;
    return vec4f(mix(colour.rgb * (1.0 - gloom), ball, inside), colour.a);
}
