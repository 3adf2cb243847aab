//! Just enough of WGSL to link it: tokens and top-level declarations. The WebGPU build has no room for a compiler.

use crate::prelude::*;
use crate::{Error, Result, text};
use core::ops::Range;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its first byte in the code.
    pub start: usize,
    pub line: u32,
}

fn in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// An ASCII identifier, as headers allow them.
pub fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.len() <= text::MAX_NAME_LENGTH
        && name.bytes().all(|byte| byte.is_ascii() && in_word(byte))
}

/// Words, numbers and single punctuation marks, without spaces and comments.
pub fn tokens(code: &str) -> Tokens<'_> {
    Tokens { code, at: 0, line: 1 }
}

pub struct Tokens<'a> {
    code: &'a str,
    at: usize,
    line: u32,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut comment_depth = 0;
        loop {
            let rest = &self.code.as_bytes()[self.at..];
            self.at += match rest {
                [] => return None,
                [b'\n', ..] => {
                    self.line += 1;
                    1
                }
                [b'/', b'*', ..] => {
                    comment_depth += 1;
                    2
                }
                [b'*', b'/', ..] if comment_depth > 0 => {
                    comment_depth -= 1;
                    2
                }
                [byte, ..] if comment_depth > 0 || byte.is_ascii_whitespace() => 1,
                [b'/', b'/', ..] => rest.iter().take_while(|&&byte| byte != b'\n').count(),
                [first, ..] => {
                    let word = rest.iter().take_while(|&&byte| in_word(byte) || byte == b'.' && first.is_ascii_digit());
                    let start = self.at;
                    self.at += word.count().max(1);
                    return Some(Token { text: &self.code[start..self.at], start, line: self.line });
                }
            };
        }
    }
}

/// The tokens of one declaration that could refer to a top-level name: not members, attributes or punctuation.
pub fn references(code: &str) -> Vec<Token<'_>> {
    let mut found: Vec<Token> = Vec::new();
    let (mut before, mut in_struct) = (["", ""], false);
    for token in tokens(code) {
        in_struct |= token.text == "struct";
        let first = token.text.as_bytes()[0];
        if in_struct && first == b':' {
            found.pop();
        } else if in_word(first) && !first.is_ascii_digit() && !matches!(before, [_, "." | "@"] | ["builtin", "("]) {
            found.push(token);
        }
        before = [before[1], token.text];
    }
    found
}

/// A top-level declaration.
pub struct Item {
    /// Empty for anything that declares no name.
    pub name: String,
    pub span: Range<usize>,
    pub line: u32,
}

pub fn items(code: &str) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    let mut current: Vec<Token> = Vec::new();
    let mut open: Vec<Token> = Vec::new();
    for token in tokens(code) {
        let previous = current.last().map_or("", |token| token.text);
        match (previous, token.text) {
            ("@", "group" | "binding" | "vertex" | "fragment" | "compute") => {
                let message =
                    "A filter has no bindings or entry points. Read the picture with “source(uv)” in “shade”.";
                return Err(Error::in_filter(token.line, message));
            }
            (_, "fn") if !open.is_empty() => break,
            (_, "{" | "(" | "[") => open.push(token),
            (_, "}" | ")" | "]") => match open.last().map(|opening| (opening.text, token.text)) {
                Some(("{", "}") | ("(", ")") | ("[", "]")) => drop(open.pop()),
                Some((_, "}")) => break,
                _ => return Err(Error::in_filter(token.line, format!("This “{}” closes nothing.", token.text))),
            },
            _ => {}
        }
        current.push(token);
        if open.is_empty() && matches!(token.text, "}" | ";") {
            if current.len() > 1 && !matches!(current[0].text, "diagnostic" | "enable" | "requires") {
                let span = current[0].start..token.start + 1;
                items.push(Item { name: declared_name(&current).into(), span, line: current[0].line });
            }
            current.clear();
        }
    }
    match (open.last(), current.first()) {
        (Some(opening), _) => Err(Error::in_filter(opening.line, format!("This “{}” is never closed.", opening.text))),
        (_, Some(first)) => Err(Error::in_filter(first.line, "This declaration never ends. Is a “;” missing?")),
        _ => Ok(items),
    }
}

fn declared_name<'a>(item: &[Token<'a>]) -> &'a str {
    let mut words = item.iter().map(|token| token.text);
    words.find(|word| matches!(*word, "fn" | "const" | "struct" | "alias" | "var" | "override"));
    match words.next() {
        Some("<") => words.find(|word| *word == ">").and_then(|_| words.next()),
        name => name,
    }
    .unwrap_or("")
}
