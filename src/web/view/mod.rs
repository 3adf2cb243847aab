//! One element: what it asks for, and the last of that which worked.

mod frame;

use super::camera::Device;
use super::feed::Feed;
use super::host::{self, Media, Shell};
use super::page::Page;
use super::settings::Settings;
use super::{pace, sample};
use crate::chain::{Stage, same_values};
use crate::gpu::{Runner, Size};
use crate::plan::{Linking, Plan, uniforms::Moment};
use crate::prelude::*;
use alloc::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

#[derive(Clone)]
pub struct Chain {
    pub stages: Vec<Stage>,
    plan: Rc<Plan>,
    /// The pictures of its image parameters, by URL.
    images: Vec<(String, Rc<Feed>)>,
    /// It shows in place of the chain that is wanted, and is never streamed: that one may be a disguise.
    stands_in: bool,
}

/// Where the chain in the settings has got to.
enum Wanted {
    Text,
    Images(Chain),
    Showing,
    Failed(JsValue),
}

pub struct View {
    pub id: u32,
    pub shell: Shell,
    pub settings: Settings,
    pub chain: Option<Chain>,
    wanted: Wanted,
    /// The settings' source, which may still be opening.
    source: Option<Rc<Feed>>,
    showing: Option<(Rc<Feed>, Option<Device>)>,
    /// A paused video's frame.
    held: Option<Rc<Feed>>,
    /// The device that this view keeps open.
    pub claim: Option<Device>,
    /// It was told to stop, so it does not show a camera that others keep open.
    stopped: bool,
    source_fault: Option<JsValue>,
    source_is_current: bool,
    /// The still source is being replaced frame by frame, so a new time is the same scene going on.
    is_film: bool,
    reported_fault: Option<JsValue>,
    reported_size: Option<Size>,
    /// Someone waits for a frame.
    pub requested: bool,
    pub snapshot: Option<HtmlCanvasElement>,
    /// Its own canvas, made when first needed.
    pub canvas: Option<HtmlCanvasElement>,
    /// Its picture was taken away, and must be back before the browser paints.
    pub is_blank: bool,
    runner: Option<Runner>,
    /// The chain before, which goes on drawing while this one compiles.
    outgoing: Option<(Chain, Runner)>,
    moment: Moment,
    frames: frame::Frames,
}

impl View {
    pub fn new(id: u32, shell: Shell) -> Self {
        Self {
            id,
            shell,
            settings: Settings::default(),
            chain: None,
            wanted: Wanted::Text,
            source: None,
            showing: None,
            held: None,
            claim: None,
            stopped: false,
            source_fault: None,
            source_is_current: false,
            is_film: false,
            reported_fault: None,
            reported_size: None,
            requested: false,
            snapshot: None,
            canvas: None,
            is_blank: false,
            runner: None,
            outgoing: None,
            moment: Moment::default(),
            frames: frame::Frames::default(),
        }
    }

    pub fn configure(&mut self, settings: Settings) {
        let old = core::mem::replace(&mut self.settings, settings);
        let new = &self.settings;
        if new.source != old.source {
            (self.source, self.is_film) = (None, false);
        }
        if new.device != old.device {
            (self.claim, self.stopped) = (None, false);
        }
        if new.filters != old.filters {
            self.wanted = Wanted::Text;
        }
        if new.stream != old.stream {
            self.frames.stale = true;
            // A stream starts with the filters that it was asked for.
            self.outgoing = None;
            if let (Some(chain), Wanted::Text | Wanted::Images(_)) = (&mut self.chain, &self.wanted) {
                chain.stands_in = true;
            }
        }
        if new.selfie != old.selfie || new.time != old.time && !self.is_film {
            self.restart_settling();
        }
    }

    pub fn reread_chain(&mut self) {
        self.wanted = Wanted::Text;
    }

    pub fn start(&mut self) -> Option<Device> {
        // A video that the browser would not play by itself gets another try.
        self.source.take_if(|feed| feed.fault.borrow().is_some());
        (self.claim, self.stopped) = (self.settings.device, false);
        self.claim
    }

    pub fn stop(&mut self) {
        (self.claim, self.stopped) = (None, true);
    }

    pub fn replace_frame(&mut self, media: Media) {
        self.is_film = true;
        match &self.source {
            Some(feed) => feed.replace(media),
            None => media.close(),
        }
    }

    pub fn forget_device(&mut self) {
        (self.runner, self.outgoing) = (None, None);
        self.frames.stale = true;
    }

    /// Off screen, a view costs nothing.
    pub fn is_active(&self) -> bool {
        let is_captured = self.settings.stream.is_some() || self.snapshot.is_some();
        self.settings.visible || is_captured || self.requested || self.is_blank
    }

    pub fn shows(&self, feed: &Rc<Feed>) -> bool {
        self.showing.as_ref().is_some_and(|(showing, _)| Rc::ptr_eq(showing, feed))
    }

    fn restart_settling(&mut self) {
        self.frames.stale = true;
        if let Some(runner) = &mut self.runner {
            runner.age = 0;
        }
    }

    pub fn reconcile(&mut self, page: &mut Page, max_size: u32) {
        if let Err(fault) = self.reconcile_chain(page, max_size) {
            self.wanted = Wanted::Failed(fault);
            if self.chain.is_none() {
                self.chain = self.link(Vec::new(), max_size).ok().map(|chain| Chain { stands_in: true, ..chain });
            }
        }
        self.reconcile_source(page, max_size);
    }

    fn reconcile_chain(&mut self, page: &mut Page, max_size: u32) -> Result<(), JsValue> {
        if matches!(self.wanted, Wanted::Text)
            && let Some(stages) = page.resolve(&self.settings.filters)?
        {
            self.wanted = Wanted::Images(self.link(stages, max_size)?);
        }
        let Wanted::Images(chain) = &self.wanted else { return Ok(()) };
        if let Some(fault) = chain.images.iter().find_map(|(_, feed)| feed.fault.borrow().clone()) {
            return Err(fault);
        }
        if chain.images.iter().all(|(_, feed)| feed.size().is_some()) {
            let mut old = self.chain.replace(chain.clone());
            if let Some(old) = old.take_if(|old| !Rc::ptr_eq(&old.plan, &chain.plan) || old.stands_in)
                && let Some(runner) = self.runner.take().filter(|runner| runner.has_drawn() && !old.stands_in)
            {
                self.outgoing = Some((old, runner));
            }
            if !old.is_some_and(|old| same_values(&old.stages, &chain.stages)) {
                self.restart_settling();
            }
            self.wanted = Wanted::Showing;
            self.shell.notify("chain", &JsValue::NULL);
        }
        Ok(())
    }

    /// Keeps the plan while only values change.
    fn link(&self, stages: Vec<Stage>, max_size: u32) -> crate::Result<Chain> {
        let filters: Vec<_> = stages.iter().map(|stage| stage.filter.clone()).collect();
        let same = |plan: &&Rc<Plan>| plan.filters.iter().map(Rc::as_ptr).eq(filters.iter().map(Rc::as_ptr));
        let plan = match self.chain.as_ref().map(|chain| &chain.plan).filter(same) {
            Some(plan) => plan.clone(),
            None => Rc::new(Plan::new(filters, Linking::Fused)?),
        };
        let mut images = Vec::new();
        for stage in &stages {
            for url in stage.values.iter().filter_map(|value| value.url.as_ref()) {
                images.push((url.clone(), Feed::shared(&url.into(), true, max_size)));
            }
        }
        Ok(Chain { stages, plan, images, stands_in: false })
    }

    fn reconcile_source(&mut self, page: &Page, max_size: u32) {
        let device = self.settings.device.filter(|_| !self.stopped);
        let live = device.and_then(|device| page.captures[device as usize].feed.clone());
        let is_opening = self.claim.is_some() && live.as_ref().is_none_or(|feed| feed.size().is_none());
        let (feed, device) = match live.filter(|feed| feed.media.borrow().is_some()) {
            Some(feed) => (feed, device),
            // While a camera opens, the last picture stays.
            None if is_opening && self.showing.is_some() => {
                self.source_is_current = false;
                return;
            }
            None => {
                (self.source.get_or_insert_with(|| Feed::shared(&self.settings.source, false, max_size)).clone(), None)
            }
        };
        self.source_fault = feed.fault.borrow().clone();
        self.source_is_current = !is_opening && feed.size().is_some();
        if feed.size().is_some() && !self.shows(&feed) {
            (self.showing, self.held, self.reported_size) = (Some((feed, device)), None, None);
            self.forget_device();
        }
        let video = self.showing.as_ref().filter(|(feed, _)| self.settings.paused && feed.is_video());
        match video.and_then(|(feed, _)| feed.media.borrow().as_ref().map(Media::pixels)) {
            Some(video) => {
                let held = self.held.get_or_insert_with(|| Feed::shared(&video, false, max_size));
                self.source_is_current &= held.size().is_some();
            }
            None => self.held = None,
        }
    }

    /// The feed to draw, and the size that filters see.
    fn picture(&self) -> Option<(&Rc<Feed>, Size)> {
        let feed = self.held.as_ref().or(self.showing.as_ref().map(|(feed, _)| feed))?;
        let size = feed.size()?;
        Some((
            feed,
            if feed.source == "sample" { sample::SIZE } else { crate::gpu::fit(size, super::screen::MAX_SIZE) },
        ))
    }

    fn progress(&self) -> f32 {
        let unstarted = self.chain.as_ref().is_some_and(|chain| chain.plan.settle > 0);
        self.runner.as_ref().map_or(f32::from(!unstarted), Runner::progress)
    }

    /// Whether the next frame would be all that the settings ask for.
    pub fn is_finished(&self) -> bool {
        matches!(self.wanted, Wanted::Showing) && self.source_is_current && self.progress() == 1.0
    }

    /// Tells the element what has changed.
    pub fn report(&mut self, device_fault: Option<&JsValue>) {
        if !self.is_active() && self.claim.is_none() {
            return;
        }
        if let Some(((feed, device), (_, size))) = self.showing.as_ref().zip(self.picture())
            && self.reported_size != Some(size)
        {
            let kind = match device {
                Some(Device::Camera) => "camera",
                Some(Device::Screen) => "screen",
                None if feed.source == "sample" => "sample",
                None if feed.is_video() => "video",
                None => "image",
            };
            let values = [size[0].into(), size[1].into(), kind.into(), feed.media.borrow().clone().into()];
            self.shell.notify("source", &host::object("width height kind media", &values));
            self.reported_size = Some(size);
        }
        let chain_fault = if let Wanted::Failed(fault) = &self.wanted { Some(fault) } else { None };
        let fault = device_fault.or(chain_fault).or(self.source_fault.as_ref());
        if fault != self.reported_fault.as_ref() {
            self.reported_fault = fault.cloned();
            self.shell.notify("fault", &fault.cloned().into());
        }
        if self.requested && (fault.is_some() || self.is_finished() && !self.frames.stale) {
            self.requested = false;
            self.shell.notify("rendered", &fault.cloned().into());
        } else if self.requested {
            // Keeps a request for a frame open, by which a hidden tab is noticed.
            pace::wake();
        }
    }
}
