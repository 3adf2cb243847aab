//! A parameter's declaration, and the values that it accepts.

use super::wgsl;
use crate::prelude::*;
use crate::text;

const MAX_NUMBERS: usize = 64;
/// A mesh reaches the GPU as an image does, from the URL `mesh:<name>`.
pub const MESH_SCHEME: &str = "mesh:";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    Integer,
    Point,
    Rect,
    Numbers,
    Colour,
    Choice,
    Image,
}

impl Kind {
    pub const ALL: [Self; 8] =
        [Self::Number, Self::Integer, Self::Point, Self::Rect, Self::Numbers, Self::Colour, Self::Choice, Self::Image];
    pub const NAMES: [&str; 8] = ["number", "integer", "point", "rect", "numbers", "colour", "choice", "image"];
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Value {
    /// As the shader gets them: a colour is RGBA, and a choice is its index.
    pub numbers: Vec<f32>,
    pub url: Option<String>,
}

pub struct Param {
    pub name: String,
    pub kind: Kind,
    pub help: String,
    /// The default, as written.
    pub initial: String,
    pub default: Value,
    pub min: f32,
    pub max: f32,
    /// The ends of the range as written, for messages.
    range: String,
    pub options: Vec<String>,
    /// `other=option`, or empty if the parameter always matters.
    pub when: String,
    names_meshes: bool,
}

impl Param {
    /// Reads `name = default in range when other=option : help`.
    pub fn parse(kind: Kind, declaration: &str) -> Result<Self, String> {
        let (declaration, help) = text::cut(declaration, ":");
        let declaration = text::words(declaration).join(" ");
        let (declaration, when) = text::cut(&declaration, " when ");
        let (declaration, domain) = text::cut(declaration, " in ");
        let (name, initial) = text::cut(declaration, "=");
        if !wgsl::is_name(name) {
            return Err(format!(
                "“{}” cannot name a parameter. Write “number amount = 1 in 0..2”.",
                text::excerpt(name)
            ));
        }
        let mut param = Param {
            name: name.into(),
            kind,
            help: help.into(),
            initial: initial.into(),
            default: Value::default(),
            min: 0.0,
            max: 1.0,
            range: String::new(),
            options: Vec::new(),
            when: text::words(when).concat(),
            names_meshes: false,
        };
        match kind {
            Kind::Colour => {}
            Kind::Choice | Kind::Image => param.read_options(domain)?,
            Kind::Point if domain.is_empty() => param.read_range("-1..2")?,
            Kind::Rect if domain.is_empty() => param.read_range("0..1")?,
            _ => param.read_range(domain)?,
        }
        let count = match kind {
            Kind::Point => 2,
            Kind::Rect => 4,
            Kind::Numbers => text::words(initial).len().clamp(1, MAX_NUMBERS),
            _ => 1,
        };
        param.default.numbers = vec![0.0; count];
        param.default = param.value(initial)?;
        Ok(param)
    }

    /// Makes each option of this choice stand for the mesh of that name.
    pub(super) fn name_meshes(&mut self) {
        self.names_meshes = true;
        self.default.url = self.mesh_url(&self.default.numbers);
    }

    fn mesh_url(&self, numbers: &[f32]) -> Option<String> {
        self.names_meshes.then(|| [MESH_SCHEME, &self.options[numbers[0] as usize]].concat())
    }

    pub fn has_texture(&self) -> bool {
        self.kind == Kind::Image || self.names_meshes
    }

    fn read_options(&mut self, options: &str) -> Result<(), String> {
        self.options = text::words(options).into_iter().map(String::from).collect();
        if self.options.iter().any(|option| !text::leading_name(option).1.is_empty())
            || self.options.is_empty() && self.kind == Kind::Choice
        {
            return Err(format!(
                "“{}” needs options with spaces between them, as in “= left in left right”.",
                self.name
            ));
        }
        Ok(())
    }

    fn read_range(&mut self, range: &str) -> Result<(), String> {
        let (min, max) = text::cut(range, "..");
        (self.min, self.max) = (text::number(min).zip(text::number(max)))
            .filter(|(min, max)| min <= max)
            .ok_or_else(|| format!("“{}” needs a range, as in “= 1 in 0..2”.", self.name))?;
        self.range = format!("{min} to {max}");
        Ok(())
    }

    /// Reads a value as written in a chain. The error says what would be accepted.
    pub fn value(&self, written: &str) -> Result<Value, String> {
        let refuse = |wanted: &str| format!("“{}” takes {wanted}, not “{}”.", self.name, text::excerpt(written));
        let numbers = match self.kind {
            Kind::Colour => colour(written).ok_or_else(|| refuse("a colour such as #f80 or orange"))?,
            Kind::Image if let Some(url) = url(written) => {
                return Ok(Value { numbers: vec![-1.0], url: Some(url.into()) });
            }
            Kind::Image if self.options.is_empty() => match written.to_ascii_lowercase().as_str() {
                "" | "none" => vec![0.0],
                _ => return Err(refuse("url(…)")),
            },
            Kind::Choice | Kind::Image => {
                let options: Vec<&str> = self.options.iter().map(String::as_str).collect();
                let or_image = if self.kind == Kind::Image { ", url(…)" } else { "" };
                let index = text::find(unquote(written), &options)
                    .map_err(|_| refuse(&format!("one of {}{or_image}", options.join(", "))))?;
                vec![index as f32]
            }
            _ => self.numbers(written).ok_or_else(|| {
                refuse(&match (self.kind, self.default.numbers.len()) {
                    (Kind::Integer, _) => format!("a whole number from {}", self.range),
                    (_, 1) => format!("a number from {}", self.range),
                    (_, count) => format!("{count} numbers from {} with spaces between them", self.range),
                })
            })?,
        };
        Ok(Value { url: self.mesh_url(&numbers), numbers })
    }

    fn numbers(&self, written: &str) -> Option<Vec<f32>> {
        let mut numbers = Vec::new();
        for word in text::words(&written.to_ascii_lowercase()) {
            let unit = ["%", "px", "deg", "°"].into_iter().find(|unit| word.ends_with(unit)).unwrap_or("");
            let number = text::number(&word[..word.len() - unit.len()])? / if unit == "%" { 100.0 } else { 1.0 };
            if number < self.min || number > self.max || self.kind == Kind::Integer && number.floor() != number {
                return None;
            }
            numbers.push(number);
        }
        (numbers.len() == self.default.numbers.len()).then_some(numbers)
    }
}

fn unquote(written: &str) -> &str {
    written.trim_matches(|c| text::is_space(c) || matches!(c, '"' | '\'' | '“' | '”'))
}

fn url(written: &str) -> Option<&str> {
    let (function, rest) = text::cut(written, "(");
    function.eq_ignore_ascii_case("url").then_some(unquote(rest.strip_suffix(')')?)).filter(|url| !url.is_empty())
}

const NAMED_COLOURS: &str = "black 000 white fff grey 808080 silver c0c0c0 red f00 maroon 800000 orange ffa500 \
    yellow ff0 gold ffd700 olive 808000 lime 0f0 green 008000 teal 008080 cyan 0ff aqua 0ff blue 00f navy 000080 \
    purple 800080 magenta f0f fuchsia f0f pink ffc0cb brown a52a2a transparent 0000";

fn colour(written: &str) -> Option<Vec<f32>> {
    let name = text::canonical(text::excerpt(unquote(written)));
    let named = text::words(NAMED_COLOURS);
    let hex = name.strip_prefix('#').or_else(|| named.chunks(2).find(|pair| pair[0] == name).map(|pair| pair[1]))?;
    let width = match hex.len() {
        3 | 4 => 1,
        6 | 8 => 2,
        _ => return None,
    };
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let mut rgba = vec![1.0; 4];
    for (channel, digits) in rgba.iter_mut().zip(hex.as_bytes().chunks(width)) {
        *channel = (digit(digits[0])? * 16 + digit(digits[width - 1])?) as f32 / 255.0;
    }
    Some(rgba)
}
