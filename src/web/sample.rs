//! The built-in sample: a slow drift over a still photo, as a hand-held camera would give.

use crate::gpu::Size;
use js_sys::Math;

pub const SIZE: Size = [1280, 720];

/// The part of a photo of this size that shows at `time`, as a scale and an offset of uv.
pub fn window(photo: Size, time: f64) -> [f32; 4] {
    let wave = |seconds: f64| Math::sin(time * core::f64::consts::TAU / seconds) as f32;
    let width = 0.88 + 0.035 * wave(11.0);
    let height = width * (photo[0] * SIZE[1]) as f32 / (photo[1] * SIZE[0]) as f32;
    [width, height, (1.0 - width) * (0.62 + 0.38 * wave(7.0)), (1.0 - height) * (0.55 + 0.4 * wave(9.0))]
}
