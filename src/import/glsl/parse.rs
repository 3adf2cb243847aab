//! From tokens to a syntax tree.

use super::syntax::{Action, Expr, Form, Function, Loop, Statement, TypeName, Variable};
use super::token::{Text, Token};
use crate::{Error, Result, text};

const MAX_DEPTH: usize = 100;
const QUALIFIERS: [&str; 14] = [
    "const",
    "in",
    "out",
    "inout",
    "uniform",
    "varying",
    "attribute",
    "highp",
    "mediump",
    "lowp",
    "flat",
    "smooth",
    "centroid",
    "invariant",
];
const KEYWORDS: [&str; 12] =
    ["if", "else", "for", "while", "do", "switch", "case", "default", "return", "break", "continue", "discard"];
/// Loosest first.
const OPERATORS: [&[&str]; 11] = [
    &["||"],
    &["^^"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="];

struct Parser<'a> {
    rest: &'a [Token],
    /// The line of the last token taken, which is where a missing one belongs.
    line: u32,
    depth: usize,
}

pub fn shader(tokens: &[Token]) -> Result<Vec<Statement>> {
    let (mut parser, mut items) = (Parser { rest: tokens, line: 1, depth: 0 }, Vec::new());
    while !parser.rest.is_empty() {
        if !parser.take(";") {
            parser.declaration(&mut items)?;
        }
    }
    Ok(items)
}

pub fn expression(tokens: &[Token], line: u32) -> Result<Expr> {
    Parser { rest: tokens, line, depth: 0 }.sequence()
}

impl Parser<'_> {
    fn peek(&self, ahead: usize) -> &str {
        self.rest.get(ahead).map_or("", |token| &token.text)
    }

    fn next_line(&self) -> u32 {
        self.rest.first().map_or(self.line, |token| token.line)
    }

    fn take_if(&mut self, wanted: impl Fn(&Token) -> bool) -> Option<Text> {
        let (first, rest) = self.rest.split_first().filter(|(first, _)| wanted(first))?;
        (self.line, self.rest) = (first.line, rest);
        Some(first.text.clone())
    }

    fn take_any(&mut self, wanted: &[&str]) -> Option<Text> {
        self.take_if(|token| wanted.contains(&&*token.text))
    }

    fn take(&mut self, wanted: &str) -> bool {
        self.take_any(&[wanted]).is_some()
    }

    fn missing(&self, line: u32, wanted: &str) -> Error {
        match text::excerpt(self.peek(0)) {
            "" => Error::in_filter(line, format!("Expected {wanted}, but the code ends.")),
            found => Error::in_filter(line, format!("Expected {wanted} before “{found}”.")),
        }
    }

    fn expect(&mut self, wanted: &str) -> Result<()> {
        if self.take(wanted) { Ok(()) } else { Err(self.missing(self.line, &format!("“{wanted}”"))) }
    }

    fn name(&mut self) -> Result<Text> {
        self.take_if(is_identifier).ok_or_else(|| self.missing(self.next_line(), "a name"))
    }

    fn deeper(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(super::too_much(self.line, "Code may nest 100 deep.")) } else { Ok(()) }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let depth = self.depth;
        self.deeper()?;
        let parsed = parse(self);
        self.depth = depth;
        parsed
    }

    /// The token after a name and any array sizes. It tells declarations and constructors from other uses of a name.
    fn after_type(&self) -> Option<&Token> {
        let mut depth = 0;
        self.rest.first().filter(|first| is_identifier(first))?;
        self.rest[1..].iter().find(|token| {
            let outside = depth == 0 && !token.is("[");
            depth += i32::from(token.is("[")) - i32::from(token.is("]"));
            outside
        })
    }

    fn sizes(&mut self) -> Result<Vec<Option<Expr>>> {
        let mut sizes = Vec::new();
        while sizes.len() < 4 && self.take("[") {
            sizes.push(self.optional_until("]")?);
        }
        Ok(sizes)
    }

    fn qualifiers(&mut self) -> Result<Vec<Text>> {
        if self.peek(1) == "(" && self.take("layout") {
            self.bracketed()?;
        }
        let mut qualifiers = Vec::new();
        // Older shaders use newer qualifiers as names.
        while self.rest.get(1).is_some_and(Token::is_name) {
            let Some(qualifier) = self.take_any(&QUALIFIERS) else { break };
            qualifiers.push(qualifier);
        }
        Ok(qualifiers)
    }

    fn type_name(&mut self) -> Result<TypeName> {
        Ok(TypeName { name: self.name()?, sizes: self.sizes()? })
    }

    fn variable(&mut self, qualifiers: &[Text], ty: &TypeName, name: Text) -> Result<Variable> {
        let (line, qualifiers) = (self.line, qualifiers.to_vec());
        let ty = TypeName { name: ty.name.clone(), sizes: [self.sizes()?, ty.sizes.clone()].concat() };
        let initial = if self.take("=") { Some(self.initialiser()?) } else { None };
        Ok(Variable { line, qualifiers, ty, name, initial })
    }

    fn initialiser(&mut self) -> Result<Expr> {
        if !self.take("{") {
            return self.assignment();
        }
        Ok(Expr { line: self.line, form: Form::List(self.nested(|parser| parser.list("}", Self::initialiser))?) })
    }

    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        if self.peek(1) == ")" {
            self.take("void");
        }
        while self.peek(0) != close {
            items.push(item(self)?);
            if !self.take(",") {
                break;
            }
        }
        self.expect(close).map(|()| items)
    }

    fn declaration(&mut self, into: &mut Vec<Statement>) -> Result<()> {
        if self.take("precision") {
            while self.take_if(Token::is_name).is_some() {}
            return self.expect(";");
        }
        let qualifiers = self.qualifiers()?;
        let ty = if self.take("struct") { self.structure(into)? } else { self.type_name()? };
        self.take(",");
        while self.peek(0) != ";" {
            let name = self.name()?;
            let variable = self.variable(&qualifiers, &ty, name)?;
            let line = variable.line;
            if variable.initial.is_none() && self.take("(") {
                let params = self.list(")", Self::param)?;
                let body = if self.take(";") { None } else { Some(self.block()?) };
                into.push(Statement { line, action: Action::Function(Function { result: variable, params, body }) });
                return Ok(());
            }
            into.push(Statement { line, action: Action::Variable(variable) });
            if !self.take(",") {
                break;
            }
        }
        self.expect(";")
    }

    fn structure(&mut self, into: &mut Vec<Statement>) -> Result<TypeName> {
        let line = self.line;
        let name = self.take_if(is_identifier).unwrap_or_else(|| format!("Unnamed{}", self.rest.len()).into());
        let mut members = Vec::new();
        for member in self.block()? {
            match member.action {
                Action::Variable(variable) => members.push(variable),
                _ => return Err(Error::in_filter(member.line, "A struct holds only variables.")),
            }
        }
        into.push(Statement { line, action: Action::Struct(name.clone(), members) });
        Ok(TypeName { name, sizes: self.sizes()? })
    }

    fn param(&mut self) -> Result<Variable> {
        let (qualifiers, ty) = (self.qualifiers()?, self.type_name()?);
        let name = self.take_if(is_identifier).unwrap_or_default();
        self.variable(&qualifiers, &ty, name)
    }

    fn block(&mut self) -> Result<Vec<Statement>> {
        self.expect("{")?;
        let (line, mut statements) = (self.line, Vec::new());
        while !self.take("}") {
            if self.rest.is_empty() {
                return Err(Error::in_filter(line, "This “{” is never closed."));
            }
            self.nested(|parser| parser.statement(&mut statements))?;
        }
        Ok(statements)
    }

    fn body(&mut self) -> Result<Vec<Statement>> {
        if self.peek(0) == "{" {
            return self.block();
        }
        let mut statements = Vec::new();
        self.nested(|parser| parser.statement(&mut statements)).map(|()| statements)
    }

    fn bracketed(&mut self) -> Result<Expr> {
        self.expect("(")?;
        let inner = self.sequence()?;
        self.expect(")").map(|()| inner)
    }

    fn optional_until(&mut self, end: &str) -> Result<Option<Expr>> {
        let found = if self.peek(0) == end { None } else { Some(self.sequence()?) };
        self.expect(end).map(|()| found)
    }

    fn statement(&mut self, into: &mut Vec<Statement>) -> Result<()> {
        let line = self.next_line();
        if self.peek(0) == "struct" || self.after_type().is_some_and(is_identifier) {
            return self.declaration(into);
        }
        let action = match self.take_any(&KEYWORDS).as_deref() {
            Some("if") => self.branches()?,
            Some(keyword @ ("for" | "while" | "do")) => Action::Loop(self.repetition(keyword)?),
            Some("switch") => self.switch()?,
            Some("return") => Action::Return(self.optional_until(";")?),
            Some(jump @ ("break" | "continue" | "discard")) => self.expect(";").map(|()| Action::Jump(jump.into()))?,
            Some(other) => return Err(Error::in_filter(line, format!("This “{other}” belongs to nothing."))),
            None if self.peek(0) == "{" => Action::Block(self.block()?),
            None => self.optional_until(";")?.map_or(Action::Block(vec![]), Action::Evaluate),
        };
        into.push(Statement { line, action });
        Ok(())
    }

    fn branches(&mut self) -> Result<Action> {
        let mut branches = Vec::new();
        loop {
            branches.push((self.bracketed()?, self.body()?));
            if !self.take("else") {
                return Ok(Action::If(branches, vec![]));
            } else if !self.take("if") {
                return Ok(Action::If(branches, self.body()?));
            }
        }
    }

    fn repetition(&mut self, keyword: &str) -> Result<Loop> {
        let mut found = Loop { start: vec![], condition: None, step: None, body: vec![], tests_last: keyword == "do" };
        if found.tests_last {
            found.body = self.body()?;
            self.expect("while")?;
            found.condition = Some(self.bracketed()?);
            return self.expect(";").map(|()| found);
        }
        self.expect("(")?;
        if keyword == "for" {
            found.start = self.body()?;
        }
        // A condition may declare a variable. What is left without the type is an assignment.
        if self.after_type().is_some_and(is_identifier) {
            let (ty, line) = (self.type_name()?, self.line);
            let variable = Variable { line, qualifiers: vec![], ty, name: self.peek(0).into(), initial: None };
            found.start.push(Statement { line, action: Action::Variable(variable) });
        }
        if keyword == "for" {
            found.condition = self.optional_until(";")?;
            found.step = self.optional_until(")")?;
        } else {
            found.condition = self.optional_until(")")?;
        }
        found.body = self.body()?;
        Ok(found)
    }

    fn switch(&mut self) -> Result<Action> {
        let (selector, mut cases) = (self.bracketed()?, Vec::new());
        self.expect("{")?;
        while let Some(keyword) = self.take_any(&["case", "default"]) {
            let label = if &*keyword == "case" { Some(self.assignment()?) } else { None };
            self.expect(":")?;
            let mut statements = Vec::new();
            while !matches!(self.peek(0), "case" | "default" | "}") {
                self.nested(|parser| parser.statement(&mut statements))?;
            }
            cases.push((label, statements));
        }
        self.expect("}").map(|()| Action::Switch(selector, cases))
    }

    fn sequence(&mut self) -> Result<Expr> {
        let first = self.assignment()?;
        if self.peek(0) != "," {
            return Ok(first);
        }
        let (line, mut parts) = (first.line, vec![first]);
        while self.take(",") {
            parts.push(self.assignment()?);
        }
        Ok(Expr { line, form: Form::Sequence(parts) })
    }

    fn assignment(&mut self) -> Result<Expr> {
        self.nested(|parser| {
            let (left, line) = (parser.binary(0)?, parser.next_line());
            let form = if parser.take("?") {
                let accept = parser.sequence()?;
                parser.expect(":")?;
                Form::Choose(Box::new([left, accept, parser.assignment()?]))
            } else if let Some(operator) = parser.take_any(&ASSIGNMENTS) {
                Form::Assign(operator, Box::new([left, parser.assignment()?]))
            } else {
                return Ok(left);
            };
            Ok(Expr { line, form })
        })
    }

    fn binary(&mut self, loosest: usize) -> Result<Expr> {
        let (first, mut rest) = (self.nested_operand()?, Vec::new());
        while let Some(level) = (loosest..OPERATORS.len()).find(|&level| OPERATORS[level].contains(&self.peek(0))) {
            let operator = self.take_any(OPERATORS[level]).unwrap_or_default();
            rest.push((operator, self.nested(|parser| parser.binary(level + 1))?));
        }
        Ok(if rest.is_empty() { first } else { Expr { line: first.line, form: Form::Chain(Box::new(first), rest) } })
    }

    /// Each prefix or suffix of an operand makes the tree a level deeper.
    fn nested_operand(&mut self) -> Result<Expr> {
        let depth = self.depth;
        let operand = self.operand();
        self.depth = depth;
        operand
    }

    fn operand(&mut self) -> Result<Expr> {
        if let Some(operator) = self.take_any(&["+", "-", "!", "~", "++", "--"]) {
            self.deeper()?;
            return Ok(Expr { line: self.line, form: Form::Prefix(operator, Box::new(self.operand()?)) });
        }
        let mut operand = self.primary()?;
        while let Some(suffix) = self.take_any(&[".", "[", "++", "--"]) {
            self.deeper()?;
            let line = self.line;
            let form = match &*suffix {
                "." if self.peek(1) == "(" => {
                    ["length", "(", ")"].into_iter().try_for_each(|part| self.expect(part))?;
                    Form::Length(Box::new(operand))
                }
                "." => Form::Member(Box::new(operand), self.name()?),
                "[" => {
                    let index = self.sequence()?;
                    self.expect("]")?;
                    Form::Index(Box::new([operand, index]))
                }
                _ => Form::Postfix(suffix, Box::new(operand)),
            };
            operand = Expr { line, form };
        }
        Ok(operand)
    }

    fn primary(&mut self) -> Result<Expr> {
        let line = self.next_line();
        let form = if self.peek(0) == "(" {
            return self.bracketed();
        } else if let Some(number) = self.take_if(Token::is_number) {
            Form::Number(number)
        } else if self.after_type().is_some_and(|after| after.is("(")) {
            let callee = self.type_name()?;
            self.expect("(")?;
            Form::Call(callee, self.list(")", Self::assignment)?)
        } else {
            Form::Name(self.take_if(is_identifier).ok_or_else(|| self.missing(line, "a value"))?)
        };
        Ok(Expr { line, form })
    }
}

fn is_identifier(token: &Token) -> bool {
    token.is_name() && !KEYWORDS.contains(&&*token.text)
}
