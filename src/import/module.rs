//! The GLSL that naga is given: the rewritten shaders and our glue, as named declarations.
//!
//! Only what a pass reaches is kept, in an order where nothing is used before it is declared.

use super::glsl::{token, types::Type};
use crate::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};

/// Marks a name that the filter format defines, so that it comes through naga unchanged.
pub const HOST: &str = "_fhost";
const MAX_CALL_DEPTH: usize = 200;

/// A line of the author's text, or 0 for our own code, and the code that stands for it.
pub type Line = (u32, String);

#[derive(Default)]
pub struct Unit {
    pub code: Vec<Line>,
    /// For a global, what sets it. `shade` may be called several times for a pixel, and each call starts afresh.
    pub setup: Vec<Line>,
    /// It only stands in for something that the engine defines.
    pub stub: bool,
}

#[derive(Default)]
pub struct Module {
    units: Vec<Unit>,
    by_name: BTreeMap<String, usize>,
    functions: BTreeMap<String, String>,
    names_made: usize,
    entries: Vec<usize>,
    /// The names of globals that all shaders share: the size of the pass, the pixel from the bottom left, the same from
    /// 0 to 1, how far apart neighbouring pixels are, and whether `discard` ran.
    pub render_size: String,
    pub frag_coord: String,
    pub frag_uv: String,
    pub pixel_step: String,
    pub discarded: String,
    /// Each sampler's name for each of its operations.
    pub samplers: Vec<Vec<String>>,
}

pub fn host(name: &str) -> String {
    [name, HOST].concat()
}

fn words(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().flat_map(|(_, code)| code.split(|c| !token::in_word(c)))
}

impl Module {
    pub fn new() -> Self {
        let mut module = Self::default();
        for (ty, names) in [
            ("float", &["time", "delta"][..]),
            ("int", &["frame", "pressed"]),
            ("vec2", &["resolution"]),
            ("vec4", &["drag", "date"]),
        ] {
            names.iter().for_each(|name| drop(module.host_value(ty, name)));
        }
        module.host_function("source", "vec2 uv");
        let [size, coord, uv] = ["render_size", "frag_coord", "frag_uv"].map(|name| module.variable("vec2", name));
        module.pixel_step = module.global(
            "pixel_step",
            &super::glsl::types::vec(2),
            &format!("vec2(dFdx({coord}.x), dFdy({coord}.y))"),
        );
        module.discarded = module.global("discarded", &super::glsl::types::BOOL, "false");
        Self { render_size: size, frag_coord: coord, frag_uv: uv, ..module }
    }

    /// A name that nothing else has. Its number is taken off again after naga has read it.
    pub fn fresh(&mut self, written: &str) -> String {
        self.names_made += 1;
        format!("{written}_{}", self.names_made)
    }

    pub fn add(&mut self, name: &str, unit: Unit) {
        self.by_name.insert(name.into(), self.units.len());
        self.units.push(unit);
    }

    /// A global that nothing sets by itself.
    pub fn variable(&mut self, ty: &str, written: &str) -> String {
        let name = self.fresh(written);
        self.add(&name, Unit { code: vec![(0, format!("{ty} {name};"))], ..Unit::default() });
        name
    }

    pub fn global(&mut self, written: &str, ty: &Type, value: &str) -> String {
        let name = self.variable(&ty.code(), written);
        self.units[self.by_name[&name]].setup.push((0, format!("{name} = {value};")));
        name
    }

    /// Adds a function of our own, unless the same one is there already, and gives its name.
    pub fn function(&mut self, result: &str, written: &str, params: &str, body: &str) -> String {
        let key = format!("{result}({params}) {body}");
        if !self.functions.contains_key(&key) {
            let name = self.fresh(written);
            self.define(result, &name, params, body);
            self.functions.insert(key.clone(), name);
        }
        self.functions[&key].clone()
    }

    pub fn define(&mut self, result: &str, name: &str, params: &str, body: &str) {
        self.add(name, Unit { code: vec![(0, format!("{result} {name}({params}) {{ {body} }}"))], ..Unit::default() });
    }

    pub fn host_value(&mut self, ty: &str, name: &str) -> String {
        self.stub(name, format!("{ty} {};", host(name)))
    }

    pub fn host_function(&mut self, name: &str, params: &str) -> String {
        self.stub(name, format!("vec4 {}({params}) {{ return vec4(0.0); }}", host(name)))
    }

    fn stub(&mut self, name: &str, code: String) -> String {
        self.add(&host(name), Unit { code: vec![(0, code)], stub: true, ..Unit::default() });
        host(name)
    }

    /// Adds `shade` or `shade_…`, for a pass of this size. `start` runs before the globals are set, and `body` after.
    pub fn entry(&mut self, name: &str, size: &str, start: &str, body: &str) -> Result<()> {
        let Self { render_size, frag_coord, frag_uv, .. } = &*self;
        // Shaders compare and hash their coordinates, so a pixel's centre has to be exact.
        let head = format!(
            "vec4 {}(vec2 uv) {{ {render_size} = {size}; vec2 at = vec2(uv.x, 1.0 - uv.y) * {render_size}; \
             vec2 centre = floor(at) + 0.5; {frag_coord} = mix(at, centre, lessThan(abs(at - centre), vec2(0.01))); \
             {frag_uv} = {frag_coord} / {render_size}; {start}",
            host(name)
        );
        let body = vec![(0, format!("{body} }}"))];
        let mut reached = self.reach(&body)?;
        reached.sort_unstable();
        let setup = reached.into_iter().flat_map(|index| self.units[index].setup.clone());
        let code = [(0, head)].into_iter().chain(setup).chain(body).collect();
        self.entries.push(self.units.len());
        self.add(&host(name), Unit { code, ..Unit::default() });
        Ok(())
    }

    /// The units that some code needs, each after those that it needs itself.
    fn reach(&self, code: &[Line]) -> Result<Vec<usize>> {
        let (mut order, mut done) = (Vec::new(), BTreeSet::new());
        for index in self.mentioned(code) {
            self.visit(index, &mut Vec::new(), &mut done, &mut order)?;
        }
        Ok(order)
    }

    fn mentioned<'a>(&'a self, code: &'a [Line]) -> impl Iterator<Item = usize> + 'a {
        words(code).filter_map(|word| self.by_name.get(word).copied())
    }

    fn visit(
        &self,
        index: usize,
        path: &mut Vec<usize>,
        done: &mut BTreeSet<usize>,
        order: &mut Vec<usize>,
    ) -> Result<()> {
        let unit = &self.units[index];
        if path.contains(&index) || path.len() > MAX_CALL_DEPTH {
            let line = path.iter().map(|&index| self.units[index].code[0].0).rfind(|&line| line > 0);
            return Err(Error::in_filter(
                line.unwrap_or(1),
                "GLSL does not let a function call itself, or nest so deep.",
            ));
        }
        if !done.insert(index) {
            return Ok(());
        }
        path.push(index);
        // A unit names itself once, where it is declared.
        let mut mentions: Vec<usize> = self.mentioned(&unit.code).collect();
        if let Some(own) = mentions.iter().position(|&other| other == index) {
            mentions.remove(own);
        }
        mentions.extend(self.mentioned(&unit.setup).filter(|&other| other != index));
        mentions.into_iter().try_for_each(|other| self.visit(other, path, done, order))?;
        path.pop();
        order.push(index);
        Ok(())
    }

    /// Whether this code leads to a use of `name`.
    pub fn leads_to(&self, code: &str, name: &str) -> bool {
        let reached = self.reach(&[(0, code.into())]).unwrap_or_default();
        self.by_name.get(name).is_some_and(|index| reached.contains(index))
    }

    /// Whether any pass uses one of the engine's names.
    pub fn uses(&self, name: &str) -> bool {
        self.by_name.get(&host(name)).is_some_and(|index| self.order().unwrap_or_default().contains(index))
    }

    fn order(&self) -> Result<Vec<usize>> {
        let (mut order, mut done) = (Vec::new(), BTreeSet::new());
        self.entries.iter().try_for_each(|&entry| self.visit(entry, &mut Vec::new(), &mut done, &mut order))?;
        Ok(order)
    }

    /// How often all passes call `source` for a pixel, unless that depends on a loop.
    pub fn source_reads(&self) -> Option<u32> {
        let mut reads = vec![0u32; self.units.len()];
        let source = self.by_name[&host("source")];
        for index in self.order().ok()? {
            let code = &self.units[index].code;
            let calls = self.mentioned(code).map(|other| reads[other]).fold(0, u32::saturating_add);
            if calls > 0 && words(code).any(|word| word == "for") {
                return None;
            }
            reads[index] = calls.max((index == source).into());
        }
        Some(self.entries.iter().map(|&entry| reads[entry]).fold(0, u32::saturating_add)).filter(|&all| all <= 1000)
    }

    pub fn lines(&self) -> Result<Vec<&Line>> {
        Ok(self.order()?.into_iter().flat_map(|index| &self.units[index].code).collect())
    }

    /// For one of the names in the finished filter that are not ours to choose, whether the engine defines it.
    pub fn is_stub(&self, name: &str) -> Option<bool> {
        self.by_name.get(&host(name)).map(|&index| self.units[index].stub)
    }
}
