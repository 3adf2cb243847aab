//! What `www/host.ts` and the element do for the engine: decoding, loading and the DOM.
//!
//! None of these calls back into the engine before it returns.

use alloc::boxed::Box;
use core::pin::Pin;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(raw_module = "funhouse:host")]
extern "C" {
    /// Resolves to a filter's code.
    #[wasm_bindgen(js_name = loadFilter)]
    pub fn load_filter(name: &str) -> Promise;

    /// Resolves to a [`Media`] once it has a frame. `listener` gets `undefined` for each new frame, an error for a
    /// fault, and `null` when the fault has passed.
    #[wasm_bindgen(js_name = openMedia)]
    pub fn open_media(source: &JsValue, is_data: bool, max_size: u32, listener: &JsValue) -> Promise;

    /// Turns a rejection by `getUserMedia` or `getDisplayMedia` into one of our errors.
    #[wasm_bindgen(js_name = explainRefusal)]
    pub fn explain_refusal(error: &JsValue, is_screen: bool) -> JsValue;

    /// Constraints that pick the camera that the visitor last chose, or `undefined`.
    #[wasm_bindgen(js_name = rememberedCamera)]
    pub fn remembered_camera() -> JsValue;

    #[wasm_bindgen(js_name = rememberCamera)]
    pub fn remember_camera(choice: &JsValue);

    #[wasm_bindgen(js_name = createCanvas)]
    pub fn create_canvas() -> HtmlCanvasElement;

    /// Makes `to` a copy of a part of `from`.
    #[wasm_bindgen(js_name = copyCanvas)]
    pub fn copy_canvas(from: &HtmlCanvasElement, x: u32, y: u32, width: u32, height: u32, to: &HtmlCanvasElement);

    /// wgpu has no `createRenderPipelineAsync`. This makes the device's next `createRenderPipeline` start one, which
    /// sets `job.pipeline` when it is done or, if that is set, return it.
    #[cfg(feature = "webgpu")]
    #[wasm_bindgen(js_name = divertNextPipeline)]
    pub fn divert_next_pipeline(device: &JsValue, job: &JsValue);

    /// Resolves to a `GPUCompilationMessage`, or to `undefined`.
    #[cfg(feature = "webgpu")]
    #[wasm_bindgen(js_name = firstShaderError)]
    pub fn first_shader_error(device: &JsValue, code: &str) -> JsValue;

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
}

#[wasm_bindgen]
extern "C" {
    /// An opened picture, video or stream.
    #[derive(Clone)]
    pub type Media;

    /// An `ImageBitmap` or a `<video>`.
    #[wasm_bindgen(method, getter)]
    pub fn pixels(this: &Media) -> JsValue;

    /// 0 while there is no frame.
    #[wasm_bindgen(method, getter)]
    pub fn width(this: &Media) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn height(this: &Media) -> u32;

    /// Frames a second; 0 for a still.
    #[wasm_bindgen(method, getter)]
    pub fn rate(this: &Media) -> f64;

    #[wasm_bindgen(method, getter, js_name = facesAway)]
    pub fn faces_away(this: &Media) -> bool;

    /// Nobody is watching, so a video file need not play.
    #[wasm_bindgen(method)]
    pub fn rest(this: &Media, resting: bool);

    #[wasm_bindgen(method)]
    pub fn close(this: &Media);

    /// An element's side of a view. Its other members are the [`super::Settings`].
    pub type Shell;

    #[wasm_bindgen(method)]
    pub fn show(this: &Shell, canvas: &HtmlCanvasElement);

    #[wasm_bindgen(method)]
    pub fn drawn(this: &Shell, passes: u32);

    #[wasm_bindgen(method)]
    pub fn notify(this: &Shell, notice: &str, detail: &JsValue);

    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_name = requestAnimationFrame)]
    pub fn request_animation_frame(callback: &JsValue);

    #[wasm_bindgen(js_name = setTimeout)]
    pub fn set_timeout(callback: &JsValue, milliseconds: u32);
}

/// One closure type for every callback, since each type costs its own glue.
pub type Callback = Closure<dyn FnMut(JsValue)>;

pub fn callback(function: impl FnMut(JsValue) + 'static) -> Callback {
    Closure::wrap(Box::new(function))
}

pub fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, key: &str, value: &JsValue) {
    let _ = Reflect::set(object, &key.into(), value);
}

/// `keys` has spaces between them.
pub fn object(keys: &str, values: &[JsValue]) -> JsValue {
    let object = Object::new().into();
    for (key, value) in crate::text::words(keys).into_iter().zip(values) {
        set(&object, key, value);
    }
    object
}

/// Calls a method, and catches what it throws.
pub fn call(target: &JsValue, method: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    Reflect::apply(get(target, method).unchecked_ref::<js_sys::Function>(), target, &array(arguments))
}

pub fn array(values: &[JsValue]) -> js_sys::Array {
    let array = js_sys::Array::new();
    for value in values {
        array.push(value);
    }
    array
}

/// Runs a future. One type for all of them, since each costs its own code.
pub fn run(future: impl Future<Output = Result<JsValue, JsValue>> + 'static) -> Promise {
    let future: Pin<Box<dyn Future<Output = _>>> = Box::pin(future);
    js_sys::futures::future_to_promise(future)
}

pub async fn settled(promise: JsValue) -> Result<JsValue, JsValue> {
    js_sys::futures::JsFuture::from(Promise::unchecked_from_js(promise)).await
}
