//! Changes to a filter's text that leave every line of it where it was, so that errors still point at the author's.

use crate::filter::{DeclaredPass, Filter, Value, expr::Expr, wgsl};
use std::ops::Range;

pub struct Rewrite<'a> {
    filter: &'a Filter,
    /// Starts every new name. It occurs nowhere in the code, so the author can neither clash with one nor reach it.
    pub prefix: String,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Rewrite<'a> {
    pub fn new(filter: &'a Filter, stem: &str) -> Self {
        let taken: Vec<&str> = filter.code.split(stem).skip(1).filter_map(|rest| rest.get(..4)).collect();
        let taken: std::collections::BTreeSet<&str> = taken.into_iter().collect();
        let number = (0..).map(|number| format!("{number:04x}")).find(|number| !taken.contains(number.as_str()));
        Self { filter, prefix: format!("{stem}{}_", number.unwrap_or_default()), edits: Vec::new() }
    }

    pub fn insert(&mut self, at: usize, text: String) {
        self.edits.push((at..at, text));
    }

    /// Puts the prefix before each use of these names.
    pub fn rename(&mut self, names: &[&str]) {
        for item in &self.filter.items {
            for token in wgsl::references(&self.filter.code[item.span.clone()]) {
                if names.contains(&token.text) {
                    self.insert(item.span.start + token.start, self.prefix.clone());
                }
            }
        }
    }

    /// Blanks the header's declarations that start with one of these words.
    pub fn undeclare(&mut self, keywords: &[&str]) {
        let mut start = 0;
        for line in self.filter.code.split('\n') {
            if keyword(line).is_some_and(|word| keywords.iter().any(|other| word.eq_ignore_ascii_case(other))) {
                self.edits.push((start..start + line.len(), "//!".into()));
            }
            start += line.len() + 1;
        }
    }

    /// The changed code, then `more`, in which `$` stands for the prefix.
    pub fn finish(mut self, more: &str) -> String {
        self.edits.sort_by_key(|(span, _)| span.start);
        let (mut code, mut copied) = (String::new(), 0);
        for (span, text) in &self.edits {
            code += &self.filter.code[copied..span.start.max(copied)];
            code += text;
            copied = span.end.max(copied);
        }
        [&code, &self.filter.code[copied..], "\n", &more.replace('$', &self.prefix)].concat()
    }
}

/// The first word of a line of the header.
pub fn keyword(line: &str) -> Option<&str> {
    let declaration = crate::text::trim(line).strip_prefix("//!")?;
    Some(crate::text::leading_name(crate::text::trim(declaration)).0)
}

/// A pass's width, height and number of runs, in the first frame of a source that is drawn at its own size.
pub fn measure(pass: &DeclaredPass, values: &[Value], [width, height]: [f32; 2]) -> [f32; 3] {
    let evaluate = |expr: &Option<Expr>, default: f32| {
        expr.as_ref()
            .map_or(default, |expr| expr.evaluate([width, height, width, height, 0.0, 0.0], values).round().max(0.0))
    };
    [evaluate(&pass.width, width), evaluate(&pass.height, height), evaluate(&pass.repeat, 1.0).min(256.0)]
}
