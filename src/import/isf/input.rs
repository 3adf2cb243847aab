//! ISF's inputs, as a filter's parameters.

use super::{line_of, list, number, supply_image};
use crate::import::glsl::types::{BOOL, FLOAT, INT, Type, vec};
use crate::import::glsl::{Shader, Symbol, token};
use crate::import::module::{Line, host};
use crate::import::texture::Texture;
use crate::import::wgsl;
use crate::{Error, Result, text};
use serde_json::Value as Json;

enum Supply {
    /// The parameter's type, the variable's type, and its value in GLSL and in the size of a pass.
    Value {
        stored: Type,
        ty: Type,
        glsl: String,
        arithmetic: String,
    },
    Image(Texture),
    Sound,
}

struct Input {
    written: String,
    /// The parameter's name, which differs where the author's would hide one of ours.
    name: String,
    supply: Supply,
}

#[derive(Default)]
pub struct Inputs {
    all: Vec<Input>,
    pub declarations: Vec<Line>,
}

impl Inputs {
    pub fn read(inputs: &[Json], code: &str) -> Result<Self> {
        if inputs.len() > 65 {
            return Err(Error::new("limit", "A filter may have at most 64 parameters."));
        }
        let mut found = Self::default();
        let images = || inputs.iter().filter(|input| input["TYPE"] == "image");
        let picture = images().find(|input| input["NAME"] == "inputImage").or(images().next());
        for json in inputs {
            let written = json["NAME"].as_str().unwrap_or_default();
            let line = line_of(code, if written.is_empty() { "INPUTS" } else { written });
            if !written.chars().all(token::in_word)
                || written.starts_with(|c: char| c.is_ascii_digit())
                || written.is_empty()
            {
                let message =
                    format!("An input needs a NAME that can name a variable, not “{}”.", text::excerpt(written));
                return Err(Error::in_filter(line, message));
            }
            let name = found.free_name(written);
            let (declaration, supply) = match json["TYPE"].as_str().unwrap_or_default() {
                "image" if Some(json) == picture => (None, Supply::Image(Texture::Picture)),
                "image" => (Some(format!("image {name}")), Supply::Image(Texture::Image(name.clone()))),
                "audio" | "audioFFT" => (None, Supply::Sound),
                kind => control(kind, json, &name)
                    .map(|(declaration, supply)| (Some(declaration), supply))
                    .ok_or_else(|| {
                        Error::in_filter(
                            line,
                            format!("“{written}” has the TYPE “{}”, which ISF does not.", text::excerpt(kind)),
                        )
                    })?,
            };
            let help = json["LABEL"].as_str().unwrap_or_default();
            found.declarations.extend(declaration.map(|declaration| (line, format!("{declaration} : {help}"))));
            found.all.push(Input { written: written.into(), name, supply });
        }
        Ok(found)
    }

    fn free_name(&self, written: &str) -> String {
        let parts: Vec<&str> = written.split('_').filter(|part| !part.is_empty()).collect();
        let mut name: String = parts.join("_").replace("_fh", "_Fh").chars().take(50).collect();
        let sizes = ["width", "height", "drawn_width", "drawn_height"];
        if !wgsl::is_free(&name) || sizes.contains(&&*name) {
            // Chains ignore case, so a capital is enough to tell it from a word of WGSL.
            name = name.chars().enumerate().map(|(at, c)| if at == 0 { c.to_ascii_uppercase() } else { c }).collect();
        }
        if !crate::filter::wgsl::is_name(&name) {
            name.insert_str(0, "input");
        }
        let stem = name.clone();
        let taken = |name: &str| self.all.iter().any(|other| text::canonical(&other.name) == text::canonical(name));
        (2..)
            .map(|count| std::mem::replace(&mut name, format!("{stem}{count}")))
            .find(|name| !taken(name))
            .unwrap_or_default()
    }

    pub fn supply(&self, shader: &mut Shader) {
        for Input { written, name, supply } in &self.all {
            match supply {
                Supply::Value { stored, ty, glsl, .. } => {
                    shader.module.host_value(&stored.code(), name);
                    shader.uniform(written, ty.clone(), glsl);
                }
                Supply::Image(texture) => supply_image(shader, written, texture.clone()),
                Supply::Sound => {
                    shader.supply(written, Symbol::Refused(format!("“{written}” is sound, which is not supported.")));
                }
            }
        }
    }

    /// A pass's `WIDTH` or `HEIGHT`, in the arithmetic of a filter's header.
    pub fn arithmetic(&self, written: &str) -> String {
        let mut pieces = written.split('$');
        let mut result = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let (name, rest) = piece.split_at(piece.find(|c| !token::in_word(c)).unwrap_or(piece.len()));
            let input = self.all.iter().find(|input| input.written == name).map(|input| &input.supply);
            result += match (name, input) {
                ("WIDTH", _) => "width",
                ("HEIGHT", _) => "height",
                (_, Some(Supply::Value { arithmetic, .. })) => arithmetic,
                _ => name,
            };
            result += rest;
        }
        result
    }
}

fn control(kind: &str, json: &Json, name: &str) -> Option<(String, Supply)> {
    let (value, default) = (host(name), number(&json["DEFAULT"]));
    let supply = |stored: Type, ty: Type, glsl: String| Supply::Value { stored, ty, glsl, arithmetic: name.into() };
    Some(match kind {
        "bool" | "event" => {
            let initial = if default.is_some_and(|default| default != 0.0) { "on" } else { "off" };
            (format!("choice {name} = {initial} in off on"), supply(INT, BOOL, format!("{value} != 0")))
        }
        "long" if !list(&json["VALUES"]).is_empty() => menu(json, name),
        "long" => {
            let [initial, min, max] = range(json, 10.0).map(|number| number as i32);
            (format!("integer {name} = {initial} in {min}..{max}"), supply(INT, INT, value))
        }
        "float" => {
            let [initial, min, max] = range(json, 1.0).map(|number| number as f32);
            (format!("number {name} = {initial} in {min}..{max}"), supply(FLOAT, FLOAT, value))
        }
        "color" => {
            let byte =
                |index: usize| (number(&json["DEFAULT"][index]).unwrap_or(f64::from(index == 3)) * 255.0).round() as u8;
            let hex: String = (0..4).map(|index| format!("{:02x}", byte(index))).collect();
            (format!("colour {name} = #{hex}"), supply(vec(4), vec(4), value))
        }
        "point2D" => {
            let (declaration, glsl) = point(json, name);
            (declaration, supply(vec(2), vec(2), glsl))
        }
        _ => return None,
    })
}

/// The default, the least and the most. The range always holds the default.
fn range(json: &Json, usual_span: f64) -> [f64; 3] {
    let [default, min, max] = ["DEFAULT", "MIN", "MAX"].map(|key| number(&json[key]));
    let default = default.unwrap_or_else(|| 0f64.max(min.unwrap_or(0.0)).min(max.unwrap_or(f64::MAX)));
    let (min, max) = (min.unwrap_or(0f64.min(default * 2.0)), max.unwrap_or(usual_span.max(default * 2.0)));
    [default, min.min(max).min(default), max.max(min).max(default)]
}

fn menu(json: &Json, name: &str) -> (String, Supply) {
    let values: Vec<i32> =
        list(&json["VALUES"]).iter().take(256).map(|value| number(value).unwrap_or(0.0) as i32).collect();
    let mut options: Vec<String> = Vec::new();
    for (index, value) in values.iter().enumerate() {
        let label = json["LABELS"][index].as_str().unwrap_or_default().to_ascii_lowercase();
        let words: Vec<&str> =
            label.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let mut option = if words.is_empty() { value.to_string() } else { words.join("-").chars().take(40).collect() };
        while options.iter().any(|other| text::canonical(other) == text::canonical(&option)) {
            option += &format!("-{index}");
        }
        // The header's own words would end the list.
        options.push(if matches!(&*option, "in" | "when") { option + "_" } else { option });
    }
    let initial = values.iter().position(|&value| Some(f64::from(value)) == number(&json["DEFAULT"])).unwrap_or(0);
    let (mut glsl, mut arithmetic) = (host(name), name.to_string());
    if !values.iter().copied().eq(0..values.len() as i32) {
        let numbers: Vec<String> = values.iter().map(i32::to_string).collect();
        glsl = format!("int[{}]({})[{glsl}]", values.len(), numbers.join(", "));
        let terms =
            values.iter().enumerate().map(|(index, value)| format!("{value} * max(0, 1 - abs({name} - {index}))"));
        arithmetic = format!("({})", terms.collect::<Vec<_>>().join(" + "));
    }
    let declaration = format!("choice {name} = {} in {}", options[initial], options.join(" "));
    (declaration, Supply::Value { stored: INT, ty: INT, glsl, arithmetic })
}

/// A point is dragged on the picture, which spans its range. Without a range it is in pixels, as hosts have it.
fn point(json: &Json, name: &str) -> (String, String) {
    let pair = |key: &str| number(&json[key][0]).zip(number(&json[key][1])).map(<[f64; 2]>::from);
    let (default, from_bottom) = (pair("DEFAULT"), format!("vec2({0}.x, 1.0 - {0}.y)", host(name)));
    let vec2 = |[x, y]: [f64; 2]| format!("vec2({:?}, {:?})", x as f32, y as f32);
    let ([x, y], glsl) = match (pair("MIN").unwrap_or_default(), pair("MAX"), default) {
        (min, Some(max), _) => {
            let along = |axis: usize| (default.unwrap_or(min)[axis] - min[axis]) / (max[axis] - min[axis]);
            let at = [0, 1].map(|axis| if max[axis] == min[axis] { 0.0 } else { along(axis) });
            (at, format!("{} + {from_bottom} * {}", vec2(min), vec2([max[0] - min[0], max[1] - min[1]])))
        }
        // A default in pixels stays that many pixels from the corner, and dragging moves it from there.
        (_, None, Some(pixels)) if pixels.iter().any(|side| side.abs() > 1.0) => {
            ([0.0; 2], format!("{} + {from_bottom} * {}", vec2(pixels), host("resolution")))
        }
        (_, None, default) => (default.unwrap_or([0.5; 2]), format!("{from_bottom} * {}", host("resolution"))),
    };
    let (x, y) = (x.clamp(-1e6, 1e6) as f32, 1.0 - y.clamp(-1e6, 1e6) as f32);
    (format!("point {name} = {x} {y} in {}..{}", x.min(y).min(-1.0), x.max(y).max(2.0)), glsl)
}
