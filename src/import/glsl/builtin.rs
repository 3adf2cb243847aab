//! GLSL's built-in functions: their types, and our own versions of those that naga lacks or WGSL defines otherwise.

use super::expr::after;
use super::lower::{Shader, list};
use super::syntax::Expr;
use super::types::{BOOL, FLOAT, Scalar, Type, vec};
use super::value::{self, Value};
use crate::Result;

/// Functions whose arguments are all brought to one type, with how many they take.
const GENERIC: [(usize, &str); 3] = [
    (
        1,
        "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt \
         inversesqrt abs sign floor trunc round roundEven ceil fract normalize length isnan isinf dFdx dFdy fwidth \
         floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat any all not packSnorm2x16 packUnorm2x16 \
         packHalf2x16 unpackSnorm2x16 unpackUnorm2x16 unpackHalf2x16",
    ),
    (
        2,
        "atan pow mod min max step reflect distance dot cross lessThan lessThanEqual greaterThan greaterThanEqual \
         equal notEqual",
    ),
    (3, "clamp mix smoothstep faceforward fma"),
];
const OTHERS: &str = "modf refract transpose inverse determinant matrixCompMult outerProduct texture texture2D \
    textureLod texture2DLod textureOffset textureLodOffset textureGrad textureGradOffset textureProj textureProjLod \
    texture2DRect texelFetch texelFetchOffset textureSize IMG_PIXEL IMG_NORM_PIXEL IMG_THIS_PIXEL IMG_THIS_NORM_PIXEL \
    IMG_SIZE";

pub fn names() -> Vec<&'static str> {
    GENERIC.iter().map(|(_, names)| *names).chain([OTHERS]).flat_map(str::split_whitespace).collect()
}

impl Shader<'_> {
    /// `None` if no built-in function has this name and these arguments.
    pub(super) fn built_in(&mut self, name: &str, arguments: &[Value], written: &[Expr]) -> Result<Option<Value>> {
        let types: Vec<&Type> = arguments.iter().map(|argument| &argument.ty).collect();
        let call = |ty: Type| Value::new(ty, format!("{name}({})", list(arguments)));
        let columns = |count: usize, column: &str| -> String {
            (0..count).map(|index| column.replace('#', &index.to_string())).collect::<Vec<_>>().join(", ")
        };
        Ok(Some(match (name, &types[..]) {
            (_, [Type::Sampler, ..]) => return Ok(self.sample(name, arguments)),
            ("transpose", [Type::Matrix(columns, rows)]) => call(Type::Matrix(*rows, *columns)),
            ("inverse", [ty @ Type::Matrix(columns, rows)]) if columns == rows => call((*ty).clone()),
            ("determinant", [Type::Matrix(columns, rows)]) if columns == rows => call(FLOAT),
            ("matrixCompMult", [ty @ Type::Matrix(count, _), other]) if ty == other => {
                self.helper(name, arguments, ty, &format!("return {ty}({});", columns(*count, "a[#] * b[#]")))
            }
            ("outerProduct", [Type::Vector(Scalar::Float, rows @ 2..), Type::Vector(Scalar::Float, count @ 2..)]) => {
                let ty = Type::Matrix(*count, *rows);
                self.helper(name, arguments, &ty, &format!("return {ty}({});", columns(*count, "a * b[#]")))
            }
            ("refract", [ty @ Type::Vector(Scalar::Float, _), other, ratio])
                if ty == other && ratio.converts_to(&FLOAT) =>
            {
                let body = if **ty == FLOAT { "refract(vec2(a, 0), vec2(b, 0), c).x" } else { "refract(a, b, c)" };
                let body = format!("return {body};");
                let ratio = self.convert(arguments[2].clone(), &FLOAT)?;
                self.helper(name, &[arguments[0].clone(), arguments[1].clone(), ratio], ty, &body)
            }
            ("modf", [ty @ Type::Vector(Scalar::Float, _), other]) if ty == other => {
                let mut steps = Vec::new();
                let (whole, x) = (self.target(&written[1], &mut steps)?, self.stored(arguments[0].clone(), &mut steps));
                steps.push(self.store(&whole, Value::new(x.ty.clone(), format!("trunc({})", x.code))));
                after(&steps, Value::new(x.ty, format!("({0} - trunc({0}))", x.code)))
            }
            ("mix", [ty @ Type::Vector(_, size), other, Type::Vector(Scalar::Bool, count)])
                if ty == other && size == count =>
            {
                let parts = if *size == 1 { "c ? b : a".into() } else { columns(*size, "c[#] ? b[#] : a[#]") };
                self.helper(name, arguments, ty, &format!("return {ty}({parts});"))
            }
            _ => return Ok(self.unified(name, arguments).and_then(|arguments| self.generic(name, arguments))),
        }))
    }

    /// The arguments of a generic function, all as the widest of their types.
    fn unified(&mut self, name: &str, arguments: &[Value]) -> Option<Vec<Value>> {
        let (_, names) = GENERIC.iter().find(|(count, _)| *count == arguments.len())?;
        names.split_whitespace().find(|known| *known == name)?;
        let widest = arguments.iter().filter_map(|argument| argument.ty.scalar()).max()?;
        let scalar = match name {
            "any" | "all" | "not" => Scalar::Bool,
            "equal" | "notEqual" => widest,
            "abs" | "sign" | "min" | "max" | "clamp" => widest.max(Scalar::Int),
            "intBitsToFloat" => Scalar::Int,
            _ if name.contains("Than") => widest.max(Scalar::Int),
            _ if name.starts_with("unpack") || name == "uintBitsToFloat" => Scalar::Uint,
            _ => Scalar::Float,
        };
        let size = arguments.iter().map(|argument| argument.ty.size()).max()?;
        let widen = |argument: &Value| {
            let fits = [1, size].iter().any(|&size| argument.ty.converts_to(&Type::Vector(scalar, size)));
            fits.then(|| self.construct(&Type::Vector(scalar, size), vec![argument.clone()]).ok())?
        };
        arguments.iter().map(widen).collect()
    }

    fn generic(&mut self, name: &str, mut arguments: Vec<Value>) -> Option<Value> {
        let ty = arguments[0].ty.clone();
        let (scalar, size) = (ty.scalar()?, ty.size());
        if arguments.iter().all(Value::is_known) {
            let component = |index| value::apply(name, &arguments.iter().map(|one| one.at(index)).collect::<Vec<_>>());
            let results: Option<Vec<f64>> = (0..size).map(component).collect();
            if let Some(known) = results.and_then(|results| Value::constant(scalar, results)) {
                return Some(known);
            }
            arguments[0] = self.at_run_time(arguments[0].clone());
        }
        let result = match (name, size) {
            ("cross", 3) | ("not", _) => ty.clone(),
            ("length" | "distance" | "dot", _) => FLOAT,
            ("any" | "all", 2..) => BOOL,
            ("isnan" | "isinf", _) => Type::Vector(Scalar::Bool, size),
            ("floatBitsToInt", _) => Type::Vector(Scalar::Int, size),
            ("floatBitsToUint", _) => Type::Vector(Scalar::Uint, size),
            ("intBitsToFloat" | "uintBitsToFloat", _) => vec(size),
            (_, 2) if name.starts_with("pack") => Type::Vector(Scalar::Uint, 1),
            (_, 1) if name.starts_with("unpack") => vec(2),
            (_, 2..) if name.contains("Than") || name.ends_with("qual") => Type::Vector(Scalar::Bool, size),
            ("cross" | "any" | "all", _) => return None,
            _ if name.contains("pack") || name.contains("Than") || name.ends_with("qual") => return None,
            _ => ty.clone(),
        };
        Some(match self.own_version(name, &arguments) {
            Some(body) => self.helper(name, &arguments, &result, &body),
            None => Value::new(result, format!("{name}({})", list(&arguments))),
        })
    }

    fn own_version(&self, name: &str, arguments: &[Value]) -> Option<String> {
        let (ty, step) = (&arguments[0].ty, &self.module.pixel_step);
        let size = ty.size();
        let bits = |scalar: &str, vector: &str| {
            let (uint, exponent) = (Type::Vector(Scalar::Uint, size), "0x7f800000u");
            let magnitude = format!("(floatBitsToUint(a) & {uint}(0x7fffffffu))");
            if size == 1 {
                format!("{magnitude} {scalar} {exponent}")
            } else {
                format!("{vector}({magnitude}, {uint}({exponent}))")
            }
        };
        let result = match (name, arguments) {
            ("mod", _) => "a - b * floor(a / b)".into(),
            // WGSL refuses constant edges that are equal, and leaves reversed ones to the GPU.
            ("smoothstep", _) => {
                return Some(format!("{ty} t = clamp((c - a) / (b - a), 0.0, 1.0); return t * t * (3.0 - 2.0 * t);"));
            }
            ("clamp", [_, low, high]) if low.is_known() && high.is_known() => {
                (0..size).any(|index| low.at(index) > high.at(index)).then_some("min(max(a, b), c)")?.into()
            }
            ("clamp", _) => "min(max(a, b), c)".into(),
            // A negative base is undefined, but compilers turn small whole powers into products, and authors rely on it.
            ("pow", [_, power]) => match power.known[..] {
                [whole @ (1.0 | 2.0 | 3.0 | 4.0 | 5.0), ..] if power.known.iter().all(|&other| other == whole) => {
                    vec!["a"; whole as usize].join(" * ")
                }
                _ => "pow(abs(a), b)".into(),
            },
            // Some GPUs compute this with `exp`, which overflows.
            ("tanh", _) => "tanh(clamp(a, -15.0, 15.0))".into(),
            ("isnan", _) => bits(">", "greaterThan"),
            ("isinf", _) => bits("==", "equal"),
            // Per pixel of the source, with y up, at whatever size and whichever way up the picture is drawn.
            ("dFdx", _) => format!("dFdx(a) / {step}.x"),
            ("dFdy", _) => format!("dFdy(a) / {step}.y"),
            ("fwidth", _) => format!("abs(dFdx(a) / {step}.x) + abs(dFdy(a) / {step}.y)"),
            ("roundEven", _) => "round(a)".into(),
            ("abs", _) if ty.scalar() == Some(Scalar::Uint) => "a".into(),
            // WGSL has these for vectors only.
            ("normalize", _) if size == 1 => "sign(a)".into(),
            ("dot", _) if size == 1 => "a * b".into(),
            ("reflect", _) if size == 1 => "a - 2.0 * b * a * b".into(),
            ("faceforward", _) if size == 1 => "b * c < 0.0 ? a : -a".into(),
            _ => return None,
        };
        Some(format!("return {result};"))
    }
}
