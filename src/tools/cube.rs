//! Reads a `.cube` colour table, in Adobe's or Resolve's dialect, as the picture that the `lut` filter looks colours up in.

use crate::{Error, Result, text};

/// Every table is resampled to this many points along each channel, which also applies its domain and its 1D part.
const POINTS: usize = 64;
const SLICES_ACROSS: usize = 8;
/// The side of the picture: one square slice for each blue, with red across it and green down.
pub const IMAGE_SIDE: u32 = (POINTS * SLICES_ACROSS) as u32;

const MAX_BYTES: usize = 100_000_000;
const MAX_3D_SIZE: usize = 129;
const MAX_1D_SIZE: usize = 65_536;

type Rgb = [f32; 3];

/// The 1D or the 3D part of a file. A size of 0 means that there is none.
struct Table {
    size: usize,
    domain: [Rgb; 2],
}

impl Table {
    /// The entry below a channel's value, and how far the value is towards the next.
    fn locate(&self, colour: Rgb, channel: usize) -> (usize, f32) {
        let [min, max] = self.domain.map(|end| end[channel]);
        let place = ((colour[channel] - min) / (max - min)).clamp(0.0, 1.0) * (self.size - 1) as f32;
        let below = (place as usize).min(self.size - 2);
        (below, place - below as f32)
    }
}

struct Cube {
    curves: Table,
    lattice: Table,
    /// The curves' rows, then the lattice's with red changing fastest.
    rows: Vec<Rgb>,
}

fn refuse<T>(problem: &str) -> Result<T> {
    Err(Error::new("source-unreadable", format!("This .cube file cannot be used. {problem}")))
}

fn numbers<const N: usize>(words: &[&str]) -> Option<[f32; N]> {
    let mut numbers = [0.0; N];
    for (number, word) in numbers.iter_mut().zip(words) {
        *number = text::number(word)?;
    }
    (words.len() == N).then_some(numbers)
}

fn size(words: &[&str], max: usize) -> std::result::Result<usize, String> {
    let size = numbers(words).filter(|[size]| size.fract() == 0.0 && (2.0..=max as f32).contains(size));
    size.map(|[size]| size as usize).ok_or_else(|| format!("a size from 2 to {max}"))
}

impl Cube {
    fn parse(file: &str) -> Result<Self> {
        let absent = || Table { size: 0, domain: [[0.0; 3], [1.0; 3]] };
        let mut cube = Cube { curves: absent(), lattice: absent(), rows: Vec::new() };
        let lines = file.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.enumerate() {
            if let Err(wanted) = cube.read(&text::words(text::cut(line, "#").0)) {
                return refuse(&format!("Line {} should have {wanted}, not “{}”.", index + 1, text::excerpt(line)));
            }
        }
        let (found, wanted) = (cube.rows.len(), cube.curves.size + cube.lattice.size.pow(3));
        if wanted == 0 {
            return refuse("It has no LUT_3D_SIZE or LUT_1D_SIZE line.");
        }
        if found != wanted {
            return refuse(&format!("Its size calls for {wanted} rows of colours, but it has {found}."));
        }
        let is_empty = |table: &Table| (0..3).any(|channel| table.domain[0][channel] >= table.domain[1][channel]);
        if is_empty(&cube.curves) || is_empty(&cube.lattice) {
            return refuse("The start of its domain must be below the end.");
        }
        Ok(cube)
    }

    /// The error says what the line should have had.
    fn read(&mut self, words: &[&str]) -> std::result::Result<(), String> {
        let [first, rest @ ..] = words else { return Ok(()) };
        let three = |words| numbers(words).ok_or("three numbers, as in “0.5 0.25 1”");
        if !first.starts_with(|c: char| c.is_ascii_alphabetic()) {
            self.rows.push(three(words)?);
            return Ok(());
        }
        let range = || numbers::<2>(rest).map(|ends| ends.map(|end| [end; 3])).ok_or("two numbers");
        match first.to_ascii_uppercase().as_str() {
            "LUT_1D_SIZE" => self.curves.size = size(rest, MAX_1D_SIZE)?,
            "LUT_3D_SIZE" => self.lattice.size = size(rest, MAX_3D_SIZE)?,
            "LUT_1D_INPUT_RANGE" => self.curves.domain = range()?,
            "LUT_3D_INPUT_RANGE" => self.lattice.domain = range()?,
            "DOMAIN_MIN" => [self.curves.domain[0], self.lattice.domain[0]] = [three(rest)?; 2],
            "DOMAIN_MAX" => [self.curves.domain[1], self.lattice.domain[1]] = [three(rest)?; 2],
            // The title, and the notes that each program adds.
            _ if self.rows.is_empty() => {}
            _ => self.rows.push(three(words)?),
        }
        Ok(())
    }

    fn apply(&self, mut colour: Rgb) -> Rgb {
        let (curves, lattice) = self.rows.split_at(self.curves.size);
        if !curves.is_empty() {
            colour = [0, 1, 2].map(|channel| {
                let (below, part) = self.curves.locate(colour, channel);
                curves[below][channel] * (1.0 - part) + curves[below + 1][channel] * part
            });
        }
        if lattice.is_empty() {
            return colour;
        }
        let places = [0, 1, 2].map(|channel| self.lattice.locate(colour, channel));
        let mut blend = [0.0; 3];
        for corner in 0..8 {
            let (mut row, mut weight) = (0, 1.0);
            for (channel, (below, part)) in places.into_iter().enumerate().rev() {
                let above = corner >> channel & 1;
                row = row * self.lattice.size + below + above;
                weight *= if above == 1 { part } else { 1.0 - part };
            }
            blend = [0, 1, 2].map(|channel| blend[channel] + weight * lattice[row][channel]);
        }
        blend
    }
}

/// The RGBA bytes of a picture that is [`IMAGE_SIDE`] square.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = cubeImage))]
pub fn image(file: &str) -> Result<Vec<u8>> {
    if file.len() > MAX_BYTES {
        return Err(Error::new("limit", "A .cube file may have at most 100 MB."));
    }
    let cube = Cube::parse(file)?;
    let side = IMAGE_SIDE as usize;
    let mut rgba = Vec::with_capacity(side * side * 4);
    for (x, y) in (0..side * side).map(|index| (index % side, index / side)) {
        let point = [x % POINTS, y % POINTS, y / POINTS * SLICES_ACROSS + x / POINTS];
        let colour = cube.apply(point.map(|step| step as f32 / (POINTS - 1) as f32));
        rgba.extend(colour.map(|value| (value * 255.0 + 0.5) as u8));
        rgba.push(255);
    }
    Ok(rgba)
}
