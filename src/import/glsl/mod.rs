//! Rewrites GLSL as people write it into the small part of GLSL 450 that naga translates faithfully.

mod builtin;
mod call;
mod expr;
mod lower;
mod operator;
mod parse;
mod preprocess;
mod sample;
mod statement;
mod syntax;
pub mod token;
pub mod types;
pub mod value;

pub use lower::{Shader, Symbol, Varying};

use crate::Error;

/// The most code that naga is given.
pub const MAX_BYTES: usize = 1 << 20;

pub fn too_long(line: u32) -> Error {
    too_much(line.max(1), "This shader is too long once its macros are expanded.")
}

fn too_much(line: u32, message: &str) -> Error {
    Error { line: Some(line), ..Error::new("limit", message) }
}
