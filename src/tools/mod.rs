//! Work that needs no GPU and that few pages need. It is a wasm file of its own, fetched on first use.

pub mod cube;
pub mod mesh;
