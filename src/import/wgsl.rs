//! Has naga translate a module, and makes a filter file of the result.

use super::module::{HOST, Line, Module};
use super::{Translation, glsl};
use crate::filter::wgsl;
use crate::plan::uniforms::BUILT_INS;
use crate::{Error, Result};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use std::collections::{BTreeMap, BTreeSet};

/// naga nests each `else if`, and the spaces count towards a filter's size.
const MAX_INDENT: usize = 32;

/// Whether the engine has a use for this name.
fn is_reserved(name: &str) -> bool {
    BUILT_INS.iter().any(|(built_in, ..)| *built_in == name)
        || matches!(name, "source" | "shade" | "iteration")
        || name.starts_with("fh")
        || name.contains("_fh")
}

/// Whether a parameter or a pass can have this name, and hide nothing that the translation needs.
pub fn is_free(name: &str) -> bool {
    use naga::keywords::wgsl::BUILTIN_IDENTIFIERS;
    let ours = ["shade_", "buffer_", "picture_levels", "own_"].iter().any(|start| name.starts_with(start));
    // The linker renames parameters, so only the words that WGSL really uses are in the way.
    let keywords = "alias break case const continue continuing default diagnostic discard else enable false fn for if \
        let loop override private function requires return struct switch true var while bitcast";
    let in_use = BUILTIN_IDENTIFIERS.contains(&name) || keywords.split_whitespace().any(|keyword| keyword == name);
    wgsl::is_name(name) && !ours && !in_use && !is_reserved(name)
}

/// `header` holds the filter's declarations, without `//!`, and the lines that they came from.
pub fn translate(module: &Module, header: &[Line], lesson: &str) -> Result<Translation> {
    let (code, mut function_lines) = compile(&module.lines()?)?;
    let mut filter = Translation::default();
    for (line, declaration) in header {
        filter.push(&format!("//! {}", declaration.replace(char::is_control, " ")), *line);
    }
    if let Some(reads) = module.source_reads() {
        filter.push(&format!("//! reads: {reads}"), 0);
    }
    for line in lesson.lines() {
        filter.push(format!("// {}", line.replace(char::is_control, " ")).trim_end(), 0);
    }
    let taken: BTreeSet<&str> = wgsl::tokens(&code).map(|token| token.text).collect();
    for item in wgsl::items(&code)? {
        let text = &code[item.span];
        let line = if text.starts_with("fn ") { function_lines.next().unwrap_or(0) } else { 0 };
        if item.name.strip_suffix(HOST).and_then(|name| module.is_stub(name)) != Some(true) {
            let gap = if text.contains('\n') || filter.wgsl.ends_with("}\n") { "\n" } else { "" };
            let gap =
                if filter.wgsl.lines().next_back().is_some_and(|last| last.starts_with("//")) { "\n" } else { gap };
            filter.push(&[gap, &with_final_names(&without_copies(text), module, &taken)].concat(), line);
        }
    }
    Ok(filter)
}

/// Gives the engine's names back, and moves the author's out of their way.
fn with_final_names(code: &str, module: &Module, taken: &BTreeSet<&str>) -> String {
    renamed(code, |name| {
        let host = name.strip_suffix(HOST).filter(|name| module.is_stub(name).is_some());
        let in_the_way = is_reserved(name) || module.is_stub(name).is_some();
        let mut others = (1..).map(|count| format!("own_{name}{}", "_".repeat(count)));
        host.map(String::from).or_else(|| in_the_way.then(|| others.find(|other| !taken.contains(&**other)))?)
    })
}

/// The WGSL, and the author's line for each of its functions in turn.
fn compile(lines: &[&Line]) -> Result<(String, impl Iterator<Item = u32> + use<>)> {
    let (mut glsl, mut starts) = (String::from("#version 450\n"), Vec::new());
    for (line, code) in lines {
        starts.push((glsl.len(), *line));
        glsl.extend([code, "\n"]);
        if glsl.len() > glsl::MAX_BYTES {
            return Err(glsl::too_long(*line));
        }
    }
    glsl += "void main() {}";
    let line_of = |span: naga::Span| {
        let count = starts.partition_point(|(start, _)| *start <= span.to_range().map_or(0, |range| range.start));
        starts[..count].last().map_or(0, |(_, line)| *line)
    };
    let refuse = |span: naga::Span, error: &dyn std::error::Error| {
        let causes: Vec<String> =
            std::iter::successors(Some(error), |error| error.source()).map(|cause| cause.to_string()).collect();
        Error::in_filter(line_of(span).max(1), format!("This cannot be translated: {}", causes.join(": ")))
    };
    let mut parsed =
        naga::front::glsl::Frontend::default().parse(&naga::ShaderStage::Fragment.into(), &glsl).map_err(|all| {
            all.errors
                .first()
                .map_or_else(|| refuse(naga::Span::UNDEFINED, &all), |first| refuse(first.meta, &first.kind))
        })?;
    // The empty `main` that naga insists on is the last function.
    parsed.entry_points.clear();
    let mut functions: Vec<_> = parsed.functions.drain().collect();
    functions.pop();
    for (_, function, span) in functions {
        parsed.functions.append(function, span);
    }
    restore_names(&mut parsed);
    unpad_members(&mut parsed);
    parsed.functions.iter_mut().for_each(|(_, function)| flatten(&mut function.body));
    let info = Validator::new(ValidationFlags::all() - ValidationFlags::CONTROL_FLOW_UNIFORMITY, Capabilities::all())
        .validate(&parsed)
        .map_err(|error| {
            refuse(error.spans().last().map_or(naga::Span::UNDEFINED, |(span, _)| *span), error.as_inner())
        })?;
    let code = naga::back::wgsl::write_string(&parsed, &info, naga::back::wgsl::WriterFlags::empty())
        .map_err(|error| refuse(naga::Span::UNDEFINED, &error))?;
    let function_lines: Vec<u32> =
        parsed.functions.iter().map(|(handle, _)| line_of(parsed.functions.get_span(handle))).collect();
    Ok((code, function_lines.into_iter()))
}

/// naga puts a block inside every branch and loop, which would use up WGSL's levels of braces twice as fast.
fn flatten(block: &mut naga::Block) {
    use naga::Statement::{Block, If, Loop, Switch};
    for (mut statement, span) in std::mem::take(block).span_into_iter() {
        match &mut statement {
            Block(inner) | Loop { body: inner, .. } => flatten(inner),
            If { accept, reject, .. } => [accept, reject].into_iter().for_each(flatten),
            Switch { cases, .. } => cases.iter_mut().for_each(|case| flatten(&mut case.body)),
            _ => {}
        }
        match statement {
            Block(inner) => block.extend_block(inner),
            other => block.push(other, span),
        }
    }
}

/// naga pads the arrays in a struct as if for a buffer, which makes them another type than all other arrays.
fn unpad_members(module: &mut naga::Module) {
    let shape = |ty: &naga::Type| match ty.inner {
        naga::TypeInner::Array { base, size, .. } => Some((base, size)),
        _ => None,
    };
    let types: Vec<_> = module.types.iter().map(|(handle, ty)| (handle, ty.clone())).collect();
    for (handle, mut ty) in types.clone() {
        let naga::TypeInner::Struct { members, .. } = &mut ty.inner else { continue };
        for member in members {
            let wanted = shape(&module.types[member.ty]);
            let first = types.iter().find(|(_, other)| wanted.is_some() && shape(other) == wanted);
            member.ty = first.map_or(member.ty, |(first, _)| *first);
        }
        if module.types.get(&ty).is_none() {
            module.types.replace(handle, ty);
        }
    }
}

/// naga copies every variable that it reads, as in `let _e1 = x;`. A copy that only the next statement needs is left
/// out, which halves the code and makes it readable.
fn without_copies(code: &str) -> String {
    let lines: Vec<&str> = code.lines().collect();
    let mut last_use = BTreeMap::new();
    last_use.extend(wgsl::tokens(code).map(|token| (token.text, token.line as usize - 1)));
    fn copy(line: &str) -> Option<(&str, &str)> {
        let (name, read) = line.trim_start().strip_prefix("let ")?.strip_suffix(';')?.split_once(" = ")?;
        (!read.replace("(*", "").contains('(')).then_some((name, read))
    }
    let (mut kept, mut copies, mut next_statement) = (Vec::new(), BTreeMap::<&str, String>::new(), 0);
    let inlined = |text: &str, copies: &BTreeMap<&str, String>| renamed(text, |name| copies.get(name).cloned());
    for (index, line) in lines.iter().enumerate() {
        if next_statement < index {
            next_statement = (index..lines.len()).find(|&later| copy(lines[later]).is_none()).unwrap_or(index);
        }
        match copy(line) {
            Some((name, read)) if last_use.get(name).is_some_and(|&last| last <= next_statement) => {
                drop(copies.insert(name, inlined(read, &copies)))
            }
            _ => {
                kept.push(inlined(&line[(line.len() - line.trim_start().len()).saturating_sub(MAX_INDENT)..], &copies))
            }
        }
    }
    kept.join("\n")
}

fn renamed(code: &str, new_name: impl Fn(&str) -> Option<String>) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for token in wgsl::references(code) {
        if let Some(name) = new_name(token.text) {
            result.extend([&code[copied..token.start], &name]);
            copied = token.start + token.text.len();
        }
    }
    result + &code[copied..]
}

/// Takes off the numbers that made names unique. naga's writer adds its own only where they are needed.
fn restore_names(module: &mut naga::Module) {
    let restore = |name: &mut Option<String>| {
        let numbered = name.as_ref().and_then(|name| name.rsplit_once('_'));
        if let Some((written, _)) = numbered.filter(|(_, number)| number.parse::<usize>().is_ok()) {
            *name = Some(written.into());
        }
    };
    module.global_variables.iter_mut().for_each(|(_, global)| restore(&mut global.name));
    for (_, function) in module.functions.iter_mut() {
        restore(&mut function.name);
        function.arguments.iter_mut().for_each(|argument| restore(&mut argument.name));
        function.local_variables.iter_mut().for_each(|(_, local)| restore(&mut local.name));
    }
}
