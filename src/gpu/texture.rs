//! Textures that free their memory when dropped, and a pool of spare ones.

use super::Size;
use crate::filter::Format;
use crate::prelude::*;

/// The one count above 1 that every backend has.
pub const MESH_SAMPLES: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub size: Size,
    pub format: Format,
    pub mips: bool,
}

pub fn wgpu_format(format: Format) -> wgpu::TextureFormat {
    match format {
        Format::MeshDepth => wgpu::TextureFormat::Depth24Plus,
        Format::Bytes | Format::MeshColour => wgpu::TextureFormat::Rgba8Unorm,
        Format::Half => wgpu::TextureFormat::Rgba16Float,
        Format::Float => wgpu::TextureFormat::Rgba32Float,
    }
}

impl Shape {
    pub fn plain(size: Size) -> Self {
        Self { size, format: Format::Bytes, mips: false }
    }

    pub fn levels(&self) -> u32 {
        if self.mips { 32 - self.size[0].max(self.size[1]).leading_zeros() } else { 1 }
    }

    pub fn extent(&self) -> wgpu::Extent3d {
        wgpu::Extent3d { width: self.size[0], height: self.size[1], depth_or_array_layers: 1 }
    }

    pub fn descriptor(&self) -> wgpu::TextureDescriptor<'static> {
        use wgpu::TextureUsages as Usage;
        let (sample_count, usage) = match self.format {
            Format::MeshColour | Format::MeshDepth => (MESH_SAMPLES, Usage::empty()),
            _ => (1, Usage::TEXTURE_BINDING | Usage::COPY_DST | Usage::COPY_SRC),
        };
        wgpu::TextureDescriptor {
            label: None,
            size: self.extent(),
            mip_level_count: self.levels(),
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu_format(self.format),
            usage: usage | Usage::RENDER_ATTACHMENT,
            view_formats: &[],
            texture_binding_view_dimension: None,
        }
    }
}

pub struct Texture {
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    pub shape: Shape,
}

impl Texture {
    pub fn new(device: &wgpu::Device, shape: Shape) -> Self {
        Self::wrap(device.create_texture(&shape.descriptor()), shape)
    }

    pub fn wrap(texture: wgpu::Texture, shape: Shape) -> Self {
        Self { view: texture.create_view(&Default::default()), texture, shape }
    }

    pub fn level(&self, level: u32) -> wgpu::TextureView {
        if !self.shape.mips {
            return self.view.clone();
        }
        let one_level =
            wgpu::TextureViewDescriptor { base_mip_level: level, mip_level_count: Some(1), ..Default::default() };
        self.texture.create_view(&one_level)
    }

    pub fn binding(&self) -> wgpu::BindingResource<'_> {
        wgpu::BindingResource::TextureView(&self.view)
    }
}

impl Drop for Texture {
    /// WebGPU would free nothing until garbage collection.
    fn drop(&mut self) {
        self.texture.destroy();
    }
}

#[derive(Default)]
pub struct Pool {
    /// Each with whether it came back since the last trim.
    spare: Vec<(Texture, bool)>,
}

impl Pool {
    pub fn take(&mut self, device: &wgpu::Device, shape: Shape) -> Texture {
        match self.spare.iter().rposition(|(texture, _)| texture.shape == shape) {
            Some(index) => self.spare.remove(index).0,
            None => Texture::new(device, shape),
        }
    }

    pub fn give(&mut self, texture: Option<Texture>) {
        self.spare.extend(texture.map(|texture| (texture, true)));
    }

    pub fn trim(&mut self) -> bool {
        self.spare.retain_mut(|(_, used)| core::mem::take(used));
        !self.spare.is_empty()
    }
}
