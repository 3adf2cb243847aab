//! The WGSL that the engine writes around filters. Its own names start with `fh`.
//!
//! Stills and cuts are premultiplied, so that filtering leaves no fringe at a transparent edge.

use super::link::{Linker, Symbol, scoped};
use super::{InputKind, Resource, uniforms};
use crate::filter::{Format, Kind, Param};
use crate::prelude::*;
use crate::text;

/// Filters with derivatives are drawn alone, so their neighbours are real pixels even inside a branch.
pub const DIRECTIVES: &str = "diagnostic(off, derivative_uniformity);\n";
pub const INPUT: &str = "fh_input(uv)";
/// The uniforms and the two samplers come first.
pub const FIRST_TEXTURE_BINDING: usize = 3;

pub fn binding(index: usize) -> String {
    format!("@group(0) @binding({}) ", index + FIRST_TEXTURE_BINDING)
}

pub fn uniforms(slots: usize) -> String {
    format!("@group(0) @binding(0) var<uniform> fh: array<vec4f, {slots}>;\n")
}

/// WebGL2 promises 15 varyings.
const MAX_CARRIED_SLOTS: usize = 10;

/// The entry points of a pass that covers its target with one triangle. Which three vertices are drawn tells the
/// iteration. The vertex shader hands on the first uniforms that `setup` reads, which a software GPU would otherwise
/// load afresh for every pixel.
pub fn screen_entries(setup: &str, body: &str) -> String {
    let mut inputs = String::from("@location(0) uv: vec2f, @location(1) fh_run: f32");
    let (mut values, mut statements, mut carried) = (String::new(), String::new(), Vec::new());
    let mut rest = setup;
    while !rest.is_empty() {
        let (before, after) = text::cut(rest, "fh[");
        let slot;
        (slot, rest) = text::cut(after, "]");
        statements += before;
        if !slot.is_empty() && !carried.contains(&slot) && carried.len() < MAX_CARRIED_SLOTS {
            carried.push(slot);
            inputs += &format!(", @location({}) @interpolate(flat, either) fh_{slot}: vec4f", carried.len() + 1);
            values += &format!(", fh[{slot}]");
        }
        if carried.contains(&slot) {
            statements += &format!("fh_{slot}");
        } else if !slot.is_empty() {
            statements += &format!("fh[{slot}]");
        }
    }
    format!(
        "struct fh_Corner {{ @builtin(position) at: vec4f, {inputs} }}
@vertex fn fh_vertex(@builtin(vertex_index) i: u32) -> fh_Corner {{
let uv = vec2f(f32(i % 3u % 2u), f32(i % 3u / 2u)) * 2.0;
return fh_Corner(vec4f(uv.x * 2.0 - 1.0, (1.0 - uv.y * 2.0) * fh_up, 0.0, 1.0), uv, f32(i / 3u) + 0.5{values});
}}
@fragment fn fh_fragment({inputs}) -> @location(0) vec4f {{ {statements} {body} }}\n"
    )
}

/// What the entry points of a mesh pass call first.
pub fn setup(statements: &str) -> String {
    format!("fn fh_setup(fh_run: f32) {{ {statements}}}\n")
}

/// A mesh pass has a vertex shader of its own, and the filter says what it hands to the fragment shader.
pub fn mesh_entries(stage: usize, pass: &str) -> String {
    format!(
        "@vertex fn fh_mesh(@builtin(vertex_index) fh_i: u32) -> Varyings_fh{stage} {{ fh_setup(0.0); return vertex_{pass}_fh{stage}(fh_i); }}
@fragment fn fh_fragment(fh_in: Varyings_fh{stage}) -> @location(0) vec4f {{ fh_setup(0.0); return shade_{pass}_fh{stage}(fh_in); }}\n"
    )
}

pub fn premultiplied(colour: &str) -> String {
    format!("let c = {colour}; return vec4f(c.rgb * c.a, c.a);")
}

/// `textureSample` is the quicker read, but only a fragment shader that does not branch may use it.
pub fn device_parts(input: InputKind, flip: bool, branches: bool) -> String {
    let sample =
        if branches { "textureSampleLevel(t, fh_sampler, uv, 0.0)" } else { "textureSample(t, fh_sampler, uv)" };
    let (kind, stored) = match input {
        InputKind::External => ("texture_external", "textureSampleBaseClampToEdge(t, fh_sampler, uv)"),
        _ => ("texture_2d<f32>", sample),
    };
    let straighten = if input == InputKind::Premultiplied { "fh_straight" } else { "" };
    let up = if flip { "-1.0" } else { "1.0" };
    format!(
        "alias fh_Input = {kind};
fn fh_sample(t: texture_2d<f32>, uv: vec2f) -> vec4f {{ return {sample}; }}
fn fh_stored(t: {kind}, uv: vec2f) -> vec4f {{ return {stored}; }}
fn fh_read(t: {kind}, uv: vec2f) -> vec4f {{ return {straighten}(fh_stored(t, uv)); }}
fn fh_straight(c: vec4f) -> vec4f {{ return vec4f(c.rgb * (1.0 / max(c.a, 1e-6)), c.a); }}
@group(0) @binding(1) var fh_sampler: sampler;
@group(0) @binding(2) var fh_mip_sampler: sampler;
const fh_up = {up};"
    )
}

fn declare(linker: &mut Linker, stage: Option<usize>, name: &str, code: String) {
    linker.add(Symbol { name: name.into(), stage, code, ..Symbol::default() });
}

/// Uniforms reach filters as plain variables: older Adreno drivers drop fragment structs to 16 bits.
fn declare_value(linker: &mut Linker, stage: Option<usize>, name: &str, kind: &str, value: &str) {
    let full = stage.map_or(name.into(), |stage| scoped(name, stage));
    let (code, setup) = (format!("var<private> {full}: {kind};"), format!("{full} = {kind}({value}); "));
    linker.add(Symbol { name: name.into(), stage, code, setup, ..Symbol::default() });
}

fn declare_binding(linker: &mut Linker, name: &str, kind: &str, resource: Resource) {
    let code = format!("var {name}: {kind};");
    linker.add(Symbol { name: name.into(), code, resource: Some(resource), ..Symbol::default() });
}

pub fn declare_built_ins(linker: &mut Linker) {
    for (name, kind, value) in uniforms::BUILT_INS {
        declare_value(linker, None, name, kind, value);
    }
    declare_value(linker, None, "iteration", "i32", "fh_run");
    declare_binding(linker, "fh_source", "fh_Input", Resource::Input);
    let code = "fn fh_input(uv: vec2f) -> vec4f { return fh_read(fh_source, uv * fh_window.xy + fh_window.zw); }";
    declare(linker, None, "fh_input", code.into());
}

/// Returns the expression that reads the cut.
pub fn declare_cut(linker: &mut Linker, buffer: usize) -> String {
    declare_binding(linker, &format!("fh_cut{buffer}"), "texture_2d<f32>", Resource::Buffer(buffer));
    format!("fh_straight(fh_sample(fh_cut{buffer}, uv))")
}

/// How a stage's reads are kept inside the picture.
pub enum Clamp {
    /// It reads only where it is asked, which is inside.
    Needless,
    /// The sampler does the rest.
    ToFrame,
    /// To the centres of the edge pixels, as a texture would, so that a cut changes nothing.
    ToEdgePixels,
}

pub fn declare_source(linker: &mut Linker, stage: usize, colour: &str, clamp: Clamp) {
    let name = scoped("source", stage);
    let uv = match clamp {
        Clamp::Needless => "at",
        Clamp::ToFrame => "saturate(at)",
        Clamp::ToEdgePixels => "clamp(at, fh_edges.xy, fh_edges.zw)",
    };
    let code = format!("fn {name}(at: vec2f) -> vec4f {{ let uv = {uv}; return {colour}; }}");
    declare(linker, Some(stage), "source", code);
}

pub fn declare_param(linker: &mut Linker, stage: usize, param: &Param, place: usize) {
    let count = param.default.numbers.len();
    let numbers: Vec<String> = (place..place + count).map(|at| format!("fh[{}][{}]", at / 4, at % 4)).collect();
    let kind = match param.kind {
        Kind::Number => "f32",
        Kind::Point => "vec2f",
        Kind::Rect | Kind::Colour => "vec4f",
        Kind::Numbers => &format!("array<f32, {count}>"),
        Kind::Integer | Kind::Choice | Kind::Image => "i32",
    };
    declare_value(linker, Some(stage), &param.name, kind, &numbers.join(", "));
    for (index, option) in param.options.iter().enumerate() {
        let name: String = format!("{}_{option}", param.name).chars().map(|c| if c == '-' { '_' } else { c }).collect();
        declare(linker, Some(stage), &name, format!("const {} = {index}i;", scoped(&name, stage)));
    }
}

/// The size of a texture is the second half of its slot.
pub fn declare_texture(
    linker: &mut Linker,
    stage: usize,
    name: &str,
    resource: Resource,
    slot: usize,
    (format, mips): (Format, bool),
) {
    let t = format!("fh_{stage}_{name}_texture");
    declare_binding(linker, &t, "texture_2d<f32>", resource);
    declare_value(linker, Some(stage), &format!("{name}_size"), "vec2f", &format!("fh[{slot}].zw"));
    let mut function = |suffix: &str, arguments: &str, body: &str| {
        let name = [name, suffix].concat();
        declare(linker, Some(stage), &name, format!("fn {}({arguments}) -> vec4f {{ {body}; }}", scoped(&name, stage)));
    };
    let sample = |level: &str| match format {
        Format::Float => format!("return fh_bilinear({t}, uv)"),
        _ if mips => format!("return textureSampleLevel({t}, fh_mip_sampler, uv, {level})"),
        _ => format!("return fh_sample({t}, uv)"),
    };
    function("", "uv: vec2f", &sample("0.0"));
    function("_lod", "uv: vec2f, level: f32", &sample("level"));
    function("_at", "texel: vec2i", &format!("return fh_texel({t}, texel)"));
}
