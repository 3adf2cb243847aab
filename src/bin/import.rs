//! The root of `import_bg.wasm`. Its exports are in the library.

use funhouse as _;

fn main() {}
