//! Shadertoy and ISF shaders, translated into filter files. `docs/import.md` says what is accepted.
//!
//! [`shadertoy`] and [`isf`] say what surrounds a shader, [`glsl`] rewrites it into a [`module`] that naga reads
//! faithfully, and [`wgsl`] has naga write that as WGSL.

mod export;
mod glsl;
mod isf;
mod module;
mod shadertoy;
mod texture;
#[cfg(target_arch = "wasm32")]
mod web;
mod wgsl;

use crate::filter::Filter;
use crate::{Error, Result};

const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    /// The code of one or more tabs, or a JSON export.
    Shadertoy,
    Isf,
}

/// A filter file, and where its lines came from.
#[derive(Debug, Default)]
pub struct Translation {
    pub wgsl: String,
    /// For each line of `wgsl`, the author's line where its declaration starts. Our own code counts as line 1.
    pub lines: Vec<u32>,
}

impl Translation {
    fn push(&mut self, code: &str, line: u32) {
        self.wgsl.extend([code, "\n"]);
        self.lines.extend(code.split('\n').map(|_| line.max(1)));
    }
}

/// `vertex` is the text of an ISF shader's `.vs` file.
pub fn translate(code: &str, language: Language, vertex: Option<&str>) -> Result<Translation> {
    if code.len() + vertex.map_or(0, str::len) > MAX_BYTES {
        return Err(Error::new("limit", "A shader may have at most 1 MB of code."));
    }
    let (code, vertex) = (tidy(code), vertex.map(tidy).filter(|vertex| !vertex.trim().is_empty()));
    let translation = match language {
        Language::Shadertoy if code.trim_start().starts_with(['{', '[']) => export::translate(&code),
        Language::Shadertoy => shadertoy::translate(&code),
        Language::Isf => isf::translate(&code, vertex.as_deref()),
    }?;
    // The limits of the format are reported on the author's lines too.
    let author_line = |line: u32| translation.lines.get(line as usize - 1).copied();
    Filter::parse("imported", &translation.wgsl)
        .map_err(|error| Error { line: error.line.and_then(author_line), ..error })?;
    Ok(translation)
}

fn tidy(code: &str) -> String {
    code.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
