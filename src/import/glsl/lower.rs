//! Scopes and declarations. Every name is made unique, so that several shaders fit in one module and no name meets a
//! word that naga reserves.

use super::syntax::{Action, Expr, Form, Function, TypeName, Variable};
use super::token::{Text, Token};
use super::types::{Scalar, Struct, Type};
use super::value::{self, Place, Value};
use super::{parse, preprocess};
use crate::import::module::{Line, Module, Unit};
use crate::import::texture::Samplers;
use crate::{Error, Result, text};
use std::{collections::BTreeMap, rc::Rc};

const MAX_SCALARS: usize = 65_536;
const MAX_STRUCT_DEPTH: usize = 12;
const TABS_HINT: &str = " Start each tab with a line such as “//! Buffer A” or “//! Image”.";

#[derive(Clone)]
pub enum Symbol {
    Value(Value),
    Type(Type),
    /// Something that we cannot supply, with the message for a shader that uses it.
    Refused(String),
}

#[derive(Clone)]
pub struct Signature {
    pub written: Text,
    pub name: String,
    /// Each type, and whether it is `out` or `inout`.
    pub params: Vec<(Type, bool)>,
    pub result: Type,
    pub defined: bool,
    pub first_call: Option<u32>,
}

/// A global declared `in`, `out` or `varying`.
pub struct Varying {
    pub name: Text,
    pub line: u32,
    pub value: Value,
    pub is_out: bool,
}

/// The function being rewritten.
#[derive(Default)]
pub struct Body {
    /// naga moves all variables to the top of a function anyway. Doing it first keeps GLSL's scopes and zeros.
    pub locals: Vec<Line>,
    pub lines: Vec<Line>,
    pub result: Option<Type>,
    pub loops: usize,
    pub switches: usize,
    /// How many assignments and calls have been met, to tell whether an expression holds any.
    pub effects: usize,
}

/// One shader: a Shadertoy tab with its Common, or an ISF fragment or vertex shader.
pub struct Shader<'a> {
    pub module: &'a mut Module,
    pub samplers: Samplers,
    pub varyings: Vec<Varying>,
    /// The first holds what the host supplies, and the second the author's globals.
    pub(super) scopes: Vec<BTreeMap<Text, Symbol>>,
    pub(super) functions: Vec<Signature>,
    pub(super) body: Body,
    pub(super) line: u32,
}

impl<'a> Shader<'a> {
    pub fn new(module: &'a mut Module) -> Self {
        let (samplers, scopes) = (Samplers::new(module), vec![BTreeMap::new(); 2]);
        Self { module, samplers, varyings: vec![], scopes, functions: vec![], body: Body::default(), line: 1 }
    }

    pub fn supply(&mut self, name: &str, symbol: Symbol) {
        self.scopes[0].insert(name.into(), symbol);
    }

    /// Supplies a variable that the shader can only read.
    pub fn uniform(&mut self, name: &str, ty: Type, value: &str) {
        let global = self.module.global(name, &ty, value);
        self.supply(name, Symbol::Value(Value::new(ty, global)));
    }

    pub fn read(&mut self, tokens: &[Token]) -> Result<()> {
        for item in parse::shader(&preprocess::preprocess(tokens)?)? {
            self.line = item.line;
            match &item.action {
                Action::Variable(variable) => self.global(variable)?,
                Action::Function(function) => self.function(function)?,
                _ => self.statement(&item)?,
            }
        }
        self.samplers.finish(self.module);
        let missing =
            self.functions.iter().find_map(|found| Some((found, found.first_call.filter(|_| !found.defined)?)));
        missing.map_or(Ok(()), |(found, line)| {
            Err(Error::in_filter(line, format!("“{}” is declared, but has no body.", found.written)))
        })
    }

    /// The name in the module of a function that takes these parameters.
    pub fn entry(&self, name: &str, params: &[(Type, bool)]) -> Option<String> {
        let found = self.functions.iter().find(|found| *found.written == *name && found.params == params);
        found.filter(|found| found.defined).map(|found| found.name.clone())
    }

    pub(super) fn error(&self, message: impl Into<String>) -> Error {
        Error::in_filter(self.line, message)
    }

    pub(super) fn find(&self, name: &str) -> Option<&Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.get(name))
    }

    pub(super) fn unknown(&self, name: &str, others: &[&str]) -> Error {
        let names = self.scopes.iter().flat_map(|scope| scope.keys());
        let names = names.chain(self.functions.iter().map(|function| &function.written)).map(|name| &**name);
        let known: Vec<&str> = names.chain(others.iter().copied()).collect();
        let nearest = text::find(name, &known).map_or_else(|nearest| nearest, |index| known[index]);
        let shared = nearest.chars().filter(|&c| name.contains(c)).count();
        let close = nearest != name && shared > 2 && shared + 2 >= name.len().max(nearest.len());
        let hint = if close { format!(" Did you mean “{nearest}”?") } else { String::new() };
        self.error(format!("“{}” is not declared.{hint}", text::excerpt(name)))
    }

    pub(super) fn declare(&mut self, name: &Text, symbol: Symbol) -> Result<()> {
        let earlier = self.scopes.last_mut().and_then(|scope| scope.insert(name.clone(), symbol));
        match earlier {
            Some(_) if !name.is_empty() => Err(self.error(format!("“{name}” is declared twice."))),
            _ => Ok(()),
        }
    }

    pub(super) fn named_type(&self, name: &str) -> Option<Type> {
        match self.find(name) {
            Some(Symbol::Type(ty)) => Some(ty.clone()),
            _ => Type::built_in(name),
        }
    }

    /// `count` stands in for an empty `[]`.
    pub(super) fn resolve(&mut self, written: &TypeName, count: Option<usize>) -> Result<Type> {
        let mut ty = self.named_type(&written.name).ok_or_else(|| match &*written.name {
            "samplerCube" => self.error("Cube maps (“samplerCube”) are not supported."),
            "sampler3D" => self.error("Volume textures (“sampler3D”) are not supported."),
            name => self.error(format!("“{}” is not a type.", text::excerpt(name))),
        })?;
        for size in written.sizes.iter().rev() {
            let count = match size {
                Some(size) => self.value(size)?.known_integer().map(|size| size as usize),
                None => count,
            };
            let count = count.filter(|&count| count > 0 && ty != Type::Void);
            let count = count.ok_or_else(|| self.error("The size of an array must be a constant above 0."))?;
            ty = Type::Array(Rc::new(ty), count);
        }
        self.check_size(ty.size()).map(|()| ty)
    }

    fn check_size(&self, size: usize) -> Result<()> {
        if size > MAX_SCALARS { Err(super::too_much(self.line, "A variable may hold 65,536 numbers.")) } else { Ok(()) }
    }

    /// A variable's type, and its first value if it is given one.
    pub(super) fn typed(&mut self, variable: &Variable) -> Result<(Type, Option<Value>)> {
        self.line = variable.line;
        let (ty, initial) = match &variable.initial {
            None => (self.resolve(&variable.ty, None)?, None),
            Some(list @ Expr { form: Form::List(items), .. }) => {
                let ty = self.resolve(&variable.ty, Some(items.len()))?;
                (ty.clone(), Some(self.initialiser(list, &ty)?))
            }
            Some(initial) => {
                let initial = self.value(initial)?;
                self.line = variable.line;
                let ty = self.resolve(&variable.ty, initial.ty.elements().map(|(_, count)| count))?;
                (ty.clone(), Some(self.convert(initial, &ty)?))
            }
        };
        if ty == Type::Void { Err(self.error("A variable cannot be void.")) } else { Ok((ty, initial)) }
    }

    fn initialiser(&mut self, expr: &Expr, ty: &Type) -> Result<Value> {
        let Form::List(items) = &expr.form else { return self.value(expr) };
        let mut values = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let part = match ty {
                Type::Struct(found) => found.members.get(index).map(|(_, ty)| ty.clone()),
                _ => ty.elements().map(|(element, _)| element),
            };
            values
                .push(self.initialiser(item, &part.ok_or_else(|| self.error(format!("Too many values for {ty}.")))?)?);
        }
        self.construct(ty, values)
    }

    /// Every global is a variable that is set for each pixel, unless it is a constant that we know.
    fn global(&mut self, variable: &Variable) -> Result<()> {
        if variable.is_any(&["uniform", "varying", "in"]) && self.scopes[0].contains_key(&variable.name) {
            return Ok(());
        }
        let (ty, initial) = self.typed(variable)?;
        // As in WebGL, a uniform that nothing sets is zero, which for a sampler means the first channel.
        if ty == Type::Sampler
            && let Some(first) = self.find("iChannel0").cloned()
        {
            return self.declare(&variable.name, first);
        }
        let constant = variable.is_any(&["const"]);
        if let Some(known) = initial.clone().filter(|initial| constant && initial.is_known()) {
            return self.declare(&variable.name, Symbol::Value(known));
        }
        let name = self.module.fresh(&variable.name);
        let initial = initial.unwrap_or_else(|| self.zero(&ty));
        let mut setup = std::mem::take(&mut self.body).locals;
        setup.push((self.line, format!("{name} = {};", initial.code)));
        let code = vec![(self.line, format!("{} {name};", ty.code()))];
        self.module.add(&name, Unit { code, setup, ..Unit::default() });
        let value = Value::variable(ty, name, if constant { Place::None } else { Place::Other });
        if variable.is_any(&["in", "out", "varying"]) {
            let (name, is_out) = (variable.name.clone(), variable.is_any(&["out"]));
            self.varyings.push(Varying { name, line: self.line, value: value.clone(), is_out });
        }
        self.declare(&variable.name, Symbol::Value(value))
    }

    pub(super) fn structure(&mut self, written: &Text, variables: &[Variable]) -> Result<()> {
        let (name, mut members, mut fields) = (self.module.fresh(written), Vec::new(), String::new());
        for variable in variables {
            let ty = self.typed(variable)?.0;
            fields += &format!("{} {}_0; ", ty.as_member().code(), variable.name);
            members.push((variable.name.clone(), ty));
        }
        if members.is_empty() {
            return Err(self.error("A struct needs a member."));
        }
        let size = members.iter().map(|(_, ty)| ty.size()).fold(0, usize::saturating_add);
        self.check_size(size)?;
        let depth = members.iter().map(|(_, ty)| ty.depth()).max().unwrap_or(0) + 1;
        if depth > MAX_STRUCT_DEPTH {
            return Err(super::too_much(self.line, "Structs may nest 12 deep."));
        }
        let code = vec![(self.line, format!("struct {name} {{ {fields}}};"))];
        self.module.add(&name, Unit { code, ..Unit::default() });
        let found = Struct { written: written.clone(), name, members, size, depth };
        self.declare(written, Symbol::Type(Type::Struct(Rc::new(found))))
    }

    fn function(&mut self, function: &Function) -> Result<()> {
        let (written, line) = (&function.result.name, self.line);
        let result = self.resolve(&function.result.ty, None)?;
        let (mut params, mut head) = (Vec::new(), Vec::new());
        self.scopes.push(BTreeMap::new());
        for param in &function.params {
            let (ty, name, out) =
                (self.typed(param)?.0, self.module.fresh(&param.name), param.is_any(&["out", "inout"]));
            head.push(format!("{}{} {name}", if out { "inout " } else { "" }, ty.code()));
            self.declare(&param.name, Symbol::Value(Value::variable(ty.clone(), name, Place::Local)))?;
            params.push((ty, out));
        }
        self.line = line;
        let index = self.signature(written, params, &result)?;
        if let Some(statements) = &function.body {
            if std::mem::replace(&mut self.functions[index].defined, true) {
                let hint = if &**written == "mainImage" { TABS_HINT } else { "" };
                return Err(self.error(format!("“{written}” is declared twice.{hint}")));
            }
            self.body = Body { result: Some(result.clone()), ..Body::default() };
            self.block(statements)?;
            // GLSL lets a function run off its end.
            if !super::statement::always_jumps(statements) {
                self.leave();
            }
            let (name, body) = (&self.functions[index].name, std::mem::take(&mut self.body));
            let head = (line, format!("{} {name}({}) {{", result.code(), head.join(", ")));
            let code = [vec![head], body.locals, body.lines, vec![(self.line, "}".into())]].concat();
            self.module.add(name, Unit { code, ..Unit::default() });
        }
        self.scopes.pop();
        Ok(())
    }

    /// Finds a function's prototype, or else adds one.
    fn signature(&mut self, written: &Text, params: Vec<(Type, bool)>, result: &Type) -> Result<usize> {
        let same = |other: &Signature| other.params.iter().map(|(ty, _)| ty).eq(params.iter().map(|(ty, _)| ty));
        match self.functions.iter().position(|other| other.written == *written && same(other)) {
            Some(index) if self.functions[index].result == *result && self.functions[index].params == params => {
                Ok(index)
            }
            Some(_) => Err(self.error(format!("“{written}” was declared differently before."))),
            None => {
                let (name, written, result) = (self.module.fresh(written), written.clone(), result.clone());
                self.functions.push(Signature { written, name, params, result, defined: false, first_call: None });
                Ok(self.functions.len() - 1)
            }
        }
    }

    pub(super) fn local(&mut self, written: &str, ty: &Type) -> Value {
        let name = self.module.fresh(written);
        self.body.locals.push((self.line, format!("{} {name};", ty.code())));
        Value::variable(ty.clone(), name, Place::Local)
    }

    pub(super) fn zero(&mut self, ty: &Type) -> Value {
        let code = match ty {
            Type::Vector(..) | Type::Matrix(..) | Type::Sampler => format!("{}(0)", ty.code()),
            // WGSL's variables start as zeros.
            _ => return self.helper("zero", &[], ty, &format!("{} a; return a;", ty.code())),
        };
        Value::new(ty.clone(), code)
    }

    /// Calls a function that is written when first needed. Its parameters are `a`, `b`, `c` and so on.
    pub(super) fn helper(&mut self, name: &str, arguments: &[Value], result: &Type, body: &str) -> Value {
        let params: Vec<String> =
            arguments.iter().zip('a'..).map(|(one, name)| format!("{} {name}", one.ty.code())).collect();
        let name = self.module.function(&result.code(), name, &params.join(", "), body);
        Value::new(result.clone(), format!("{name}({})", self.arguments(arguments)))
    }

    /// naga matches no parameter with an array in a struct, so that is copied first.
    pub(super) fn arguments(&mut self, values: &[Value]) -> String {
        let passable = |value: &Value| {
            let (mut steps, member) = (Vec::new(), matches!(value.ty, Type::Array(..)) && value.code.contains('.'));
            let value = if member { self.stored(value.clone(), &mut steps) } else { value.clone() };
            super::expr::after(&steps, value)
        };
        list(&values.iter().map(passable).collect::<Vec<_>>())
    }

    /// The same value, but not a constant.
    pub(super) fn at_run_time(&mut self, value: Value) -> Value {
        if value.is_known() {
            self.helper("at_run_time", std::slice::from_ref(&value), &value.ty, "return a;")
        } else {
            value
        }
    }
}

pub fn list(values: &[Value]) -> String {
    values.iter().map(|value| value.code.as_str()).collect::<Vec<_>>().join(", ")
}

/// The value of the condition of an `#if`, where truth and numbers mix.
pub fn directive_value(expr: &Expr) -> Option<f64> {
    match &expr.form {
        Form::Number(number) => Value::number(number)?.known_integer(),
        Form::Prefix(operator, operand) => directive_value(operand).map(|number| match &**operator {
            "-" => -number,
            "!" => f64::from(number == 0.0),
            "~" => -1.0 - number,
            _ => number,
        }),
        Form::Chain(first, rest) => rest.iter().try_fold(directive_value(first)?, |left, (operator, right)| {
            value::operate(operator, Scalar::Int, left, directive_value(right)?)
        }),
        _ => None,
    }
}
