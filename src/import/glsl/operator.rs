//! Unary and binary operators.

use super::expr::after;
use super::lower::Shader;
use super::syntax::Expr;
use super::token::Text;
use super::types::{BOOL, FLOAT, Scalar, Type, vec};
use super::value::{self, Value};
use crate::Result;

/// naga brackets every operation, and WGSL compilers limit how deep brackets go.
const OPERATIONS_IN_A_ROW: usize = 16;

impl Shader<'_> {
    pub(super) fn unary(&mut self, operator: &str, operand: Value) -> Result<Value> {
        let (scalar, apply): (Scalar, fn(f64) -> f64) = match (operator, operand.ty.scalar()) {
            ("!", Some(Scalar::Bool)) => (Scalar::Bool, |x| 1.0 - x),
            ("~", Some(scalar @ (Scalar::Int | Scalar::Uint))) => (scalar, |x| -1.0 - x),
            ("-", Some(scalar)) if scalar != Scalar::Bool => (scalar, |x| -x),
            ("+", Some(scalar)) if scalar != Scalar::Bool => return Ok(operand),
            _ => return Err(self.error(format!("“{operator}” does not work on {}.", operand.ty))),
        };
        if operand.is_known()
            && let Some(known) = Value::constant(scalar, operand.known.iter().copied().map(apply))
        {
            return Ok(known);
        }
        let zero = if (operator, scalar) == ("-", Scalar::Uint) { "0u " } else { "" };
        Ok(Value::new(operand.ty, format!("({zero}{operator}{})", operand.code)))
    }

    pub(super) fn chain(&mut self, first: &Expr, rest: &[(Text, Expr)]) -> Result<Value> {
        let (mut left, mut steps) = (self.value(first)?, Vec::new());
        for ((operator, right), count) in rest.iter().zip(1..) {
            if count % OPERATIONS_IN_A_ROW == 0 && !left.is_known() {
                left = self.stored(left, &mut steps);
            }
            let effects = self.body.effects;
            let right = self.value(right)?;
            // naga runs both sides of `&&` and `||`, but only one side of a choice.
            let lazy = self.body.effects > effects && left.ty == BOOL && right.ty == BOOL;
            left = match &**operator {
                "&&" if lazy => Value::new(BOOL, format!("({} ? {} : false)", left.code, right.code)),
                "||" if lazy => Value::new(BOOL, format!("({} ? true : {})", left.code, right.code)),
                _ => self.binary(operator, left, right)?,
            };
        }
        Ok(after(&steps, left))
    }

    pub(super) fn binary(&mut self, operator: &str, left: Value, right: Value) -> Result<Value> {
        let mismatch = self.error(format!("“{operator}” does not work on {} and {}.", left.ty, right.ty));
        let equality = matches!(operator, "==" | "!=");
        let (&Type::Vector(a, left_size), &Type::Vector(b, right_size)) = (&left.ty, &right.ty) else {
            if equality && left.ty == right.ty && left.ty != Type::Void {
                let body = compare(&left.ty, "") + "return true;";
                let same = self.helper("same", &[left, right], &BOOL, &body);
                return if operator == "==" { Ok(same) } else { self.unary("!", same) };
            }
            return self.on_matrices(operator, left, right).ok_or(mismatch);
        };
        let (size, shift) = (left_size.max(right_size), matches!(operator, "<<" | ">>"));
        let scalar = if shift { a } else { a.max(b) };
        let (numeric, truth) = (a.min(b) != Scalar::Bool, a.max(b) == Scalar::Bool);
        let (fits, gives_bool) = match operator {
            "==" | "!=" => (left_size == right_size && (numeric || truth), true),
            "&&" | "||" | "^^" => (size == 1 && truth, true),
            "<" | ">" | "<=" | ">=" => (size == 1 && numeric, true),
            "+" | "-" | "*" | "/" => (numeric, false),
            _ => (numeric && a.max(b) != Scalar::Float, false),
        };
        if !fits || left_size != right_size && left_size.min(right_size) > 1 {
            return Err(mismatch);
        }
        // Only arithmetic mixes vectors and scalars in WGSL.
        let spread = |own: usize| if matches!(operator, "+" | "-" | "*" | "/") { own } else { size };
        let mut left = self.construct(&Type::Vector(scalar, spread(left_size)), vec![left])?;
        let right_scalar = if shift { Scalar::Uint } else { scalar };
        let mut right = self.construct(&Type::Vector(right_scalar, spread(right_size)), vec![right])?;
        if left.is_known() && right.is_known() {
            if let Some(known) = folded(operator, scalar, gives_bool, &left, &right) {
                return Ok(known);
            }
            left = self.at_run_time(left);
        }
        let divides_by_zero = matches!(operator, "/" | "%") && right.known.contains(&0.0);
        if divides_by_zero || shift && right.known.iter().any(|&bits| bits >= 32.0) {
            right = self.at_run_time(right);
        }
        let ty = if gives_bool { BOOL } else { Type::Vector(scalar, size) };
        if operator == "%" && scalar == Scalar::Int {
            // GLSL leaves `%` of a negative undefined, and so WebGL2 would not match WebGPU.
            return Ok(self.helper("remainder", &[left, right], &ty, "return a - a / b * b;"));
        }
        let operator = if operator == "^^" { "!=" } else { operator };
        Ok(Value::new(ty, format!("({} {operator} {})", left.code, right.code)))
    }

    fn on_matrices(&mut self, operator: &str, left: Value, right: Value) -> Option<Value> {
        let mut floats = |value: Value| match value.ty {
            Type::Vector(_, size) => self.convert(value, &vec(size)).ok(),
            _ => Some(value).filter(|value| matches!(value.ty, Type::Matrix(..))),
        };
        let (left, right) = (floats(left)?, floats(right)?);
        let ty = match (operator, &left.ty, &right.ty) {
            ("+" | "-" | "*" | "/", &FLOAT, matrix) | ("+" | "-" | "*" | "/", matrix, &FLOAT) => matrix.clone(),
            ("*", &Type::Matrix(columns, rows), &Type::Vector(_, size)) if size == columns => vec(rows),
            ("*", &Type::Vector(_, size), &Type::Matrix(columns, rows)) if size == rows => vec(columns),
            ("*", &Type::Matrix(inner, rows), &Type::Matrix(columns, other)) if inner == other => {
                Type::Matrix(columns, rows)
            }
            ("+" | "-" | "/", a, b) if a == b => a.clone(),
            _ => return None,
        };
        Some(Value::new(ty, format!("({} {operator} {})", left.code, right.code)))
    }
}

/// Code that returns false if this part of `a` and `b` differs.
fn compare(ty: &Type, part: &str) -> String {
    match (ty, ty.elements()) {
        (Type::Struct(found), _) => {
            found.members.iter().map(|(name, ty)| compare(ty, &format!("{part}.{name}_0"))).collect()
        }
        (Type::Array(..), Some((element, count))) => {
            let index = format!("i{}", part.len());
            let inner = compare(&element, &format!("{part}[{index}]"));
            format!("for (int {index} = 0; {index} < {count}; {index}++) {{ {inner} }} ")
        }
        _ => format!("if (a{part} != b{part}) return false; "),
    }
}

fn folded(operator: &str, scalar: Scalar, gives_bool: bool, left: &Value, right: &Value) -> Option<Value> {
    let size = left.known.len().max(right.known.len());
    let results = (0..size).map(|index| value::operate(operator, scalar, left.at(index), right.at(index)));
    let results = results.collect::<Option<Vec<f64>>>()?;
    match operator {
        "==" => Value::constant(Scalar::Bool, results.into_iter().reduce(f64::min)),
        _ if gives_bool => Value::constant(Scalar::Bool, results.into_iter().reduce(f64::max)),
        _ => Value::constant(scalar, results),
    }
}
