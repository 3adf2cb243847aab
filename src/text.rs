//! Reading text as people type it.

use crate::prelude::*;

/// Includes the invisible characters that come along with pasted text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub fn words(text: &str) -> Vec<&str> {
    text.split(is_space).filter(|word| !word.is_empty()).collect()
}

/// The trimmed text on either side of the first `separator`, which is ASCII. Without one, the second part is empty.
pub fn cut<'a>(text: &'a str, separator: &str) -> (&'a str, &'a str) {
    match text.as_bytes().windows(separator.len()).position(|window| window == separator.as_bytes()) {
        Some(at) => (trim(&text[..at]), trim(&text[at + separator.len()..])),
        None => (trim(text), ""),
    }
}

/// The longest start of `text` that could be a name, and the rest.
pub fn leading_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'_' || b == b'-').count())
}

/// Splits at the commas that are outside brackets and quotes, up to an unmatched `)`, and gives the rest from there.
pub fn split_list(text: &str) -> (Vec<&str>, &str) {
    let (mut parts, mut start, mut end, mut depth, mut quote) = (Vec::new(), 0, text.len(), 0, 0);
    let mut last = b',';
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if quote != 0 => quote = if byte == quote { 0 } else { quote },
            // An apostrophe inside a file name opens nothing.
            b'"' | b'\'' if matches!(last, b'(' | b'=' | b',') => quote = byte,
            b'(' => depth += 1,
            b')' if depth == 0 => {
                end = at;
                break;
            }
            b')' => depth -= 1,
            b',' if depth == 0 => {
                parts.push(&text[start..at]);
                start = at + 1;
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last = byte;
        }
    }
    parts.push(&text[start..end]);
    (parts, &text[end..])
}

/// One spelling for names that differ in case, in `-` or `_`, or across the Atlantic.
pub fn canonical(name: &str) -> String {
    let mut name = name.to_ascii_lowercase();
    for (from, to) in [("center", "centre"), ("color", "colour"), ("gray", "grey"), ("_", "-")] {
        while let Some(at) = name.as_bytes().windows(from.len()).position(|window| window == from.as_bytes()) {
            name = [&name[..at], to, &name[at + from.len()..]].concat();
        }
    }
    name
}

/// Finds `name` among `known`, or else gives the nearest of them.
pub fn find<'a>(name: &str, known: &[&'a str]) -> Result<usize, &'a str> {
    let wanted = canonical(excerpt(name));
    let mut nearest = (usize::MAX, "");
    for (index, candidate) in known.iter().enumerate() {
        match edit_distance(wanted.as_bytes(), canonical(candidate).as_bytes()) {
            0 => return Ok(index),
            distance if distance < nearest.0 => nearest = (distance, candidate),
            _ => {}
        }
    }
    Err(nearest.1)
}

fn edit_distance(a: &[u8], b: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..b.len() + 1).collect();
    for x in a {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, y) in b.iter().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = core::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}

pub const MAX_NAME_LENGTH: usize = 64;

/// Enough of the user's text to quote in a message.
pub fn excerpt(text: &str) -> &str {
    text.char_indices().nth(MAX_NAME_LENGTH + 1).map_or(text, |(at, _)| &text[..at])
}

/// A finite decimal number. The standard parser's tables would add a tenth to the WebGPU download.
pub fn number(text: &str) -> Option<f32> {
    let unsigned = text.strip_prefix(['-', '\u{2212}']);
    let digits = unsigned.or(text.strip_prefix('+')).unwrap_or(text);
    let (mut value, mut exponent, mut in_fraction, mut any) = (0f64, 0i32, false, false);
    for (at, byte) in digits.bytes().enumerate() {
        match byte {
            b'0'..=b'9' => {
                value = value * 10.0 + f64::from(byte - b'0');
                exponent -= i32::from(in_fraction);
                any = true;
            }
            b'.' if !in_fraction => in_fraction = true,
            b'e' | b'E' => {
                exponent += i32::from(digits[at + 1..].parse::<i8>().ok()?);
                break;
            }
            _ => return None,
        }
    }
    let value = (value * 10f64.powf(exponent.into())) as f32;
    (any && value.is_finite()).then_some(if unsigned.is_some() { -value } else { value })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_agree_with_the_standard_parser() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let text: String =
                (0..random.usize(0..7)).map(|_| char::from(random.choice(*b"0123456789.-+e").unwrap())).collect();
            match (number(&text), text.parse::<f32>().ok().filter(|n| n.is_finite())) {
                (Some(ours), Some(theirs)) => assert!((ours - theirs).abs() <= theirs.abs() * 2e-7, "{text}"),
                (None, Some(theirs)) => assert!(theirs == 0.0 && text.contains('e'), "{text}"),
                (ours, None) => assert_eq!(ours, None, "{text}"),
            }
        }
    }
}
