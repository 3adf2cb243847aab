//! A `.vs` file. A filter has no vertex stage, so each pixel runs it for the four corners and blends the results.

use super::Surroundings;
use crate::import::glsl::types::{Scalar, Type, vec};
use crate::import::glsl::value::{Place, Value};
use crate::import::glsl::{Symbol, Varying, token};
use crate::import::module::Module;
use crate::{Error, Result};

/// Weights for a quad of two triangles that fills the picture.
const FLAT: &str = "return at.x + at.y < 1.0 ? vec4(1.0 - at.x - at.y, at.x, at.y, 0.0) \
    : vec4(0.0, 1.0 - at.y, 1.0 - at.x, at.x + at.y - 1.0);";

/// Weights for corners that were moved, in perspective. They are all zero outside the quad.
const MOVED: &str = "vec3 p = vec3(at * 2.0 - 1.0, 1.0); \
    vec3 a = inverse(mat3(corners[0].xyw, corners[1].xyw, corners[2].xyw)) * p; \
    vec3 b = inverse(mat3(corners[1].xyw, corners[2].xyw, corners[3].xyw)) * p; \
    if (all(greaterThanEqual(a, vec3(-1e-6)))) return vec4(a, 0.0) / dot(a, vec3(1.0)); \
    if (all(greaterThanEqual(b, vec3(-1e-6)))) return vec4(0.0, b) / dot(b, vec3(1.0)); \
    return vec4(0.0);";

/// The code that sets the fragment shader's varyings.
pub fn interpolate(
    module: &mut Module,
    around: &Surroundings,
    vertex: Option<&str>,
    wanted: &[Varying],
    norm_coord: &str,
    fragment_main: &str,
) -> Result<String> {
    let wanted: Vec<&Varying> = wanted.iter().filter(|one| module.leads_to(fragment_main, &one.value.code)).collect();
    let unset = |varying: &Varying| {
        let message = format!("Nothing sets “{}”. It has to come from this shader's “.vs” file.", varying.name);
        Error::in_filter(varying.line, message)
    };
    let Some(vertex) = vertex else { return wanted.first().map_or(Ok(String::new()), |first| Err(unset(first))) };
    let (corner, position) = (module.variable("vec2", "corner"), module.variable("vec4", "gl_Position"));
    let mut shader = around.shader(module, &corner);
    shader.supply("gl_Position", Symbol::Value(Value::variable(vec(4), &position, Place::Other)));
    // The corner is set before `main` runs, which leaves these nothing to do.
    let tokens = token::tokens(&format!("void isf_vertShaderInit() {{}} void vv_vertShaderInit() {{}}\n{vertex}"), 0);
    shader.read(&tokens).map_err(|error| {
        let place = error.line.map(|line| format!(", line {line}")).unwrap_or_default();
        Error { message: format!("Vertex shader{place}: {}", error.message), line: Some(1), ..error }
    })?;
    let main =
        shader.entry("main", &[]).ok_or_else(|| Error::in_filter(1, "The vertex shader needs “void main()”."))?;
    let mut pairs = vec![(vec(2), corner.clone(), norm_coord.to_string())];
    for varying in wanted {
        let same = |out: &&Varying| out.name == varying.name && out.value.ty == varying.value.ty;
        let out = shader.varyings.iter().find(same).ok_or_else(|| unset(varying))?;
        flatten(&out.value.ty, &out.value.code, &varying.value.code, &mut pairs);
    }
    let (mut code, mut blend) = (String::from("mat4 corners; "), String::new());
    for index in 0..4 {
        code += &format!(
            "{corner} = vec2({}, {}); {position} = vec4({corner} * 2.0 - 1.0, 0.0, 1.0); ",
            index % 2,
            index / 2
        );
        code += &format!("{main}(); corners[{index}] = {position}; ");
        for (number, (ty, from, _)) in pairs.iter().enumerate() {
            code += &format!("{} corner{index}of{number} = {from}; ", ty.code());
        }
    }
    for (number, (ty, _, to)) in pairs.iter().enumerate() {
        let terms: Vec<String> = (0..4).map(|index| format!("corner{index}of{number} * weights[{index}]")).collect();
        let value = if ty.scalar() == Some(Scalar::Float) { terms.join(" + ") } else { format!("corner0of{number}") };
        blend += &format!("{to} = {value}; ");
    }
    let body = if module.leads_to(&main, &position) { MOVED } else { FLAT };
    let weigh = module.function("vec4", "corner_weights", "mat4 corners, vec2 at", body);
    let at = &module.frag_uv;
    Ok(format!("{code}vec4 weights = {weigh}(corners, {at}); if (weights == vec4(0.0)) return weights; {blend}"))
}

fn flatten(ty: &Type, from: &str, to: &str, pairs: &mut Vec<(Type, String, String)>) {
    match ty {
        Type::Array(element, count) => {
            (0..*count)
                .for_each(|index| flatten(element, &format!("{from}[{index}]"), &format!("{to}[{index}]"), pairs));
        }
        _ => pairs.push((ty.clone(), from.into(), to.into())),
    }
}
