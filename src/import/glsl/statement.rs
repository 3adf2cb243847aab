//! Statements, in the forms that naga gets right.

use super::lower::{Shader, Symbol};
use super::syntax::{Action, Expr, Form, Loop, Statement, Variable};
use super::types::{BOOL, Scalar, Type};
use super::value::{Place, Value};
use crate::Result;
use crate::import::module::Line;
use std::collections::BTreeMap;

const MAX_LINES: usize = 50_000;
/// naga nests each `else if`, and Chromium stops at about 60 levels.
const BRANCHES_IN_A_ROW: usize = 12;

impl Shader<'_> {
    fn write(&mut self, code: impl Into<String>) {
        self.body.lines.push((self.line, code.into()));
    }

    fn scoped(&mut self, lower: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.scopes.push(BTreeMap::new());
        lower(self)?;
        self.scopes.pop();
        Ok(())
    }

    pub(super) fn block(&mut self, statements: &[Statement]) -> Result<()> {
        self.scoped(|shader| shader.statements(statements))
    }

    /// Code after a jump is checked but left out, since naga would leave half of it behind.
    fn statements(&mut self, statements: &[Statement]) -> Result<()> {
        let mut end = None;
        for statement in statements {
            self.statement(statement)?;
            if end.is_none() && always_jumps(std::slice::from_ref(statement)) {
                end = Some(self.body.lines.len());
            }
        }
        self.body.lines.truncate(end.unwrap_or(usize::MAX));
        Ok(())
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> Result<()> {
        self.line = statement.line;
        match &statement.action {
            Action::Variable(variable) => self.variable(variable)?,
            Action::Struct(name, members) => self.structure(name, members)?,
            Action::Function(_) => return Err(self.error("A function cannot be inside another. Is a “}” missing?")),
            Action::Evaluate(expr) => self.evaluate(expr)?,
            Action::Block(statements) => self.block(statements)?,
            Action::If(branches, otherwise) => self.branches(branches, otherwise)?,
            Action::Loop(found) => self.scoped(|shader| shader.repetition(found))?,
            Action::Switch(selector, cases) => self.scoped(|shader| shader.switch(selector, cases))?,
            Action::Return(value) => self.give_back(value.as_ref())?,
            // A real discard would also drop the other filters that share this pass.
            Action::Jump(jump) if &**jump == "discard" => {
                self.write(format!("{} = true;", self.module.discarded));
                self.leave();
            }
            Action::Jump(jump) if self.body.loops == 0 && (&**jump == "continue" || self.body.switches == 0) => {
                return Err(self.error(format!("This “{jump}” is not in a loop.")));
            }
            Action::Jump(jump) => self.write(format!("{jump};")),
        }
        Ok(())
    }

    fn variable(&mut self, variable: &Variable) -> Result<()> {
        let (ty, initial) = self.typed(variable)?;
        let constant = variable.is_any(&["const"]);
        if let Some(known) = initial.clone().filter(|initial| constant && initial.is_known()) {
            return self.declare(&variable.name, Symbol::Value(known));
        }
        let local = self.local(&variable.name, &ty);
        // WebGL zeroes a variable each time that its declaration runs.
        if let Some(initial) = initial.or_else(|| (self.body.loops > 0).then(|| self.zero(&ty))) {
            self.write(format!("{} = {};", local.code, initial.code));
        }
        let place = if constant { Place::None } else { Place::Local };
        self.declare(&variable.name, Symbol::Value(Value { place, ..local }))
    }

    fn evaluate(&mut self, expr: &Expr) -> Result<()> {
        if let Form::Sequence(parts) = &expr.form {
            return parts.iter().try_for_each(|part| self.evaluate(part));
        }
        let value = match &expr.form {
            Form::Call(callee, arguments) => self.call(expr.line, callee, arguments, true)?,
            _ => self.value(expr)?,
        };
        self.write(format!("{};", value.code));
        Ok(())
    }

    fn give_back(&mut self, value: Option<&Expr>) -> Result<()> {
        match (value, self.body.result.clone().unwrap_or(Type::Void)) {
            (None, Type::Void) => self.leave(),
            (None, ty) => return Err(self.error(format!("This function must return {ty}."))),
            (Some(value), ty) => {
                let code = self.value_as(value, &ty)?.code;
                self.write(if ty == Type::Void { format!("{code}; return;") } else { format!("return {code};") });
            }
        }
        Ok(())
    }

    pub(super) fn leave(&mut self) {
        let result = self.body.result.clone().filter(|ty| *ty != Type::Void);
        let value = result.map(|ty| self.zero(&ty).code).unwrap_or_default();
        self.write(format!("return {value};"));
    }

    /// A long chain is cut into short ones, each of which says whether the next is to be tried.
    fn branches(&mut self, branches: &[(Expr, Vec<Statement>)], otherwise: &[Statement]) -> Result<()> {
        let mut untaken: Option<String> = None;
        let mut groups = branches.chunks(BRANCHES_IN_A_ROW).peekable();
        while let Some(group) = groups.next() {
            let next = groups.peek().map(|_| self.local("untaken", &BOOL).code);
            next.iter().for_each(|next| self.write(format!("{next} = false;")));
            self.write(untaken.map_or("{".into(), |untaken| format!("if ({untaken}) {{")));
            for (condition, body) in group {
                let condition = self.value_as(condition, &BOOL)?;
                self.write(format!("if ({}) {{", condition.code));
                self.block(body)?;
                self.write("} else {");
            }
            match &next {
                Some(next) => self.write(format!("{next} = true;")),
                None => self.block(otherwise)?,
            }
            self.write("}".repeat(group.len() + 1));
            untaken = next;
        }
        Ok(())
    }

    fn repetition(&mut self, found: &Loop) -> Result<()> {
        found.start.iter().try_for_each(|statement| self.statement(statement))?;
        let mut condition = match &found.condition {
            Some(condition) => self.value_as(condition, &BOOL)?.code,
            None => String::new(),
        };
        let step = found.step.as_ref().map(|step| self.value(step)).transpose()?;
        let mut step = step.map(|step| step.code).unwrap_or_default();
        // In naga's `do`, a `continue` skips the test.
        if found.tests_last {
            let again = self.local("again", &BOOL).code;
            self.write(format!("{again} = true;"));
            (step, condition) = (format!("{again} = {condition}"), again);
        }
        self.write(format!("for (; {condition}; {step}) {{"));
        self.body.loops += 1;
        self.block(&found.body)?;
        self.body.loops -= 1;
        self.write("}");
        Ok(())
    }

    /// WGSL has no falling through, so a case gets a copy of those that it falls into.
    fn switch(&mut self, selector: &Expr, cases: &[(Option<Expr>, Vec<Statement>)]) -> Result<()> {
        let selector = self.value(selector)?;
        let Type::Vector(Scalar::Int | Scalar::Uint, 1) = selector.ty else {
            return Err(self.error(format!("A switch takes an int, not {}.", selector.ty)));
        };
        self.write(format!("switch ({}) {{", selector.code));
        let mut lowered: Vec<(Line, Vec<Line>, bool)> = Vec::new();
        self.body.switches += 1;
        for (label, statements) in cases {
            let label = match label.as_ref().map(|label| self.value_as(label, &selector.ty)).transpose()? {
                Some(label) if label.is_known() => format!("case {}:", label.code),
                Some(_) => return Err(self.error("A case needs a constant.")),
                None => "default:".into(),
            };
            let (line, start) = (self.line, self.body.lines.len());
            self.statements(statements)?;
            lowered.push(((line, label), self.body.lines.split_off(start), always_jumps(statements)));
        }
        self.body.switches -= 1;
        for (index, (label, own, _)) in lowered.iter().enumerate() {
            self.body.lines.push(label.clone());
            if own.is_empty() && index + 1 < lowered.len() {
                continue;
            }
            // naga takes a case that ends in anything but a bare `break` to fall through.
            self.write("if (true) {");
            for (_, lines, jumps) in &lowered[index..] {
                self.body.lines.extend_from_slice(lines);
                if *jumps {
                    break;
                }
            }
            self.write("} break;");
            if self.body.lines.len() > MAX_LINES {
                return Err(super::too_much(label.0, "Too many of these cases fall through."));
            }
        }
        self.write("}");
        Ok(())
    }
}

pub fn always_jumps(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| match &statement.action {
        Action::Return(_) | Action::Jump(_) => true,
        Action::Block(inner) => always_jumps(inner),
        Action::If(branches, otherwise) if branches.len() <= BRANCHES_IN_A_ROW => {
            always_jumps(otherwise) && branches.iter().all(|(_, body)| always_jumps(body))
        }
        _ => false,
    })
}
