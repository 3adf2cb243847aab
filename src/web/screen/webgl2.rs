//! WebGL2: a context belongs to one canvas. A view that is alone shows that canvas; several are drawn side by side on
//! it and copied out.

use crate::gpu::{Gpu, Output, Pipeline, Pixels, Shape, Size, Target, Texture};
use crate::prelude::*;
use crate::web::global::Global;
use crate::web::host::{self, Callback, call, object};
use crate::web::{pace, view::View};
use alloc::collections::VecDeque;
use alloc::rc::Rc;
use alloc::sync::Arc;
use core::cell::LazyCell;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlSync, WebGlTexture};
use wgpu::hal::gles;

/// Pictures are packed in rows of this width, unless one is wider, and in sheets of at most this height.
const SHEET: Size = [1280, 4096];
/// How long compiling may hold the page up before it has to take turns with it.
const COMPILE_BURST_MS: f64 = 8.0;
const LONGEST_TURN_MS: f64 = 250.0;

static ON_LOST: Global<LazyCell<Callback>> = Global(LazyCell::new(|| host::callback(|_| pace::wake())));

pub struct Screen {
    pub output: Output,
    canvas: HtmlCanvasElement,
    gl: Gl,
    /// The canvas as wgpu sees it. Drawing through a wgpu surface would add a copy of the whole frame.
    framebuffer: Option<wgpu::TextureView>,
    /// The view that shows the canvas itself.
    owner: Option<u32>,
    /// The largest sheet since the last trim.
    needed: Size,
    in_flight: VecDeque<WebGlSync>,
    next_compile_at: f64,
}

pub async fn open() -> Option<(Screen, Gpu)> {
    let canvas = host::create_canvas();
    let options = object("antialias depth", &[false.into(), false.into()]);
    let gl: Gl = canvas.get_context_with_context_options("webgl2", &options).ok()??.unchecked_into();
    canvas.add_event_listener_with_callback("webglcontextlost", ON_LOST.as_ref().unchecked_ref()).ok()?;
    // wgpu names attachment 0 even on the canvas, which is an error there. With one attachment the default is right.
    host::set(&gl, "drawBuffers", &js_sys::Object::get_prototype_of(&host::get(&gl, "drawBuffers")));
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    // SAFETY: the context is new, and from here on only this adapter's device and `Screen` use it.
    let adapter =
        unsafe { instance.create_adapter_from_hal(gles::Adapter::new_external(gl.clone(), Default::default())?) };
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let gpu = super::open_gpu(adapter, limits).await?;
    // The default handler panics.
    gpu.device.on_uncaptured_error(Arc::new(|error: wgpu::Error| web_sys::console::error_1(&error.to_string().into())));
    let (output, in_flight) = (Output { format: wgpu::TextureFormat::Rgba8Unorm, flip: true }, VecDeque::new());
    Some((
        Screen { output, canvas, gl, framebuffer: None, owner: None, needed: [0, 0], in_flight, next_compile_at: 0.0 },
        gpu,
    ))
}

impl Screen {
    pub fn is_lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    pub fn is_busy(&mut self) -> bool {
        while let Some(done) =
            self.in_flight.pop_front_if(|sync| self.gl.get_sync_parameter(sync, Gl::SYNC_STATUS) != Gl::UNSIGNALED)
        {
            self.gl.delete_sync(Some(&done));
        }
        self.in_flight.len() >= super::MAX_FRAMES_IN_FLIGHT
    }

    /// Tells whether it is done. wgpu links on this thread, so the page gets a turn as long after each pipeline.
    pub fn compile(&mut self, gpu: &Gpu, pipeline: Rc<Pipeline>) -> bool {
        let start = host::now();
        if start >= self.next_compile_at {
            pipeline.compiled(&gpu.device);
            let took = host::now() - start;
            self.next_compile_at =
                self.next_compile_at.max(start - COMPILE_BURST_MS) + took + took.min(LONGEST_TURN_MS);
        }
        pipeline.is_compiled()
    }

    /// Dropping a device waits for its fences, which a lost context never signals.
    pub fn abandon(self, gpu: Gpu) {
        core::mem::forget(gpu);
    }

    /// Shrinks the canvas to what recent frames needed, and tells whether it may shrink further.
    pub fn trim(&mut self, gpu: &Gpu) -> bool {
        let _ = gpu.device.poll(wgpu::PollType::Poll);
        let needed = core::mem::take(&mut self.needed);
        if self.owner.is_none() {
            self.resize(needed.map(|side| side.max(1)));
        }
        needed != [0, 0]
    }

    /// Gives the canvas to a view that is alone, and takes it back when another comes.
    pub fn arrange(&mut self, views: &mut [View]) {
        let active: Vec<u32> = views.iter().filter(|view| view.is_active()).map(|view| view.id).collect();
        let owner = match active[..] {
            [] => return,
            [alone] => Some(alone),
            _ => None,
        };
        let loser = views.iter_mut().find(|view| self.owner == Some(view.id) && self.owner != owner);
        self.owner = loser.map_or(owner, |loser| {
            loser.is_blank = true;
            None
        });
    }

    pub fn upload(
        &mut self,
        gpu: &mut Gpu,
        pixels: &JsValue,
        size: Size,
        is_data: bool,
        kept: &mut Option<Rc<Texture>>,
    ) -> Result<Rc<Texture>, JsValue> {
        let (gl, shape) = (&self.gl, Shape { mips: is_data, ..Shape::plain(crate::gpu::fit(size, gpu.max_size)) });
        let texture = match kept.take().filter(|texture| texture.shape == shape) {
            Some(texture) => texture,
            None => Rc::new(self.create_texture(gpu, shape).ok_or(JsValue::NULL)?),
        };
        *kept = Some(texture.clone());
        gl.bind_texture(Gl::TEXTURE_2D, gpu.device.as_webgl_texture(&texture.texture).as_ref());
        // wgpu would call `texSubImage2D`, which blocks for tens of milliseconds on video in Chromium.
        let [target, level, format, kind] = [Gl::TEXTURE_2D, 0, Gl::RGBA, Gl::UNSIGNED_BYTE].map(JsValue::from);
        let outcome = call(gl, "texImage2D", &[target, level, format.clone(), format, kind, pixels.clone()]);
        if is_data {
            gl.generate_mipmap(Gl::TEXTURE_2D);
        }
        outcome.map(|_| texture)
    }

    pub fn upload_video(
        &mut self,
        gpu: &mut Gpu,
        video: &JsValue,
        size: Size,
        kept: &mut Option<Rc<Texture>>,
    ) -> Result<Pixels, JsValue> {
        self.upload(gpu, video, size, false, kept).map(Pixels::Texture)
    }

    fn create_texture(&self, gpu: &Gpu, shape: Shape) -> Option<Texture> {
        let handle: WebGlTexture = self.gl.create_texture()?;
        let (gl, doomed) = (self.gl.clone(), handle.clone());
        let delete = Box::new(move || gl.delete_texture(Some(&doomed)));
        let descriptor = wgpu::TextureDescriptor { usage: wgpu::TextureUsages::TEXTURE_BINDING, ..shape.descriptor() };
        let texture = gpu.device.create_texture_from_webgl_handle(
            handle,
            &descriptor,
            wgpu::TextureViewDimension::D2,
            Some(delete),
        );
        Some(Texture::wrap(texture.ok()?, shape))
    }

    pub fn draw(&mut self, gpu: &mut Gpu, views: &mut [&mut View]) {
        let mut rest = views;
        while !rest.is_empty() {
            let (corners, size) = pack(rest.iter().map(|view| view.size()));
            let (sheet, later) = rest.split_at_mut(corners.len());
            self.draw_sheet(gpu, sheet, &corners, size);
            rest = later;
        }
        self.in_flight.extend(self.gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0));
        self.gl.flush();
        self.is_busy();
    }

    fn draw_sheet(&mut self, gpu: &mut Gpu, views: &mut [&mut View], corners: &[[u32; 2]], size: Size) {
        let larger = |a: Size, b: Size| [a[0].max(b[0]), a[1].max(b[1])];
        self.needed = larger(self.needed, size);
        let roomy = larger(super::size_of(&self.canvas), size);
        // Growing both ways for two unlike sheets could pass the browser's limit on a canvas's area.
        self.resize(if self.owner.is_some() || roomy[0] * roomy[1] > SHEET[1] * SHEET[1] { size } else { roomy });
        let framebuffer = self.framebuffer(gpu);
        let mut drawn = Vec::new();
        for (view, &corner) in views.iter_mut().zip(corners) {
            let target = Target { view: framebuffer.clone(), corner: Some(corner) };
            drawn.extend(view.draw(gpu, self.output, &target).map(|()| (view, corner)));
        }
        gpu.submit();
        for (view, [x, from_bottom]) in drawn {
            let [width, height] = view.size();
            let y = self.canvas.height() - from_bottom - height;
            if self.owner == Some(view.id) {
                view.canvas = None;
                view.shell.show(&self.canvas);
            } else {
                host::copy_canvas(&self.canvas, x, y, width, height, &view.own_canvas());
            }
            view.deliver(&self.canvas, [x, y]);
        }
    }

    fn resize(&mut self, size: Size) {
        self.framebuffer.take_if(|_| super::size_of(&self.canvas) != size);
        super::resize(&self.canvas, size);
    }

    fn framebuffer(&mut self, gpu: &Gpu) -> wgpu::TextureView {
        let wrap = || {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
            let descriptor =
                wgpu::TextureDescriptor { usage, ..Shape::plain(super::size_of(&self.canvas)).descriptor() };
            let raw = gles::Texture::default_framebuffer(descriptor.format);
            // SAFETY: the default framebuffer is this device's, has the descriptor's size, and starts cleared.
            let texture = unsafe {
                gpu.device.create_texture_from_hal::<gles::Api>(raw, &descriptor, wgpu::TextureUses::COLOR_TARGET, true)
            };
            texture.create_view(&Default::default())
        };
        self.framebuffer.get_or_insert_with(wrap).clone()
    }
}

/// Places as many pictures as fit one sheet, and at least one. Returns their corners and the size that they cover.
fn pack(sizes: impl Iterator<Item = Size>) -> (Vec<[u32; 2]>, Size) {
    let (mut corners, mut covered, mut next) = (Vec::new(), [0, 0], [0, 0]);
    for [width, height] in sizes {
        if next[0] + width > SHEET[0].max(covered[0]) {
            next = [0, covered[1]];
        }
        if next[1] + height > SHEET[1] && !corners.is_empty() {
            break;
        }
        corners.push(next);
        next[0] += width;
        covered = [covered[0].max(next[0]), covered[1].max(next[1] + height)];
    }
    (corners, covered)
}
