//! The root of `webgpu_bg.wasm`. Its exports are in the library.
//!
//! It has no `std`, whose panic handler would keep every panic's message and formatting code: an eighth of the download.

#![no_std]
#![no_main]

use funhouse as _;

#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[panic_handler]
fn panic(panic: &core::panic::PanicInfo) -> ! {
    extern crate alloc;
    if cfg!(debug_assertions) {
        web_sys::console::error_1(&alloc::format!("{panic}").into());
    }
    core::arch::wasm32::unreachable()
}
