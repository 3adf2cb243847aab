//! Whether a view has anything new to draw, and drawing it.

use super::View;
use crate::gpu::{Gpu, Runner, Size, Target};
use crate::web::camera::Device;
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

#[derive(Default)]
pub struct Frames {
    last: Frame,
    next: Frame,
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

    pub fn needs_compiling(&self) -> bool {
        self.runner.is_none()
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
        let is_due = version != last.version || follows_clock && !video_sets_pace && beat != last.beat;
        self.frames.next = Frame { version, beat, time, source_size, size };
        self.frames.stale || is_due || full || self.is_blank || self.progress() < 1.0
    }

    /// The size of the frame that was prepared.
    pub fn size(&self) -> Size {
        self.frames.next.size
    }

    pub fn upload(&mut self, screen: &mut Screen, gpu: &mut Gpu) -> Option<()> {
        self.picture()?.0.upload(screen, gpu)?;
        let chain = self.chain.as_ref()?;
        let runner = self.runner.get_or_insert_with(|| {
            // No time has passed before a first frame.
            self.frames.last.time = self.frames.next.time;
            Runner::new(gpu, chain.plan.clone())
        });
        runner.images.clear();
        for (url, feed) in &chain.images {
            feed.upload(screen, gpu)?;
            runner.images.push((url.clone(), feed.texture()?));
        }
        Some(())
    }

    pub fn draw(&mut self, gpu: &mut Gpu, target: &Target) -> Option<()> {
        let feed = self.picture()?.0.clone();
        let (Frames { last, next, .. }, (shown, device)) = (&self.frames, self.showing.as_ref()?);
        let [mut width, height, mut left, top] =
            if feed.source == "sample" { sample::window(feed.size()?, next.time) } else { [1.0, 1.0, 0.0, 0.0] };
        let faces_visitor = *device == Some(Device::Camera) && !shown.media.borrow().as_ref()?.faces_away();
        if self.settings.selfie.unwrap_or(faces_visitor) {
            (left, width) = (left + width, -width);
        }
        let (chain, moment) = (self.chain.as_ref()?, &mut self.moment);
        moment.window = [width, height, left, top];
        moment.time = (next.time - f64::from((next.time / CLOCK_PERIOD) as i32) * CLOCK_PERIOD) as f32;
        moment.delta = (next.time - last.time).clamp(0.0, MAX_DELTA) as f32;
        if chain.plan.reads_date {
            moment.date = date(self.settings.time);
        }
        let runner = self.runner.as_mut()?;
        let was_settling = chain.plan.settle > 0 && runner.progress() < 1.0;
        let passes =
            feed.with_input(|input| runner.draw(gpu, &chain.stages, input, next.source_size, moment, target))?;
        if was_settling {
            self.shell.notify("progress", &runner.progress().into());
        }
        self.shell.drawn(passes);
        moment.pressed = moment.pressed.min(1);
        (self.frames.last, self.frames.stale, self.is_blank) = (self.frames.next, false, false);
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
