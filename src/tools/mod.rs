//! Work that needs no GPU and that few pages need. It is a wasm file of its own, fetched on first use.

pub mod budget;
pub mod chart;
pub mod cube;
pub mod measure;
pub mod mesh;
pub mod plain;
pub mod probe;
mod rewrite;
