//! ISF: the JSON header, the variables that a host declares, and passes.

mod input;
mod vertex;

use super::glsl::types::{FLOAT, INT, vec};
use super::glsl::value::{Place, Value};
use super::glsl::{Shader, Symbol, token};
use super::module::{Line, Module, host};
use super::texture::{self, Sampler, Texture};
use super::{Translation, wgsl};
use crate::{Error, Result, text};
use input::Inputs;
use serde_json::Value as Json;

struct Pass<'a> {
    json: &'a Json,
    target: Option<&'a str>,
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// Files in the wild write numbers as strings, and flags as numbers.
fn number(json: &Json) -> Option<f64> {
    let flag = json.as_bool().or_else(|| json.as_str()?.parse().ok()).map(f64::from);
    let number = json.as_f64().or(flag).or_else(|| json.as_str()?.trim().parse().ok());
    number.filter(|number| number.abs() < 1e30)
}

fn flag(json: &Json, key: &str) -> bool {
    number(json.get(key).unwrap_or(&json[key.to_lowercase()])).is_some_and(|value| value > 0.0)
}

/// The line where the header first has this string.
fn line_of(code: &str, string: &str) -> u32 {
    code.find(&format!("\"{string}\"")).map_or(1, |at| code[..at].matches('\n').count() as u32 + 1)
}

fn header(code: &str) -> Result<Json> {
    let missing = || Error::in_filter(1, "An ISF shader starts with a comment that holds its JSON: /*{ … }*/.");
    let mut comments = code.match_indices("/*").map(|(at, _)| code.split_at(at + 2));
    let (before, rest) =
        comments.find(|(_, rest)| rest.trim_start_matches(text::is_space).starts_with('{')).ok_or_else(missing)?;
    serde_json::from_str(&strict(rest.split_once("*/").ok_or_else(missing)?.0)).map_err(|error| {
        let (line, message) = (before.matches('\n').count() + error.line().max(1), error.to_string());
        Error::in_filter(line as u32, format!("The header is not valid JSON: {}.", text::cut(&message, " at line ").0))
    })
}

/// Takes out what other hosts forgive: odd spaces, and a comma at the end of a list.
fn strict(json: &str) -> String {
    let (mut result, mut in_string, mut escaped) = (String::new(), false, false);
    for (at, c) in json.char_indices() {
        let last = c == ',' && !in_string && json[at + 1..].trim_start_matches(text::is_space).starts_with([']', '}']);
        result.push(if last || text::is_space(c) && (in_string || c != '\n') { ' ' } else { c });
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
    }
    result
}

/// What both the vertex and the fragment shader can read.
struct Surroundings<'a> {
    inputs: &'a Inputs,
    buffers: Vec<(&'a str, Texture)>,
    imported: Vec<(&'a str, String)>,
    pass_index: String,
}

impl Surroundings<'_> {
    fn shader<'m>(&self, module: &'m mut Module, norm_coord: &str) -> Shader<'m> {
        let (size, date) = (module.render_size.clone(), host("date"));
        let mut shader = Shader::new(module);
        for (name, ty, value) in [
            ("RENDERSIZE", vec(2), size),
            ("PASSINDEX", INT, self.pass_index.clone()),
            ("TIME", FLOAT, host("time")),
            ("TIMEDELTA", FLOAT, format!("{} > 0 ? {} : 0.0", host("frame"), host("delta"))),
            ("FRAMEINDEX", INT, host("frame")),
            ("DATE", vec(4), format!("{date} + vec4(0.0, 1.0, 0.0, 0.0)")),
        ] {
            shader.uniform(name, ty, &value);
        }
        for name in ["isf_FragNormCoord", "vv_FragNormCoord"] {
            shader.supply(name, Symbol::Value(Value::variable(vec(2), norm_coord, Place::Other)));
        }
        self.inputs.supply(&mut shader);
        self.buffers.iter().for_each(|(name, texture)| supply_image(&mut shader, name, texture.clone()));
        self.imported.iter().for_each(|(name, message)| shader.supply(name, Symbol::Refused(message.clone())));
        shader
    }
}

fn supply_image(shader: &mut Shader, name: &str, texture: Texture) {
    let sampler = Sampler::plain(texture).declare(shader.module);
    let size = shader.samplers.call(shader.module, &sampler, texture::Operation::Size, &[]);
    shader.supply(name, Symbol::Value(sampler));
    // Not in the specification, but hosts declare these and shaders use them.
    shader.uniform(&format!("_{name}_imgSize"), vec(2), &size);
    shader.uniform(&format!("_{name}_imgRect"), vec(4), &format!("vec4(0.0, 0.0, {size})"));
    shader.uniform(&format!("_{name}_flip"), super::glsl::types::BOOL, "false");
}

fn imported(json: &Json) -> Vec<(&str, String)> {
    let by_key = json.as_object().into_iter().flatten().map(|(name, image)| (name.as_str(), image));
    let listed = list(json).iter().filter_map(|image| Some((image["NAME"].as_str()?, image)));
    let refuse = |(name, image): (_, &Json)| {
        let path = text::excerpt(image["PATH"].as_str().unwrap_or("a cube map"));
        (
            name,
            format!("“{name}” is imported from “{path}”, which Funhouse cannot open. Make it an input of type image."),
        )
    };
    by_key.chain(listed).map(refuse).collect()
}

pub fn translate(code: &str, vertex: Option<&str>) -> Result<Translation> {
    let (json, mut module) = (header(code)?, Module::new());
    let inputs = Inputs::read(list(&json["INPUTS"]), code)?;
    let mut passes: Vec<Pass> =
        list(&json["PASSES"]).iter().map(|json| Pass { json, target: json["TARGET"].as_str() }).collect();
    if passes.len() > 32 {
        return Err(Error::new("limit", "A filter may have at most 32 passes."));
    }
    // The last pass is what is shown. It needs a texture only if that is kept or has its own size.
    let last = passes.pop().unwrap_or(Pass { json: &Json::Null, target: None });
    let stored = last.target.is_some() && (last.persists(&json) || last.sized(&json))
        || passes.iter().any(|pass| pass.target.is_some() && pass.target == last.target && pass.persists(&json));
    passes.push(last);
    let shown = passes.len() - 1;
    let first_to = |target: Option<&str>| passes.iter().position(|pass| pass.target == target).unwrap_or(0);
    let drawn = |index: usize| passes[index].target.is_some() && (index < shown || stored);
    let name_of = |index: usize| {
        let target: String =
            passes[index].target.unwrap_or_default().chars().filter(char::is_ascii_alphanumeric).take(40).collect();
        format!("buffer_{index}_{target}").trim_end_matches('_').to_string()
    };
    let buffer = |(index, pass): (usize, &Pass<'_>)| {
        let first = first_to(pass.target) == index;
        first.then(|| if drawn(index) { Texture::Pass(name_of(index)) } else { Texture::Zeros })
    };
    let buffers = passes.iter().enumerate().filter_map(|pair| pair.1.target.zip(buffer(pair))).collect();
    let pass_index = module.variable("int", "pass_index");
    let around = Surroundings { inputs: &inputs, buffers, imported: imported(&json["IMPORTED"]), pass_index };
    let body = body(&mut module, &around, code, vertex)?;
    for index in (0..passes.len()).filter(|&index| drawn(index) || index == shown) {
        let (entry, size) = match drawn(index) {
            true => (
                format!("shade_{}", name_of(index)),
                host(&format!("{}_size", name_of(first_to(passes[index].target)))),
            ),
            false => ("shade".into(), host("resolution")),
        };
        module.entry(&entry, &size, &format!("{} = {index};", around.pass_index), &body)?;
    }
    if stored {
        let result = host(&name_of(first_to(passes[shown].target)));
        module.entry("shade", &host("resolution"), "", &format!("return {result}(uv);"))?;
    }
    let mut declarations: Vec<Line> = inputs.declarations.clone();
    declarations.extend(texture::copy_pass(&mut module).map(|pass| (0, pass)));
    for (index, pass) in passes.iter().enumerate().filter(|(index, _)| drawn(*index)) {
        let (name, first) = (name_of(index), first_to(pass.target));
        let mut options = passes[first].size(&json, &inputs);
        let same: Vec<&Pass> = passes.iter().filter(|other| other.target == pass.target).collect();
        let float = same.iter().any(|pass| flag(pass.json, "FLOAT") || flag(pass.legacy(&json), "FLOAT"));
        let mips = module.uses(&format!("{name}_lod"));
        options += match (first < index, float, mips) {
            (true, ..) => "",
            (_, true, true) => ", format = half, mips",
            (_, true, false) => ", format = float",
            (_, false, true) => ", mips",
            (_, false, false) => "",
        };
        if first < index {
            options += &format!(", into = {}", name_of(first));
        } else if same.iter().any(|pass| pass.persists(&json)) {
            options += ", keep";
        }
        declarations.push((line_of(code, pass.target.unwrap_or_default()), format!("pass {name}: {options}")));
    }
    let about = ["DESCRIPTION", "CREDIT"].iter().filter_map(|key| json[key].as_str()).filter(|text| !text.is_empty());
    wgsl::translate(&module, &declarations, &about.collect::<Vec<_>>().join("\n\n"))
}

/// The code that runs the shaders for one pixel, and returns its colour.
fn body(module: &mut Module, around: &Surroundings, code: &str, vertex: Option<&str>) -> Result<String> {
    let (frag_uv, frag_coord) = (module.frag_uv.clone(), module.frag_coord.clone());
    let norm_coord = module.global("isf_FragNormCoord", &vec(2), &frag_uv);
    let colour = module.global("gl_FragColor", &vec(4), "vec4(0.0)");
    let mut shader = around.shader(module, &norm_coord);
    shader.uniform("gl_FragCoord", vec(4), &format!("vec4({frag_coord}, 0.5, 1.0)"));
    for name in ["gl_FragColor", "isf_FragColor"] {
        shader.supply(name, Symbol::Value(Value::variable(vec(4), &colour, Place::Other)));
    }
    shader.read(&token::tokens(code, 1))?;
    let main = shader.entry("main", &[]).ok_or_else(|| Error::in_filter(1, "An ISF shader needs “void main()”."))?;
    let (outputs, varyings): (Vec<_>, Vec<_>) = shader.varyings.into_iter().partition(|varying| varying.is_out);
    let colour = outputs.into_iter().find(|out| out.value.ty == vec(4)).map_or(colour, |out| out.value.code);
    let mut body = vertex::interpolate(module, around, vertex, &varyings, &norm_coord, &main)?;
    body += &format!("{main}();");
    if module.leads_to(&body, &module.discarded) {
        body += &format!("if ({}) return vec4(0.0);", module.discarded);
    }
    Ok(format!("{body} return {colour};"))
}

impl<'a> Pass<'a> {
    /// ISF 1 described persistent buffers apart from their passes.
    fn legacy(&self, header: &'a Json) -> &'a Json {
        self.target.map_or(&Json::Null, |target| &header["PERSISTENT_BUFFERS"][target])
    }

    fn persists(&self, header: &'a Json) -> bool {
        let listed = list(&header["PERSISTENT_BUFFERS"]).iter().any(|name| name.as_str() == self.target);
        flag(self.json, "PERSISTENT") || listed || !self.legacy(header).is_null()
    }

    fn side(&self, header: &'a Json, key: &str) -> Option<&'a Json> {
        self.json.get(key).or(self.legacy(header).get(key))
    }

    fn sized(&self, header: &'a Json) -> bool {
        self.side(header, "WIDTH").or(self.side(header, "HEIGHT")).is_some()
    }

    fn size(&self, header: &'a Json, inputs: &Inputs) -> String {
        let [width, height] = ["WIDTH", "HEIGHT"].map(|key| match self.side(header, key) {
            Some(Json::String(written)) => format!("floor({})", inputs.arithmetic(written)),
            Some(other) => format!("floor({})", number(other).unwrap_or(1.0)),
            None => key.to_lowercase(),
        });
        format!("width = {width}, height = {height}")
    }
}
