//! When to draw.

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
