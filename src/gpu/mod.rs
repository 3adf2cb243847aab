//! Runs plans on a wgpu device, within WebGL2's limits on every backend.

mod check;
mod governor;
mod input;
mod pipeline;
mod runner;
mod texture;

pub use check::check;
pub use governor::Governor;
pub use input::{Input, Pixels};
pub use pipeline::Pipeline;
pub use runner::{Output, Runner, Scene, Target};
pub use texture::{Shape, Texture};

use crate::filter::Format;
use crate::plan::InputKind;
use crate::prelude::*;
use alloc::rc::Rc;
use pipeline::PipelineKey;

/// Width and height in pixels.
pub type Size = [u32; 2];

/// The largest size of the same shape that is no longer than `limit` either way.
pub fn fit(size: Size, limit: u32) -> Size {
    let scale = (limit as f32 / size[0].max(size[1]) as f32).min(1.0);
    size.map(|side| ((side as f32 * scale + 0.5) as u32).clamp(1, limit))
}

/// A device, and all that its pictures share.
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The longest side of a texture.
    pub max_size: u32,
    /// Without and with mipmaps. A software GPU reads two levels whenever the sampler might blend them.
    samplers: [wgpu::Sampler; 2],
    /// Zeros, for a texture that has not been drawn or given.
    blank: Texture,
    /// Bound where a pass has no uniforms.
    no_uniforms: wgpu::Buffer,
    /// The most recently used come last.
    pipelines: Vec<Rc<Pipeline>>,
    pool: texture::Pool,
    encoder: Option<wgpu::CommandEncoder>,
}

/// One render pass.
struct Draw<'a> {
    pipeline: &'a Pipeline,
    uniforms: &'a wgpu::Buffer,
    textures: Vec<wgpu::BindingResource<'a>>,
    view: &'a wgpu::TextureView,
    /// Left, top, width and height, where the rest of the view must stay as it is.
    viewport: Option<[u32; 4]>,
    iteration: u32,
    /// The size of the view and the number of vertices, for a mesh pass.
    mesh: Option<(Size, u32)>,
}

impl Gpu {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue, max_size: u32) -> Self {
        let levels = [(wgpu::MipmapFilterMode::Nearest, 0.0), (wgpu::MipmapFilterMode::Linear, 32.0)];
        let samplers = levels.map(|(mipmap_filter, lod_max_clamp)| {
            device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                mipmap_filter,
                lod_max_clamp,
                ..Default::default()
            })
        });
        Self {
            blank: Texture::new(&device, Shape::plain([1, 1])),
            no_uniforms: uniform_buffer(&device, 1),
            device,
            queue,
            max_size,
            samplers,
            pipelines: Vec::new(),
            pool: texture::Pool::default(),
            encoder: None,
        }
    }

    /// Sends all that was drawn since the last call.
    pub fn submit(&mut self) {
        if let Some(encoder) = self.encoder.take() {
            self.queue.submit([encoder.finish()]);
        }
    }

    /// Frees the spare textures that were not used since the last call, and tells whether any are left.
    pub fn trim(&mut self) -> bool {
        self.pool.trim()
    }

    pub fn encoder(&mut self) -> &mut wgpu::CommandEncoder {
        self.encoder.get_or_insert_with(|| self.device.create_command_encoder(&Default::default()))
    }

    fn draw(&mut self, draw: Draw) {
        let [plain, mipped] = self.samplers.each_ref().map(wgpu::BindingResource::Sampler);
        let common = [draw.uniforms.as_entire_binding(), plain, mipped];
        let mut entries = Vec::new();
        for resource in common.into_iter().chain(draw.textures) {
            entries.push(wgpu::BindGroupEntry { binding: entries.len() as u32, resource });
        }
        let (pipeline, layout) = draw.pipeline.compiled(&self.device);
        let group =
            self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries });
        let load = if draw.viewport.is_some() { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(Default::default()) };
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let mut multisampled =
            |format| draw.mesh.map(|(size, _)| self.pool.take(&self.device, Shape { size, format, mips: false }));
        let (colour, depth) = (multisampled(Format::MeshColour), multisampled(Format::MeshDepth));
        let (view, resolve_target) =
            colour.as_ref().map_or((draw.view, None), |colour| (&colour.view, Some(draw.view)));
        let descriptor = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops,
            })],
            depth_stencil_attachment: depth.as_ref().map(|depth| wgpu::RenderPassDepthStencilAttachment {
                view: &depth.view,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        };
        let mut pass = self.encoder().begin_render_pass(&descriptor);
        if let Some([x, y, width, height]) = draw.viewport {
            pass.set_viewport(x as f32, y as f32, width as f32, height as f32, 0.0, 1.0);
        }
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(draw.mesh.map_or(draw.iteration * 3..draw.iteration * 3 + 3, |(_, count)| 0..count), 0..1);
        drop(pass);
        self.pool.give(colour);
        self.pool.give(depth);
    }

    /// Averages `taps` × `taps` bilinear reads of `from` into each pixel of one level of `into`.
    fn shrink(&mut self, from: wgpu::BindingResource, into: &Texture, level: u32, taps: u32) {
        let external = matches!(from, wgpu::BindingResource::ExternalTexture(_));
        let pipeline = self.pipeline(PipelineKey {
            code: crate::plan::shrink_module(if external { InputKind::External } else { InputKind::Straight }),
            textures: vec![if external {
                wgpu::BindingType::ExternalTexture
            } else {
                pipeline::sampled(Format::Bytes)
            }],
            format: texture::wgpu_format(into.shape.format),
            mesh: false,
        });
        let (uniforms, view) = (&self.no_uniforms.clone(), &into.level(level));
        self.draw(Draw {
            pipeline: &pipeline,
            uniforms,
            textures: vec![from],
            view,
            viewport: None,
            iteration: taps,
            mesh: None,
        });
    }

    pub fn build_mips(&mut self, texture: &Texture) {
        for level in 1..texture.shape.levels() {
            // Halving an odd side with one read would skip its middle texel.
            let taps = 1 + ((texture.shape.size[0] | texture.shape.size[1]) >> (level - 1) & 1);
            self.shrink(wgpu::BindingResource::TextureView(&texture.level(level - 1)), texture, level, taps);
        }
    }
}

fn uniform_buffer(device: &wgpu::Device, slots: usize) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: slots as u64 * 16,
        usage,
        mapped_at_creation: false,
    })
}
