//! Turns a list of filters into render passes. A plan depends on neither the device nor any parameter's value.

mod cost;
mod glue;
mod link;
pub mod uniforms;

use crate::filter::{Filter, Format};
use crate::prelude::*;
use crate::{Error, Result};
use alloc::rc::Rc;
use cost::Pending;
pub use glue::FIRST_TEXTURE_BINDING;
use link::Linker;

/// A texture that a pass reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resource {
    Input,
    Buffer(usize),
    Image { stage: usize, param: usize },
}

/// How the input's pixels are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    Premultiplied,
    /// Video, which is seldom transparent and so is spared a division for each read.
    Straight,
    /// A browser's video frame, read in place.
    External,
}

/// A texture that passes draw: one that a filter declares, or a cut between filters.
#[derive(Default)]
pub struct Buffer {
    pub format: Format,
    pub keep: bool,
    pub mips: bool,
    /// It depends on the settings alone, so it is drawn again only when they change.
    pub is_constant: bool,
    /// Where its size is in the uniforms.
    pub slot: usize,
    /// After this pass, its texture is free unless kept.
    pub last_use: usize,
}

#[derive(Default)]
pub struct Pass {
    /// Lacks the parts that depend on the device, which [`Pass::module`] adds.
    code: String,
    /// Pixels may take different paths through it, or it has a vertex shader of its own.
    branches: bool,
    /// Bound in this order, after the uniforms and the samplers.
    pub resources: Vec<Resource>,
    /// The last pass has no buffer: it draws the output.
    pub target: Option<usize>,
    /// The stage and the index of the declaration that asked for this pass.
    pub declared: Option<(usize, usize)>,
    /// Where each piece of `code` starts, and that line in its filter's file. The engine's own code has none.
    line_map: Vec<(u32, Option<u32>)>,
}

impl Pass {
    /// The WGSL, for a kind of input, and a target that is upside down or not.
    pub fn module(&self, input: InputKind, flip: bool) -> String {
        [self.code.as_str(), &glue::device_parts(input, flip, self.branches)].concat()
    }

    /// The line in a filter's file that became this line of the module.
    pub fn author_line(&self, line: u32) -> Option<u32> {
        let &(start, origin) = self.line_map.iter().rfind(|(start, _)| *start <= line)?;
        Some(origin? + line - start)
    }
}

#[derive(Default)]
pub struct Plan {
    pub filters: Vec<Rc<Filter>>,
    pub passes: Vec<Pass>,
    pub buffers: Vec<Buffer>,
    /// For each stage, the float at which each parameter starts in the uniforms.
    pub param_places: Vec<Vec<usize>>,
    /// The length of the uniforms. Parameters are packed, so that a pass can carry them all in its varyings.
    floats: usize,
    /// How often the input is read for each pixel.
    pub input_reads: f32,
    pub animated: bool,
    pub reads_pointer: bool,
    pub reads_date: bool,
    pub settle: u32,
}

/// When to draw the picture so far into a texture.
#[derive(Clone, Copy, PartialEq)]
pub enum Linking {
    /// Where that is cheaper.
    Fused,
    /// After every filter, to compare against.
    Unfused,
    /// As `Fused`, with even the unused code of each filter, so that a compiler finds all its errors.
    Whole,
}

impl Plan {
    pub fn new(filters: Vec<Rc<Filter>>, linking: Linking) -> Result<Self> {
        let mut plan = Plan { floats: uniforms::FIRST_FREE_SLOT * 4, ..Plan::default() };
        let mut linker = Linker::new(linking == Linking::Whole);
        let mut pending = Pending::input();
        for (stage, filter) in filters.iter().enumerate() {
            if pending.should_cut_before(filter) || linking == Linking::Unfused && stage > 0 {
                let buffer = plan.add_buffer(Buffer::default());
                plan.add_pass(&linker, &glue::premultiplied(&pending.colour), Some(buffer), None);
                plan.input_reads += pending.input_reads;
                pending = Pending::texture(glue::declare_cut(&mut linker, buffer));
            }
            linker.add_filter(stage, filter);
            glue::declare_source(&mut linker, stage, &pending.colour, pending.clamp_for(filter));
            plan.add_params(&mut linker, stage, filter);
            plan.add_declared_passes(&mut linker, stage, filter);
            plan.input_reads += pending.advance(stage, filter);
            plan.settle = plan.settle.max(filter.settle);
            plan.animated |= filter.settle == 0 && filter.passes.iter().any(|pass| pass.keep);
        }
        plan.add_pass(&linker, &glue::premultiplied(&pending.colour), None, None);
        plan.input_reads += pending.input_reads;
        let slots = plan.slots();
        if slots > uniforms::MAX_SLOTS {
            return Err(Error::new("limit", "This chain has over a thousand parameters. Remove some filters."));
        }
        plan.keep_constants();
        for pass in &mut plan.passes {
            pass.code += &glue::uniforms(slots);
        }
        plan.filters = filters;
        Ok(plan)
    }

    /// The stage and the parameter that name the mesh which a pass draws.
    pub fn mesh(&self, pass: &Pass) -> Option<(usize, usize)> {
        let (stage, index) = pass.declared?;
        Some((stage, self.filters[stage].passes[index].mesh?))
    }

    pub fn is_constant(&self, pass: &Pass) -> bool {
        pass.target.is_some_and(|buffer| self.buffers[buffer].is_constant)
    }

    /// Those that are read in every frame.
    fn keep_constants(&mut self) {
        for index in 0..self.buffers.len() {
            let is_reader = |pass: &Pass| pass.resources.contains(&Resource::Buffer(index)) && !self.is_constant(pass);
            self.buffers[index].keep |= self.buffers[index].is_constant && self.passes.iter().any(is_reader);
        }
    }

    /// The length of the uniforms, in `vec4f`.
    pub fn slots(&self) -> usize {
        self.floats.div_ceil(4)
    }

    fn take_slot(&mut self) -> usize {
        self.floats = self.slots() * 4 + 4;
        self.slots() - 1
    }

    fn add_buffer(&mut self, buffer: Buffer) -> usize {
        let slot = self.take_slot();
        self.buffers.push(Buffer { slot, ..buffer });
        self.buffers.len() - 1
    }

    fn add_params(&mut self, linker: &mut Linker, stage: usize, filter: &Filter) {
        let mut places = Vec::new();
        for (index, param) in filter.params.iter().enumerate() {
            let mut place = self.floats;
            if param.has_texture() {
                let slot = self.take_slot();
                place = slot * 4;
                let (name, resource) = (format!("{}_image", param.name), Resource::Image { stage, param: index });
                glue::declare_texture(linker, stage, &name, resource, slot, (Format::Bytes, true));
            } else {
                self.floats += param.default.numbers.len();
            }
            glue::declare_param(linker, stage, param, place);
            places.push(place);
        }
        self.param_places.push(places);
    }

    fn add_declared_passes(&mut self, linker: &mut Linker, stage: usize, filter: &Filter) {
        // All textures first: a pass may read what a later one drew in the last frame.
        let mut targets: Vec<usize> = Vec::new();
        for pass in &filter.passes {
            let buffer = pass.into.map(|earlier| targets[earlier]).unwrap_or_else(|| {
                let (format, keep, mips) = (pass.format, pass.keep, pass.mips);
                let buffer = self.add_buffer(Buffer { format, keep, mips, ..Buffer::default() });
                let slot = self.buffers[buffer].slot;
                glue::declare_texture(linker, stage, &pass.name, Resource::Buffer(buffer), slot, (format, mips));
                buffer
            });
            targets.push(buffer);
        }
        for (index, pass) in filter.passes.iter().enumerate() {
            let entries = match pass.mesh {
                Some(_) => glue::mesh_entries(stage, &pass.name),
                None => format!("return shade_{}_fh{stage}(uv);", pass.name),
            };
            let (own, texture) = (targets[index], Resource::Buffer(targets[index]));
            let reads_moment = self.add_pass(linker, &entries, Some(own), Some((stage, index)));
            let is_steady = |resource: &Resource| match *resource {
                Resource::Input => false,
                Resource::Buffer(buffer) => self.buffers[buffer].is_constant,
                Resource::Image { .. } => true,
            };
            // What it drew before must matter to no pass. One that may be skipped must then read as zeros.
            let has_past = pass.keep
                || pass.repeat.is_some()
                || targets.iter().filter(|&&target| target == own).count() > 1
                || self.passes.iter().any(|pass| pass.resources.contains(&texture));
            self.buffers[own].is_constant =
                !reads_moment && !has_past && self.passes[self.passes.len() - 1].resources.iter().all(is_steady);
        }
    }

    /// Tells whether the pass reads a value that changes from frame to frame.
    fn add_pass(
        &mut self,
        linker: &Linker,
        entries: &str,
        target: Option<usize>,
        declared: Option<(usize, usize)>,
    ) -> bool {
        let (pass, names) = linker.link(entries);
        let reads = |wanted: &[&str]| wanted.iter().any(|name| names.contains(name));
        let (clock, pointer) = (reads(&["time", "delta", "date"]), reads(&["pointer", "drag", "pressed"]));
        self.animated |= clock;
        self.reads_date |= reads(&["date"]);
        self.reads_pointer |= pointer;
        for (index, buffer) in self.buffers.iter_mut().enumerate() {
            if target == Some(index) || pass.resources.contains(&Resource::Buffer(index)) {
                buffer.last_use = self.passes.len();
            }
        }
        self.passes.push(Pass { target, declared, ..pass });
        clock || pointer || reads(&["frame", "age"])
    }
}

/// The module that shrinks the input by averaging `iteration` × `iteration` bilinear reads for each pixel.
pub fn shrink_module(input: InputKind) -> String {
    let entries = glue::screen_entries("", "return shrink(uv, floor(fh_run));");
    [include_str!(concat!(env!("OUT_DIR"), "/shrink.wgsl")), &entries, &glue::device_parts(input, false, true)].concat()
}
