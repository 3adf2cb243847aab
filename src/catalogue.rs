//! The filters that a chain can name.

use crate::chain::{self, Stage};
use crate::filter::Filter;
use crate::prelude::*;
use crate::{Error, Result, text};
use alloc::rc::Rc;

#[derive(Default)]
pub struct Catalogue {
    /// A browser knows every name at once, and fetches the code when a chain needs it.
    entries: Vec<(String, Option<Rc<Filter>>)>,
}

impl Catalogue {
    /// Every file in `shaders/`.
    #[cfg(feature = "native")]
    pub fn built_in() -> Result<Self> {
        let mut catalogue = Self::default();
        for (name, code) in include!(concat!(env!("OUT_DIR"), "/built_in.rs")) {
            let named = |error: Error| Error::new(error.code, format!("{name}.wgsl: {error}"));
            catalogue.insert(Rc::new(Filter::parse(name, code).map_err(named)?));
        }
        Ok(catalogue)
    }

    pub fn with_names(names: &str) -> Self {
        Self { entries: text::words(names).into_iter().map(|name| (name.into(), None)).collect() }
    }

    /// Adds a filter, in place of any with the same name.
    pub fn insert(&mut self, filter: Rc<Filter>) {
        match self.index_of(&filter.name) {
            Ok(index) => self.entries[index].1 = Some(filter),
            Err(_) => self.entries.push((filter.name.clone(), Some(filter))),
        }
    }

    pub fn filters(&self) -> impl Iterator<Item = &Rc<Filter>> {
        self.entries.iter().filter_map(|(_, filter)| filter.as_ref())
    }

    pub fn get(&self, name: &str) -> Result<&Rc<Filter>> {
        let unloaded = || Error::new("network", format!("The filter “{name}” did not load. Check the connection."));
        self.entries[self.index_of(name)?].1.as_ref().ok_or_else(unloaded)
    }

    /// The filters in `chain` whose code has yet to be inserted.
    pub fn missing(&self, chain: &str) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for call in chain::parse(chain)? {
            if let (name, None) = &self.entries[self.index_of(call.name)?] {
                names.push(name.clone());
            }
        }
        Ok(names)
    }

    pub fn resolve(&self, chain: &str) -> Result<Vec<Stage>> {
        let mut stages = Vec::new();
        for call in chain::parse(chain)? {
            stages.push(call.bind(self.get(call.name)?)?);
        }
        Ok(stages)
    }

    fn index_of(&self, name: &str) -> Result<usize> {
        let names: Vec<&str> = self.entries.iter().map(|(name, _)| name.as_str()).collect();
        text::find(name, &names).map_err(|nearest| {
            Error::new("chain", format!("There is no filter “{}”. Did you mean “{nearest}”?", text::excerpt(name)))
        })
    }
}
