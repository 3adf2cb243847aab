//! GLSL's tokens, each with its line in the author's text.

use crate::text;
use std::rc::Rc;

pub type Text = Rc<str>;

#[derive(Clone)]
pub struct Token {
    pub text: Text,
    pub line: u32,
    pub starts_line: bool,
    pub after_space: bool,
    /// Met inside its own macro, so never to be expanded.
    pub frozen: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
    }

    pub fn is_number(&self) -> bool {
        starts_number(&self.text)
    }
}

const LONG_OPERATORS: [&str; 22] = [
    "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=", "##",
];

pub fn in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn starts_number(code: &str) -> bool {
    code.strip_prefix('.').unwrap_or(code).starts_with(|c: char| c.is_ascii_digit())
}

fn number_length(code: &str) -> usize {
    let hex = code.starts_with("0x") || code.starts_with("0X");
    let mut last = ' ';
    let end = code.find(|c: char| {
        let exponent_sign = matches!((std::mem::replace(&mut last, c), c), ('e' | 'E', '+' | '-')) && !hex;
        !(in_word(c) || c == '.' || exponent_sign)
    });
    end.unwrap_or(code.len())
}

/// Any character is a token, since text that `#if 0` skips need not be GLSL.
pub fn tokens(code: &str, first_line: u32) -> Vec<Token> {
    let (code, joins) = join_continued_lines(code);
    let (mut found, mut rest) = (Vec::new(), code.as_str());
    let (mut line, mut starts_line, mut after_space) = (first_line, true, true);
    while let Some(first) = rest.chars().next() {
        let blank = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map_or(rest.len(), |end| end + 4)
        } else if text::is_space(first) || first == '\0' {
            first.len_utf8()
        } else {
            0
        };
        if blank > 0 {
            line += rest[..blank].matches('\n').count() as u32;
            starts_line |= first == '\n';
            (rest, after_space) = (&rest[blank..], true);
            continue;
        }
        let length = if starts_number(rest) {
            number_length(rest)
        } else if in_word(first) {
            rest.find(|c| !in_word(c)).unwrap_or(rest.len())
        } else {
            LONG_OPERATORS.iter().find(|operator| rest.starts_with(**operator)).map_or(first.len_utf8(), |op| op.len())
        };
        let joined = joins.partition_point(|&at| at <= code.len() - rest.len()) as u32;
        found.push(Token { text: rest[..length].into(), line: line + joined, starts_line, after_space, frozen: false });
        (rest, starts_line, after_space) = (&rest[length..], false, false);
    }
    found
}

/// Removes each backslash that ends a line, and says where they were.
fn join_continued_lines(code: &str) -> (String, Vec<usize>) {
    let (mut joined, mut joins) = (String::new(), Vec::new());
    for piece in code.split("\\\n") {
        joined += piece;
        joins.push(joined.len());
    }
    joins.pop();
    (joined, joins)
}
