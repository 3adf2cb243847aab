//! The engine, run natively on a real Vulkan, Metal or Direct3D device. One binary, so that wgpu links once.

mod catalogue;
mod chains;
mod clip;
mod cube;
mod erase;
mod headers;
#[cfg(feature = "import")]
mod import;
#[cfg(feature = "import")]
mod import_isf;
mod linking;
mod meshes;
mod pictures;
mod teaching;
mod textbook;
