//! Constructors, and calls of the author's functions.

use super::builtin;
use super::expr::{after, swizzle};
use super::lower::{Shader, Signature, list};
use super::syntax::{Expr, TypeName};
use super::types::{Scalar, Type, vec};
use super::value::{Place, Value};
use crate::{Error, Result};

impl Shader<'_> {
    /// `alone` says that the call is a whole statement.
    pub(super) fn call(&mut self, line: u32, callee: &TypeName, written: &[Expr], alone: bool) -> Result<Value> {
        let name = &*callee.name;
        let arguments = self.values(written)?;
        self.line = line;
        if self.named_type(name).is_some() || !callee.sizes.is_empty() {
            let ty = self.resolve(callee, Some(arguments.len()))?;
            return self.construct(&ty, arguments);
        }
        let overload = |shader: &Self, fits: fn(&Type, &Type) -> bool| {
            shader.functions.iter().position(|found| {
                let mut pairs = arguments.iter().zip(&found.params);
                *found.written == *name
                    && found.params.len() == arguments.len()
                    && pairs.all(|(given, (ty, out))| given.ty == *ty || !out && fits(&given.ty, ty))
            })
        };
        let index = match overload(self, |_, _| false) {
            Some(index) => index,
            None if let Some(value) = self.built_in(name, &arguments, written)? => return Ok(value),
            None => overload(self, Type::converts_to).ok_or_else(|| self.no_overload(name, &arguments))?,
        };
        self.functions[index].first_call.get_or_insert(line);
        self.call_function(&self.functions[index].clone(), arguments, written, alone)
    }

    fn no_overload(&self, name: &str, arguments: &[Value]) -> Error {
        let built_in = builtin::names();
        if !built_in.contains(&name) && !self.functions.iter().any(|found| *found.written == *name) {
            return self.unknown(name, &built_in);
        }
        let cube = name.starts_with("tex") && arguments.get(1).is_some_and(|at| at.ty == vec(3));
        let hint = if cube { " Cube maps and volume textures are not supported." } else { "" };
        self.error(format!("“{name}” does not take ({}).{hint}", types_of(arguments)))
    }

    /// GLSL copies `out` arguments back after a call. WGSL has pointers, which may not overlap or point into a value.
    fn call_function(&mut self, found: &Signature, given: Vec<Value>, written: &[Expr], alone: bool) -> Result<Value> {
        let (mut steps, mut copies, mut arguments) = (Vec::new(), Vec::new(), Vec::<Value>::new());
        for ((value, (ty, out)), expr) in given.into_iter().zip(&found.params).zip(written) {
            let repeated = arguments.iter().any(|other| other.code == value.code);
            arguments.push(if *out && (value.place != Place::Local || repeated) {
                let target = self.target(expr, &mut steps)?;
                let copy = self.stored(target.clone(), &mut steps);
                copies.push(self.store(&target, copy.clone()));
                copy
            } else {
                self.convert(value, ty)?
            });
        }
        self.body.effects += 1;
        let void = found.result == Type::Void;
        let name = if void && !alone { self.with_result(found) } else { found.name.clone() };
        let mut call = Value::new(found.result.clone(), format!("{name}({})", self.arguments(&arguments)));
        if alone {
            return Ok(Value::new(Type::Void, [steps, vec![call.code], copies].concat().join("; ")));
        }
        if !copies.is_empty() {
            let result = Value { ty: if void { super::types::INT } else { call.ty }, ..call };
            call = Value { ty: found.result.clone(), ..self.stored(result, &mut steps) };
        }
        Ok(after(&[steps, copies].concat(), call))
    }

    /// naga wants a value from every part of an expression, even from a void function.
    fn with_result(&mut self, found: &Signature) -> String {
        let names: Vec<String> = (0..found.params.len()).map(|index| format!("a{index}")).collect();
        let declare = |((ty, out), name): (&(Type, bool), &String)| {
            format!("{}{} {name}", if *out { "inout " } else { "" }, ty.code())
        };
        let params: Vec<String> = found.params.iter().zip(&names).map(declare).collect();
        let body = format!("{}({}); return 0;", found.name, names.join(", "));
        self.module.function("int", &found.written, &params.join(", "), &body)
    }

    pub(super) fn construct(&mut self, ty: &Type, mut arguments: Vec<Value>) -> Result<Value> {
        let parts: Vec<Type> = match ty {
            Type::Vector(..) | Type::Matrix(..) => return self.numeric(ty, arguments),
            Type::Array(element, count) => vec![(**element).clone(); *count],
            Type::Struct(found) => found.members.iter().map(|(_, ty)| ty.clone()).collect(),
            Type::Void | Type::Sampler => Vec::new(),
        };
        if parts.is_empty() || parts.len() != arguments.len() {
            return Err(self.error(format!("{ty} takes {} values, not {}.", parts.len(), arguments.len())));
        }
        for (argument, part) in arguments.iter_mut().zip(&parts) {
            *argument = self.convert(argument.clone(), part)?;
            if matches!(ty, Type::Struct(_)) && part.as_member() != *part {
                *argument = self.construct(&part.as_member(), vec![argument.clone()])?;
            }
        }
        Ok(self.composed(ty, arguments))
    }

    fn composed(&mut self, ty: &Type, mut arguments: Vec<Value>) -> Value {
        if arguments.iter().all(Value::is_known) {
            arguments[0] = self.at_run_time(arguments[0].clone());
        }
        Value::new(ty.clone(), format!("{}({})", ty.code(), list(&arguments)))
    }

    fn numeric(&mut self, ty: &Type, mut arguments: Vec<Value>) -> Result<Value> {
        let (scalar, size) = (ty.scalar().unwrap_or(Scalar::Float), ty.size());
        let given: usize = arguments.iter().map(|argument| argument.ty.size()).sum();
        let last = arguments.last().map_or(0, |last| last.ty.size());
        let resized = matches!((ty, &arguments[..]), (Type::Matrix(..), [Value { ty: Type::Matrix(..), .. }]));
        let enough = resized || given == 1 || given >= size && given - last < size;
        if !enough || arguments.iter().any(|argument| argument.ty.scalar().is_none()) {
            return Err(self.error(format!("{ty} cannot be made of ({}).", types_of(&arguments))));
        }
        if arguments.len() == 1 && arguments[0].ty == *ty {
            return Ok(Value { place: Place::None, ..arguments.remove(0) });
        }
        if matches!(ty, Type::Vector(..)) && arguments.iter().all(Value::is_known) {
            let components = arguments.iter().flat_map(|argument| argument.known.clone()).cycle().take(size);
            if let Some(known) = Value::constant(scalar, components) {
                return Ok(known);
            }
        }
        // naga converts well only between vectors of one size, so that is done first.
        for argument in &mut arguments {
            match argument.ty {
                Type::Vector(from, own) if from != scalar => {
                    let to = Type::Vector(scalar, own);
                    let known = Value::constant(scalar, argument.known.clone()).filter(|_| argument.is_known());
                    *argument = known.unwrap_or_else(|| Value::new(to.clone(), format!("{to}({})", argument.code)));
                }
                _ => {}
            }
        }
        let matrices = arguments.iter().any(|argument| matches!(argument.ty, Type::Matrix(..)));
        Ok(match (ty, &arguments[..]) {
            (Type::Vector(..), [only]) if only.ty == *ty => only.clone(),
            (Type::Vector(..), [only]) if !matrices && given > size => swizzle(only, scalar, &[0, 1, 2][..size]),
            _ if resized || given == 1 || !matrices && given == size && arguments.len() > 1 => {
                self.composed(ty, arguments)
            }
            _ => {
                let all = arguments.iter().zip('a'..).flat_map(|(argument, name)| components(&argument.ty, name));
                let body = format!("return {ty}({});", all.take(size).collect::<Vec<_>>().join(", "));
                self.helper("make", &arguments, ty, &body)
            }
        })
    }
}

fn components(ty: &Type, name: char) -> Vec<String> {
    let component = |index: usize| match *ty {
        Type::Matrix(_, rows) => format!("{name}[{}][{}]", index / rows, index % rows),
        Type::Vector(_, 1) => name.to_string(),
        _ => format!("{name}[{index}]"),
    };
    (0..ty.size()).map(component).collect()
}

fn types_of(values: &[Value]) -> String {
    values.iter().map(|value| value.ty.to_string()).collect::<Vec<_>>().join(", ")
}
