//! The root of `tools_bg.wasm`. Its exports are in the library.

use funhouse as _;

fn main() {}
