//! A source's current frame on the GPU, shared by all who show it.

use super::{Gpu, Shape, Size, Texture};
use crate::plan::InputKind;
use crate::prelude::*;
use alloc::rc::Rc;

/// An external texture converts colour on every read, so beyond this many one copy is cheaper.
const MAX_EXTERNAL_READS: f32 = 2.5;
const MAX_SHRINK_TAPS: u32 = 16;

pub enum Pixels {
    /// Premultiplied, unless it is moving.
    Texture(Rc<Texture>),
    /// A browser's video frame, with no copy. It expires with the task that imported it.
    External(wgpu::ExternalTexture),
}

pub struct Input {
    pixels: Pixels,
    size: Size,
    moving: bool,
    /// Copies of this frame, each with how many times smaller it is.
    copies: Vec<(u32, Texture)>,
}

impl Input {
    /// `moving` says that the frame will soon be replaced, so that copies of it pay less.
    pub fn new(pixels: Pixels, size: Size, moving: bool) -> Self {
        Self { pixels, size, moving, copies: Vec::new() }
    }

    pub fn expires(&self) -> bool {
        matches!(self.pixels, Pixels::External(_))
    }

    /// Hands the copies back, for the next frame to use.
    pub fn retire(self, gpu: &mut Gpu) {
        for (_, copy) in self.copies {
            gpu.pool.give(Some(copy));
        }
    }

    /// What to read when the frame is drawn `width` pixels wide, `reads` times for each pixel: the frame itself, or a
    /// copy that is so many times smaller.
    pub(super) fn choose(&self, width: f32, reads: f32) -> (Option<u32>, InputKind) {
        let kind = if self.moving { InputKind::Straight } else { InputKind::Premultiplied };
        let external = self.expires();
        // Reading far fewer pixels than there are would sparkle. Half as many again leaves room for a magnifying warp.
        let reduction = self.size[0] as f32 / width;
        let mut factor = 1 << ((reduction / 1.5) as u32).max(1).ilog2();
        if self.moving && factor == 2 {
            factor = 1;
        }
        if factor == 1 && !(external && reads > MAX_EXTERNAL_READS * reduction * reduction) {
            return (None, if external { InputKind::External } else { kind });
        }
        (Some(factor), kind)
    }

    pub(super) fn binding(&mut self, gpu: &mut Gpu, copy: Option<u32>) -> wgpu::BindingResource<'_> {
        let original = match &self.pixels {
            Pixels::Texture(texture) => texture.binding(),
            Pixels::External(texture) => wgpu::BindingResource::ExternalTexture(texture),
        };
        let Some(factor) = copy else { return original };
        let index = self.copies.iter().position(|(existing, _)| *existing == factor).unwrap_or_else(|| {
            let size = super::fit(self.size.map(|side| side.div_ceil(factor)), gpu.max_size);
            let copy = gpu.pool.take(&gpu.device, Shape::plain(size));
            gpu.shrink(original, &copy, 0, (factor / 2).clamp(1, MAX_SHRINK_TAPS));
            self.copies.push((factor, copy));
            self.copies.len() - 1
        });
        self.copies[index].1.binding()
    }
}
