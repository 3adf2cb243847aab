//! Numbers from pictures, which are straight RGBA bytes.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

/// Out of 255. Two ways to write one formula round differently, and a filter's gain multiplies that.
const TOLERANCE: u8 = 4;
/// The share of pixels that must match for full marks. The rest may fall either side of an edge.
const FULL_MARKS: f64 = 0.995;

/// 256 counts for red, then green, then blue. Transparent pixels have no colour to count.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn histogram(rgba: &[u8]) -> Vec<u32> {
    let mut counts = vec![0; 3 * 256];
    for &[r, g, b, _] in rgba.as_chunks().0.iter().filter(|pixel: &&[u8; 4]| pixel[3] > 0) {
        for bin in [usize::from(r), 256 + usize::from(g), 512 + usize::from(b)] {
            counts[bin] += 1;
        }
    }
    counts
}

/// The largest difference in any channel at each pixel, with colour weighted by alpha.
fn differences(a: &[u8], b: &[u8]) -> impl Iterator<Item = u8> {
    let weighted = |&[r, g, b, a]: &[u8; 4]| [r, g, b, 255].map(|value| (u32::from(value) * u32::from(a) / 255) as u8);
    let pairs = a.as_chunks().0.iter().map(weighted).zip(b.as_chunks().0.iter().map(weighted));
    pairs.map(|(a, b)| (0..4).map(|channel| a[channel].abs_diff(b[channel])).fold(0, u8::max))
}

/// From 0 to 100, by the share of pixels that match.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = matchScore))]
pub fn score(result: &[u8], target: &[u8]) -> u32 {
    let matching = differences(result, target).filter(|&difference| difference <= TOLERANCE).count();
    let share = matching as f64 / (result.len().max(target.len()) / 4).max(1) as f64;
    (100.0 * share / FULL_MARKS).min(100.0) as u32
}

/// Black where the pictures match, then purple, red and yellow to white as they differ more.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = heatMap))]
pub fn heat_map(result: &[u8], target: &[u8]) -> Vec<u8> {
    const RAMP: [[f32; 3]; 4] = [[70.0, 20.0, 140.0], [225.0, 50.0, 80.0], [255.0, 190.0, 40.0], [255.0; 3]];
    let colours: [[u8; 4]; 256] = std::array::from_fn(|difference| {
        let Some(excess) = difference.checked_sub(usize::from(TOLERANCE) + 1) else { return [0, 0, 0, 255] };
        let along = (excess as f32 / 255.0).sqrt() * 3.0;
        let (from, to) = (RAMP[along as usize], RAMP[along as usize + 1]);
        let [r, g, b] = [0, 1, 2].map(|channel| (from[channel] + (to[channel] - from[channel]) * along.fract()) as u8);
        [r, g, b, 255]
    });
    differences(result, target).flat_map(|difference| colours[usize::from(difference)]).collect()
}
