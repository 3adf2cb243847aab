//! The root of `webgpu_bg.wasm`. Its exports are in the library.

use funhouse as _;

fn main() {}
