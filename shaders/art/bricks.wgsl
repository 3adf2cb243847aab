//! title: Toy bricks
//! category: Art
//! reads: 1
//! integer rows = 32 in 6..100 : Studs in a height of the picture
//! choice colours = toybox in toybox any : Only the colours that bricks come in, or any
//! number relief = 1 in 0..2 : How much the studs stand out
//! pass tiles: width = min(rows, drawn_height / 7) * width / height, height = min(rows, drawn_height / 7)
//
// A mosaic, with two more steps. Each tile takes the *nearest* colour that the toy box has, by trying them all; that
// is done once for a tile, not for each pixel. Then the stud is faked with light alone: a ring that is bright towards the
// top left, and a shadow that falls the other way.
//
// - [Allow any colour](#colours=any).
// - [Flatten it](#relief=0), and see how much the light was doing.

const TOYBOX = array<u32, 20>(
    0x15181du, 0x4a4d52u, 0x85898fu, 0xbcc0c6u, 0xf6f6f2u, 0xc91a12u, 0x7a1518u, 0xf57d20u, 0xf7cf2eu, 0xf3c9a5u,
    0xcf9163u, 0x8f5a32u, 0x53301cu, 0xd9c391u, 0x237a3cu, 0x8fbf34u, 0x1b3d24u, 0x1257b5u, 0x7fb5e3u, 0xe58cb8u,
);

fn shade_tiles(uv: vec2f) -> vec4f {
    var mean = vec4f(0.0);
    for (var i = 0; i < 4; i++) {
        mean += source(uv + quarter(i) / tiles_size) / 4.0;
    }
    let wanted = mix(vec3f(luma(mean.rgb)), mean.rgb, 1.3);
    var best = vec3f(9.0);
    for (var i = 0; i < 20; i++) {
        let brick = hex(TOYBOX[i]);
        best = select(best, brick, distance(brick, wanted) < distance(best, wanted));
    }
    return vec4f(select(best, wanted, colours == colours_any), mean.a);
}

fn shade(uv: vec2f) -> vec4f {
    let tile = tiles_at(vec2i(uv * tiles_size));
    let p = fract(uv * tiles_size) - 0.5;
    let stud = cover((0.3 - length(p)) / tiles_size.y);
    let shadow = (1.0 - stud) * saturate((0.36 - length(p - 0.06)) * 9.0);
    let rim = stud * smoothstep(0.18, 0.3, length(p)) * -(p.x + p.y);
    let bevel = dot(smoothstep(vec2f(0.38), vec2f(0.5), abs(p)), -0.08 - 0.32 * p);
    let light = relief * (0.9 * rim - 0.4 * shadow + bevel);
    return vec4f(tile.rgb * (1.0 + light) + 0.35 * max(light, 0.0), tile.a);
}
