//! The pipeline cache.

use super::Gpu;
use super::texture::{MESH_SAMPLES, wgpu_format};
use crate::filter::Format;
use crate::prelude::*;
use alloc::rc::Rc;
use core::cell::OnceCell;

/// A runner holds its own pipelines, so this bounds only those that nothing is using.
const CACHED_PIPELINES: usize = 96;

#[derive(PartialEq)]
pub struct PipelineKey {
    pub code: String,
    pub textures: Vec<wgpu::BindingType>,
    pub format: wgpu::TextureFormat,
    pub mesh: bool,
}

/// It is compiled when first drawn, unless that was done ahead.
pub struct Pipeline {
    key: PipelineKey,
    compiled: OnceCell<(wgpu::RenderPipeline, wgpu::BindGroupLayout)>,
}

pub fn sampled(format: Format) -> wgpu::BindingType {
    wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: format != Format::Float },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    }
}

pub fn module(device: &wgpu::Device, code: &str) -> wgpu::ShaderModule {
    device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(code.into()),
    })
}

impl Gpu {
    pub fn cached_pipelines(&self) -> usize {
        self.pipelines.len()
    }

    pub(super) fn pipeline(&mut self, key: PipelineKey) -> Rc<Pipeline> {
        let pipeline = match self.pipelines.iter().rposition(|cached| cached.key == key) {
            Some(index) => self.pipelines.remove(index),
            None => Rc::new(Pipeline { key, compiled: OnceCell::new() }),
        };
        if self.pipelines.len() == CACHED_PIPELINES {
            self.pipelines.remove(0);
        }
        self.pipelines.push(pipeline.clone());
        pipeline
    }
}

impl Pipeline {
    pub fn is_compiled(&self) -> bool {
        self.compiled.get().is_some()
    }

    pub fn compiled(&self, device: &wgpu::Device) -> &(wgpu::RenderPipeline, wgpu::BindGroupLayout) {
        self.compiled.get_or_init(|| self.describe_to(device))
    }

    pub fn describe_to(&self, device: &wgpu::Device) -> (wgpu::RenderPipeline, wgpu::BindGroupLayout) {
        let key = &self.key;
        let common = [
            wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        ];
        let (visibility, count) = (wgpu::ShaderStages::VERTEX_FRAGMENT, if key.mesh { MESH_SAMPLES } else { 1 });
        let mut entries = Vec::new();
        for &ty in common.iter().chain(&key.textures) {
            entries.push(wgpu::BindGroupLayoutEntry { binding: entries.len() as u32, visibility, ty, count: None });
        }
        let layout =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        let layouts = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&layout)], ..Default::default() };
        let module = &module(device, &key.code);
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&device.create_pipeline_layout(&layouts)),
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(key.format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: key.mesh.then(|| wgpu::DepthStencilState {
                format: wgpu_format(Format::MeshDepth),
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count, ..Default::default() },
            multiview_mask: None,
            cache: None,
        });
        (pipeline, layout)
    }
}
