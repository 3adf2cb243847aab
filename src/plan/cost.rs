//! Decides where fusing stops paying. Costs are per pixel, in texture reads.

use super::glue::{self, Clamp};
use super::link;
use crate::filter::{Filter, MAX_TEXTURES, wgsl};
use crate::prelude::*;

/// Writing a texture and reading it again.
const CUT_COST: f32 = 2.0;
const UNDECLARED_READS: f32 = 32.0;
const TOKENS_PER_READ: f32 = 200.0;
const GUESSED_LOOP_TRIPS: f32 = 4.0;
/// Compilers inline every call, and take seconds over much more than this.
const MAX_INLINED_TOKENS: f32 = 20_000.0;

/// The picture so far, as code that has not been drawn yet.
pub struct Pending {
    /// A WGSL expression of `uv`.
    pub colour: String,
    pub input_reads: f32,
    cost: f32,
    inlined_tokens: f32,
    textures: usize,
    uses_derivatives: bool,
}

/// What a function of a filter does, with all that it calls.
#[derive(Default)]
struct Survey {
    tokens: f32,
    source_calls: f32,
    /// Those that are `source(uv)`, with `uv` as `shade` was given it.
    calls_in_place: f32,
    texture_calls: f32,
    loops: bool,
    derivatives: bool,
}

impl Survey {
    fn of(filter: &Filter, function: &str) -> Self {
        let mut survey = Survey::default();
        let mut names = vec![function];
        let mut next = 0;
        while let Some(&name) = names.get(next) {
            next += 1;
            let Some(item) = filter.items.iter().find(|item| item.name == name) else { continue };
            let (mut last, mut has_given_uv) = ([""; 4], false);
            for token in wgsl::tokens(&filter.code[item.span.clone()]).map(|token| token.text) {
                last = [last[1], last[2], last[3], token];
                match last {
                    ["fn", "shade", "(", "uv"] => has_given_uv = true,
                    [.., "let" | "var" | "const" | ">", "uv"] => has_given_uv = false,
                    ["source", "(", "uv", ")"] => survey.calls_in_place += f32::from(has_given_uv),
                    _ => {}
                }
                survey.tokens += 1.0;
                survey.source_calls += f32::from(token == "source");
                survey.texture_calls += f32::from(filter.passes.iter().any(|pass| pass.name == token));
                survey.loops |= matches!(token, "for" | "while" | "loop");
                survey.derivatives |= ["dpdx", "dpdy", "fwidth"].iter().any(|name| token.starts_with(name));
                if filter.defines(token) && !names.contains(&token) {
                    names.push(token);
                }
            }
        }
        survey
    }

    fn of_whole(filter: &Filter) -> Self {
        let mut whole = Self::of(filter, "shade");
        for pass in &filter.passes {
            let part = Self::of(filter, &format!("shade_{}", pass.name));
            whole.source_calls += part.source_calls;
            whole.derivatives |= part.derivatives;
        }
        whole
    }
}

impl Pending {
    pub fn input() -> Self {
        Self { input_reads: 1.0, ..Self::texture(glue::INPUT.into()) }
    }

    pub fn texture(colour: String) -> Self {
        Self { colour, input_reads: 0.0, cost: 1.0, inlined_tokens: 0.0, textures: 1, uses_derivatives: false }
    }

    fn is_texture(&self) -> bool {
        self.inlined_tokens == 0.0
    }

    pub fn clamp_for(&self, filter: &Filter) -> Clamp {
        let next = Survey::of(filter, "shade");
        if filter.passes.is_empty() && next.calls_in_place == next.source_calls {
            Clamp::Needless
        } else if self.is_texture() {
            Clamp::ToFrame
        } else {
            Clamp::ToEdgePixels
        }
    }

    pub fn should_cut_before(&self, filter: &Filter) -> bool {
        let next = Survey::of_whole(filter);
        let reads = filter.reads.unwrap_or(UNDECLARED_READS);
        // Fused, the reads cost `reads × cost`. Cut, they cost `cost + CUT_COST + reads`.
        !self.is_texture()
            && (reads * self.cost > self.cost + CUT_COST + reads
                || self.uses_derivatives
                || next.derivatives
                || self.inlined_tokens * next.source_calls > MAX_INLINED_TOKENS
                || self.textures + filter.textures() > MAX_TEXTURES + 1)
    }

    /// Adds a filter. Returns how often its declared passes read the input, if it is they that do.
    pub fn advance(&mut self, stage: usize, filter: &Filter) -> f32 {
        let shade = Survey::of(filter, "shade");
        let all_reads = filter.reads.unwrap_or(UNDECLARED_READS);
        let trips = if shade.loops { GUESSED_LOOP_TRIPS } else { 1.0 };
        let reads = if filter.passes.is_empty() { all_reads } else { all_reads.min(shade.source_calls * trips) };
        let own_reads = shade.texture_calls.max(f32::from(filter.textures() > 0));
        let drawn_input_reads = self.input_reads * (all_reads - reads);
        *self = Pending {
            colour: format!("saturate({}(uv))", link::scoped("shade", stage)),
            input_reads: self.input_reads * reads,
            cost: reads * self.cost + (own_reads + shade.tokens / TOKENS_PER_READ) * trips,
            inlined_tokens: shade.tokens + shade.source_calls * self.inlined_tokens,
            textures: filter.textures() + if shade.source_calls > 0.0 { self.textures } else { 0 },
            uses_derivatives: shade.derivatives,
        };
        drawn_input_reads
    }
}
