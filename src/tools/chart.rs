//! Test charts: pictures simple enough to show what a filter does to them.

use crate::{Error, Result, text};
use std::f32::consts::PI;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

pub const NAMES: [&str; 6] = ["grid", "checkerboard", "zoneplate", "bars", "ramp", "bump"];

/// The colour from 0 to 1 at a pixel's centre, which is given from the middle of a picture of this size.
type Chart = fn([f32; 2], [f32; 2]) -> [f32; 3];

const CHARTS: [Chart; 6] = [grid, checkerboard, zone_plate, bars, ramp, bump];

/// Opaque RGBA rows.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = drawChart))]
pub fn draw(name: &str, width: u16, height: u16) -> Result<Vec<u8>> {
    let index = text::find(text::trim(name), &NAMES).map_err(|nearest| {
        let message = format!("There is no chart “{}”. Did you mean “{nearest}”?", text::excerpt(name));
        Error::new("source-unreadable", message)
    })?;
    let size = [width, height].map(f32::from);
    let mut rgba = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let [r, g, b] =
                CHARTS[index]([f32::from(x) + 0.5 - size[0] / 2.0, f32::from(y) + 0.5 - size[1] / 2.0], size);
            rgba.extend([(r * 255.0 + 0.5) as u8, (g * 255.0 + 0.5) as u8, (b * 255.0 + 0.5) as u8, 255]);
        }
    }
    Ok(rgba)
}

/// Red grows with u and green with v, so the colour of a warped cell tells where it came from.
fn grid([x, y]: [f32; 2], [width, height]: [f32; 2]) -> [f32; 3] {
    let cell = height / 12.0;
    let from_line = |at: f32| (at - (at / cell).round() * cell).abs();
    let line = (height / 360.0).max(1.0);
    if x.abs().min(y.abs()) < 2.0 * line {
        [1.0; 3]
    } else if from_line(x).min(from_line(y)) < line {
        [0.08; 3]
    } else {
        [0.6 + 0.75 * x / width, 0.6 + 0.75 * y / height, 0.7]
    }
}

fn checkerboard([x, y]: [f32; 2], [_, height]: [f32; 2]) -> [f32; 3] {
    let cell = height / 12.0;
    [((x / cell).floor() + (y / cell).floor()).rem_euclid(2.0); 3]
}

/// The rings get finer with distance, up to one in two pixels at the left and right edges.
fn zone_plate([x, y]: [f32; 2], [width, _]: [f32; 2]) -> [f32; 3] {
    [0.5 + 0.5 * (PI * (x * x + y * y) / width).cos(); 3]
}

/// In order of brightness, at full strength above and three quarters below.
fn bars([x, y]: [f32; 2], [width, _]: [f32; 2]) -> [f32; 3] {
    let bits = 7 - ((x / width + 0.5) * 8.0).min(7.0) as u8;
    [2, 4, 1].map(|bit| f32::from(bits & bit != 0) * if y < 0.0 { 1.0 } else { 0.75 })
}

/// Smooth above, and in sixteen steps below.
fn ramp([x, y]: [f32; 2], [width, _]: [f32; 2]) -> [f32; 3] {
    let u = x / width + 0.5;
    [if y < 0.0 { u } else { (u * 16.0).floor() / 15.0 }; 3]
}

fn bump([x, y]: [f32; 2], [_, height]: [f32; 2]) -> [f32; 3] {
    let radius = (x.hypot(y) / (0.2 * height)).min(1.0);
    [0.6 + 0.4 * (PI * radius).cos(); 3]
}
