//! One chain on the GPU: its pipelines, its uniforms and the textures that it keeps between frames.

use super::pipeline::{Pipeline, PipelineKey, sampled};
use super::texture::wgpu_format;
use super::{Draw, Gpu, Input, Shape, Size, Texture};
use crate::chain::{Stage, same_values};
use crate::filter::{Format, TEXELS_PER_VERTEX, expr::Expr};
use crate::plan::{InputKind, Pass, Plan, Resource, uniforms::Moment};
use crate::prelude::*;
use alloc::rc::Rc;

const MAX_REPEATS: u32 = 256;

/// Where a frame goes. It is written premultiplied.
pub struct Target {
    pub view: wgpu::TextureView,
    /// The top left corner, where the view is shared with other pictures.
    pub corner: Option<[u32; 2]>,
}

/// A kind of target.
#[derive(Clone, Copy)]
pub struct Output {
    pub format: wgpu::TextureFormat,
    /// WebGL's canvas counts its rows from the bottom.
    pub flip: bool,
}

/// What a frame is to show.
pub struct Scene<'a> {
    /// Those that were planned.
    pub stages: &'a [Stage],
    pub moment: &'a Moment,
    /// The source's size, as filters see it.
    pub size: Size,
    pub drawn: Size,
    pub output: Output,
}

/// A pass's size, and how often it runs.
type Run = (Size, u32);

pub struct Runner {
    plan: Rc<Plan>,
    uniforms: wgpu::Buffer,
    /// For each pass, with each kind of input.
    pipelines: Vec<[Option<Rc<Pipeline>>; 3]>,
    buffers: Vec<Option<Texture>>,
    /// The textures of image parameters, by URL.
    pub images: Vec<(String, Rc<Texture>)>,
    frame: u32,
    source_size: Size,
    /// What the constant passes were drawn for.
    last_runs: Vec<Run>,
    last_stages: Vec<Stage>,
    /// Frames drawn since a change. Whoever changes a setting sets it to 0.
    pub age: u32,
}

fn vertices(mesh: &Texture) -> u32 {
    mesh.shape.size[0] * mesh.shape.size[1] / TEXELS_PER_VERTEX as u32
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.uniforms.destroy();
    }
}

impl Runner {
    pub fn new(gpu: &Gpu, plan: Rc<Plan>) -> Self {
        Self {
            uniforms: super::uniform_buffer(&gpu.device, plan.slots()),
            pipelines: plan.passes.iter().map(|_| Default::default()).collect(),
            buffers: plan.buffers.iter().map(|_| None).collect(),
            images: Vec::new(),
            frame: 0,
            source_size: [0; 2],
            last_runs: Vec::new(),
            last_stages: Vec::new(),
            age: 0,
            plan,
        }
    }

    pub fn has_drawn(&self) -> bool {
        self.frame > 0
    }

    /// How far the filters that need many frames have got, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.age as f32 / self.plan.settle.max(1) as f32).min(1.0)
    }

    /// The pipelines that drawing this scene needs.
    pub fn pipelines(&mut self, gpu: &mut Gpu, scene: &Scene, input: &Input) -> Vec<Rc<Pipeline>> {
        let (runs, (_, kind)) = self.lay_out(gpu, scene, input);
        (0..runs.len()).map(|index| self.pipeline(gpu, index, kind, scene.output)).collect()
    }

    /// How each pass runs, and how they read the input.
    fn lay_out(&mut self, gpu: &Gpu, scene: &Scene, input: &Input) -> (Vec<Run>, (Option<u32>, InputKind)) {
        if core::mem::replace(&mut self.source_size, scene.size) != scene.size {
            self.age = 0;
            self.last_runs.clear();
        }
        let plan = &self.plan;
        let runs: Vec<Run> = plan.passes.iter().map(|pass| self.measure(gpu, pass, scene)).collect();
        // A declared pass may look closer than the picture is drawn.
        let readers = plan.passes.iter().zip(&runs).filter(|(pass, _)| pass.resources.contains(&Resource::Input));
        let widest = readers.fold(0, |widest, (_, (size, _))| widest.max(size[0]));
        // A pass of half the size or less averages, and each bilinear read does for four pixels.
        let reads = plan.input_reads * if widest * 2 <= scene.drawn[0] { 0.25 } else { 1.0 };
        (runs, input.choose(widest.max(scene.drawn[0]) as f32 / scene.moment.window[0].abs(), reads))
    }

    /// Returns how many passes it took. Submit before drawing with this runner again: it has one set of uniforms.
    pub fn draw(&mut self, gpu: &mut Gpu, scene: &Scene, input: &mut Input, target: &Target) -> u32 {
        let (runs, (copy, kind)) = self.lay_out(gpu, scene, input);
        self.write_uniforms(gpu, scene, &runs);
        let (plan, stages, input) = (self.plan.clone(), scene.stages, input.binding(gpu, copy));
        let is_steady = self.last_runs == runs && same_values(&self.last_stages, stages);
        let mut passes = 0;
        for (index, (pass, &(size, repeats))) in plan.passes.iter().zip(&runs).enumerate() {
            if is_steady && plan.is_constant(pass) {
                continue;
            }
            let pipeline = self.pipeline(gpu, index, kind, scene.output);
            for iteration in 0..repeats {
                // Always a spare texture, so that a pass can read the one that it replaces.
                let drawn = pass.target.map(|buffer| {
                    let (format, mips) = (plan.buffers[buffer].format, plan.buffers[buffer].mips);
                    gpu.pool.take(&gpu.device, Shape { size, format, mips })
                });
                let blank = gpu.blank.view.clone();
                let bind = |resource: &Resource| {
                    let texture = match *resource {
                        Resource::Input => return input.clone(),
                        Resource::Buffer(buffer) => self.buffers[buffer].as_ref(),
                        Resource::Image { stage, param } => self.image(&stages[stage], param),
                    };
                    texture.map_or(wgpu::BindingResource::TextureView(&blank), Texture::binding)
                };
                gpu.draw(Draw {
                    pipeline: &pipeline,
                    uniforms: &self.uniforms,
                    textures: pass.resources.iter().map(bind).collect(),
                    view: &drawn.as_ref().map_or_else(|| target.view.clone(), |texture| texture.level(0)),
                    viewport: target.corner.filter(|_| drawn.is_none()).map(|[x, y]| [x, y, size[0], size[1]]),
                    iteration,
                    mesh: plan
                        .mesh(pass)
                        .map(|(stage, param)| (size, self.image(&stages[stage], param).map_or(0, vertices))),
                });
                passes += 1;
                if let Some((buffer, drawn)) = pass.target.zip(drawn) {
                    gpu.build_mips(&drawn);
                    gpu.pool.give(self.buffers[buffer].replace(drawn));
                }
            }
            for (texture, buffer) in self.buffers.iter_mut().zip(&plan.buffers) {
                if buffer.last_use == index && !buffer.keep {
                    gpu.pool.give(texture.take());
                }
            }
        }
        if !is_steady {
            (self.last_runs, self.last_stages) = (runs, stages.to_vec());
        }
        self.frame += 1;
        self.age += 1;
        passes
    }

    fn image(&self, stage: &Stage, param: usize) -> Option<&Texture> {
        let wanted = stage.values[param].url.as_ref()?;
        self.images.iter().find(|(url, _)| url == wanted).map(|(_, texture)| &**texture)
    }

    fn measure(&self, gpu: &Gpu, pass: &Pass, &Scene { stages, size, drawn, .. }: &Scene) -> Run {
        let Some((stage, index)) = pass.declared else { return (drawn, 1) };
        let (declared, values) = (&stages[stage].filter.passes[index], &stages[stage].values);
        let variables = [size[0], size[1], drawn[0], drawn[1], self.age, self.frame].map(|value| value as f32);
        let evaluate = |expr: &Option<Expr>, default| {
            expr.as_ref().map_or(default, |expr| (expr.evaluate(variables, values) + 0.5) as u32)
        };
        let size = [evaluate(&declared.width, drawn[0]), evaluate(&declared.height, drawn[1])];
        (size.map(|side| side.clamp(1, gpu.max_size)), evaluate(&declared.repeat, 1).min(MAX_REPEATS))
    }

    fn write_uniforms(&self, gpu: &Gpu, &Scene { stages, moment, size, drawn, .. }: &Scene, runs: &[Run]) {
        let [size, drawn] = [size, drawn].map(|size| size.map(|side| side as f32));
        let mut slots = moment.slots(size, drawn, self.frame, self.age).to_vec();
        slots.resize(self.plan.slots(), [0.0; 4]);
        let floats = slots.as_flattened_mut();
        let mut write = |at: usize, numbers: &[f32]| floats[at..at + numbers.len()].copy_from_slice(numbers);
        for (stage, places) in stages.iter().zip(&self.plan.param_places) {
            for (param, &place) in places.iter().enumerate() {
                write(place, &stage.values[param].numbers);
                if let Some(image) = self.image(stage, param) {
                    write(place + 2, &image.shape.size.map(|side| side as f32));
                }
            }
        }
        // Backwards, so that a texture has the size of the pass that declared it.
        for (pass, (size, _)) in self.plan.passes.iter().zip(runs).rev() {
            if let Some(buffer) = pass.target {
                write(self.plan.buffers[buffer].slot * 4 + 2, &size.map(|side| side as f32));
            }
        }
        let bytes: Vec<[u8; 4]> = floats.iter().map(|float| float.to_le_bytes()).collect();
        gpu.queue.write_buffer(&self.uniforms, 0, bytes.as_flattened());
    }

    /// A runner draws to one kind of target, so only the input tells its pipelines apart.
    fn pipeline(&mut self, gpu: &mut Gpu, index: usize, input: InputKind, output: Output) -> Rc<Pipeline> {
        let (pass, buffers) = (&self.plan.passes[index], &self.plan.buffers);
        let input = if pass.resources.contains(&Resource::Input) { input } else { InputKind::Premultiplied };
        let binding_type = |resource: &Resource| match *resource {
            Resource::Input if input == InputKind::External => wgpu::BindingType::ExternalTexture,
            Resource::Buffer(buffer) => sampled(buffers[buffer].format),
            _ => sampled(Format::Bytes),
        };
        let find = || {
            gpu.pipeline(PipelineKey {
                code: pass.module(input, output.flip && pass.target.is_none()),
                textures: pass.resources.iter().map(binding_type).collect(),
                format: pass.target.map_or(output.format, |buffer| wgpu_format(buffers[buffer].format)),
                mesh: self.plan.mesh(pass).is_some(),
            })
        };
        self.pipelines[index][input as usize].get_or_insert_with(find).clone()
    }
}
