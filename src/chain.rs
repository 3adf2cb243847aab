//! The chain syntax: `mirror fisheye(0.8) aberration(centre=0 0)`.

use crate::filter::{Filter, Value};
use crate::prelude::*;
use crate::{Error, Result, text};
use alloc::rc::Rc;

pub const MAX_FILTERS: usize = 64;
/// Room for images in `data:` URLs.
pub const MAX_CHAIN_BYTES: usize = 1_000_000;

/// A filter's name and arguments, as written.
pub struct Call<'a> {
    pub name: &'a str,
    arguments: Vec<&'a str>,
}

/// A filter with a value for each of its parameters.
#[derive(Clone)]
pub struct Stage {
    pub filter: Rc<Filter>,
    pub values: Vec<Value>,
    /// The text of each argument that the chain gave.
    pub given: Vec<Option<String>>,
}

/// For two lists of the same filters.
pub fn same_values(a: &[Stage], b: &[Stage]) -> bool {
    a.iter().zip(b).all(|(a, b)| a.values == b.values)
}

fn refuse<T>(message: String) -> Result<T> {
    Err(Error::new("chain", message))
}

pub fn parse(chain: &str) -> Result<Vec<Call<'_>>> {
    let too_long = || Err(Error::new("limit", "A chain may have at most 64 filters and a million characters."));
    if chain.len() > MAX_CHAIN_BYTES {
        return too_long();
    }
    let mut calls = Vec::new();
    let mut rest = chain;
    loop {
        rest = rest.trim_start_matches(|c| text::is_space(c) || c == ',');
        if rest.is_empty() {
            return Ok(calls);
        }
        let (name, after) = text::leading_name(rest);
        if name.is_empty() {
            let found = text::excerpt(rest);
            return refuse(format!("Expected a filter's name at “{found}”. A chain looks like “mirror fisheye(0.8)”."));
        }
        rest = text::trim(after);
        let mut arguments = Vec::new();
        if let Some(inside) = rest.strip_prefix('(') {
            (arguments, rest) = text::split_list(inside);
            let Some(after) = rest.strip_prefix(')') else {
                return refuse(format!("The bracket after “{}” is never closed. Add a “)”.", text::excerpt(name)));
            };
            rest = after;
        }
        if !name.eq_ignore_ascii_case("none") {
            calls.push(Call { name, arguments });
        }
        if calls.len() > MAX_FILTERS {
            return too_long();
        }
    }
}

impl Call<'_> {
    pub fn bind(&self, filter: &Rc<Filter>) -> Result<Stage> {
        let names: Vec<&str> = filter.params.iter().map(|param| param.name.as_str()).collect();
        let values = filter.params.iter().map(|param| param.default.clone()).collect();
        let mut stage = Stage { filter: filter.clone(), values, given: vec![None; names.len()] };
        let refuse = |problem: String| refuse(format!("In {}, {problem}", filter.name));
        let mut after_keyed_number = false;
        for argument in self.arguments.iter().filter(|argument| !text::trim(argument).is_empty()) {
            let (key, after) = text::leading_name(text::trim(argument));
            let keyed = text::trim(after).strip_prefix('=');
            let written = text::trim(keyed.unwrap_or(argument));
            if keyed.is_none() && after_keyed_number && argument.starts_with(|c: char| c.is_ascii_digit()) {
                return refuse("a comma splits a value. Write decimals with a point, and pairs with a space.".into());
            }
            after_keyed_number = keyed.is_some() && argument.ends_with(|c: char| c.is_ascii_digit());
            let index = match keyed {
                _ if names.is_empty() => return refuse("there is nothing to set. Leave the brackets out.".into()),
                Some(_) => match text::find(key, &names) {
                    Ok(index) => index,
                    Err(nearest) => {
                        let key = text::excerpt(key);
                        return refuse(format!("there is no parameter “{key}”. Did you mean “{nearest}”?"));
                    }
                },
                None => match stage.given.iter().position(Option::is_none) {
                    Some(index) => index,
                    None => return refuse(format!("there are too many values. It takes {}.", names.join(", "))),
                },
            };
            if stage.given[index].replace(written.into()).is_some() {
                return refuse(format!("“{}” is given twice.", names[index]));
            }
            match filter.params[index].value(written) {
                Ok(value) => stage.values[index] = value,
                Err(problem) => return refuse(problem),
            }
        }
        Ok(stage)
    }
}
