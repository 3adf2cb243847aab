//! When to draw, and how finely.

use super::host::{self, Callback};
use super::page::with_page;
use crate::web::global::Global;
use core::cell::Cell;
use core::cell::LazyCell;

/// An animation frame this late is not coming: the tab is hidden.
const STARVED_MS: f64 = 100.0;
const TRIM_MS: u32 = 2000;

static REQUESTED_AT: Global<Cell<Option<f64>>> = Global(Cell::new(None));
static TRIM_DUE: Global<Cell<bool>> = Global(Cell::new(false));
static ON_FRAME: Global<LazyCell<Callback>> = Global(LazyCell::new(|| {
    host::callback(|_| {
        REQUESTED_AT.set(None);
        with_page(|page| page.tick(false));
    })
}));
static ON_TRIM: Global<LazyCell<Callback>> = Global(LazyCell::new(|| {
    host::callback(|_| {
        TRIM_DUE.set(false);
        with_page(|page| page.trim());
    })
}));

/// Asks for a tick. An idle page asks for none.
pub fn wake() {
    if REQUESTED_AT.get().is_none() {
        REQUESTED_AT.set(Some(host::now()));
        host::request_animation_frame(ON_FRAME.as_ref());
    }
}

pub fn starved() -> bool {
    REQUESTED_AT.get().is_some_and(|at| host::now() - at > STARVED_MS)
}

pub fn trim_later() {
    if !TRIM_DUE.replace(true) {
        host::set_timeout(ON_TRIM.as_ref(), TRIM_MS);
    }
}

const WINDOW_MS: f64 = 1000.0;
const SLOW_FRAME_MS: f64 = 50.0;
const STEP: f32 = 0.85;
const MAX_STEPS: i32 = 4;

/// Steps the resolution of moving pictures down while the GPU cannot keep up, and back up when it can.
#[derive(Default)]
pub struct Governor {
    steps: i32,
    window_start: f64,
    frames: u32,
    stalled: bool,
    calm_windows: u32,
    /// Each step down doubles the wait before the next step up, so that the picture does not pump.
    setbacks: u32,
}

impl Governor {
    pub fn quality(&self) -> f32 {
        (0..self.steps).fold(1.0, |quality, _| quality * STEP)
    }

    /// A frame was due while the GPU was still busy.
    pub fn stall(&mut self) {
        self.stalled = true;
    }

    pub fn frame(&mut self, now: f64) {
        self.frames += 1;
        let elapsed = now - self.window_start;
        if elapsed < WINDOW_MS {
            return;
        }
        // A much longer window held a pause, and says nothing.
        if self.stalled && elapsed < 3.0 * WINDOW_MS && elapsed > f64::from(self.frames) * SLOW_FRAME_MS {
            self.steps = (self.steps + 1).min(MAX_STEPS);
            self.setbacks = (self.setbacks + 1).min(5);
        }
        self.calm_windows = if self.stalled { 0 } else { self.calm_windows + 1 };
        if self.calm_windows > 1 << self.setbacks {
            (self.steps, self.calm_windows) = ((self.steps - 1).max(0), 0);
        }
        (self.window_start, self.frames, self.stalled) = (now, 0, false);
    }
}
