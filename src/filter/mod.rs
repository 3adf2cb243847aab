//! A filter: one WGSL file with a header. `docs/filter-format.md` gives the format.

pub mod expr;
mod header;
mod param;
mod pass;
pub mod wgsl;

pub use param::{Kind, MESH_SCHEME, Param, Value};
pub use pass::{DeclaredPass, Format};

use crate::prelude::*;
use crate::{Error, Result, text};

const MAX_CODE_BYTES: usize = 256 * 1024;
const MAX_PARAMS: usize = 64;
const MAX_PASSES: usize = 32;
pub const MAX_TEXTURES: usize = 10;
/// In the image that holds a mesh.
pub const TEXELS_PER_VERTEX: usize = 16;

#[derive(Default)]
pub struct Filter {
    pub name: String,
    pub title: String,
    pub category: String,
    /// Markdown.
    pub lesson: String,
    /// The whole file, with `\n` line ends.
    pub code: String,
    /// Calls of `source` per pixel, where declared.
    pub reads: Option<f32>,
    /// Frames needed after a change.
    pub settle: u32,
    pub params: Vec<Param>,
    pub passes: Vec<DeclaredPass>,
    pub items: Vec<wgsl::Item>,
}

impl Filter {
    pub fn parse(name: &str, code: &str) -> Result<Self> {
        let name = text::trim(name).to_ascii_lowercase();
        let well_formed = name.starts_with(|c: char| c.is_ascii_alphabetic()) && text::leading_name(&name).1.is_empty();
        if !well_formed || name.len() > text::MAX_NAME_LENGTH || name == "none" {
            let name = text::excerpt(&name);
            let message =
                format!("“{name}” cannot name a filter. Use a letter, then up to 63 letters, digits, - or _.");
            return Err(Error::new("filter", message));
        }
        if code.len() > MAX_CODE_BYTES {
            return Err(Error::new("limit", "A filter may have at most 256 KB of code."));
        }
        let code = with_plain_line_ends(code.trim_start_matches('\u{feff}'));
        let mut filter = Filter { title: name.clone(), name, category: "Custom".into(), ..Filter::default() };
        filter.items = wgsl::items(&code)?;
        header::read(&code, &mut filter)?;
        if !filter.defines("shade") {
            return Err(Error::in_filter(1, "A filter needs a function “fn shade(uv: vec2f) -> vec4f”."));
        }
        if filter.params.len() > MAX_PARAMS || filter.passes.len() > MAX_PASSES || filter.textures() > MAX_TEXTURES {
            return Err(Error::new("limit", "A filter may have at most 64 parameters, 32 passes and 10 textures."));
        }
        filter.code = code;
        Ok(filter)
    }

    pub fn defines(&self, name: &str) -> bool {
        self.items.iter().any(|item| item.name == name)
    }

    /// How many textures of its own it can read.
    pub fn textures(&self) -> usize {
        self.passes.iter().filter(|pass| pass.into.is_none()).count()
            + self.params.iter().filter(|param| param.has_texture()).count()
    }
}

fn with_plain_line_ends(code: &str) -> String {
    let mut plain = String::new();
    let mut last = ' ';
    for c in code.chars() {
        if (last, c) != ('\r', '\n') {
            plain.push(if c == '\r' { '\n' } else { c });
        }
        last = c;
    }
    plain
}
