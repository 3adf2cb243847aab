//! Rewritten expressions, and arithmetic on constants.
//!
//! WGSL refuses a constant expression that overflows or divides by zero, where GLSL gives what the GPU would. So no
//! compiler after us is shown one: we work it out here, or hide an operand behind a function.

use super::types::{Scalar, Type};

/// The largest float that every WGSL compiler reads back as one.
const LARGEST: f64 = 3.402823e38;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// It cannot be assigned to.
    None,
    /// A whole local variable, which is all that WGSL can always point to.
    Local,
    /// A column of a matrix, or part of one. naga can assign to that only by index.
    Column,
    /// A matrix that a struct keeps with an extra row. The code is a conversion of that member.
    Padded,
    Other,
}

#[derive(Clone)]
pub struct Value {
    /// Safe as an operand, without more brackets.
    pub code: String,
    pub ty: Type,
    /// The components of a constant scalar or vector, or a sampler's number. Otherwise empty.
    pub known: Vec<f64>,
    pub place: Place,
}

impl Value {
    pub fn new(ty: Type, code: impl Into<String>) -> Self {
        Self { code: code.into(), ty, known: Vec::new(), place: Place::None }
    }

    pub fn variable(ty: Type, name: impl Into<String>, place: Place) -> Self {
        Self { place, ..Self::new(ty, name) }
    }

    /// `None` if a float is out of range.
    pub fn constant(scalar: Scalar, components: impl IntoIterator<Item = f64>) -> Option<Self> {
        let known: Vec<f64> = components.into_iter().map(|number| cast(scalar, number)).collect();
        let ty = Type::Vector(scalar, known.len());
        let literals: Option<Vec<String>> = known.iter().map(|&number| literal(scalar, number)).collect();
        let list = literals?.join(", ");
        Some(Self { known, ..Self::new(ty.clone(), if ty.size() == 1 { list } else { format!("{ty}({list})") }) })
    }

    pub fn whole(scalar: Scalar, number: i64) -> Self {
        let known = vec![number as f64];
        Self { known, ..Self::new(Type::Vector(scalar, 1), literal(scalar, number as f64).unwrap_or_default()) }
    }

    pub fn number(written: &str) -> Option<Self> {
        let written = written.to_ascii_lowercase();
        if !written.starts_with("0x") && written.contains(['.', 'e', 'f']) {
            let number: f64 = written.strip_suffix('f').unwrap_or(&written).parse().ok()?;
            return Self::constant(Scalar::Float, [number.min(LARGEST)]);
        }
        let (digits, scalar) = written.strip_suffix('u').map_or((&*written, Scalar::Int), |rest| (rest, Scalar::Uint));
        let radix = if digits.starts_with('0') { 8 } else { 10 };
        let (digits, radix) = digits.strip_prefix("0x").map_or((digits, radix), |rest| (rest, 16));
        Self::constant(scalar, [u32::from_str_radix(digits, radix).ok()?.into()])
    }

    pub fn is_known(&self) -> bool {
        !self.known.is_empty()
    }

    /// A component of a constant. A scalar has the same at every index.
    pub fn at(&self, index: usize) -> f64 {
        self.known[index % self.known.len()]
    }

    pub fn known_integer(&self) -> Option<f64> {
        self.known.first().copied().filter(|_| matches!(self.ty, Type::Vector(Scalar::Int | Scalar::Uint, 1)))
    }
}

fn cast(scalar: Scalar, number: f64) -> f64 {
    match scalar {
        Scalar::Bool => f64::from(number != 0.0),
        Scalar::Int => f64::from(number as i64 as i32),
        Scalar::Uint => f64::from(number as i64 as u32),
        Scalar::Float => f64::from(number as f32),
    }
}

fn literal(scalar: Scalar, number: f64) -> Option<String> {
    let literal = match scalar {
        Scalar::Bool => (number != 0.0).to_string(),
        Scalar::Int => (number as i64).to_string(),
        Scalar::Uint => format!("{}u", number as i64),
        Scalar::Float if !number.is_finite() => return None,
        Scalar::Float => format!("{:?}", number.clamp(-LARGEST, LARGEST) as f32),
    };
    Some(match literal.as_str() {
        "-2147483648" => "(-2147483647 - 1)".into(),
        _ if literal.starts_with('-') => format!("({literal})"),
        _ => literal,
    })
}

/// One component of a binary operation. `None` if it is undefined.
pub fn operate(operator: &str, scalar: Scalar, a: f64, b: f64) -> Option<f64> {
    let (i, j, float) = (a as i64, b as i64, scalar == Scalar::Float);
    Some(match operator {
        "+" => a + b,
        "-" => a - b,
        "*" if float => a * b,
        "/" if float => a / b,
        "<" => f64::from(a < b),
        ">" => f64::from(a > b),
        "<=" => f64::from(a <= b),
        ">=" => f64::from(a >= b),
        "==" => f64::from(a == b),
        "!=" => f64::from(a != b),
        "&&" => f64::from(a != 0.0 && b != 0.0),
        "||" => f64::from(a != 0.0 || b != 0.0),
        "^^" => f64::from((a != 0.0) != (b != 0.0)),
        _ => {
            let bits = match operator {
                "*" => i.wrapping_mul(j),
                "/" => i.checked_div(j)?,
                "%" => i.checked_rem(j)?,
                "&" => i & j,
                "|" => i | j,
                "^" => i ^ j,
                "<<" => i << (j & 31),
                _ => i >> (j & 31),
            };
            cast(scalar, f64::from(bits as u32))
        }
    })
}

/// One component of those built-in functions that shaders use in the sizes of arrays and in named constants.
pub fn apply(function: &str, arguments: &[f64]) -> Option<f64> {
    Some(match (function, arguments) {
        ("abs", [x]) => x.abs(),
        ("floor", [x]) => x.floor(),
        ("ceil", [x]) => x.ceil(),
        ("round", [x]) => x.round_ties_even(),
        ("sqrt", [x]) => x.sqrt(),
        ("log2", [x]) => x.log2(),
        ("exp2", [x]) => x.exp2(),
        ("sin", [x]) => x.sin(),
        ("cos", [x]) => x.cos(),
        ("acos", [x]) => x.acos(),
        ("atan", [x]) => x.atan(),
        ("radians", [x]) => x.to_radians(),
        ("pow", [x, y]) => x.powf(*y),
        ("min", [x, y]) => x.min(*y),
        ("max", [x, y]) => x.max(*y),
        ("clamp", [x, low, high]) => x.max(*low).min(*high),
        _ => return None,
    })
}
