//! The engine in a browser, and its wasm-bindgen surface. `www/engine.ts` declares the same for TypeScript.

mod camera;
mod describe;
mod feed;
mod global;
pub(crate) mod host;
#[cfg(feature = "webgl2")]
mod maths;
mod pace;
mod page;
mod sample;
mod screen;
mod settings;
mod view;

use crate::catalogue::Catalogue;
use crate::filter::Filter;
use alloc::rc::Rc;
use js_sys::{Array, Promise};
use page::with_page;
use settings::Settings;
use view::View;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// `names` are the filters that the host can load, with spaces between.
#[wasm_bindgen]
pub fn init(names: &str) {
    #[cfg(all(debug_assertions, feature = "webgl2"))]
    console_error_panic_hook::set_once();
    with_page(|page| page.catalogue = Catalogue::with_names(names));
}

/// Opens the GPU device, unless it is open.
#[wasm_bindgen(js_name = openDevice)]
pub fn open_device() -> Promise {
    host::run(page::open_device())
}

/// Draws if the browser has stopped giving animation frames, as it does in a hidden tab.
#[wasm_bindgen]
pub fn beat() {
    if pace::starved() {
        with_page(|page| page.tick(true));
    }
}

#[wasm_bindgen(js_name = describeFilter)]
pub fn describe_filter(name: &str, code: &str) -> Result<JsValue, JsValue> {
    Ok(describe::filter(&Filter::parse(name, code)?))
}

/// The stages of a chain, or `undefined` while its filters load.
#[wasm_bindgen(js_name = describeChain)]
pub fn describe_chain(chain: &str) -> Result<Option<Array>, JsValue> {
    Ok(with_page(|page| page.resolve(chain))?.map(|stages| describe::stages(&stages)))
}

/// Compiles a filter on the open device.
#[wasm_bindgen(js_name = checkFilter)]
pub fn check_filter(name: &str, code: &str) -> Result<Promise, JsValue> {
    let filter = Rc::new(Filter::parse(name, code)?);
    let device = with_page(|page| page.device())?;
    Ok(host::run(async {
        crate::gpu::check(device, filter).await?;
        Ok(JsValue::UNDEFINED)
    }))
}

/// Adds a filter that is known to compile, or replaces the one of that name.
#[wasm_bindgen(js_name = addFilter)]
pub fn add_filter(name: &str, code: &str) -> Result<(), JsValue> {
    let filter = Rc::new(Filter::parse(name, code)?);
    with_page(|page| page.add_filter(filter));
    Ok(())
}

/// Returns the id that the functions below take.
#[wasm_bindgen(js_name = addView)]
pub fn add_view(shell: host::Shell) -> u32 {
    with_page(|page| page.add_view(shell))
}

#[wasm_bindgen(js_name = removeView)]
pub fn remove_view(id: u32) {
    with_page(|page| page.remove_view(id));
}

fn change(id: u32, change: impl FnOnce(&mut View)) {
    with_page(|page| {
        page.view(id).map(change);
        page.release_unused();
    });
    pace::wake();
}

/// Reads the shell's settings again.
#[wasm_bindgen]
pub fn configure(id: u32) {
    change(id, |view| view.configure(Settings::read(&view.shell)));
}

/// `x` and `y` are in uv units.
#[wasm_bindgen(js_name = movePointer)]
pub fn move_pointer(id: u32, x: f32, y: f32, over: bool, down: bool) {
    change(id, |view| view.move_pointer([x, y], over, down));
}

/// Asks for a `rendered` or an `error` notice, on screen or not.
#[wasm_bindgen]
pub fn request(id: u32) {
    change(id, |view| view.requested = true);
}

/// Puts another picture in place of a still source's, as the next frame of a video.
#[wasm_bindgen(js_name = replaceFrame)]
pub fn replace_frame(id: u32, media: host::Media) {
    change(id, |view| view.replace_frame(media));
}

/// Draws into `canvas` at once, at the source's size. False if the view is not ready to.
#[wasm_bindgen]
pub fn snapshot(id: u32, canvas: HtmlCanvasElement) -> bool {
    with_page(|page| page.snapshot(id, canvas))
}

#[wasm_bindgen]
pub fn stages(id: u32) -> Option<Array> {
    with_page(|page| Some(describe::stages(&page.view(id)?.chain.as_ref()?.stages)))
}

/// Opens the camera or screen that the view's settings name. `choice` is `undefined`, or constraints that pick a camera.
#[wasm_bindgen]
pub fn start(id: u32, choice: JsValue) -> Option<Promise> {
    let device = with_page(|page| page.view(id)?.start())?;
    pace::wake();
    Some(camera::open(device, choice))
}

#[wasm_bindgen]
pub fn stop(id: u32) {
    change(id, View::stop);
}
