//! The comment at the top of a filter: `//!` declarations, then the lesson.

use super::{DeclaredPass, Filter, Kind, Param};
use crate::prelude::*;
use crate::{Error, Result, text};

const FIELDS: [&str; 5] = ["title", "category", "reads", "settle", "pass"];

pub fn read(code: &str, filter: &mut Filter) -> Result<()> {
    let mut in_lesson = true;
    let mut pass_lines = Vec::new();
    for (line, number) in code.split('\n').map(text::trim).zip(1..) {
        if let Some(declaration) = line.strip_prefix("//!") {
            let (keyword, rest) = text::leading_name(text::trim(declaration));
            if keyword.eq_ignore_ascii_case("pass") {
                pass_lines.push((rest, number));
            } else if !text::trim(declaration).is_empty() {
                declare(keyword, text::trim(rest), filter).map_err(|message| Error::in_filter(number, message))?;
            }
        } else if let Some(prose) = line.strip_prefix("//").filter(|_| in_lesson) {
            filter.lesson += prose.strip_prefix(' ').unwrap_or(prose);
            filter.lesson.push('\n');
        } else if !line.is_empty() || !filter.lesson.is_empty() {
            in_lesson = false;
        }
    }
    filter.lesson = text::trim(&filter.lesson).into();
    // Last, since their sizes may use any parameter.
    for (declaration, number) in pass_lines {
        let pass = DeclaredPass::parse(declaration, filter).map_err(|message| Error::in_filter(number, message))?;
        if let Some(choice) = pass.mesh {
            filter.params[choice].name_meshes();
        }
        filter.passes.push(pass);
    }
    Ok(())
}

fn declare(keyword: &str, rest: &str, filter: &mut Filter) -> core::result::Result<(), String> {
    let keywords = [&FIELDS[..], &Kind::NAMES].concat();
    let index = text::find(keyword, &keywords)
        .map_err(|nearest| format!("“{}” is not a declaration. Did you mean “{nearest}”?", text::excerpt(keyword)))?;
    let value = text::trim(rest.strip_prefix(':').unwrap_or(rest));
    let count = || {
        let count = text::number(value).filter(|count| (0.0..=1000.0).contains(count));
        count.ok_or_else(|| format!("“{keyword}” takes a number from 0 to 1000."))
    };
    match index {
        0 => filter.title = value.into(),
        1 => filter.category = value.into(),
        2 => filter.reads = Some(count()?),
        3 => filter.settle = count()? as u32,
        _ => {
            let param = Param::parse(Kind::ALL[index - FIELDS.len()], rest)?;
            let name = text::canonical(&param.name);
            if filter.defines(&param.name) || filter.params.iter().any(|other| text::canonical(&other.name) == name) {
                return Err(format!("“{}” is declared twice.", param.name));
            }
            filter.params.push(param);
        }
    }
    Ok(())
}
