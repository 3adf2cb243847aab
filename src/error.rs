use crate::prelude::*;
use core::fmt;

pub type Result<T> = core::result::Result<T, Error>;

/// Something that a user can put right. `docs/errors.md` lists the codes.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub code: &'static str,
    pub message: String,
    /// The line in a filter's code, from 1.
    pub line: Option<u32>,
}

impl Error {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), line: None }
    }

    pub fn in_filter(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new("filter", message) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "Line {line}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl core::error::Error for Error {}

/// A JavaScript `Error` with `code` and `line`.
#[cfg(target_arch = "wasm32")]
impl From<Error> for wasm_bindgen::JsValue {
    fn from(error: Error) -> Self {
        let object = js_sys::Error::new(&error.message);
        let _ = js_sys::Reflect::set(&object, &"code".into(), &error.code.into());
        let _ = js_sys::Reflect::set(&object, &"line".into(), &error.line.into());
        object.into()
    }
}
