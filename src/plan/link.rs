//! Gives each stage its own names, and gathers the declarations that one pass needs into a module.

use super::{Pass, Resource, glue};
use crate::filter::{Filter, wgsl};
use crate::prelude::*;

const HELPERS: &str = include_str!(concat!(env!("OUT_DIR"), "/helpers.wgsl"));

/// A top-level declaration.
#[derive(Default)]
pub struct Symbol {
    pub name: String,
    /// The stage whose name this is. Without one, it is there for all.
    pub stage: Option<usize>,
    pub code: String,
    /// Its line in a filter's file. Only such code is renamed: the engine's is written with its final names.
    pub line: Option<u32>,
    /// A statement that must run before it is read.
    pub setup: String,
    pub resource: Option<Resource>,
}

pub fn scoped(name: &str, stage: usize) -> String {
    format!("{name}_fh{stage}")
}

pub struct Linker {
    symbols: Vec<Symbol>,
    keep_unused: bool,
}

impl Linker {
    pub fn new(keep_unused: bool) -> Self {
        let mut linker = Linker { symbols: Vec::new(), keep_unused };
        for item in wgsl::items(HELPERS).unwrap_or_default() {
            linker.add(Symbol { name: item.name, code: HELPERS[item.span].into(), ..Symbol::default() });
        }
        glue::declare_built_ins(&mut linker);
        linker
    }

    pub fn add(&mut self, symbol: Symbol) {
        self.symbols.push(symbol);
    }

    pub fn add_filter(&mut self, stage: usize, filter: &Filter) {
        for item in &filter.items {
            let (name, code) = (item.name.clone(), filter.code[item.span.clone()].into());
            self.add(Symbol { name, code, stage: Some(stage), line: Some(item.line), ..Symbol::default() });
        }
    }

    fn find(&self, name: &str, stage: Option<usize>) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.stage == stage && symbol.name == name)
    }

    fn find_by_final_name(&self, name: &str) -> Option<usize> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match stem.strip_suffix("_fh") {
            Some(local) => self.find(local, Some(name[stem.len()..].parse().ok()?)),
            None => self.find(name, None),
        }
    }

    /// Appends `code` with its final names, and notes the symbols that it needs.
    fn emit(&self, code: &str, written_in: Option<usize>, out: &mut String, needed: &mut Vec<usize>) {
        let mut copied = 0;
        for token in wgsl::references(code) {
            let own = written_in.and_then(|stage| Some((stage, self.find(token.text, Some(stage))?)));
            if let Some((stage, _)) = own {
                *out += &code[copied..token.start];
                *out += &scoped(token.text, stage);
                copied = token.start + token.text.len();
            }
            let symbol = own.map(|(_, index)| index).or_else(|| self.find_by_final_name(token.text));
            needed.extend(symbol.filter(|index| !needed.contains(index)));
        }
        *out += &code[copied..];
        out.push('\n');
    }

    /// The pass of a fragment shader's body, or of a mesh's entry points, and the common names that it uses.
    pub fn link(&self, entries: &str) -> (Pass, Vec<&str>) {
        let mut pass = Pass { code: glue::DIRECTIVES.into(), ..Pass::default() };
        let mut needed: Vec<usize> =
            (0..self.symbols.len()).filter(|&index| self.keep_unused && self.symbols[index].line.is_some()).collect();
        self.emit(entries, None, &mut String::new(), &mut needed);
        let (mut setup, mut common) = (String::new(), Vec::new());
        let (mut next, mut line) = (0, 2);
        while let Some(symbol) = needed.get(next).map(|&index| &self.symbols[index]) {
            next += 1;
            pass.line_map.push((line, symbol.line));
            line += 1 + symbol.code.bytes().filter(|&byte| byte == b'\n').count() as u32;
            if let Some(resource) = symbol.resource {
                pass.code += &glue::binding(pass.resources.len());
                pass.resources.push(resource);
            }
            self.emit(&symbol.code, symbol.line.and(symbol.stage), &mut pass.code, &mut needed);
            setup += &symbol.setup;
            if symbol.stage.is_none() {
                common.push(symbol.name.as_str());
            }
        }
        pass.line_map.push((line, None));
        let is_mesh = entries.starts_with("@vertex");
        let forks = ["if", "for", "while", "loop", "switch", "discard", "&", "|"];
        pass.branches = is_mesh || wgsl::tokens(&pass.code).any(|token| forks.contains(&token.text));
        pass.code += &if is_mesh { glue::setup(&setup) + entries } else { glue::screen_entries(&setup, entries) };
        (pass, common)
    }
}
