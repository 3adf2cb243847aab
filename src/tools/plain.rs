//! A compiler's complaint in plain words. Browsers' compilers and naga word the same fault differently.

use crate::filter::wgsl;
use crate::{Error, text};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

/// What the compilers say, and what we say, with `%` for the first name that they quote.
const WORDINGS: [(&[&str], &str); 10] = [
    (
        &["unresolved value", "unresolved call target", "unresolved type", "no definition in scope"],
        "Nothing is called “%”. Check the spelling, or declare it first.",
    ),
    (&["expected ';'", "expected `;`"], MISSING_SEMICOLON),
    (
        &["cannot assign to 'let", "cannot assign to parameter", "cannot assign to 'const", "immutable binding"],
        "This name cannot be changed. To change a value, declare it with “var”.",
    ),
    (&["redeclaration of", "redefinition of"], "“%” is declared twice."),
    (&["reserved keyword"], "“%” is a word that WGSL keeps for itself. Choose another name."),
    (&["loop does not exit"], "This loop does not end. It needs a “break”."),
    (&["missing return", "Returning None where", "`return` expression None"], "This function must end in a “return”."),
    (
        &[
            "return statement type must match",
            "declared return",
            "is required here",
            "expression has type",
            "type mismatch",
        ],
        "This value has the wrong type.",
    ),
    (&["cyclic dependency", "is recursive", "is cyclic"], "A function may not call itself, even through others."),
    (
        &["no matching overload for 'operator", "can't work with", "Incompatible operands"],
        "These two values have different types. Convert one, as in “f32(i)” or “vec3f(x)”.",
    ),
];
const MISSING_SEMICOLON: &str = "A “;” is missing.";

/// `message` came from compiling `code`, and is about `line`.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = plainError))]
pub fn explain(code: &str, message: &str, line: u32) -> Explained {
    let message = without_stage_names(message);
    let line = last_marked_line(code, &message, line).unwrap_or(line);
    let said = compiler_words(&message);
    let Some((_, wording)) = WORDINGS.iter().find(|(cues, _)| cues.iter().any(|cue| message.contains(cue))) else {
        return told(Error::in_filter(line, said));
    };
    let plain = wording.replace('%', said.split(['\'', '`']).nth(1).unwrap_or_default());
    // Compilers notice at the next token, which is often on a later line.
    let before = wgsl::tokens(code).take_while(|token| token.line < line).last();
    let unended = before.filter(|token| *wording == MISSING_SEMICOLON && !";{}(,+-*/=&|<>".contains(token.text));
    // naga sometimes prints its own data structures.
    let details = if wording.contains("type") && !said.contains(['[', '{']) {
        format!(" The compiler says: {said}")
    } else {
        String::new()
    };
    told(Error::in_filter(unended.map_or(line, |token| token.line), plain + &details))
}

#[cfg(target_arch = "wasm32")]
type Explained = JsValue;
#[cfg(not(target_arch = "wasm32"))]
type Explained = Error;

fn told(error: impl Into<Explained>) -> Explained {
    error.into()
}

/// The linker adds `_fh0` to a filter's own names.
fn without_stage_names(message: &str) -> String {
    message.replace("_fh0", "")
}

/// Without naga's banner and its drawing of the linked module, and without the lists of overloads.
fn compiler_words(message: &str) -> String {
    let mut lines = message.lines().map(text::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let headline = first.split_once("error: ").map_or(first, |(_, rest)| rest);
    // naga's headline says only which function is invalid. Its last note says why.
    let cause = lines.filter_map(|line| line.strip_prefix("= ")).rfind(|_| headline.ends_with("is invalid"));
    let mut words: String = cause.unwrap_or(headline).chars().take(300).collect();
    if let Some(initial) = words.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    words.trim_end_matches('.').to_string() + "."
}

/// naga reports the first place that it marks, which may be a declaration or a whole function. The fault is at the last.
fn last_marked_line(code: &str, message: &str, line: u32) -> Option<u32> {
    let reported: u32 = message.split_once("┌─")?.1.split(':').nth(1)?.parse().ok()?;
    let rows: Vec<(&str, &str)> = message.lines().filter_map(|row| row.split_once('│')).collect();
    // That corner ends a mark which spans lines.
    let is_mark =
        |(number, row): (&str, &str)| text::trim(number).is_empty() && row.contains('^') && !row.contains('╰');
    let marked = rows.windows(2).rfind(|pair| is_mark(pair[1]))?;
    let moved = line.checked_add(text::trim(marked[0].0).parse::<u32>().ok()?.checked_sub(reported)?)?;
    // The linker reorders declarations, so the distance only holds within one.
    let authors = text::trim(code.lines().nth((moved as usize).checked_sub(1)?)?);
    text::trim(marked[0].1).ends_with(authors).then_some(moved)
}
