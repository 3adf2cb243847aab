//! All that a page's elements share, and the frame loop.

use super::camera::{Capture, Device};
use super::feed;
use super::host::{self, Shell};
use super::pace;
use super::screen::{self, Screen};
use super::view::View;
use crate::catalogue::Catalogue;
use crate::chain::Stage;
use crate::filter::Filter;
use crate::gpu::{Governor, Gpu};
use crate::prelude::*;
use crate::web::global::Global;
use crate::{Error, Result};
use alloc::rc::Rc;
use core::cell::LazyCell;
use core::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

#[derive(Default)]
pub struct Page {
    pub catalogue: Catalogue,
    pub captures: [Capture; 2],
    /// Filters whose code was asked for, and whether that failed.
    loading: Vec<(String, bool)>,
    /// Absent until opened, and while a lost device is replaced.
    graphics: Option<(Screen, Gpu)>,
    device_fault: Option<JsValue>,
    views: Vec<View>,
    last_id: u32,
    /// When the page's clock was at 0.
    epoch: Option<f64>,
    governor: Governor,
}

static PAGE: Global<LazyCell<RefCell<Page>>> = Global(LazyCell::new(RefCell::default));

pub fn with_page<T>(use_page: impl FnOnce(&mut Page) -> T) -> T {
    use_page(&mut PAGE.borrow_mut())
}

pub async fn open_device() -> core::result::Result<JsValue, JsValue> {
    if with_page(|page| page.graphics.is_none()) {
        let graphics = screen::open().await;
        let graphics = graphics.ok_or(Error::new("gpu", "The graphics device stopped working. Reload the page."));
        pace::wake();
        with_page(|page| {
            page.device_fault = graphics.as_ref().err().map(|error| error.clone().into());
            graphics.map(|graphics| page.graphics = Some(graphics))
        })?;
    }
    Ok(JsValue::UNDEFINED)
}

impl Page {
    pub fn device(&self) -> Result<wgpu::Device> {
        let lost = || Error::new("gpu", "The graphics device is restarting. Try again.");
        self.graphics.as_ref().map(|(_, gpu)| gpu.device.clone()).ok_or_else(lost)
    }

    pub fn add_view(&mut self, shell: Shell) -> u32 {
        self.last_id += 1;
        self.views.push(View::new(self.last_id, shell));
        self.last_id
    }

    pub fn remove_view(&mut self, id: u32) {
        self.views.retain(|view| view.id != id);
        self.release_unused();
        pace::wake();
    }

    pub fn view(&mut self, id: u32) -> Option<&mut View> {
        self.views.iter_mut().find(|view| view.id == id)
    }

    pub fn add_filter(&mut self, filter: Rc<Filter>) {
        self.catalogue.insert(filter);
        self.views.iter_mut().for_each(View::reread_chain);
        pace::wake();
    }

    /// `None` while the code of its filters loads.
    pub fn resolve(&mut self, chain: &str) -> Result<Option<Vec<Stage>>> {
        let mut waiting = false;
        for name in self.catalogue.missing(chain)? {
            match self.loading.iter().position(|(other, _)| *other == name) {
                // The catalogue reports it below, and the next chain to name it tries again.
                Some(index) if self.loading[index].1 => drop(self.loading.remove(index)),
                Some(_) => waiting = true,
                None => {
                    waiting = true;
                    self.loading.push((name.clone(), false));
                    drop(host::run(load_filter(name)));
                }
            }
        }
        if waiting { Ok(None) } else { self.catalogue.resolve(chain).map(Some) }
    }

    pub fn is_claimed(&self, device: Device) -> bool {
        self.views.iter().any(|view| view.claim == Some(device))
    }

    /// Ends every claim on a device that did not open, or that ended with `fault`.
    pub fn drop_claims(&mut self, device: Device, fault: Option<&JsValue>) {
        for view in self.views.iter_mut().filter(|view| view.claim == Some(device)) {
            view.claim = None;
            fault.inspect(|fault| view.shell.notify("ended", fault));
        }
    }

    pub fn release_unused(&mut self) {
        for device in [Device::Camera, Device::Screen] {
            let fault = self.captures[device as usize].feed.as_ref().and_then(|feed| feed.fault.borrow().clone());
            if let Some(fault) = fault.filter(|fault| host::get(fault, "code") == "source-ended") {
                self.drop_claims(device, Some(&fault));
            }
            if !self.is_claimed(device) {
                self.captures[device as usize].close();
            }
        }
    }

    pub fn snapshot(&mut self, id: u32, canvas: HtmlCanvasElement) -> bool {
        let Some(view) = self.view(id) else { return false };
        view.snapshot = Some(canvas);
        self.reconcile();
        if self.view(id).is_some_and(|view| view.is_finished()) {
            self.draw(host::now(), true);
        }
        pace::wake();
        self.view(id).is_some_and(|view| view.snapshot.take().is_none())
    }

    pub fn tick(&mut self, starved: bool) {
        let now = host::now();
        if starved {
            feed::all().iter().for_each(|feed| feed.assume_frames(now));
        }
        self.reconcile();
        self.draw(now, false);
        for feed in feed::all() {
            if let Some(media) = &*feed.media.borrow() {
                media.rest(!self.views.iter().any(|view| view.is_active() && view.shows(&feed)));
            }
        }
        self.views.iter_mut().for_each(|view| view.report(self.device_fault.as_ref()));
    }

    pub fn trim(&mut self) {
        if let Some((screen, gpu)) = &mut self.graphics
            && (gpu.trim() | screen.trim(gpu))
        {
            pace::trim_later();
        }
    }

    /// Brings what each view shows as near to its settings as what has loaded allows.
    fn reconcile(&mut self) {
        self.release_unused();
        if let Some((screen, gpu)) = self.graphics.take_if(|(screen, _)| screen.is_lost()) {
            self.views.iter_mut().for_each(View::forget_device);
            feed::all().iter().for_each(|feed| feed.forget_device());
            screen.abandon(gpu);
            drop(host::run(async { Ok(open_device().await.unwrap_or_default()) }));
        }
        let Some(max_size) = self.graphics.as_ref().map(|(_, gpu)| gpu.max_size) else { return };
        let mut views = core::mem::take(&mut self.views);
        for view in views.iter_mut().filter(|view| view.is_active() || view.claim.is_some()) {
            view.reconcile(self, max_size);
        }
        self.views = views;
    }

    fn draw(&mut self, now: f64, for_snapshot: bool) {
        let Some((screen, gpu)) = &mut self.graphics else { return };
        let clock = (now - self.epoch.unwrap_or(now)) / 1000.0;
        let quality = self.governor.quality();
        screen.arrange(&mut self.views);
        let mut due: Vec<&mut View> = Vec::new();
        for view in self.views.iter_mut().filter(|view| view.is_active()) {
            if view.prepare(now, clock, quality) && (!for_snapshot || view.snapshot.is_some() || view.is_blank) {
                due.push(view);
            }
        }
        if due.is_empty() {
            return;
        }
        // Frames never queue up behind a slow GPU: the next tick draws the newest.
        if !for_snapshot && screen.is_busy() && !due.iter().any(|view| view.is_blank) {
            self.governor.stall();
            return pace::wake();
        }
        due.retain_mut(|view| view.get_ready(screen, gpu) == Some(true));
        if !due.is_empty() {
            screen.draw(gpu, &mut due);
            self.epoch.get_or_insert(now);
            self.governor.frame(now);
        }
        feed::all().iter().for_each(|feed| feed.end_tick(gpu));
        pace::trim_later();
    }
}

async fn load_filter(name: String) -> core::result::Result<JsValue, JsValue> {
    let code = host::settled(host::load_filter(&name).into()).await.ok().and_then(|code| code.as_string());
    let filter = code.and_then(|code| Filter::parse(&name, &code).ok());
    with_page(|page| {
        page.loading.retain(|(other, _)| *other != name);
        match filter {
            // A user's filter of that name may have come meanwhile.
            Some(_) if page.catalogue.get(&name).is_ok() => {}
            Some(filter) => page.catalogue.insert(Rc::new(filter)),
            None => page.loading.push((name, true)),
        }
    });
    pace::wake();
    Ok(JsValue::UNDEFINED)
}
