//! The exports of `import_bg.wasm`. `www/import/translate.ts` wraps them.

use super::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Translated {
    pub wgsl: String,
    pub lines: Vec<u32>,
}

#[wasm_bindgen(js_name = translateGlsl)]
pub fn translate_glsl(code: &str, isf: bool, vertex: Option<String>) -> Result<Translated, JsValue> {
    let language = if isf { Language::Isf } else { Language::Shadertoy };
    let super::Translation { wgsl, lines } = super::translate(code, language, vertex.as_deref())?;
    Ok(Translated { wgsl, lines })
}
