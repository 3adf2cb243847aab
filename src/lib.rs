//! Live picture filters. A filter is a function from a position to a colour, and a chain of them is compiled.
//!
//! [`chain`] parses the text, [`plan`] links it into passes, and [`gpu`] runs them. Outside a browser, start at
//! [`native::Engine`].

#![cfg_attr(feature = "webgpu", no_std)]

#[cfg_attr(feature = "webgpu", macro_use)]
extern crate alloc;

pub mod catalogue;
pub mod chain;
mod error;
pub mod filter;
#[cfg(feature = "gpu")]
pub mod gpu;
#[cfg(feature = "import")]
pub mod import;
#[cfg(all(feature = "native", not(target_arch = "wasm32")))]
pub mod native;
pub mod plan;
mod prelude;
mod text;
#[cfg(feature = "tools")]
pub mod tools;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub mod web;

pub use error::{Error, Result};
