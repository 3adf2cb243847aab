//! The meshes of mesh passes, with tangent frames worked out from positions and texture coordinates.
//!
//! `y` is up and `z` is towards the viewer. `v` runs down the picture, as it does in every filter.

use crate::filter::TEXELS_PER_VERTEX;
use crate::{Error, Result};
use std::array::from_fn;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub type Vector = [f32; 3];

/// A row of a mesh's image holds four triangles.
pub const IMAGE_WIDTH: u32 = 12 * TEXELS_PER_VERTEX as u32;
/// Numbers in the image run from minus this to plus this.
const RANGE: f32 = 4.0;
const ARROW_LENGTH: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    pub position: Vector,
    pub normal: Vector,
    /// Unit vectors along growing `u` and `v`, at right angles to the normal and to each other.
    pub tangent: Vector,
    pub binormal: Vector,
    pub uv: [f32; 2],
    /// 0 for the surface, and 1, 2 and 3 for the arrows that show the tangent, binormal and normal.
    pub part: u8,
}

/// `a·s + b·t`
fn blend(a: Vector, s: f32, b: Vector, t: f32) -> Vector {
    from_fn(|axis| a[axis] * s + b[axis] * t)
}

fn step(from: Vector, along: Vector, distance: f32) -> Vector {
    blend(from, 1.0, along, distance)
}

pub fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross(a: Vector, b: Vector) -> Vector {
    from_fn(|axis| a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3])
}

fn unit(a: Vector) -> Option<Vector> {
    let length = dot(a, a).sqrt();
    length.is_normal().then(|| a.map(|value| value / length))
}

/// `∂P/∂u` and `∂P/∂v` on a triangle, unless its texture coordinates lie on a line.
pub fn derivatives([first, second, third]: [Vertex; 3]) -> Option<[Vector; 2]> {
    let [e1, e2] = [second, third].map(|corner| step(corner.position, first.position, -1.0));
    let [[s1, t1], [s2, t2]] = [second, third].map(|corner| [corner.uv[0] - first.uv[0], corner.uv[1] - first.uv[1]]);
    let area = s1 * t2 - s2 * t1;
    // Relative to the edges, so that a small triangle is as good as a large one.
    let is_sound = area.abs() > 1e-6 * (s1 * s1 + t1 * t1 + s2 * s2 + t2 * t2);
    is_sound.then(|| [blend(e1, t2 / area, e2, -t1 / area), blend(e2, s1 / area, e1, -s2 / area)])
}

/// The orthonormal tangent and binormal nearest to these derivatives, of the same handedness. Zeros give any frame.
pub fn frame(normal: Vector, [along_u, along_v]: [Vector; 2]) -> [Vector; 2] {
    let flattened = step(along_u, normal, -dot(along_u, normal));
    let is_sound = dot(flattened, flattened) > 1e-6 * dot(along_u, along_u);
    let any = cross(normal, if normal[0].abs() < 0.6 { [1.0, 0.0, 0.0] } else { [0.0, 1.0, 0.0] });
    let tangent = unit(if is_sound { flattened } else { any }).unwrap_or_default();
    let binormal = cross(normal, tangent);
    [tangent, if dot(binormal, along_v) < 0.0 { binormal.map(|value| -value) } else { binormal }]
}

/// Gives each vertex the frame of the triangles around it. A vertex on a mirror line must be there once for each side.
pub fn add_frames(vertices: &mut [Vertex], triangles: &[[usize; 3]]) {
    let mut sums = vec![[[0.0; 3]; 2]; vertices.len()];
    for triangle in triangles {
        let Some(found) = derivatives(triangle.map(|index| vertices[index])) else { continue };
        for &index in triangle {
            sums[index] = from_fn(|which| step(sums[index][which], found[which], 1.0));
        }
    }
    for (vertex, sum) in vertices.iter_mut().zip(sums) {
        [vertex.tangent, vertex.binormal] = frame(vertex.normal, sum);
    }
}

/// Three vertices for each triangle.
#[derive(Default)]
pub struct Mesh(pub Vec<Vertex>);

impl Mesh {
    pub fn named(name: &str) -> Result<Self> {
        let mut mesh = Mesh::default();
        let flat = |u: f32, v: f32, size: f32, z: f32| [size * (2.0 * u - 1.0), size * (1.0 - 2.0 * v), z];
        let facing =
            |position, [u, v]: [f32; 2]| Vertex { position, normal: [0.0, 0.0, 1.0], uv: [u, v], ..Vertex::default() };
        match name {
            "plane" => mesh.add_patch([8, 6], 2, |u, v| facing(flat(u, v, 1.0, 0.0), [u, v])),
            "cube" => {
                for [yaw, pitch] in [[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [3.0, 0.0], [0.0, 1.0], [0.0, -1.0]] {
                    mesh.add_patch([4, 4], 2, |u, v| {
                        turned(facing(flat(u, v, 0.7, 0.7), [u, v]), yaw * FRAC_PI_2, pitch * FRAC_PI_2)
                    });
                }
            }
            "sphere" => mesh.add_lathe(|v| (0.0, 1.12, PI * (0.5 - v), 0.0)),
            "torus" => mesh.add_lathe(|v| (0.82, 0.4, TAU * (0.5 - v), 0.0)),
            "cylinder" => {
                mesh.add_lathe(|v| (0.0, 0.72, 0.0, 0.85 - 1.7 * v));
                for pitch in [FRAC_PI_2, -FRAC_PI_2] {
                    mesh.add_patch([2 * LATHE_STEPS, 2], 16, |around, out| {
                        let (sin, cos) = (around * TAU).sin_cos();
                        let (u, v) = (0.5 + 0.5 * out * cos, 0.5 + 0.5 * out * sin);
                        turned(facing(flat(u, v, 0.72, 0.85), [u, v]), 0.0, pitch)
                    });
                }
            }
            _ => return Err(Error::new("filter", "The meshes are plane, cube, sphere, cylinder and torus.")),
        }
        Ok(mesh)
    }

    /// Spins an outline about the `y` axis. For each `v` it gives a ring's radius, and a point beside that ring: its
    /// distance, its angle upwards, and the ring's height. The far half mirrors the picture, so that there is no seam.
    fn add_lathe(&mut self, outline: impl Fn(f32) -> (f32, f32, f32, f32)) {
        for side in [1.0, -1.0] {
            self.add_patch([LATHE_STEPS; 2], 8, |u, v| {
                let (ring, distance, angle, height) = outline(v);
                let normal = [0.0, angle.sin(), angle.cos()];
                let position = step([0.0, height, ring], normal, distance);
                turned(Vertex { position, normal, uv: [u, v], ..Vertex::default() }, side * PI * u - FRAC_PI_2, 0.0)
            });
        }
    }

    /// A grid of cells over the unit square, with arrows at vertices that are `spacing` cells apart.
    fn add_patch(&mut self, [columns, rows]: [usize; 2], spacing: usize, at: impl Fn(f32, f32) -> Vertex) {
        let stride = columns + 1;
        let cells = || (0..stride * (rows + 1)).map(|index| (index, index % stride, index / stride));
        let mut vertices: Vec<_> =
            cells().map(|(_, x, y)| at(x as f32 / columns as f32, y as f32 / rows as f32)).collect();
        let triangles: Vec<_> = cells()
            .filter(|&(_, x, y)| x < columns && y < rows)
            .flat_map(|(index, ..)| {
                [[index, index + stride, index + 1], [index + 1, index + stride, index + stride + 1]]
            })
            .collect();
        add_frames(&mut vertices, &triangles);
        self.0.extend(triangles.as_flattened().iter().map(|&index| vertices[index]));
        for (index, x, y) in cells() {
            if x % spacing == spacing / 2 && y % spacing == spacing.min(rows) / 2 {
                self.add_arrows(vertices[index]);
            }
        }
    }

    fn add_arrows(&mut self, vertex: Vertex) {
        const SIDES: usize = 6;
        /// The distance along an arrow, and its radius there.
        const OUTLINE: [[f32; 2]; 4] = [[0.0, 0.05], [0.68, 0.05], [0.68, 0.14], [1.0, 0.0]];
        let foot = step(vertex.position, vertex.normal, 0.015);
        let axes = [vertex.tangent, vertex.binormal, vertex.normal];
        for axis in 0..3 {
            let corner = |ring: usize, side: usize| {
                let (sin, cos) = (side as f32 * TAU / SIDES as f32).sin_cos();
                let normal = blend(axes[(axis + 1) % 3], cos, axes[(axis + 2) % 3], sin);
                let position = step(foot, blend(axes[axis], OUTLINE[ring][0], normal, OUTLINE[ring][1]), ARROW_LENGTH);
                Vertex { position, normal, part: axis as u8 + 1, ..vertex }
            };
            for (ring, side) in (0..3 * SIDES).map(|index| (index / SIDES, index % SIDES)) {
                self.0
                    .extend([[0, 0], [0, 1], [1, 0], [1, 0], [0, 1], [1, 1]].map(|[r, s]| corner(ring + r, side + s)));
            }
        }
    }
}

/// Cells along each half of a round shape.
const LATHE_STEPS: usize = 32;

/// Tips the front upwards by `pitch`, then turns it to the right by `yaw`.
fn turned(vertex: Vertex, yaw: f32, pitch: f32) -> Vertex {
    let turn = |[x, y, z]: Vector| {
        let (y, z) = (y * pitch.cos() + z * pitch.sin(), z * pitch.cos() - y * pitch.sin());
        [x * yaw.cos() + z * yaw.sin(), y, z * yaw.cos() - x * yaw.sin()]
    };
    Vertex { position: turn(vertex.position), normal: turn(vertex.normal), ..vertex }
}

/// A mesh as RGBA rows of [`IMAGE_WIDTH`] texels. Each texel is one 24-bit number, and opaque, so that no browser's
/// handling of alpha can change it.
pub fn image(name: &str) -> Result<Vec<u8>> {
    let mut rgba = Vec::new();
    for Vertex { position, normal, tangent, binormal, uv: [u, v], part } in Mesh::named(name)?.0 {
        let numbers = [position, normal, tangent, binormal, [u, v, part.into()]];
        for number in numbers.as_flattened().iter().chain(&[0.0]) {
            let [_, high, middle, low] = (((number / RANGE + 1.0) * 8_388_608.0) as u32).to_be_bytes();
            rgba.extend([high, middle, low, 255]);
        }
    }
    // The last row ends in triangles with no area.
    rgba.resize(rgba.len().next_multiple_of(IMAGE_WIDTH as usize * 4), 255);
    Ok(rgba)
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_name = meshBytes)]
    pub fn mesh_bytes(name: &str) -> Result<Vec<u8>, String> {
        super::image(name).map_err(|error| error.message)
    }

    #[wasm_bindgen(js_name = meshWidth)]
    pub fn mesh_width() -> u32 {
        super::IMAGE_WIDTH
    }
}
