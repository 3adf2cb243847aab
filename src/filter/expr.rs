//! The arithmetic in a pass's size and repeat count.

use super::{Filter, Value, wgsl};
use crate::prelude::*;
use crate::text;

/// What an expression can read besides parameters, in the order that [`Expr::evaluate`] takes them.
const VARIABLES: [&str; 6] = ["width", "height", "drawn_width", "drawn_height", "age", "frame"];
const OPERATIONS: [&str; 14] =
    ["+", "-", "*", "/", "min", "max", "pow", "mod", "floor", "ceil", "round", "abs", "sqrt", "log2"];
const FIRST_FUNCTION: usize = 4;
const FIRST_UNARY: usize = 8;
const MAX_TOKENS: usize = 200;

#[derive(Clone, Copy)]
enum Step {
    Number(f32),
    Variable(usize),
    Param(usize),
    Apply(usize),
}

/// Steps for a stack machine.
pub struct Expr(Vec<Step>);

impl Expr {
    pub fn parse(written: &str, filter: &Filter) -> Result<Self, String> {
        let tokens: Vec<&str> = wgsl::tokens(written).map(|token| token.text).collect();
        let mut parser = Parser { tokens: &tokens, filter, steps: Vec::new() };
        if tokens.len() > MAX_TOKENS || parser.operators(0).is_none() || !parser.tokens.is_empty() {
            return Err(format!("“{}” is not arithmetic on numbers, sizes and parameters.", text::excerpt(written)));
        }
        Ok(Self(parser.steps))
    }

    pub fn evaluate(&self, variables: [f32; 6], values: &[Value]) -> f32 {
        let mut stack = Vec::new();
        for &step in &self.0 {
            let value = match step {
                Step::Number(number) => number,
                Step::Variable(index) => variables[index],
                Step::Param(index) => values[index].numbers[0],
                Step::Apply(operation) => {
                    let b: f32 = stack.pop().unwrap_or_default();
                    let a = if operation < FIRST_UNARY { stack.pop().unwrap_or_default() } else { b };
                    match operation {
                        0 => a + b,
                        1 => a - b,
                        2 => a * b,
                        3 => a / b,
                        4 => a.min(b),
                        5 => a.max(b),
                        6 => a.powf(b),
                        7 => a - b * (a / b).floor(),
                        8 => a.floor(),
                        9 => a.ceil(),
                        10 => (a + 0.5).floor(),
                        11 => a.abs(),
                        12 => a.sqrt(),
                        _ => a.log2(),
                    }
                }
            };
            stack.push(value);
        }
        stack.pop().unwrap_or_default()
    }
}

struct Parser<'a> {
    tokens: &'a [&'a str],
    filter: &'a Filter,
    steps: Vec<Step>,
}

fn index_of(token: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|name| *name == token)
}

impl<'a> Parser<'a> {
    /// The steps of `small_width` or `small_height`, for an earlier pass that states it.
    fn side_of_pass(&self, token: &str) -> Option<&'a [Step]> {
        let side = self.filter.passes.iter().find_map(|pass| match token.strip_prefix(pass.name.as_str())? {
            "_width" => pass.width.as_ref(),
            "_height" => pass.height.as_ref(),
            _ => None,
        });
        Some(&side?.0)
    }

    fn take(&mut self, wanted: &str) -> Option<()> {
        self.tokens = self.tokens.split_first().filter(|(first, _)| **first == wanted)?.1;
        Some(())
    }

    /// Level 0 is a sum, 1 a product, and 2 an operand.
    fn operators(&mut self, level: usize) -> Option<()> {
        if level == 2 {
            return self.operand();
        }
        self.operators(level + 1)?;
        while let Some(operation) = (level * 2..level * 2 + 2).find(|&index| self.take(OPERATIONS[index]).is_some()) {
            self.operators(level + 1)?;
            self.steps.push(Step::Apply(operation));
        }
        Some(())
    }

    fn operand(&mut self) -> Option<()> {
        let token = *self.tokens.split_off_first()?;
        let step = if token == "(" {
            self.operators(0)?;
            return self.take(")");
        } else if token == "-" {
            self.steps.push(Step::Number(0.0));
            self.operand()?;
            Step::Apply(1)
        } else if self.take("(").is_some() {
            let function = index_of(token, &OPERATIONS).filter(|&index| index >= FIRST_FUNCTION)?;
            self.operators(0)?;
            if function < FIRST_UNARY {
                self.take(",")?;
                self.operators(0)?;
            }
            self.take(")")?;
            Step::Apply(function)
        } else if let Some(index) = index_of(token, &VARIABLES) {
            Step::Variable(index)
        } else if let Some(index) = self.filter.params.iter().position(|param| param.name == token) {
            Step::Param(index)
        } else if let Some(side) = self.side_of_pass(token) {
            self.steps.extend_from_slice(side);
            return (self.steps.len() <= MAX_TOKENS).then_some(());
        } else {
            Step::Number(text::number(token)?)
        };
        self.steps.push(step);
        Some(())
    }
}
