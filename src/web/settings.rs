//! What an element asks for.

use super::camera::Device;
use super::host::{Shell, get};
use crate::gpu::Size;
use crate::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

#[derive(Default)]
pub struct Settings {
    pub filters: String,
    /// `"sample"`, a URL, a `Blob`, a `MediaStream` or an `ImageBitmap`.
    pub source: JsValue,
    /// Shown in place of the source while it is open.
    pub device: Option<Device>,
    /// `None` flips only a camera that faces the visitor.
    pub selfie: Option<bool>,
    pub time: Option<f64>,
    pub paused: bool,
    pub visible: bool,
    /// The element's box in device pixels, or zeros for the source's resolution.
    shown: [f32; 2],
    /// The picture covers that box, and does not fit inside it.
    covers: bool,
    /// Gets a copy of each frame at the source's size.
    pub stream: Option<HtmlCanvasElement>,
}

impl Settings {
    pub fn read(shell: &Shell) -> Self {
        let settings = get(shell, "settings");
        let field = |name| get(&settings, name);
        let side = |name| field(name).as_f64().unwrap_or(0.0) as f32;
        let source = field("source");
        let device =
            [("camera", Device::Camera), ("screen", Device::Screen)].into_iter().find(|(name, _)| source == *name);
        Self {
            filters: field("filters").as_string().unwrap_or_default(),
            source: if device.is_some() { "sample".into() } else { source },
            device: device.map(|(_, device)| device),
            selfie: field("selfie").as_bool(),
            time: field("time").as_f64(),
            paused: field("paused").is_truthy(),
            visible: field("visible").is_truthy(),
            shown: [side("width"), side("height")],
            covers: field("covers").is_truthy(),
            stream: Some(field("stream")).filter(JsValue::is_truthy).map(JsCast::unchecked_into),
        }
    }

    /// How large to draw a source, at a `quality` from 0 to 1.
    pub fn drawn_size(&self, source: Size, quality: f32) -> Size {
        let [across, down] = [0, 1].map(|axis| self.shown[axis] / source[axis] as f32);
        let scale = if self.covers { across.max(down) } else { across.min(down) };
        if scale == 0.0 || self.stream.is_some() {
            return source;
        }
        // Thumbnails cost little, and have no detail to spare.
        let scale = scale.min(1.0);
        let scale = scale * quality.max(SMALLEST_REDUCED / (scale * source[0].max(source[1]) as f32)).min(1.0);
        source.map(|side| ((side as f32 * scale + 0.5) as u32).max(1))
    }
}

const SMALLEST_REDUCED: f32 = 320.0;
