//! The third stage: which items the solution needs.
//!
//! [`select`] follows names and keeps whatever it is unsure of. With the compiler at hand,
//! [`Findings`] then rules out what rustc calls dead, and the selection is made again.

mod dead;
mod idle_impls;
mod impls;
mod reach;
mod scopes;
mod templates;
mod uses;

use std::collections::BTreeSet;
use std::ops::Range;

pub(crate) use dead::Findings;
pub(crate) use idle_impls::IdleImpls;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Result;
use crate::project::{CrateId, SOLUTION};
use crate::sources::resolve::{Ambient, Resolver};
use crate::sources::{ItemId, Kind, Program};

/// How much to keep, from least to most.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub(crate) enum Keep {
    /// What the solution reaches by name.
    #[default]
    Reached,
    /// Also the impls for those types whose generic arguments only inference may reach.
    Inferable,
    /// Every item of every crate that was read.
    Everything,
}

/// The items to keep, and what was learnt about them on the way.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    live: FxHashSet<ItemId>,
    /// The names that each module uses without binding them.
    pub ambient: BTreeSet<(ItemId, String, Ambient)>,
    /// For each macro, the items in which it may be expanded.
    pub callers: FxHashMap<ItemId, BTreeSet<ItemId>>,
    /// The macros that libraries call by a bare name with no private `macro_rules!` behind it.
    pub bare_macros: BTreeSet<String>,
    /// The tokens of each macro that make only items that are not kept.
    pub unused_rules: FxHashMap<ItemId, Vec<Range<usize>>>,
    /// The crates left to the judge that are used.
    pub provided: BTreeSet<CrateId>,
    /// What each item keeps alive.
    needs: FxHashMap<ItemId, Vec<ItemId>>,
    /// The names of members that each item mentions.
    members: FxHashMap<ItemId, Vec<String>>,
}

/// Selects as much as `keep` says, short of the items that are `left_out`.
pub(crate) fn select(
    program: &Program<'_>,
    resolver: &Resolver,
    keep: Keep,
    left_out: &FxHashSet<ItemId>,
) -> Result<Selection> {
    reach::Reach::new(program, resolver, keep, left_out).run(reach::roots(program, keep))
}

/// Selects `roots` and what they need, for a paste. Its macros stay whole, as people read them.
pub(crate) fn select_for_paste(
    program: &Program<'_>,
    resolver: &Resolver,
    roots: impl IntoIterator<Item = ItemId>,
) -> Result<Selection> {
    let nothing = FxHashSet::default();
    let mut reach = reach::Reach::new(program, resolver, Keep::Reached, &nothing);
    let macros = program.ids().filter(|&id| matches!(program[id].kind, Kind::Macro { .. }));
    macros.for_each(|id| reach.keep_whole(id));
    reach.run(roots)
}

impl Selection {
    pub fn keeps(&self, id: ItemId) -> bool {
        self.live.contains(&id)
    }

    /// What `module` uses as `name` without binding it.
    pub fn ambient_as(&self, module: ItemId, name: &str) -> impl Iterator<Item = Ambient> {
        let later = self.ambient.range((module, name.to_owned(), Ambient::Crate(SOLUTION))..);
        later.take_while(move |it| it.0 == module && it.1 == name).map(|it| it.2)
    }

    /// The items that are kept for the sake of `id`, not counting methods that it calls.
    pub fn needs_of(&self, id: ItemId) -> &[ItemId] {
        self.needs.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn len(&self) -> usize {
        self.live.len()
    }

    /// The crates of which anything is kept, the solution first.
    pub fn crates(&self, program: &Program<'_>) -> Vec<CrateId> {
        program.roots.iter().filter(|&(_, &root)| self.keeps(root)).map(|(&id, _)| id).collect()
    }

    /// The items whose own tokens stand in the bundle.
    pub fn written<'a>(&'a self, program: &'a Program<'_>) -> impl Iterator<Item = ItemId> + 'a {
        let has_tokens = |&id: &ItemId| match &program[id].kind {
            Kind::Import(_) => false,
            Kind::Call(call) => !call.written_out,
            _ => true,
        };
        let kept = program.ids().filter(|&id| self.keeps(id));
        kept.filter(has_tokens).filter(|&id| program.kept_call(id).is_none())
    }
}
