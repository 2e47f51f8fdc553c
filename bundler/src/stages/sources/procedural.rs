//! What reading needs to know of procedural macros: which ones a crate defines, and the texts in
//! which the driver has replaced their calls. No stage runs one.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::outline::Outline;
use super::{Item, ItemId, Kind, Program, attribute};
use crate::base::text::{Edits, Text};
use crate::base::tokens::Source;
use crate::stages::project::CrateId;

/// How a procedural macro is called.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Flavour {
    /// `name!(...)`
    Function,
    /// `#[name]`
    Attribute,
    /// `#[derive(Name)]`
    Derive,
}

/// A function at the root of a procedural macro crate that defines a macro.
pub(crate) struct Entry {
    pub flavour: Flavour,
    /// The token of the function's name.
    pub function: usize,
    /// The token of the macro's name.
    pub name: usize,
    /// The attributes that a derive reads, and that mean nothing without it.
    pub helpers: Vec<String>,
}

impl Entry {
    /// The entry that `item` stands for, if it is a procedural macro.
    pub fn of(item: &Item) -> Option<Self> {
        Self::at(item.source(), item.span.tokens.start)
    }

    fn at(source: &Source, start: usize) -> Option<Self> {
        let (flavour, marker) =
            attribute::outer(source, start).find_map(|it| match it.name(source) {
                "proc_macro" => Some((Flavour::Function, it)),
                "proc_macro_attribute" => Some((Flavour::Attribute, it)),
                "proc_macro_derive" => Some((Flavour::Derive, it)),
                _ => None,
            })?;
        let mut rest = source.trees(marker.tokens.end..source.len());
        let function = rest.find(|&at| source.get(at) == "fn")? + 1;
        let mut entry = Self { flavour, function, name: function, helpers: Vec::new() };
        if flavour == Flavour::Derive {
            // The arguments are `Name, attributes(first, second)`.
            let mut parts = source.list(marker.arguments(source));
            entry.name = parts.next()?.start;
            let helpers = parts.flat_map(|part| source.list(source.inside(part.start + 1)));
            entry.helpers.extend(helpers.map(|it| source.name(it.start).to_owned()));
        }
        Some(entry)
    }
}

/// What is kept of an item of a procedural macro crate: its macros, and whatever may make one.
pub(super) fn reduced(source: &Source, item: Outline) -> Option<Outline> {
    let attributes = || attribute::outer(source, item.tokens.start);
    let start = attributes().last().map_or(item.tokens.start, |it| it.tokens.end);
    match item.kind {
        Kind::Value => match Entry::at(source, item.tokens.start) {
            Some(entry) => Some(Outline { kind: Kind::ProcMacro, name: Some(entry.name), ..item }),
            // Such a crate can export nothing else, so an attribute has to turn this into a macro.
            None => source.matches(start, &["pub", "fn"]).then_some(item),
        },
        Kind::Module => attributes().any(|it| it.name(source) == "macro_use").then_some(item),
        Kind::Use | Kind::ExternCrate(_) | Kind::Macro { .. } | Kind::Call(_) => Some(item),
        _ => None,
    }
}

/// Texts with calls of procedural macros, each with the text that has their output instead.
///
/// A text is a file or the expansion of a `macro_rules!`. It is known by its content and its
/// module, which together decide what its calls mean, and which are the same on every reading.
#[derive(Default)]
pub(crate) struct Expansions {
    texts: FxHashMap<u64, Arc<Text>>,
    hasher: RandomState,
    /// The names of the macros to which a `macro_rules!` passes its arguments. Such a macro has no
    /// input to run on until the calls of that `macro_rules!` are replaced by their expansions.
    pub awaited: BTreeSet<String>,
}

impl Expansions {
    /// Has later readings make `edits` to the text in which the item `id` is written.
    pub fn edit(&mut self, program: &Program<'_>, id: ItemId, edits: Edits) {
        let source = &program[id].span.source;
        let same_text = |&it: &ItemId| Arc::ptr_eq(&program[it].span.source, source);
        let outermost = &program[program.lineage(id).take_while(same_text).last().unwrap_or(id)];
        let key = self.key(program.route(outermost.module), source);
        self.texts.insert(key, source.text.edited(edits));
    }

    /// What to read in place of `source`, which lies in the module that `route` leads to.
    pub(super) fn get(&self, route: Route, source: &Source) -> Option<Arc<Text>> {
        self.texts.get(&self.key(route, source)).cloned()
    }

    /// Whether `tokens` name one of the [`Self::awaited`] macros.
    pub(super) fn is_awaited_in(&self, source: &Source, mut tokens: Range<usize>) -> bool {
        !self.awaited.is_empty() && tokens.any(|at| self.awaited.contains(source.name(at)))
    }

    pub(super) fn len(&self) -> usize {
        self.texts.len()
    }

    fn key(&self, route: Route, source: &Source) -> u64 {
        self.hasher.hash_one((route, &source.text.content))
    }
}

/// A hash of the path of a module. Unlike its `ItemId`, it is the same on every reading.
#[derive(Clone, Copy, Hash)]
pub(super) struct Route(u64);

impl Route {
    pub fn root(krate: CrateId) -> Self {
        Self(FxBuildHasher.hash_one(krate))
    }

    pub fn child(self, name: &str) -> Self {
        Self(FxBuildHasher.hash_one((self, name)))
    }
}

impl Program<'_> {
    pub(super) fn route(&self, module: ItemId) -> Route {
        let item = &self[module];
        item.name().map_or(Route::root(item.krate), |name| self.route(item.module).child(name))
    }
}
