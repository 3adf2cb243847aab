//! The page's globals.

use core::ops::Deref;

/// A static of any type. `thread_local!` needs `std`.
pub struct Global<T>(pub T);

// SAFETY: without atomics, a wasm instance has one thread.
#[cfg(not(target_feature = "atomics"))]
unsafe impl<T> Sync for Global<T> {}

impl<T> Deref for Global<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
