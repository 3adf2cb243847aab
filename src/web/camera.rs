//! The page's one camera and one shared screen.

use super::feed::Feed;
use super::host::{self, object, settled};
use super::pace;
use super::page::with_page;
use alloc::rc::Rc;
use js_sys::{Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{MediaStream, MediaStreamTrack};

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Camera,
    Screen,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = getUserMedia)]
    fn get_user_media(constraints: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = getDisplayMedia)]
    fn get_display_media(constraints: &JsValue) -> Result<JsValue, JsValue>;
}

#[derive(Default)]
pub struct Capture {
    /// Its source is the stream.
    pub feed: Option<Rc<Feed>>,
    /// The constraints that picked it.
    choice: JsValue,
    /// The latest request, while any is unanswered.
    request: Option<Promise>,
    unanswered: u32,
}

impl Capture {
    pub fn close(&mut self) {
        if let Some(feed) = self.feed.take() {
            stop_tracks(&feed.source);
            feed.close();
        }
    }
}

fn stop_tracks(stream: &JsValue) {
    for track in stream.unchecked_ref::<MediaStream>().get_tracks() {
        track.unchecked_into::<MediaStreamTrack>().stop();
    }
}

fn with_capture<T>(device: Device, use_capture: impl FnOnce(&mut Capture) -> T) -> T {
    with_page(|page| use_capture(&mut page.captures[device as usize]))
}

/// All who ask at once share one request: on iOS a second one would end the first.
pub fn open(device: Device, choice: JsValue) -> Promise {
    with_capture(device, |capture| {
        let working = capture.feed.as_ref().is_some_and(|feed| feed.fault.borrow().is_none());
        match capture.request.clone() {
            Some(request) if choice.is_undefined() => request,
            None if working && choice.is_undefined() => Promise::resolve(&choice),
            earlier => {
                capture.unanswered += 1;
                capture.request.insert(host::run(answer(device, choice, earlier))).clone()
            }
        }
    })
}

async fn answer(device: Device, choice: JsValue, earlier: Option<Promise>) -> Result<JsValue, JsValue> {
    if let Some(earlier) = earlier {
        let _ = settled(earlier.into()).await;
    }
    // A phone can open only one camera, so the old one goes first.
    let previous = with_capture(device, |capture| {
        let previous = capture.feed.as_ref().map(|_| capture.choice.clone());
        capture.close();
        previous
    });
    let chosen = !choice.is_undefined();
    let first = if chosen || device == Device::Screen { choice } else { host::remembered_camera() };
    let mut outcome = attempt(device, &first).await;
    let is_gone = outcome.as_ref().is_err_and(|error| host::get(error, "code") == "camera-missing");
    if chosen && outcome.is_ok() {
        host::remember_camera(&first);
    } else if let Some(previous) = previous.filter(|_| chosen) {
        let _ = attempt(device, &previous).await;
    } else if is_gone && !chosen && !first.is_undefined() {
        host::remember_camera(&JsValue::UNDEFINED);
        outcome = attempt(device, &JsValue::UNDEFINED).await;
    }
    with_page(|page| {
        let capture = &mut page.captures[device as usize];
        capture.unanswered -= 1;
        if capture.unanswered == 0 {
            capture.request = None;
            if capture.feed.is_none() {
                page.drop_claims(device, None);
            }
        }
    });
    pace::wake();
    outcome.map(|()| JsValue::UNDEFINED)
}

async fn attempt(device: Device, choice: &JsValue) -> Result<(), JsValue> {
    if !with_page(|page| page.is_claimed(device)) {
        return Ok(());
    }
    let request = if device == Device::Screen {
        get_display_media(&object("video audio", &[true.into(), true.into()]))
    } else {
        let video = object("width height", &[1280.into(), 720.into()]);
        get_user_media(&object(
            "video",
            &[Object::assign(video.unchecked_ref::<Object>(), choice.unchecked_ref()).into()],
        ))
    };
    let stream = match request {
        Ok(request) => settled(request).await,
        thrown => thrown,
    };
    let stream = stream.map_err(|error| host::explain_refusal(&error, device == Device::Screen))?;
    let opening = with_page(|page| {
        // Its elements may have gone while the prompt was open.
        if !page.is_claimed(device) {
            stop_tracks(&stream);
            return None;
        }
        let (feed, opening) = Feed::open(&stream, false, 0);
        let capture = &mut page.captures[device as usize];
        (capture.feed, capture.choice) = (Some(feed), choice.clone());
        Some(opening)
    });
    let Some(opening) = opening else { return Ok(()) };
    let Err(error) = settled(opening).await else { return Ok(()) };
    // Closing it before its first frame is no fault.
    with_capture(device, |capture| {
        let was_open = capture.feed.is_some();
        capture.close();
        if was_open { Err(error) } else { Ok(()) }
    })
}
