//! Finds where a filter reads its source for one pixel, by running the filter's own code with `source` wrapped.
//!
//! The derived filter draws its findings as opaque pixels, in reading order: a count, then three for each read. A read
//! of a declared pass is followed into that pass, at each of the texels that it blends.

use super::rewrite::{Rewrite, measure};
use crate::filter::Filter;
use crate::{Result, chain};
use std::rc::Rc;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

pub const MAX_READS: usize = 1024;
/// Places are stored in 24 bits, from minus this to plus this.
const RANGE: f32 = 4.0;

/// A job is a place, the pass to run there (`shade` comes last) and which repeat of it. The 0 keeps these names apart
/// from those of the filter's passes, which get the prefix too. It calls no built-in function: the filter may have taken
/// the name.
const RECORDER: &str = "
//! point $0at = 0.5 0.5
var<private> $0jobs: array<vec4f, JOBS>;
var<private> $0waiting = 0;
var<private> $0job: vec4f;
var<private> $0count = 0;
var<private> $0wanted = -1;
var<private> $0partial = false;
var<private> $0place: vec2f;
var<private> $0colour: vec4f;
fn $source(uv: vec2f) -> vec4f {
    let colour = source(uv);
    if $0count == $0wanted { $0place = uv; $0colour = colour; }
    $0count += 1;
    return colour;
}
fn $0within(number: f32, most: f32) -> u32 {
    if number > most { return u32(most); }
    if number > 0.0 { return u32(number); }
    return 0u;
}
fn $0follow(uv: vec2f, size: vec2f, run: vec2f) {
    if run.x < 0.0 { return; }
    let corner = uv * size - 0.5;
    for (var i = 0; i < 4; i += 1) {
        let reach = corner + 0.01 + 0.98 * vec2f(f32(i % 2), f32(i / 2));
        let texel = vec2u($0within(reach.x, size.x - 1.0), $0within(reach.y, size.y - 1.0));
        let job = vec4f((vec2f(texel) + 0.5) / size, run);
        var known = false;
        for (var j = 0; j < $0waiting; j += 1) {
            let other = $0jobs[j] == job;
            known = known || (other.x && other.y && other.z && other.w);
        }
        if known { continue; }
        if $0waiting == JOBS { $0partial = true; return; }
        $0jobs[$0waiting] = job;
        $0waiting += 1;
    }
}
fn $0bytes(number: u32) -> vec4f {
    return vec4f(vec3f((vec3u(number) >> vec3u(16u, 8u, 0u)) & vec3u(255u)) / 255.0, 1.0);
}
fn shade(uv: vec2f) -> vec4f {
    let size = vec2i(0.5 / fh_edges.xy + 0.5);
    let index = i32(uv.y * f32(size.y)) * size.x + i32(uv.x * f32(size.x));
    if index > 3 * MAX_READS { return $0bytes(0u); }
    $0wanted = (index - 1) / 3;
    if index == 0 { $0wanted = MAX_READS; }
    $0jobs[0] = vec4f($0at, LAST_JOB, 0.0);
    $0waiting = 1;
    for (var done = 0; done < MAX_JOBS && $0waiting > 0 && $0count <= $0wanted; done += 1) {
        $0waiting -= 1;
        $0job = $0jobs[$0waiting];
        RUN_JOB
    }
    let partial = $0partial || $0waiting > 0 || $0count > MAX_READS;
    if index == 0 { return $0bytes($0within(f32($0count), MAX_READS) + u32(partial) * 65536u); }
    if index % 3 == 0 { return vec4f($0colour.rgb, 1.0); }
    return $0bytes($0within(($0place[index % 3 - 1] / RANGE + 1.0) * 8388608.0, 16777215.0));
}
";

/// The probe of a filter, as `call` sets it, on a source of this size. Its last parameter is the place to probe.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = probeFilter))]
pub fn derive(code: &str, call: &str, width: f32, height: f32) -> Result<String> {
    let filter = Rc::new(Filter::parse("probe", code)?);
    let values = match chain::parse(call)?.first() {
        Some(call) => call.bind(&filter)?.values,
        None => filter.params.iter().map(|param| param.default.clone()).collect(),
    };
    let repeats = |index: usize| measure(&filter.passes[index], &values, [width, height])[2];
    let running: Vec<usize> = (0..filter.passes.len()).filter(|&index| repeats(index) >= 1.0).collect();

    let mut rewrite = Rewrite::new(&filter, "probe");
    rewrite.undeclare(&["reads"]);
    rewrite.rename(if filter.defines("source") { &["shade"] } else { &["shade", "source"] });
    let mut readers = String::new();
    for (texture, pass) in filter.passes.iter().enumerate().filter(|(_, pass)| pass.into.is_none()) {
        let name = &pass.name;
        // A read gives what was last finished: the latest run before this job's that drew the texture.
        readers += &format!("fn $0writer{texture}() -> vec2f {{ var run = vec2f(-1.0);\n");
        for &index in running.iter().filter(|&&index| filter.passes[index].into.unwrap_or(index) == texture) {
            readers += &match filter.passes[index].mesh {
                Some(_) => "$0partial = true;\n".into(),
                None => format!(
                    "if $0job.z > {index}.0 {{ run = vec2f({index}.0, {:?}); }}
if $0job.z == {index}.0 && $0job.w > 0.0 {{ run = vec2f({index}.0, $0job.w - 1.0); }}\n",
                    repeats(index) - 1.0
                ),
            };
        }
        readers += "return run; }\n";
        let texel = format!("(vec2f($0texel) + 0.5) / {name}_size");
        for (suffix, parameters, arguments, place) in [
            ("", "$0uv: vec2f", "$0uv", "$0uv"),
            ("_lod", "$0uv: vec2f, $0level: f32", "$0uv, $0level", "$0uv"),
            ("_at", "$0texel: vec2i", "$0texel", &texel),
        ] {
            let reader = [name, suffix].concat();
            if !filter.defines(&reader) {
                rewrite.rename(&[&reader]);
                readers += &format!(
                    "fn ${reader}({parameters}) -> vec4f {{ $0follow({place}, {name}_size, $0writer{texture}()); return {reader}({arguments}); }}\n"
                );
            }
        }
    }

    let last = format!("{}.0", filter.passes.len());
    let owns_iteration = filter.defines("iteration") || filter.params.iter().any(|param| param.name == "iteration");
    let mut run_job = String::from(if owns_iteration { "" } else { "iteration = i32($0job.w); " });
    for &index in running.iter().filter(|&&index| filter.passes[index].mesh.is_none()) {
        run_job += &format!("if $0job.z == {index}.0 {{ _ = shade_{}($0job.xy); }} ", filter.passes[index].name);
    }
    run_job += &format!("if $0job.z == {last} {{ _ = $shade($0job.xy); }}");
    let recorder = RECORDER
        .replace("MAX_READS", &MAX_READS.to_string())
        .replace("MAX_JOBS", if running.is_empty() { "1" } else { "512" })
        .replace("JOBS", if running.is_empty() { "1" } else { "64" })
        .replace("RANGE", &format!("{RANGE:?}"))
        .replace("LAST_JOB", &last)
        .replace("RUN_JOB", &run_job);
    Ok(rewrite.finish(&(recorder + &readers)))
}

/// What a probe drew: 1 if there were more reads than it could follow and else 0, then `u, v, r, g, b` for each
/// different place, row by row. Colours are out of 255.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = decodeProbe))]
pub fn decode(rgba: &[u8]) -> Vec<f32> {
    let Some((&[partial, high, low, _], rest)) = rgba.as_chunks().0.split_first() else { return vec![1.0] };
    let count = usize::from(u16::from_be_bytes([high, low]));
    let number = |[r, g, b, _]: [u8; 4]| u32::from_be_bytes([0, r, g, b]);
    let mut reads: Vec<_> = rest.as_chunks().0.iter().take(count).map(|&[u, v, c]| (number(v), number(u), c)).collect();
    let partial = partial > 0 || reads.len() < count;
    reads.sort_unstable();
    reads.dedup_by_key(|&mut (v, u, _)| (v, u));
    let place = |number: u32| (number as f32 / 8_388_608.0 - 1.0) * RANGE;
    let fields = reads.iter().flat_map(|&(v, u, [r, g, b, _])| [place(u), place(v), r.into(), g.into(), b.into()]);
    [f32::from(partial)].into_iter().chain(fields).collect()
}
