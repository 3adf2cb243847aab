//! Keeps users' code from hanging the GPU.

use super::rewrite::{Rewrite, keyword, measure};
use crate::filter::{Filter, wgsl};
use crate::{Error, Result};
use std::collections::BTreeMap;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

/// Trips of all a filter's loops together, for one pixel of one pass.
pub const TRIPS: u32 = 20_000;
/// Passes that draw more than this many 720p frames' worth of pixels share that many budgets between them.
const FULL_PASSES: f32 = 8.0;
/// As many as two passes at their most repeats.
const MAX_PASS_FRAMES: f32 = 512.0;
/// Compilers inline every call, so functions that each call the last twice need no loop to run for ever.
const MAX_INLINED_TOKENS: f64 = 2_000_000.0;

/// WGSL has more spaces and line breaks than our tokens do, and a loop could hide behind one. Code that was copied from
/// a page has spaces that WGSL refuses.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = plainSpaces))]
pub fn plain_spaces(code: &str) -> String {
    let is_invisible = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}');
    code.replace(|c: char| is_invisible(c) && !matches!(c, '\n' | '\r' | '\t'), " ")
}

/// The filter with its loops cut off at the budget. Code with no loop gains nothing.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = guardLoops))]
pub fn guard(code: &str) -> Result<String> {
    let filter = Filter::parse("guarded", &plain_spaces(code))?;
    limit_inlining(&filter)?;
    let pass_trips = pass_trips(&filter)?;
    let Some(mut rewrite) = count_trips(&filter) else { return Ok(plain_spaces(code)) };
    // With no claim of few reads, it reads a texture, and so cannot multiply the budget of the filter before it.
    rewrite.undeclare(&["reads"]);
    Ok(rewrite.finish(&format!(
        "{}fn shade(uv: vec2f) -> vec4f {{ $left = {TRIPS}u; return $shade(uv); }}\n",
        counter(pass_trips)
    )))
}

/// A filter for a tiny picture that runs each pass's code as if on a 720p one, and draws what [`verdict`] reads.
/// Code with no loop needs none.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = loopTrial))]
pub fn trial(code: &str) -> Result<Option<String>> {
    let filter = Filter::parse("trial", &plain_spaces(code))?;
    let Some(mut rewrite) = count_trips(&filter) else { return Ok(None) };
    rewrite.undeclare(&["settle"]);
    // The passes themselves, which may be of any size, get no trips at all.
    let mut more = counter(0);
    if !filter.defines("resolution") && filter.params.iter().all(|param| param.name != "resolution") {
        more += "var<private> resolution = vec2f(1280.0, 720.0);\n";
    }
    more += "fn shade(uv: vec2f) -> vec4f {\n$line = 0u;\n";
    let pass_trips = pass_trips(&filter)?;
    for pass in filter.passes.iter().filter(|pass| pass.mesh.is_none()) {
        more += &format!("$left = {pass_trips}u; _ = shade_{}(uv);\n", pass.name);
    }
    more += &format!("$left = {TRIPS}u; _ = $shade(uv);\n");
    more += "return vec4f(vec3f((vec3u($line) >> vec3u(16u, 8u, 0u)) & vec3u(255u)) / 255.0, 1.0);\n}\n";
    Ok(Some(rewrite.finish(&more)))
}

/// Refuses the loop that ran out in the picture of a [`trial`], if one did.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = judgeTrial))]
pub fn verdict(rgba: &[u8]) -> Result<()> {
    let mut lines = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| u32::from_be_bytes([0, r, g, b]));
    let message = "This loop does not end, or not soon enough. A filter's loops may go round 20,000 times for each pixel, \
        and fewer in passes that repeat or are large.";
    lines.find(|&line| line > 0).map_or(Ok(()), |line| Err(Error::in_filter(line, message)))
}

/// A filter with the same controls and none of the code, to stand in for one that may not run yet.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = inertFilter))]
pub fn inert(code: &str) -> String {
    let is_harmless = |word: &str| !["pass", "settle", "reads"].iter().any(|other| word.eq_ignore_ascii_case(other));
    let lines = code.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let header: Vec<&str> = lines.filter(|line| keyword(line).is_some_and(is_harmless)).collect();
    let shade = "fn shade(uv: vec2f) -> vec4f { return source(uv); }\n";
    let whole = [shade, &header.join("\n")].concat();
    if Filter::parse("inert", &whole).is_ok() { whole } else { shade.into() }
}

/// The budget of a pixel in a pass, from how much the passes draw at 720p with the parameters at their defaults.
fn pass_trips(filter: &Filter) -> Result<u32> {
    let values: Vec<_> = filter.params.iter().map(|param| param.default.clone()).collect();
    let frames = |pass| measure(pass, &values, [1280.0, 720.0]).iter().product::<f32>() / (1280.0 * 720.0);
    let frames: f32 = filter.passes.iter().map(frames).sum();
    if frames > MAX_PASS_FRAMES {
        let line = filter.code.split('\n').position(|line| keyword(line).is_some_and(|word| word == "pass"));
        let message = "These passes draw over 512 pictures' worth of pixels in a frame. Make them smaller, or fewer.";
        return Err(Error::in_filter(line.unwrap_or(0) as u32 + 1, message));
    }
    Ok((TRIPS as f32 * FULL_PASSES / frames.max(FULL_PASSES)) as u32)
}

/// Once the budget is spent, every loop leaves at its next trip. The first to do so leaves its line.
fn counter(trips: u32) -> String {
    format!(
        "var<private> $left = {trips}u;\nvar<private> $line = 0u;
fn $spent(line: u32) -> bool {{ if $left == 0u {{ if $line == 0u {{ $line = line; }} return true; }} $left -= 1u; return false; }}\n"
    )
}

/// Starts each loop's body with a check of the budget, and renames `shade`. `None` if there is no loop.
fn count_trips(filter: &Filter) -> Option<Rewrite<'_>> {
    let mut rewrite = Rewrite::new(filter, "budget");
    let mut any = false;
    for item in &filter.items {
        let code = &filter.code[item.span.clone()];
        let tokens: Vec<_> = wgsl::tokens(code).collect();
        let body_after = |index: usize| tokens[index..].iter().find(|token| token.text == "{");
        let mut loops = false;
        for (index, token) in tokens.iter().enumerate() {
            if let ("for" | "while" | "loop", Some(body)) = (token.text, body_after(index)) {
                let check = format!(" if {}spent({}u) {{ break; }}", rewrite.prefix, item.line + token.line - 1);
                rewrite.insert(item.span.start + body.start + 1, check);
                loops = true;
            }
        }
        // A loop that only `return` could leave can now be left by `break`.
        let arrow = tokens.windows(2).position(|pair| (pair[0].text, pair[1].text) == ("-", ">"));
        if let (true, Some(arrow), [.., last, end]) = (loops, arrow, &tokens[..])
            && let Some(body) = body_after(0).filter(|body| last.text == "}" && body.start > tokens[arrow + 1].start)
        {
            let kind: String = wgsl::tokens(&code[tokens[arrow + 1].start + 1..body.start]).map(|t| t.text).collect();
            rewrite.insert(item.span.start + end.start, format!("return {kind}(); "));
        }
        any |= loops;
    }
    rewrite.rename(&["shade"]);
    any.then_some(rewrite)
}

fn limit_inlining(filter: &Filter) -> Result<()> {
    let index: BTreeMap<&str, usize> = filter.items.iter().map(|item| item.name.as_str()).zip(0..).collect();
    let mut sizes = Vec::new();
    let mut callers = vec![Vec::new(); filter.items.len()];
    let mut unknown_calls = vec![0; filter.items.len()];
    for (caller, item) in filter.items.iter().enumerate() {
        let tokens: Vec<&str> = wgsl::tokens(&filter.code[item.span.clone()]).map(|token| token.text).collect();
        sizes.push(tokens.len() as f64);
        for call in tokens.windows(3).filter(|call| call[0] != "fn" && call[2] == "(") {
            if let Some(&called) = index.get(call[1]) {
                callers[called].push(caller);
                unknown_calls[caller] += 1;
            }
        }
    }
    // From the leaves up. Functions that call themselves are never reached, and are the compiler's to refuse.
    let mut known: Vec<usize> = (0..sizes.len()).filter(|&item| unknown_calls[item] == 0).collect();
    while let Some(item) = known.pop() {
        if sizes[item] > MAX_INLINED_TOKENS {
            let message = "This function makes too many calls, counting the calls that those make. Use a loop.";
            return Err(Error::in_filter(filter.items[item].line, message));
        }
        for &caller in &callers[item] {
            sizes[caller] += sizes[item];
            unknown_calls[caller] -= 1;
            known.extend((unknown_calls[caller] == 0).then_some(caller));
        }
    }
    Ok(())
}
