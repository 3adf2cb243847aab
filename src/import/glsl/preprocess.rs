//! Macros and conditions. naga's own preprocessor cannot stop a macro that grows without end, and puts what a macro
//! makes on the line of its definition, where the author needs the line of its use.

use super::token::{self, Text, Token};
use super::{lower, parse};
use crate::{Error, Result};
use std::{collections::BTreeMap, rc::Rc};

const MAX_EXPANDED_TOKENS: usize = 1_000_000;
const MAX_NESTING: usize = 100;
const PREDEFINED: &str = "#define GL_ES 1\n#define __VERSION__ 300\n#define GL_FRAGMENT_PRECISION_HIGH 1\n\
    #define HW_PERFORMANCE 1\n#define __FILE__ 0\n";

struct Macro {
    params: Option<Vec<Text>>,
    body: Vec<Token>,
}

struct Condition {
    line: u32,
    active: bool,
    /// No later branch may be taken.
    done: bool,
}

#[derive(Default)]
struct Preprocessor {
    macros: BTreeMap<Text, Rc<Macro>>,
    conditions: Vec<Condition>,
    expanding: Vec<Text>,
    made: usize,
}

pub fn preprocess(written: &[Token]) -> Result<Vec<Token>> {
    let mut preprocessor = Preprocessor::default();
    let (mut output, mut pending) = (Vec::new(), Vec::new());
    let predefined = token::tokens(PREDEFINED, 1);
    for line in [&predefined, written].into_iter().flat_map(|part| part.chunk_by(|_, next| !next.starts_line)) {
        if line[0].is("#") {
            output.extend(preprocessor.expand(std::mem::take(&mut pending), 0)?);
            preprocessor.directive(&line[1..])?;
        } else if preprocessor.active() {
            pending.extend_from_slice(line);
        }
    }
    if let Some(open) = preprocessor.conditions.last() {
        return Err(Error::in_filter(open.line, "This “#if” has no “#endif”."));
    }
    output.extend(preprocessor.expand(pending, 0)?);
    Ok(output)
}

impl Preprocessor {
    fn active(&self) -> bool {
        self.conditions.last().is_none_or(|condition| condition.active)
    }

    fn directive(&mut self, tokens: &[Token]) -> Result<()> {
        let Some((keyword, rest)) = tokens.split_first() else { return Ok(()) };
        let (line, word) = (keyword.line, &*keyword.text);
        let refuse = |message: String| Error::in_filter(line, message);
        let name = rest.first().filter(|name| name.is_name()).ok_or_else(|| refuse(format!("“#{word}” needs a name.")));
        match word {
            "if" | "ifdef" | "ifndef" => {
                let reached = self.active();
                let active = reached
                    && match word {
                        "if" => self.holds(rest, line)?,
                        _ => self.macros.contains_key(&name?.text) == (word == "ifdef"),
                    };
                self.conditions.push(Condition { line, active, done: active || !reached });
            }
            "elif" | "else" | "endif" => {
                let last = self.conditions.pop().ok_or_else(|| refuse(format!("This “#{word}” has no “#if”.")))?;
                if word != "endif" {
                    let active = !last.done && (word == "else" || self.holds(rest, line)?);
                    self.conditions.push(Condition { active, done: last.done || active, ..last });
                }
            }
            _ if !self.active() => {}
            "define" => {
                let name = name?.text.clone();
                let defined = definition(&rest[1..]).ok_or_else(|| refuse("This “(” is never closed.".into()))?;
                self.macros.insert(name, Rc::new(defined));
            }
            "undef" => drop(self.macros.remove(&name?.text)),
            "version" | "extension" | "pragma" | "line" => {}
            "error" => {
                let words: Vec<&str> = rest.iter().map(|token| &*token.text).collect();
                return Err(refuse(format!("#error {}", words.join(" "))));
            }
            _ => return Err(refuse(format!("“#{word}” is not a directive of GLSL."))),
        }
        Ok(())
    }

    fn holds(&mut self, mut rest: &[Token], line: u32) -> Result<bool> {
        let truth = |at: &Token, value: bool| Token { text: if value { "1" } else { "0" }.into(), ..at.clone() };
        let mut tokens = Vec::new();
        while let Some(first) = rest.split_off_first() {
            let (name, after) = match rest {
                [open, name, close, after @ ..] if first.is("defined") && open.is("(") && close.is(")") => {
                    (name, after)
                }
                [name, after @ ..] if first.is("defined") => (name, after),
                _ => {
                    tokens.push(first.clone());
                    continue;
                }
            };
            tokens.push(truth(name, self.macros.contains_key(&name.text)));
            rest = after;
        }
        let expanded = self.expand(tokens, 0)?.into_iter();
        let numbers: Vec<Token> =
            expanded.map(|at| if at.is_name() { truth(&at, at.is("true")) } else { at }).collect();
        let value = lower::directive_value(&parse::expression(&numbers, line)?);
        value.map(|value| value != 0.0).ok_or_else(|| Error::in_filter(line, "This condition is not a whole number."))
    }

    fn expand(&mut self, tokens: Vec<Token>, depth: usize) -> Result<Vec<Token>> {
        // Read from the end. `None` marks where a macro's text stops.
        let mut input: Vec<Option<Token>> = tokens.into_iter().rev().map(Some).collect();
        let mut output = Vec::new();
        while let Some(mut token) = self.next(&mut input) {
            token.frozen |= self.expanding.contains(&token.text);
            if token.is("__LINE__") {
                token.text = token.line.to_string().into();
            }
            let called = input.iter().rev().flatten().next().is_some_and(|next| next.is("("));
            let found =
                self.macros.get(&token.text).filter(|found| !token.frozen && (called || found.params.is_none()));
            let Some(found) = found.cloned() else {
                output.push(token);
                continue;
            };
            let params = found.params.as_deref().unwrap_or_default();
            let arguments = if found.params.is_some() { self.arguments(&token, params, &mut input)? } else { vec![] };
            self.spend(&token, depth, arguments.iter().map(Vec::len).sum())?;
            let expanded: Result<Vec<_>> = arguments.iter().map(|one| self.expand(one.clone(), depth + 1)).collect();
            let (expanded, mut made) = (expanded?, Vec::<Token>::new());
            let is_paste = |at: usize| found.body.get(at).is_some_and(|token| token.is("##"));
            for (at, part) in found.body.iter().enumerate().filter(|(at, _)| !is_paste(*at)) {
                let pasted = is_paste(at.wrapping_sub(1));
                let own = [Token { line: token.line, ..part.clone() }];
                let mut piece = match params.iter().position(|param| *param == part.text) {
                    Some(index) if pasted || is_paste(at + 1) => &arguments[index][..],
                    Some(index) => &expanded[index][..],
                    None => &own[..],
                };
                if pasted && let Some((last, first)) = made.last_mut().zip(piece.split_off_first()) {
                    last.text = format!("{}{}", last.text, first.text).into();
                    self.spend(&token, depth, last.text.len())?;
                }
                self.spend(&token, depth, piece.len())?;
                made.extend_from_slice(piece);
            }
            self.expanding.push(token.text);
            input.push(None);
            input.extend(made.into_iter().rev().map(Some));
        }
        Ok(output)
    }

    fn spend(&mut self, call: &Token, depth: usize, tokens: usize) -> Result<()> {
        self.made += tokens + 1;
        if self.made > MAX_EXPANDED_TOKENS || depth + self.expanding.len() > MAX_NESTING {
            return Err(super::too_much(call.line, "Macros may nest 100 deep, and make a million tokens in all."));
        }
        Ok(())
    }

    fn next(&mut self, input: &mut Vec<Option<Token>>) -> Option<Token> {
        loop {
            match input.pop()? {
                None => drop(self.expanding.pop()),
                token => return token,
            }
        }
    }

    fn arguments(&mut self, call: &Token, params: &[Text], input: &mut Vec<Option<Token>>) -> Result<Vec<Vec<Token>>> {
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        self.next(input);
        loop {
            let token = self.next(input).ok_or_else(|| Error::in_filter(call.line, "This “(” is never closed."))?;
            match &*token.text {
                ")" if depth == 0 => break,
                "," if depth == 0 => arguments.push(std::mem::take(&mut current)),
                text => {
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    current.push(token);
                }
            }
        }
        if !params.is_empty() || !current.is_empty() {
            arguments.push(current);
        }
        if arguments.len() != params.len() {
            let message = format!("“{}” takes {} arguments, not {}.", call.text, params.len(), arguments.len());
            return Err(Error::in_filter(call.line, message));
        }
        Ok(arguments)
    }
}

fn definition(tokens: &[Token]) -> Option<Macro> {
    if !tokens.first().is_some_and(|first| first.is("(") && !first.after_space) {
        return Some(Macro { params: None, body: tokens.to_vec() });
    }
    let close = tokens.iter().position(|token| token.is(")"))?;
    let params = tokens[..close].iter().filter(|token| token.is_name()).map(|token| token.text.clone());
    Some(Macro { params: Some(params.collect()), body: tokens[close + 1..].to_vec() })
}
