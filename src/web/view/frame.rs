//! Whether a view has anything new to draw, and drawing it.

use super::{Chain, View};
use crate::gpu::{Gpu, Output, Runner, Scene, Size, Target};
use crate::plan::uniforms::Moment;
use crate::web::camera::Device;
use crate::web::feed::Feed;
use crate::web::screen::Screen;
use crate::web::{host, pace, sample};
use web_sys::HtmlCanvasElement;

/// Where no video sets the pace, a moving picture is drawn at a camera's rate.
const CLOCK_RATE: f64 = 30.0;
/// A video with no frame for this long no longer sets the pace.
const STALLED_VIDEO_MS: f64 = 150.0;
/// Shaders get the time as 32 bits, which would stutter after more hours than this.
const CLOCK_PERIOD: f64 = 4.0 * 3600.0;
/// After a longer gap, filters that remember go on as if it had not been.
const MAX_DELTA: f64 = 1.0;

/// What a frame shows, beyond the settings.
#[derive(Clone, Copy, Default)]
struct Frame {
    version: u32,
    /// Counts steps of the page's clock, at `CLOCK_RATE`.
    beat: u32,
    time: f64,
    source_size: Size,
    size: Size,
}

impl Frame {
    fn scene<'a>(&self, chain: &'a Chain, moment: &'a Moment, output: Output) -> Scene<'a> {
        Scene { stages: &chain.stages, moment, size: self.source_size, drawn: self.size, output }
    }
}

#[derive(Default)]
pub struct Frames {
    last: Frame,
    next: Frame,
    /// The source or the clock has moved on since the last frame.
    is_due: bool,
    /// The last frame is not what the settings ask for.
    pub stale: bool,
}

impl View {
    pub fn move_pointer(&mut self, [x, y]: [f32; 2], over: bool, down: bool) {
        let moment = &mut self.moment;
        moment.pointer = [x, y, over.into()];
        if down && moment.pressed == 0 {
            (moment.pressed, moment.drag) = (2, [x, y, x, y]);
        } else if down {
            [moment.drag[0], moment.drag[1]] = [x, y];
        } else {
            moment.pressed = 0;
        }
        self.frames.stale |= self.chain.as_ref().is_some_and(|chain| chain.plan.reads_pointer);
    }

    /// Works out the next frame, and whether it differs from the last.
    pub fn prepare(&mut self, now: f64, clock: f64, quality: f32) -> bool {
        let Some((chain, (feed, source_size))) = self.chain.as_ref().zip(self.picture()) else { return false };
        let (settings, last, is_video) = (&self.settings, self.frames.last, feed.is_video());
        if chain.stands_in && settings.stream.is_some() {
            return false;
        }
        let reads_clock = chain.plan.animated || feed.source == "sample";
        let clock_runs = settings.time.is_none() && !settings.paused && (is_video || !host::prefers_reduced_motion());
        let time = settings.time.unwrap_or(if clock_runs { clock } else { last.time });
        let moves = is_video || reads_clock && clock_runs;
        let full = self.snapshot.is_some();
        let size = if full { source_size } else { settings.drawn_size(source_size, if moves { quality } else { 1.0 }) };

        let video_sets_pace = is_video && now - feed.last_frame_at.get() < STALLED_VIDEO_MS;
        // A stream keeps its rate even if its picture stands still.
        let follows_clock = reads_clock && clock_runs || settings.stream.is_some();
        let beat = (clock * CLOCK_RATE) as u32;
        let version = feed.version.get();
        if follows_clock || self.progress() < 1.0 {
            pace::wake();
        }
        self.frames.stale |= size != last.size
            || source_size != last.source_size
            || reads_clock && !clock_runs && time != last.time
            || !is_video && version != last.version;
        self.frames.is_due = version != last.version || follows_clock && !video_sets_pace && beat != last.beat;
        self.frames.next = Frame { version, beat, time, source_size, size };
        self.frames.stale || self.frames.is_due || full || self.is_blank || self.progress() < 1.0
    }

    /// The size of the frame that was prepared.
    pub fn size(&self) -> Size {
        self.frames.next.size
    }

    /// Uploads what the prepared frame reads, and tells whether there is anything to draw it with yet.
    pub fn get_ready(&mut self, screen: &mut Screen, gpu: &mut Gpu) -> Option<bool> {
        let feed = self.picture()?.0.clone();
        feed.upload(screen, gpu)?;
        self.moment.window = self.window(&feed)?;
        let chain = self.chain.as_ref()?;
        let runner = self.runner.get_or_insert_with(|| Runner::new(gpu, chain.plan.clone()));
        runner.images.clear();
        for (url, feed) in &chain.images {
            feed.upload(screen, gpu)?;
            runner.images.push((url.clone(), feed.texture()?));
        }
        let scene = self.frames.next.scene(chain, &self.moment, screen.output);
        let mut is_compiled = true;
        for pipeline in feed.with_input(|input| runner.pipelines(gpu, &scene, input))? {
            is_compiled &= pipeline.is_compiled() || screen.compile(gpu, pipeline);
        }
        // A snapshot is of this moment, and a blank must not be seen, so those hold the page up to compile.
        if is_compiled || self.snapshot.is_some() || self.is_blank && self.outgoing.is_none() {
            self.outgoing = None;
            return Some(true);
        }
        pace::wake();
        Some(self.outgoing.is_some() && (self.frames.is_due || self.is_blank))
    }

    fn window(&self, feed: &Feed) -> Option<[f32; 4]> {
        let (shown, device) = self.showing.as_ref()?;
        let [width, height, left, top] = match feed.source == "sample" {
            true => sample::window(feed.size()?, self.frames.next.time),
            false => [1.0, 1.0, 0.0, 0.0],
        };
        let faces_visitor = *device == Some(Device::Camera) && !shown.media.borrow().as_ref()?.faces_away();
        let is_flipped = self.settings.selfie.unwrap_or(faces_visitor);
        Some(if is_flipped { [-width, height, left + width, top] } else { [width, height, left, top] })
    }

    pub fn draw(&mut self, gpu: &mut Gpu, output: Output, target: &Target) -> Option<()> {
        let feed = self.picture()?.0.clone();
        let (Frames { last, next, .. }, moment) = (&self.frames, &mut self.moment);
        let is_outgoing = self.outgoing.is_some();
        let (chain, runner) = match &mut self.outgoing {
            Some((chain, runner)) => (&*chain, runner),
            None => (self.chain.as_ref()?, self.runner.as_mut()?),
        };
        moment.time = (next.time - f64::from((next.time / CLOCK_PERIOD) as i32) * CLOCK_PERIOD) as f32;
        moment.delta = if runner.has_drawn() { (next.time - last.time).clamp(0.0, MAX_DELTA) as f32 } else { 0.0 };
        if chain.plan.reads_date {
            moment.date = date(self.settings.time);
        }
        let was_settling = chain.plan.settle > 0 && runner.progress() < 1.0 && !is_outgoing;
        let passes = feed.with_input(|input| runner.draw(gpu, &next.scene(chain, moment, output), input, target))?;
        if was_settling {
            self.shell.notify("progress", &runner.progress().into());
        }
        self.shell.drawn(passes);
        moment.pressed = moment.pressed.min(1);
        (self.frames.last, self.frames.stale, self.is_blank) = (self.frames.next, is_outgoing, false);
        Some(())
    }

    /// Its own canvas, which the element shows from then on.
    pub fn own_canvas(&mut self) -> HtmlCanvasElement {
        let canvas = self.canvas.get_or_insert_with(|| {
            let canvas = host::create_canvas();
            self.shell.show(&canvas);
            canvas
        });
        canvas.clone()
    }

    /// Hands the frame just drawn, whose corner in `canvas` is at `x`, `y`, to the stream and the snapshot.
    pub fn deliver(&mut self, canvas: &HtmlCanvasElement, [x, y]: [u32; 2]) {
        let [width, height] = self.size();
        for copy in [self.settings.stream.clone(), self.snapshot.take()].iter().flatten() {
            host::copy_canvas(canvas, x, y, width, height, copy);
        }
    }
}

/// Under a frozen clock, the date is frozen too.
fn date(frozen: Option<f64>) -> [f32; 4] {
    if let Some(seconds) = frozen {
        return [2000.0, 0.0, 1.0, seconds as f32];
    }
    let now = js_sys::Date::new_0().into();
    let part = |getter| host::call(&now, getter, &[]).ok().and_then(|part| part.as_f64()).unwrap_or(0.0) as f32;
    let seconds = (part("getHours") * 60.0 + part("getMinutes")) * 60.0 + part("getSeconds");
    [part("getFullYear"), part("getMonth"), part("getDate"), seconds + part("getMilliseconds") / 1000.0]
}
