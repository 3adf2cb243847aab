//! title: Crop
//! category: Warp
//! reads: 1
//! rect area = 0.22 0.15 0.56 0.7 : The part to keep
//! choice fit = cover in cover contain stretch stay : How it fills the frame; what it leaves bare is transparent
//
// Cropping is the simplest warp, a scale and a shift: $uv \to o + s \cdot uv$. The only question is what to do when the
// part is not the shape of the frame. The answers are those of CSS's `object-fit`.
//
// - [Cover](#area=0.35+0.1+0.3+0.8) takes the smaller of the two scales, and loses some of the part.
// - [Contain](#area=0.35+0.1+0.3+0.8,+fit=contain) takes the larger, and leaves some of the frame bare.
// - [Stretch](#area=0.35+0.1+0.3+0.8,+fit=stretch) takes both, and loses the proportions.
// - [Stay](#fit=stay) moves nothing, and only cuts.

fn shade(uv: vec2f) -> vec4f {
    let size = max(area.zw, 1.0 / resolution);
    let middle = area.xy + size / 2.0;
    let even = select(max(size.x, size.y), min(size.x, size.y), fit == fit_cover);
    let place = select(middle + (uv - 0.5) * select(vec2f(even), size, fit == fit_stretch), uv, fit == fit_stay);
    let colour = source(place);
    return vec4f(colour.rgb, colour.a * f32(all(abs(place - middle) <= size / 2.0)));
}
