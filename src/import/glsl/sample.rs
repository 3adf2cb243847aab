//! The functions that read textures, each in terms of the few operations that a sampler has.

use super::lower::Shader;
use super::types::{FLOAT, INT, Scalar, Type, vec};
use super::value::Value;
use crate::import::texture::Operation;

const IVEC2: Type = Type::Vector(Scalar::Int, 2);

impl Shader<'_> {
    /// `None` if no such function takes these arguments, of which the first is a sampler.
    pub(super) fn sample(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        let (sampler, mut rest) = (&arguments[0], arguments[1..].to_vec());
        let name = name.strip_suffix("EXT").unwrap_or(name).replace("2D", "");
        let size = self.samplers.call(self.module, sampler, Operation::Size, &[]);
        if name.contains("Proj") {
            let at = rest.first_mut().filter(|at| at.ty == vec(3) || at.ty == vec(4))?;
            let body = format!("return a.xy / a[{}];", at.ty.size() - 1);
            *at = self.helper("project", std::slice::from_ref(at), &vec(2), &body);
        }
        let name = name.replace("Proj", "");
        if name.ends_with("Offset") {
            let index = (1..rest.len()).find(|&index| rest[index].ty == IVEC2)?;
            let offset = rest.remove(index).code;
            let offset = if name == "texelFetchOffset" { offset } else { format!("vec2({offset}) / {size}") };
            rest[0] = Value::new(rest[0].ty.clone(), format!("({} + {offset})", rest[0].code));
        }
        let name = name.strip_suffix("Offset").unwrap_or(&name);
        // Level 0 needs no mipmaps, and is by far the commonest.
        let top = rest.len() == 2 && rest[1].known == [0.0] && rest[1].ty.converts_to(&FLOAT);
        if top {
            rest.pop();
        }
        let (operation, params): (Operation, &[Type]) = match (name, rest.len()) {
            ("IMG_SIZE", 0) => return Some(Value::new(vec(2), size)),
            ("textureSize", 1) => {
                let level = self.convert(rest.remove(0), &INT).ok()?;
                return Some(self.helper(name, &[Value::new(vec(2), size), level], &IVEC2, LEVEL_SIZE));
            }
            ("IMG_THIS_PIXEL" | "IMG_THIS_NORM_PIXEL", 0) => {
                rest.push(Value::new(vec(2), &self.module.frag_uv));
                (Operation::Top, const { &[vec(2)] })
            }
            ("IMG_PIXEL" | "textureRect", 1) => {
                let at = self.convert(rest.remove(0), &vec(2)).ok()?;
                rest.push(Value::new(vec(2), format!("({} / {size})", at.code)));
                (Operation::Top, const { &[vec(2)] })
            }
            ("texture" | "IMG_NORM_PIXEL", 1) => (Operation::Read, const { &[vec(2)] }),
            ("texture", 2) => (Operation::Bias, const { &[vec(2), FLOAT] }),
            ("textureLod", 1) if top => (Operation::Top, const { &[vec(2)] }),
            ("textureLod", 2) => (Operation::Level, const { &[vec(2), FLOAT] }),
            ("textureGrad", 3) => (Operation::Gradient, const { &[vec(2), vec(2), vec(2)] }),
            ("texelFetch", 1) if top => (Operation::Texel, const { &[IVEC2] }),
            ("texelFetch", 2) => (Operation::LevelTexel, const { &[IVEC2, INT] }),
            _ => return None,
        };
        let converted =
            rest.into_iter().zip(params).map(|(value, ty)| self.convert(value, ty).ok().map(|one| one.code));
        let converted: Vec<String> = converted.collect::<Option<_>>()?;
        Some(Value::new(vec(4), self.samplers.call(self.module, sampler, operation, &converted)))
    }
}

const LEVEL_SIZE: &str = "return max(ivec2(a) >> uvec2(b), ivec2(1));";
