//! A picture, video or stream, opened once and uploaded once a frame for all who show it.

use super::host::{self, Callback, Media};
use super::pace;
use super::screen::Screen;
use crate::gpu::{Gpu, Input, Pixels, Size, Texture};
use crate::prelude::*;
use crate::web::global::Global;
use alloc::rc::{Rc, Weak};
use core::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};

static FEEDS: Global<RefCell<Vec<Weak<Feed>>>> = Global(RefCell::new(Vec::new()));

#[derive(Default)]
pub struct Feed {
    pub source: JsValue,
    /// For an image parameter: straight alpha, no colour conversion, and mipmaps.
    is_data: bool,
    pub media: RefCell<Option<Media>>,
    pub fault: RefCell<Option<JsValue>>,
    /// Counts frames, so that a view can tell whether it has drawn this one.
    pub version: Cell<u32>,
    pub last_frame_at: Cell<f64>,
    listener: RefCell<Option<Callback>>,
    texture: RefCell<Option<Rc<Texture>>>,
    /// With the version that it holds.
    input: RefCell<Option<(u32, Input)>>,
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.close();
    }
}

pub fn all() -> Vec<Rc<Feed>> {
    let mut feeds = FEEDS.borrow_mut();
    feeds.retain(|feed| feed.strong_count() > 0);
    feeds.iter().filter_map(Weak::upgrade).collect()
}

impl Feed {
    /// Finds the feed of `source`, or starts to open it.
    pub fn shared(source: &JsValue, is_data: bool, max_size: u32) -> Rc<Self> {
        let usable =
            |feed: &Rc<Feed>| feed.source == *source && feed.is_data == is_data && feed.fault.borrow().is_none();
        all().into_iter().find(usable).unwrap_or_else(|| Self::open(source, is_data, max_size).0)
    }

    /// Also gives the promise of its opening.
    pub fn open(source: &JsValue, is_data: bool, max_size: u32) -> (Rc<Self>, JsValue) {
        let mut feed = Self::default();
        (feed.source, feed.is_data) = (source.clone(), is_data);
        let feed = Rc::new(feed);
        let weak = Rc::downgrade(&feed);
        FEEDS.borrow_mut().push(weak.clone());
        let listener = host::callback(move |news| {
            let Some(feed) = weak.upgrade() else { return };
            if news.is_undefined() {
                feed.advance(host::now());
            } else {
                feed.fault.replace(Some(news).filter(JsValue::is_truthy));
            }
            pace::wake();
        });
        let opening: JsValue = host::open_media(source, is_data, max_size, listener.as_ref()).into();
        feed.listener.replace(Some(listener));
        let (opened, promise) = (feed.clone(), opening.clone());
        drop(host::run(async move {
            match host::settled(promise).await {
                Ok(media) => opened.replace(media.unchecked_into()),
                Err(error) => drop(opened.fault.replace(Some(error))),
            }
            pace::wake();
            Ok(JsValue::UNDEFINED)
        }));
        (feed, opening)
    }

    pub fn replace(&self, media: Media) {
        self.close();
        self.media.replace(Some(media));
        self.advance(host::now());
    }

    pub fn close(&self) {
        if let Some(media) = self.media.take() {
            media.close();
        }
    }

    fn advance(&self, now: f64) {
        self.version.set(self.version.get().wrapping_add(1));
        self.last_frame_at.set(now);
    }

    /// Assumes frames at the video's own rate, for when the browser has stopped announcing them.
    pub fn assume_frames(&self, now: f64) {
        let interval = 1000.0 / self.rate();
        let due = self.last_frame_at.get() + interval;
        if now >= due {
            self.advance(due.max(now - interval));
        }
    }

    fn rate(&self) -> f64 {
        self.media.borrow().as_ref().map_or(0.0, Media::rate)
    }

    pub fn is_video(&self) -> bool {
        self.rate() > 0.0
    }

    /// `None` while there is no frame.
    pub fn size(&self) -> Option<Size> {
        self.media.borrow().as_ref().map(|media| [media.width(), media.height()]).filter(|size| !size.contains(&0))
    }

    /// Makes sure that the current frame is on the GPU.
    pub fn upload(&self, screen: &mut Screen, gpu: &mut Gpu) -> Option<()> {
        let mut input = self.input.borrow_mut();
        if input.as_ref().is_some_and(|(version, _)| *version == self.version.get()) {
            return Some(());
        }
        if let Some((_, old)) = input.take() {
            old.retire(gpu);
        }
        let size = self.size()?;
        let pixels = self.media.borrow().as_ref()?.pixels();
        let (moving, mut texture) = (self.is_video(), self.texture.borrow_mut());
        let uploaded = match moving {
            true => screen.upload_video(gpu, &pixels, size, &mut texture),
            false => screen.upload(gpu, &pixels, size, self.is_data, &mut texture).map(Pixels::Texture),
        };
        match uploaded {
            Ok(pixels) => *input = Some((self.version.get(), Input::new(pixels, size, moving))),
            // A video between frames throws too, and only needs another try.
            Err(error) if moving && host::get(&error, "name") != "SecurityError" => return None,
            Err(_) => {
                let message =
                    "The browser will not let this page read that source. Serve it from this site, or with CORS.";
                self.fault.replace(Some(crate::Error::new("source-blocked", message).into()));
                pace::wake();
                return None;
            }
        }
        Some(())
    }

    pub fn with_input<T>(&self, use_input: impl FnOnce(&mut Input) -> T) -> Option<T> {
        self.input.borrow_mut().as_mut().map(|(_, input)| use_input(input))
    }

    pub fn texture(&self) -> Option<Rc<Texture>> {
        self.texture.borrow().clone()
    }

    /// Lets go of a frame that will not outlive this task.
    pub fn end_tick(&self, gpu: &mut Gpu) {
        if let Some((_, input)) = self.input.borrow_mut().take_if(|(_, input)| input.expires()) {
            input.retire(gpu);
        }
    }

    pub fn forget_device(&self) {
        self.input.take();
        self.texture.take();
    }
}
