//! Samplers, as functions on the textures that a filter can read. Their origin is at the bottom left.

use super::glsl::{types::Type, value::Value};
use super::module::{Module, host};
use std::collections::BTreeSet;

/// The pass that copies the picture, for a shader that needs its mipmaps.
const COPY: &str = "picture_levels";

#[derive(Clone, PartialEq)]
pub enum Texture {
    Picture,
    Pass(String),
    /// An image parameter. It shows the picture until it is given an image.
    Image(String),
    Zeros,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Filtering {
    /// Linear, with mipmaps for the calls that ask for a level.
    Auto,
    Nearest,
    Linear,
    Mipmap,
}

#[derive(Clone, PartialEq)]
pub struct Sampler {
    pub texture: Texture,
    pub filtering: Filtering,
    pub repeat: bool,
    pub upside_down: bool,
}

#[derive(Clone, Copy)]
pub enum Operation {
    Size,
    Top,
    Level,
    Gradient,
    Bias,
    Read,
    Texel,
    LevelTexel,
}

/// The result, name and parameters of each [`Operation`].
const OPERATIONS: [(&str, &str, &[&str]); 8] = [
    ("vec2", "texture_size", &[]),
    ("vec4", "texture_top", &["vec2 uv"]),
    ("vec4", "texture_lod", &["vec2 uv", "float level"]),
    ("vec4", "texture_grad", &["vec2 uv", "vec2 dx", "vec2 dy"]),
    ("vec4", "texture_bias", &["vec2 uv", "float bias"]),
    ("vec4", "texture", &["vec2 uv"]),
    ("vec4", "texel_fetch", &["ivec2 at"]),
    ("vec4", "texel_fetch_lod", &["ivec2 at", "int level"]),
];

impl Sampler {
    pub fn plain(texture: Texture) -> Self {
        Self { texture, filtering: Filtering::Auto, repeat: false, upside_down: false }
    }

    /// Adds its operations to the module, and gives the value that stands for it in a shader.
    pub fn declare(&self, module: &mut Module) -> Value {
        let mut names = Vec::new();
        let bodies = self.texture.reads(module);
        for (index, (result, name, params)) in OPERATIONS.iter().enumerate() {
            let body = self.body(index, &names, &bodies, &module.pixel_step);
            // An operation that only calls `Top` is that operation, which keeps the WGSL short.
            names.push(match names.get(1).filter(|top| index == 5 && body == format!("return {top}(uv);")) {
                Some(top) => top.clone(),
                None => module.function(result, name, &params.join(", "), &body),
            });
        }
        let number = module.samplers.iter().position(|other| *other == names).unwrap_or_else(|| {
            module.samplers.push(names);
            module.samplers.len() - 1
        });
        Value { known: vec![number as f64], ..Value::new(Type::Sampler, number.to_string()) }
    }

    /// The code of an operation, given the names of those before it.
    fn body(&self, operation: usize, earlier: &[String], reads: &Reads, step: &str) -> String {
        let Reads { size, top, level, texel } = reads;
        let name = |operation: Operation| earlier.get(operation as usize).map_or("", String::as_str);
        let mips = matches!(self.filtering, Filtering::Auto | Filtering::Mipmap);
        let wrap = if self.repeat { "uv = fract(uv); " } else { "" };
        let flip = if self.upside_down { "" } else { "uv.y = 1.0 - uv.y; " };
        let plain = format!("return {}(uv);", name(Operation::Top));
        match operation {
            0 => format!("return {size};"),
            1 if self.filtering == Filtering::Nearest => {
                format!(
                    "{wrap}uv = (floor(uv * {size}) + 0.5) / {size}; {flip}ivec2 at = ivec2(uv * {size}); return {texel};"
                )
            }
            1 => format!("{wrap}{flip}return {top};"),
            2 if mips => format!("{wrap}{flip}return {level};"),
            3 if mips => format!(
                "dx *= {size}; dy *= {size}; \
                 return {}(uv, 0.5 * log2(max(max(dot(dx, dx), dot(dy, dy)), 1e-20)));",
                name(Operation::Level)
            ),
            4 if mips => format!(
                "vec2 scale = exp2(bias) / {step}; return {}(uv, dFdx(uv) * scale.x, dFdy(uv) * scale.y);",
                name(Operation::Gradient)
            ),
            5 if self.filtering == Filtering::Mipmap => format!("return {}(uv, 0.0);", name(Operation::Bias)),
            2..=5 => plain,
            6 => format!(
                "ivec2 size = ivec2({size}); if (any(greaterThanEqual(uvec2(at), uvec2(size)))) return vec4(0.0); \
                 {}return {texel};",
                if self.upside_down { "" } else { "at.y = size.y - 1 - at.y; " }
            ),
            _ if !mips => format!("return level == 0 ? {}(at) : vec4(0.0);", name(Operation::Texel)),
            _ => format!(
                "return {}((vec2(at) + 0.5) / max(floor({size} / exp2(float(level))), 1.0), float(level));",
                name(Operation::Level)
            ),
        }
    }
}

/// Expressions that read a texture from the top left: of `uv`, of `uv` and `level`, and of the texel `at`.
struct Reads {
    size: String,
    top: String,
    level: String,
    texel: String,
}

impl Texture {
    fn reads(&self, module: &mut Module) -> Reads {
        let (source, resolution) = (host("source"), host("resolution"));
        match self {
            Self::Picture => Reads {
                top: format!("{source}(uv)"),
                level: Self::Pass(COPY.into()).reads(module).level,
                texel: format!("{source}((vec2(at) + 0.5) / {resolution})"),
                size: resolution,
            },
            Self::Pass(name) => Reads {
                size: module.host_value("vec2", &format!("{name}_size")),
                top: module.host_function(name, "vec2 uv") + "(uv)",
                level: module.host_function(&format!("{name}_lod"), "vec2 uv, float level") + "(uv, level)",
                texel: module.host_function(&format!("{name}_at"), "ivec2 at") + "(at)",
            },
            Self::Image(name) => {
                let given = module.host_value("int", name);
                let (image, picture) = (Self::Pass(format!("{name}_image")).reads(module), Self::Picture.reads(module));
                let either = |image: String, picture: String| format!("({given} < 0 ? {image} : {picture})");
                Reads {
                    size: either(image.size, picture.size),
                    top: either(image.top, picture.top),
                    level: either(image.level, picture.level),
                    texel: either(image.texel, picture.texel),
                }
            }
            Self::Zeros => {
                let zeros = || "vec4(0.0)".to_string();
                Reads { size: resolution, top: zeros(), level: zeros(), texel: zeros() }
            }
        }
    }
}

/// Whether this code reads a pass's texture.
pub fn reads_pass(module: &Module, code: &str, pass: &str) -> bool {
    ["", "_lod", "_at"].iter().any(|suffix| module.leads_to(code, &host(&format!("{pass}{suffix}"))))
}

/// Declares the copy of the picture with mipmaps, if any pass reads it. It has to be the first pass.
pub fn copy_pass(module: &mut Module) -> Option<String> {
    module.uses(&format!("{COPY}_lod")).then(|| {
        let body = format!("return {}(uv);", host("source"));
        module.entry(&format!("shade_{COPY}"), &host("resolution"), "", &body).ok();
        format!("pass {COPY}: width = width, height = height, mips")
    })
}

/// The samplers that one shader names. A function that is passed one picks among these by its number.
pub struct Samplers {
    mentioned: BTreeSet<usize>,
    pickers: Vec<String>,
}

impl Samplers {
    pub fn new(module: &mut Module) -> Self {
        let pickers = OPERATIONS.iter().map(|(_, name, _)| module.fresh(&format!("{name}_of"))).collect();
        Self { mentioned: BTreeSet::new(), pickers }
    }

    pub fn mention(&mut self, sampler: usize) {
        self.mentioned.insert(sampler);
    }

    pub fn call(&self, module: &Module, sampler: &Value, operation: Operation, arguments: &[String]) -> String {
        match sampler.known[..] {
            [number] => format!("{}({})", module.samplers[number as usize][operation as usize], arguments.join(", ")),
            _ => {
                let arguments = [std::slice::from_ref(&sampler.code), arguments].concat();
                format!("{}({})", self.pickers[operation as usize], arguments.join(", "))
            }
        }
    }

    pub fn finish(&self, module: &mut Module) {
        for (index, (result, _, params)) in OPERATIONS.iter().enumerate() {
            let names: Vec<&str> = params.iter().filter_map(|param| param.split(' ').next_back()).collect();
            let pick = |&number: &usize| {
                format!("if (which == {number}) return {}({}); ", module.samplers[number][index], names.join(", "))
            };
            let body = format!("{}return {result}(0.0);", self.mentioned.iter().map(pick).collect::<String>());
            module.define(result, &self.pickers[index], &[&["int which"], *params].concat().join(", "), &body);
        }
    }
}
