//! The layout of a plan's uniforms: the values that every filter can read, then parameters and texture sizes.

pub const FIRST_FREE_SLOT: usize = 7;
/// WebGL2 promises 16 KB.
pub const MAX_SLOTS: usize = 1024;

/// Name, type and place. [`Moment::slots`] fills them.
pub const BUILT_INS: [(&str, &str, &str); 12] = [
    ("resolution", "vec2f", "fh[0].xy"),
    ("time", "f32", "fh[0].z"),
    ("delta", "f32", "fh[0].w"),
    ("pointer", "vec3f", "fh[1].xyz"),
    ("pressed", "i32", "fh[1].w"),
    ("drag", "vec4f", "fh[2]"),
    ("date", "vec4f", "fh[3]"),
    ("frame", "i32", "fh[4].x"),
    ("age", "i32", "fh[4].y"),
    ("drawn_size", "vec2f", "fh[4].zw"),
    ("fh_window", "vec4f", "fh[5]"),
    ("fh_edges", "vec4f", "fh[6]"),
];

/// What a frame depends on besides the picture and the chain. `docs/filter-format.md` gives the meanings.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: f32,
    pub delta: f32,
    pub pointer: [f32; 3],
    pub pressed: u8,
    pub drag: [f32; 4],
    pub date: [f32; 4],
    /// The part of the input that is the source, as a scale and an offset of uv. A negative scale flips it.
    pub window: [f32; 4],
}

impl Default for Moment {
    fn default() -> Self {
        let (pointer, window) = ([0.5, 0.5, 0.0], [1.0, 1.0, 0.0, 0.0]);
        Self { time: 0.0, delta: 0.0, pointer, pressed: 0, drag: [-1.0; 4], date: [2000.0, 0.0, 1.0, 0.0], window }
    }
}

impl Moment {
    pub fn slots(
        &self,
        [width, height]: [f32; 2],
        drawn: [f32; 2],
        frame: u32,
        age: u32,
    ) -> [[f32; 4]; FIRST_FREE_SLOT] {
        let [x, y, over] = self.pointer;
        [
            [width, height, self.time, self.delta],
            [x, y, over, self.pressed.into()],
            self.drag,
            self.date,
            [frame as f32, age as f32, drawn[0], drawn[1]],
            self.window,
            [0.5 / width, 0.5 / height, 1.0 - 0.5 / width, 1.0 - 0.5 / height],
        ]
    }
}
