//! WebGPU: video is read in place, and every view draws straight to a canvas of its own.
//!
//! wgpu unwraps what the browser throws, so calls that can throw go through the raw handles.

use crate::gpu::{Gpu, Output, Pipeline, Pixels, Shape, Size, Target, Texture};
use crate::prelude::*;
use crate::web::global::Global;
use crate::web::host::{self, Callback, array, call, object};
use crate::web::{pace, view::View};
use alloc::rc::Rc;
use core::cell::Cell;
use core::cell::LazyCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "gpu"], js_name = getPreferredCanvasFormat)]
    fn preferred_canvas_format() -> JsValue;
}

static LOST: Global<Cell<bool>> = Global(Cell::new(false));
static IN_FLIGHT: Global<Cell<usize>> = Global(Cell::new(0));
static ON_LOST: Global<LazyCell<Callback>> = Global(LazyCell::new(|| {
    host::callback(|_| {
        LOST.set(true);
        pace::wake();
    })
}));
static ON_DONE: Global<LazyCell<Callback>> =
    Global(LazyCell::new(|| host::callback(|_| IN_FLIGHT.set(IN_FLIGHT.get().saturating_sub(1)))));

pub struct Screen {
    device: JsValue,
    queue: JsValue,
    pub output: Output,
    configuration: JsValue,
    /// Pipelines that the browser is compiling, each with its job.
    compiling: Vec<(Rc<Pipeline>, JsValue)>,
    has_drawn: bool,
}

pub async fn open() -> Option<(Screen, Gpu)> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let gpu =
        super::open_gpu(instance.request_adapter(&Default::default()).await.ok()?, wgpu::Limits::defaults()).await?;
    let device: JsValue = gpu.device.as_webgpu()?.into();
    LOST.set(false);
    IN_FLIGHT.set(0);
    when_settled(&host::get(&device, "lost"), &ON_LOST);
    let name = preferred_canvas_format();
    let format = if name == "bgra8unorm" { wgpu::TextureFormat::Bgra8Unorm } else { wgpu::TextureFormat::Rgba8Unorm };
    let configuration = object("device format alphaMode", &[device.clone(), name, "premultiplied".into()]);
    let (queue, output) = (host::get(&device, "queue"), Output { format, flip: false });
    Some((Screen { device, queue, output, configuration, compiling: Vec::new(), has_drawn: false }, gpu))
}

fn when_settled(promise: &JsValue, callback: &Callback) {
    let _ = call(promise, "then", &[callback.as_ref().clone(), callback.as_ref().clone()]);
}

impl Screen {
    pub fn is_lost(&self) -> bool {
        LOST.get()
    }

    pub fn is_busy(&mut self) -> bool {
        IN_FLIGHT.get() >= super::MAX_FRAMES_IN_FLIGHT
    }

    /// Tells whether it is done. The browser compiles in the background, except for a page's first picture.
    pub fn compile(&mut self, gpu: &Gpu, pipeline: Rc<Pipeline>) -> bool {
        self.compiling.retain(|(pipeline, job)| {
            if !pipeline.is_compiled() && host::get(job, "pipeline").is_truthy() {
                host::divert_next_pipeline(&self.device, job);
                pipeline.compiled(&gpu.device);
            }
            !pipeline.is_compiled()
        });
        if !self.has_drawn {
            pipeline.compiled(&gpu.device);
        }
        if !pipeline.is_compiled() && !self.compiling.iter().any(|(other, _)| Rc::ptr_eq(other, &pipeline)) {
            let job = object("", &[]);
            host::divert_next_pipeline(&self.device, &job);
            pipeline.describe_to(&gpu.device);
            self.compiling.push((pipeline.clone(), job));
        }
        pipeline.is_compiled()
    }

    pub fn abandon(self, _: Gpu) {}

    pub fn trim(&mut self, _: &Gpu) -> bool {
        false
    }

    pub fn arrange(&mut self, _: &mut [View]) {}

    pub fn upload(
        &mut self,
        gpu: &mut Gpu,
        bitmap: &JsValue,
        size: Size,
        is_data: bool,
        kept: &mut Option<Rc<Texture>>,
    ) -> Result<Rc<Texture>, JsValue> {
        let shape = Shape { mips: is_data, ..Shape::plain(size) };
        kept.take_if(|texture| texture.shape != shape);
        let texture = kept.get_or_insert_with(|| Rc::new(Texture::new(&gpu.device, shape)));
        let into =
            object("texture premultipliedAlpha", &[texture.texture.as_webgpu().cloned().into(), (!is_data).into()]);
        let extent = array(&size.map(JsValue::from)).into();
        call(
            &self.queue,
            "copyExternalImageToTexture",
            &[object("source", core::slice::from_ref(bitmap)), into, extent],
        )?;
        gpu.build_mips(texture);
        Ok(texture.clone())
    }

    pub fn upload_video(
        &mut self,
        gpu: &mut Gpu,
        video: &JsValue,
        _: Size,
        _: &mut Option<Rc<Texture>>,
    ) -> Result<Pixels, JsValue> {
        // The second import of a frame returns the first.
        call(&self.device, "importExternalTexture", &[object("source", core::slice::from_ref(video))])?;
        let source = wgpu::webgpu::ExternalTextureSource::HtmlVideoElement(video.clone().unchecked_into());
        gpu.device.import_external_texture(&source).map(Pixels::External).map_err(|_| JsValue::NULL)
    }

    pub fn draw(&mut self, gpu: &mut Gpu, views: &mut Vec<&mut View>) {
        views.retain_mut(|view| {
            self.target(gpu, view).and_then(|target| view.draw(gpu, self.output, &target)).is_some()
        });
        self.has_drawn = true;
        gpu.submit();
        if let Ok(done) = call(&self.queue, "onSubmittedWorkDone", &[]) {
            IN_FLIGHT.set(IN_FLIGHT.get() + 1);
            when_settled(&done, &ON_DONE);
        }
        for view in views {
            let canvas = view.own_canvas();
            view.deliver(&canvas, [0, 0]);
        }
    }

    fn target(&self, gpu: &Gpu, view: &mut View) -> Option<Target> {
        let (canvas, size) = (view.own_canvas(), view.size());
        super::resize(&canvas, size);
        let context = call(&canvas, "getContext", &["webgpu".into()]).ok()?;
        if host::get(&context, "funhouseDevice") != self.device {
            call(&context, "configure", core::slice::from_ref(&self.configuration)).ok()?;
            host::set(&context, "funhouseDevice", &self.device);
        }
        let handle = call(&context, "getCurrentTexture", &[]).ok()?.unchecked_into();
        let descriptor = wgpu::TextureDescriptor { format: self.output.format, ..Shape::plain(size).descriptor() };
        let view =
            gpu.device.create_texture_from_webgpu_handle(handle, &descriptor, None).create_view(&Default::default());
        Some(Target { view, corner: None })
    }
}
