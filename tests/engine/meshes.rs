//! Tangent frames, against derivatives that are known beforehand.

use funhouse::tools::mesh::{self, Mesh, Vector, Vertex, cross, dot};
use std::array::from_fn;

fn unit(a: Vector) -> Vector {
    a.map(|value| value / dot(a, a).sqrt())
}

fn assert_orthonormal(Vertex { normal, tangent, binormal, .. }: Vertex) {
    for [a, b] in [[normal, tangent], [tangent, binormal], [binormal, normal]] {
        assert!((dot(a, a) - 1.0).abs() < 1e-3 && dot(a, b).abs() < 1e-3, "{normal:?} {tangent:?} {binormal:?}");
    }
}

/// A triangle on the plane `u·along_u + v·along_v`.
fn triangle([along_u, along_v]: [Vector; 2], normal: Vector, uvs: [[f32; 2]; 3]) -> [Vertex; 3] {
    uvs.map(|[u, v]| {
        let position = from_fn(|axis| u * along_u[axis] + v * along_v[axis]);
        Vertex { position, normal, uv: [u, v], ..Vertex::default() }
    })
}

#[test]
fn tangents_match_the_analytic_derivatives_of_random_triangles_either_way_round() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut signed = move || random.f32() * 2.0 - 1.0;
    let mut checked = 0;
    for case in 0..2000 {
        let expected: [Vector; 2] = from_fn(|_| from_fn(|_| signed()));
        let size = [1.0, 1e-4][case / 2 % 2];
        let [a, b, c]: [[f32; 2]; 3] = from_fn(|_| from_fn(|_| signed() * size));
        let area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
        let across = cross(expected[0], expected[1]);
        if area.abs() < 0.05 * size * size || dot(across, across) < 0.01 {
            continue;
        }
        // With the normal on the other side, the texture is mirrored.
        let normal = unit(across).map(|value| value * [1.0, -1.0][case % 2]);
        let mut corners = triangle(expected, normal, [a, b, c]);
        let found = mesh::derivatives(corners).unwrap();
        for (found, expected) in found.as_flattened().iter().zip(expected.as_flattened()) {
            assert!((found - expected).abs() < 1e-3, "{found} for {expected}");
        }
        mesh::add_frames(&mut corners, &[[0, 1, 2]]);
        assert_orthonormal(corners[0]);
        assert!(dot(corners[0].tangent, unit(expected[0])) > 0.9999);
        assert!(dot(corners[0].binormal, expected[1]) > 0.0, "the handedness is lost");
        checked += 1;
    }
    assert!(checked > 1500);
}

#[test]
fn degenerate_triangles_get_an_orthonormal_frame() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..500 {
        let normal = unit(from_fn(|_| random.f32() - 0.5));
        let plane: [Vector; 2] = from_fn(|_| cross(normal, from_fn(|_| random.f32() - 0.5)));
        let [u, v] = [random.f32(), random.f32()];
        let sound = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]];
        let on_a_line = triangle(plane, normal, [[0.0, 0.0], [u, v], [u * 0.5, v * 0.5]]);
        let one_uv = triangle(plane, normal, sound).map(|corner| Vertex { uv: [u, v], ..corner });
        assert!(mesh::derivatives(on_a_line).is_none() && mesh::derivatives(one_uv).is_none());
        let one_position = triangle([[0.0; 3]; 2], normal, sound);
        let edge_on = triangle([normal, plane[1]], normal, sound);
        for mut corners in [on_a_line, one_uv, one_position, edge_on] {
            mesh::add_frames(&mut corners, &[[0, 1, 2]]);
            corners.into_iter().for_each(assert_orthonormal);
        }
    }
}

#[test]
fn round_meshes_have_their_analytic_tangents_and_a_mirrored_far_half() {
    for name in ["sphere", "cylinder", "torus"] {
        let mut hands = [0, 0];
        for vertex in Mesh::named(name).unwrap().0.into_iter().filter(|vertex| vertex.part == 0) {
            assert_orthonormal(vertex);
            let [x, _, z] = vertex.position;
            let is_cap = name == "cylinder" && vertex.normal[1] != 0.0;
            if !is_cap && z.abs() > 0.1 {
                // `u` runs from left to right along a circle about the `y` axis, on both halves.
                assert!(dot(vertex.tangent, unit([z.abs(), 0.0, -x * z.signum()])) > 0.998, "{name} {vertex:?}");
                let is_mirrored = dot(cross(vertex.tangent, vertex.binormal), vertex.normal) > 0.0;
                assert_eq!(is_mirrored, z < 0.0, "{name} {vertex:?}");
                hands[usize::from(is_mirrored)] += 1;
            }
        }
        assert!(hands[0] > 1000 && hands[1] > 1000);
    }
}

#[test]
fn a_mesh_pass_that_cannot_work_is_refused_by_name() {
    let mut engine = crate::pictures::engine();
    let shaders = "struct Varyings { @builtin(position) clip: vec4f }
        fn vertex_scene(index: u32) -> Varyings { return Varyings(vec4f(0.0)); }
        fn shade_scene(at: Varyings) -> vec4f { return at.clip; }
        fn shade(uv: vec2f) -> vec4f { return scene(uv); }";
    let code = |options: &str| format!("//! choice shape = teapot in teapot\n//! pass scene: {options}\n{shaders}");
    for (options, cause) in [("mesh = other", "name of a choice"), ("mesh = shape, format = half", "no “format”")] {
        let error = engine.define("model", &code(options)).unwrap_err();
        assert!(error.message.contains(cause) && error.line == Some(2), "{error}");
    }
    engine.define("model", &code("mesh = shape")).unwrap();
    let error = engine.apply("model", &crate::pictures::small_photo()).err().unwrap();
    assert!(error.message.contains("The meshes are plane"), "{error}");
}
