//! The root of `webgl2_bg.wasm`. Its exports are in the library.

use funhouse as _;

fn main() {}
