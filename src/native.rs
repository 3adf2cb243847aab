//! The engine outside a browser.
//!
//! ```
//! use funhouse::native::{Engine, Picture};
//!
//! let grey = Picture { size: [64, 48], rgba: [200, 200, 200, 255].repeat(64 * 48) };
//! let inked = Engine::new()?.apply("fisheye comic", &grey)?;
//! assert_eq!(inked.pixel(10, 10), [255, 255, 255, 255]);
//! # Ok::<(), funhouse::Error>(())
//! ```

use crate::catalogue::Catalogue;
use crate::chain::Stage;
use crate::filter::{Filter, MESH_SCHEME};
use crate::gpu::{Gpu, Input, Output, Pixels, Runner, Scene, Shape, Size, Target, Texture};
use crate::plan::{Linking, Plan};
use crate::tools::mesh;
use crate::{Error, Result};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub use crate::plan::uniforms::Moment;

/// Rows from the top, of sRGB-encoded bytes with straight alpha.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: Size,
    pub rgba: Vec<u8>,
}

impl Picture {
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        let at = (y * self.size[0] + x) as usize * 4;
        std::array::from_fn(|channel| self.rgba[at + channel])
    }
}

pub struct Engine {
    pub catalogue: Catalogue,
    pub adapter: wgpu::AdapterInfo,
    pub gpu: Gpu,
    images: Vec<(String, Rc<Texture>)>,
}

/// A chain that is ready to draw. It remembers earlier frames for the filters that keep them.
pub struct Effect {
    pub stages: Vec<Stage>,
    pub plan: Rc<Plan>,
    /// Render passes in the last frame.
    pub passes: u32,
    runner: Runner,
}

/// A picture on the GPU.
pub struct Uploaded {
    input: Input,
    size: Size,
}

/// Native wgpu's futures are ready at once.
fn wait<T>(future: impl Future<Output = T>) -> T {
    let mut future = std::pin::pin!(future);
    loop {
        if let Poll::Ready(value) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return value;
        }
    }
}

fn gpu_error(error: impl std::fmt::Display) -> Error {
    Error::new("gpu", format!("The GPU cannot be used: {error}"))
}

impl Engine {
    /// Opens the fastest GPU, or a software one such as Mesa's.
    pub fn new() -> Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = wait(instance.request_adapter(&options)).map_err(gpu_error)?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let max_size = required_limits.max_texture_dimension_2d;
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = wait(adapter.request_device(&descriptor)).map_err(gpu_error)?;
        let gpu = Gpu::new(device, queue, max_size);
        Ok(Self { catalogue: Catalogue::built_in()?, adapter: adapter.get_info(), gpu, images: Vec::new() })
    }

    /// Adds a WGSL filter, once it has compiled.
    pub fn define(&mut self, name: &str, code: &str) -> Result<()> {
        let filter = Rc::new(Filter::parse(name, code)?);
        wait(crate::gpu::check(self.gpu.device.clone(), filter.clone()))?;
        self.catalogue.insert(filter);
        Ok(())
    }

    /// Makes a picture available to chains as `url(name)`.
    pub fn add_image(&mut self, name: &str, picture: &Picture) -> Result<()> {
        let texture = self.texture(picture, &picture.rgba, true)?;
        self.gpu.build_mips(&texture);
        self.gpu.submit();
        self.images.retain(|(url, _)| url != name);
        self.images.push((name.into(), Rc::new(texture)));
        Ok(())
    }

    /// Filters a still picture, at time 0.
    pub fn apply(&mut self, chain: &str, picture: &Picture) -> Result<Picture> {
        let mut effect = self.effect(chain, Linking::Fused)?;
        self.frame(&mut effect, picture, &Moment::default())
    }

    pub fn effect(&self, chain: &str, linking: Linking) -> Result<Effect> {
        let stages = self.catalogue.resolve(chain)?;
        let mut images = self.images.clone();
        for url in stages.iter().flat_map(|stage| &stage.values).filter_map(|value| value.url.as_ref()) {
            if let Some(name) = url.strip_prefix(MESH_SCHEME) {
                let rgba = mesh::image(name)?;
                let picture = Picture { size: [mesh::IMAGE_WIDTH, rgba.len() as u32 / 4 / mesh::IMAGE_WIDTH], rgba };
                images.push((url.clone(), Rc::new(self.texture(&picture, &picture.rgba, false)?)));
            } else if !images.iter().any(|(name, _)| name == url) {
                return Err(Error::new("source-unreadable", format!("No image was added as “{url}”.")));
            }
        }
        let plan = Rc::new(Plan::new(stages.iter().map(|stage| stage.filter.clone()).collect(), linking)?);
        let mut runner = Runner::new(&self.gpu, plan.clone());
        runner.images = images;
        Ok(Effect { stages, plan, passes: 0, runner })
    }

    /// Filters the next frame of a video. A filter that needs many frames gets them at the first.
    pub fn frame(&mut self, effect: &mut Effect, picture: &Picture, moment: &Moment) -> Result<Picture> {
        let mut source = self.upload(picture)?;
        let output = Texture::new(&self.gpu.device, Shape::plain(picture.size));
        self.draw(effect, &mut source, moment, &output);
        while effect.runner.progress() < 1.0 {
            self.draw(effect, &mut source, &Moment { delta: 0.0, ..*moment }, &output);
        }
        self.gpu.trim();
        self.download(&output)
    }

    pub fn upload(&self, picture: &Picture) -> Result<Uploaded> {
        let mut premultiplied = picture.rgba.clone();
        for [r, g, b, a] in premultiplied.as_chunks_mut().0.iter_mut().filter(|pixel| pixel[3] < 255) {
            [*r, *g, *b] = [*r, *g, *b].map(|value| ((u32::from(value) * u32::from(*a) + 127) / 255) as u8);
        }
        let texture = Rc::new(self.texture(picture, &premultiplied, false)?);
        Ok(Uploaded { input: Input::new(Pixels::Texture(texture), picture.size, false), size: picture.size })
    }

    /// Draws one frame into a texture of any size, without waiting for it.
    pub fn draw(&mut self, effect: &mut Effect, source: &mut Uploaded, moment: &Moment, output: &Texture) {
        let (drawn, target) = (output.shape.size, Target { view: output.view.clone(), corner: None });
        let output = Output { format: output.texture.format(), flip: false };
        let scene = Scene { stages: &effect.stages, moment, size: source.size, drawn, output };
        effect.passes = effect.runner.draw(&mut self.gpu, &scene, &mut source.input, &target);
        self.gpu.submit();
    }

    /// Waits until the GPU has done all that it was given.
    pub fn finish(&self) -> Result<()> {
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map(drop).map_err(gpu_error)
    }

    pub fn download(&mut self, texture: &Texture) -> Result<Picture> {
        let [width, height] = texture.shape.size;
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let into = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout: rows_of(stride) };
        self.gpu.encoder().copy_texture_to_buffer(texture.texture.as_image_copy(), into, texture.shape.extent());
        self.gpu.submit();
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.finish()?;
        let mapped = buffer.get_mapped_range(..).map_err(gpu_error)?;
        let mut rgba =
            mapped.chunks(stride as usize).map(|row| &row[..width as usize * 4]).collect::<Vec<_>>().concat();
        for [r, g, b, a] in rgba.as_chunks_mut().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3])) {
            [*r, *g, *b] = [*r, *g, *b].map(|value| (f32::from(value) * 255.0 / f32::from(*a) + 0.5) as u8);
        }
        Ok(Picture { size: [width, height], rgba })
    }

    fn texture(&self, picture: &Picture, bytes: &[u8], mips: bool) -> Result<Texture> {
        let ([width, height], limit) = (picture.size, self.gpu.max_size);
        if width.min(height) == 0 || width.max(height) > limit || u64::from(width) * u64::from(height) > MAX_PIXELS {
            let message =
                format!("A picture's sides must be from 1 to {limit} pixels, with at most 60 megapixels in all.");
            return Err(Error::new("limit", message));
        }
        if bytes.len() != width as usize * height as usize * 4 {
            return Err(Error::new("source-unreadable", "A picture needs four bytes for each pixel."));
        }
        let texture = Texture::new(&self.gpu.device, Shape { mips, ..Shape::plain(picture.size) });
        self.gpu.queue.write_texture(
            texture.texture.as_image_copy(),
            bytes,
            rows_of(width * 4),
            texture.shape.extent(),
        );
        Ok(texture)
    }
}

/// What fits in the largest buffer that every GPU has, for the way back.
const MAX_PIXELS: u64 = 60_000_000;

fn rows_of(bytes: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(bytes), rows_per_image: None }
}
