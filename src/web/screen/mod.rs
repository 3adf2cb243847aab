//! How frames get from the browser to the GPU and back to canvases. Each backend has its own fast path.

#[cfg_attr(feature = "webgl2", path = "webgl2.rs")]
#[cfg_attr(not(feature = "webgl2"), path = "webgpu.rs")]
mod backend;

pub use backend::{Screen, open};

use crate::gpu::{Gpu, Size};
use web_sys::HtmlCanvasElement;

/// The longest side of a picture. Every WebGPU device allows it.
pub const MAX_SIZE: u32 = 8192;
/// One frame on the GPU and one behind it keep it busy; more would only add delay.
const MAX_FRAMES_IN_FLIGHT: usize = 2;

async fn open_gpu(adapter: wgpu::Adapter, required_limits: wgpu::Limits) -> Option<Gpu> {
    let max_size = required_limits.max_texture_dimension_2d.min(MAX_SIZE);
    let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
    let (device, queue) = adapter.request_device(&descriptor).await.ok()?;
    Some(Gpu::new(device, queue, max_size))
}

fn size_of(canvas: &HtmlCanvasElement) -> Size {
    [canvas.width(), canvas.height()]
}

/// Setting a canvas's size clears and reallocates it, even if the size is the same.
fn resize(canvas: &HtmlCanvasElement, size: Size) {
    if size_of(canvas) != size {
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
    }
}
