//! Expressions: names, parts of values, assignments and choices.

use super::lower::{Shader, Symbol, list};
use super::syntax::{Expr, Form};
use super::types::{BOOL, Scalar, Type};
use super::value::{Place, Value};
use crate::{Result, text};

const SWIZZLES: [&str; 3] = ["xyzw", "rgba", "stpq"];

/// Runs `steps`, then gives `last`.
pub fn after(steps: &[String], last: Value) -> Value {
    if steps.is_empty() { last } else { Value::new(last.ty, format!("({}, {})", steps.join(", "), last.code)) }
}

impl Shader<'_> {
    pub(super) fn value(&mut self, expr: &Expr) -> Result<Value> {
        self.line = expr.line;
        let value = self.rewritten(expr)?;
        if value.code.len() > super::MAX_BYTES { Err(super::too_long(expr.line)) } else { Ok(value) }
    }

    fn rewritten(&mut self, expr: &Expr) -> Result<Value> {
        match &expr.form {
            Form::Number(number) => {
                Value::number(number).ok_or_else(|| self.error(format!("“{}” is not a number.", text::excerpt(number))))
            }
            Form::Name(name) => self.named(name),
            Form::Call(callee, arguments) => self.call(expr.line, callee, arguments, false),
            Form::List(_) => Err(self.error("A list in braces can only give a variable its first value.")),
            Form::Member(..) | Form::Index(_) => self.part(expr, None),
            Form::Length(operand) => {
                let ty = self.value(operand)?.ty;
                let (_, count) = ty.elements().ok_or_else(|| self.error(format!("{ty} has no length.")))?;
                Ok(Value::whole(Scalar::Int, count as i64))
            }
            Form::Prefix(operator, operand) if operator.len() == 1 => {
                let operand = self.value(operand)?;
                self.unary(operator, operand)
            }
            Form::Prefix(operator, target) => self.step(operator, target, false),
            Form::Postfix(operator, target) => self.step(operator, target, true),
            Form::Chain(first, rest) => self.chain(first, rest),
            Form::Assign(operator, sides) => self.assign(expr.line, operator, sides),
            Form::Choose(parts) => self.choose(parts),
            Form::Sequence(parts) => {
                let mut values = self.values(parts)?;
                let last = values.pop().ok_or_else(|| self.error("Expected a value."))?;
                let last = self.at_run_time(last);
                Ok(after(&[list(&values)], last))
            }
        }
    }

    pub(super) fn values(&mut self, exprs: &[Expr]) -> Result<Vec<Value>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    pub(super) fn value_as(&mut self, expr: &Expr, ty: &Type) -> Result<Value> {
        let value = self.value(expr)?;
        self.convert(value, ty)
    }

    pub(super) fn convert(&mut self, value: Value, ty: &Type) -> Result<Value> {
        if value.ty == *ty {
            Ok(value)
        } else if value.ty.converts_to(ty) {
            self.construct(ty, vec![value])
        } else {
            Err(self.error(format!("Expected {ty} here, not {}.", value.ty)))
        }
    }

    fn named(&mut self, name: &str) -> Result<Value> {
        match self.find(name).cloned() {
            Some(Symbol::Value(value)) => {
                if value.ty == Type::Sampler && value.is_known() {
                    self.samplers.mention(value.at(0) as usize);
                }
                Ok(value)
            }
            Some(Symbol::Refused(message)) => Err(self.error(message)),
            Some(Symbol::Type(_)) => Err(self.error(format!("“{name}” is a type, not a value."))),
            None if matches!(name, "true" | "false") => Ok(Value::whole(Scalar::Bool, (name == "true").into())),
            None => Err(self.unknown(name, &[])),
        }
    }

    /// A member or an element. Given `steps`, indices with effects are moved there, so that the rest can be repeated.
    fn part(&mut self, expr: &Expr, mut steps: Option<&mut Vec<String>>) -> Result<Value> {
        match &expr.form {
            Form::Member(base, name) => {
                let base = self.part(base, steps)?;
                self.line = expr.line;
                self.member(base, name)
            }
            Form::Index(parts) => {
                let base = self.part(&parts[0], steps.as_deref_mut())?;
                let effects = self.body.effects;
                let mut index = self.value(&parts[1])?;
                if let Some(steps) = steps.filter(|_| self.body.effects > effects) {
                    index = self.stored(index, steps);
                }
                self.element(base, index)
            }
            _ => self.value(expr),
        }
    }

    /// Puts a value in a new variable.
    pub(super) fn stored(&mut self, value: Value, steps: &mut Vec<String>) -> Value {
        let local = self.local("held", &value.ty);
        steps.push(format!("{} = {}", local.code, value.code));
        local
    }

    /// Something to assign to, which is safe to read and write after `steps`.
    pub(super) fn target(&mut self, expr: &Expr, steps: &mut Vec<String>) -> Result<Value> {
        let target = self.part(expr, Some(steps))?;
        self.body.effects += 1;
        if target.place == Place::None { Err(self.error("This cannot be assigned to.")) } else { Ok(target) }
    }

    pub(super) fn member(&mut self, base: Value, name: &str) -> Result<Value> {
        let missing = || self.error(format!("{} has no “{}”.", base.ty, text::excerpt(name)));
        match &base.ty {
            Type::Struct(found) => {
                let (_, ty) = found.members.iter().find(|(member, _)| **member == *name).ok_or_else(missing)?;
                let member = part_of(&base, ty.clone(), format!("{}.{name}_0", base.code));
                if ty.as_member() == *ty {
                    return Ok(member);
                }
                let place = if base.place == Place::None { Place::None } else { Place::Padded };
                Ok(Value::variable(member.ty, format!("{ty}({})", member.code), place))
            }
            &Type::Vector(scalar, size) if name.len() <= 4 => {
                let indices = |set: &&str| name.chars().map(|c| set[..size].find(c)).collect::<Option<Vec<usize>>>();
                let indices = SWIZZLES.iter().find_map(indices).ok_or_else(missing)?;
                match size {
                    1 => self.construct(&Type::Vector(scalar, indices.len()), vec![base]),
                    _ => Ok(swizzle(&base, scalar, &indices)),
                }
            }
            _ => Err(missing()),
        }
    }

    fn element(&mut self, mut base: Value, mut index: Value) -> Result<Value> {
        let (ty, count) = base.ty.elements().ok_or_else(|| self.error(format!("{} has no elements.", base.ty)))?;
        let Type::Vector(Scalar::Int | Scalar::Uint, 1) = index.ty else {
            return Err(self.error(format!("An index is an int, not {}.", index.ty)));
        };
        match (index.known_integer(), &base.ty) {
            (Some(at), _) if at < 0.0 || at >= count as f64 => {
                return Err(self.error(format!("{} has no element {at}.", base.ty)));
            }
            (Some(at), &Type::Vector(scalar, _)) => return Ok(swizzle(&base, scalar, &[at as usize])),
            // WebGL clamps an index. WGSL may take a negative one for a large one.
            (None, _) => {
                let last = self.convert(Value::whole(Scalar::Int, count as i64 - 1), &index.ty)?;
                index.code = format!("clamp({}, {}(0), {})", index.code, index.ty, last.code);
            }
            _ => {}
        }
        if let Some(member) = padded_member(&base) {
            return Ok(Value::variable(ty, format!("{member}[{}].xy", index.code), Place::Column));
        }
        // naga loses track of pointers when it indexes anything but a variable.
        if base.is_known() || base.code.starts_with('(') {
            base = self.helper("at_run_time", std::slice::from_ref(&base), &base.ty, "return a;");
        }
        let element = part_of(&base, ty, format!("{}[{}]", base.code, index.code));
        let column = matches!(base.ty, Type::Matrix(..)) && element.place != Place::None;
        Ok(if column { Value { place: Place::Column, ..element } } else { element })
    }

    fn assign(&mut self, line: u32, operator: &str, [target, value]: &[Expr; 2]) -> Result<Value> {
        let mut steps = Vec::new();
        let target = self.target(target, &mut steps)?;
        let effects = self.body.effects;
        let mut value = self.value(value)?;
        self.line = line;
        if let Some(operator) = operator.strip_suffix('=').filter(|operator| !operator.is_empty()) {
            // In `a += f(a)`, GPUs read `a` after the right side has changed it.
            if self.body.effects > effects && value.ty != Type::Void {
                value = self.stored(value, &mut steps);
            }
            value = self.binary(operator, target.clone(), value)?;
        }
        let value = self.convert(value, &target.ty)?;
        let plain = !value.is_known() && matches!(target.place, Place::Local | Place::Other);
        let assignment = self.store(&target, value);
        // Otherwise the target is read back, so that no constant comes out of it.
        if plain {
            return Ok(after(&steps, Value::new(target.ty, format!("({assignment})"))));
        }
        steps.push(assignment);
        Ok(after(&steps, target))
    }

    pub(super) fn store(&mut self, target: &Value, value: Value) -> String {
        if let Some(member) = padded_member(target) {
            return format!("{member} = {}({})", target.ty.as_member(), value.code);
        }
        let Some((column, letters)) = split_swizzle(&target.code).filter(|_| target.place == Place::Column) else {
            return format!("{} = {}", target.code, value.code);
        };
        let mut steps = Vec::new();
        let held = self.stored(value, &mut steps).code;
        let rows = letters.chars().filter_map(|letter| SWIZZLES[0].find(letter));
        steps.extend(rows.enumerate().map(|(index, row)| format!("{column}[{row}] = {held}[{index}]")));
        steps.join(", ")
    }

    /// `++` and `--`.
    fn step(&mut self, operator: &str, target: &Expr, postfix: bool) -> Result<Value> {
        let mut steps = Vec::new();
        let target = self.target(target, &mut steps)?;
        if target.ty.scalar().is_none_or(|scalar| scalar == Scalar::Bool) {
            return Err(self.error(format!("“{operator}” does not work on {}.", target.ty)));
        }
        let code =
            if postfix { format!("({}{operator})", target.code) } else { format!("({operator}{})", target.code) };
        Ok(after(&steps, Value::new(target.ty, code)))
    }

    fn choose(&mut self, [condition, accept, reject]: &[Expr; 3]) -> Result<Value> {
        let (condition, accept, reject) = (self.value_as(condition, &BOOL)?, self.value(accept)?, self.value(reject)?);
        let ty = if accept.ty.converts_to(&reject.ty) { reject.ty.clone() } else { accept.ty.clone() };
        let (accept, reject) = (self.convert(accept, &ty)?, self.convert(reject, &ty)?);
        Ok(match condition.known[..] {
            [0.0] => Value { place: Place::None, ..reject },
            [_] => Value { place: Place::None, ..accept },
            _ => Value::new(ty, format!("({} ? {} : {})", condition.code, accept.code, reject.code)),
        })
    }
}

fn part_of(base: &Value, ty: Type, code: String) -> Value {
    Value::variable(ty, code, if base.place == Place::Local { Place::Other } else { base.place })
}

fn padded_member(value: &Value) -> Option<&str> {
    value.code.split_once('(').filter(|_| value.place == Place::Padded)?.1.strip_suffix(')')
}

fn split_swizzle(code: &str) -> Option<(&str, &str)> {
    code.rsplit_once('.').filter(|(_, letters)| letters.chars().all(|c| SWIZZLES[0].contains(c)))
}

pub fn swizzle(base: &Value, scalar: Scalar, indices: &[usize]) -> Value {
    if base.is_known()
        && let Some(known) = Value::constant(scalar, indices.iter().map(|&index| base.at(index)))
    {
        return known;
    }
    // naga cannot assign to a swizzle of a swizzle, so the two are merged.
    let (code, letters) = split_swizzle(&base.code).unwrap_or((&base.code, SWIZZLES[0]));
    let picked: String = indices.iter().map(|&index| &letters[index..=index]).collect();
    let code = match SWIZZLES[0].find(&picked) {
        Some(row) if base.place == Place::Column && indices.len() == 1 => format!("{code}[{row}]"),
        _ => format!("{code}.{picked}"),
    };
    part_of(base, Type::Vector(scalar, indices.len()), code)
}
