//! The C maths functions that naga folds constants with. The browser's are free, where Rust's are 15 KB to download.

use js_sys::Math;

macro_rules! from_the_browser {
    ($($double:ident $single:ident ($($argument:ident),*))*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $double($($argument: f64),*) -> f64 {
            Math::$double($($argument),*)
        }

        #[unsafe(no_mangle)]
        extern "C" fn $single($($argument: f32),*) -> f32 {
            Math::$double($($argument.into()),*) as f32
        }
    )*};
}

from_the_browser! {
    sin sinf(x) cos cosf(x) tan tanf(x) asin asinf(x) acos acosf(x) atan atanf(x) atan2 atan2f(y, x)
    sinh sinhf(x) cosh coshf(x) tanh tanhf(x) hypot hypotf(x, y)
    exp expf(x) expm1 expm1f(x) log logf(x) log1p log1pf(x) log2 log2f(x) pow powf(x, y)
}
