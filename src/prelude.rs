//! What the core needs beyond `core`. The WebGPU build has no `std`: see `src/bin/webgpu.rs`.

pub use alloc::{string::String, vec::Vec};

/// The browser's arithmetic stands in for the methods that only `std` has.
#[cfg(feature = "webgpu")]
pub trait Float: Sized {
    fn floor(self) -> Self;
    fn ceil(self) -> Self;
    fn sqrt(self) -> Self;
    fn log2(self) -> Self;
    fn powf(self, exponent: Self) -> Self;
}

#[cfg(feature = "webgpu")]
macro_rules! from_the_browser {
    ($float:ty: $($method:ident)*) => {
        impl Float for $float {
            $(fn $method(self) -> Self {
                js_sys::Math::$method(self.into()) as Self
            })*

            fn powf(self, exponent: Self) -> Self {
                js_sys::Math::pow(self.into(), exponent.into()) as Self
            }
        }
    };
}

#[cfg(feature = "webgpu")]
from_the_browser!(f32: floor ceil sqrt log2);
#[cfg(feature = "webgpu")]
from_the_browser!(f64: floor ceil sqrt log2);
