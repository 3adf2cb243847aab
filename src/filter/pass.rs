//! A `//! pass` declaration.

use super::{Filter, Kind, expr::Expr, wgsl};
use crate::prelude::*;
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Bytes,
    Half,
    Float,
    /// The multisampled attachments of a mesh pass, which no filter reads.
    MeshColour,
    MeshDepth,
}

#[derive(Default)]
pub struct DeclaredPass {
    pub name: String,
    pub width: Option<Expr>,
    pub height: Option<Expr>,
    pub repeat: Option<Expr>,
    pub format: Format,
    pub keep: bool,
    pub mips: bool,
    /// The earlier pass whose texture this one draws into.
    pub into: Option<usize>,
    /// The choice that names the mesh which it draws.
    pub mesh: Option<usize>,
}

const OPTIONS: [&str; 8] = ["width", "height", "repeat", "format", "keep", "mips", "mesh", "into"];

impl DeclaredPass {
    pub fn parse(declaration: &str, filter: &Filter) -> Result<Self, String> {
        let (name, options) = text::cut(declaration, ":");
        if !wgsl::is_name(name) || !filter.defines(&format!("shade_{name}")) {
            let name = text::excerpt(name);
            return Err(format!("This pass needs a function “fn shade_{name}(uv: vec2f) -> vec4f”."));
        }
        if filter.defines(name) || filter.passes.iter().any(|pass| pass.name == name) {
            return Err(format!("“{name}” is declared twice."));
        }
        let mut pass = DeclaredPass { name: name.into(), ..Self::default() };
        for option in text::split_list(options).0 {
            let (key, value) = text::cut(option, "=");
            let expr = || Expr::parse(value, filter).map(Some);
            match text::find(key, &OPTIONS) {
                Ok(0) => pass.width = expr()?,
                Ok(1) => pass.height = expr()?,
                Ok(2) => pass.repeat = expr()?,
                Ok(3) => {
                    let index = text::find(value, &["half", "float"]).map_err(|_| "“format” is half or float.")?;
                    pass.format = [Format::Half, Format::Float][index];
                }
                Ok(4) => pass.keep = true,
                Ok(5) => pass.mips = true,
                Ok(6) => {
                    let choice = filter.params.iter().position(|p| p.name == value && p.kind == Kind::Choice);
                    pass.mesh = Some(choice.ok_or("“mesh” takes the name of a choice.")?);
                }
                Ok(_) => {
                    let earlier = filter.passes.iter().position(|other| other.name == value && other.into.is_none());
                    pass.into = Some(earlier.ok_or("“into” takes the name of an earlier pass.")?);
                }
                Err(_) if key.is_empty() => {}
                Err(nearest) => {
                    return Err(format!("A pass has no option “{}”. Did you mean “{nearest}”?", text::excerpt(key)));
                }
            }
        }
        if pass.mips && pass.format == Format::Float {
            return Err("“mips” needs 8 bits or “format = half”.".into());
        }
        let is_plain = pass.format == Format::Bytes && pass.into.is_none();
        if pass.mesh.is_some() && !(is_plain && filter.defines(&format!("vertex_{name}"))) {
            return Err(format!("“mesh” needs “fn vertex_{name}(index: u32) -> Varyings”, and no “format” or “into”."));
        }
        Ok(pass)
    }
}
