//! The fourth stage: which items the solution needs.
//!
//! [`select`] follows names from the solution, and keeps whatever it is unsure of. If the compiler
//! may be used, [`Findings`] then collects what rustc reports as dead code, and the selection is
//! made again without that.

mod bodies;
mod dead;
mod idle_impls;
mod reach;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub(crate) use bodies::{Body, bodies};
pub(crate) use dead::Findings;
pub(crate) use idle_impls::IdleImpls;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::error::Result;
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::resolve::{Ambient, Found, Resolver};
use crate::stages::sources::path::Path;
use crate::stages::sources::{ItemId, Kind, Program};

/// How much to keep, from least to most.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Keep {
    /// What the solution reaches by name.
    #[default]
    Reached,
    /// Also a trait's impl whose header has a generic argument that nothing names, as `Marker` in
    /// `impl Trait for Type<Marker>`. Type inference may still select such an impl.
    ///
    /// A dependency or an exported macro that has a namesake in the crate then goes by its path,
    /// as an import of it might clash.
    Inferable,
    /// Every item of every crate that was read.
    Everything,
}

/// The items to keep, and what was learnt about them on the way.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    live: FxHashSet<ItemId>,
    /// The dependencies and exported macros that each module names without an import, each with
    /// that name. Linking has to import them.
    pub ambient: BTreeSet<(ItemId, String, Ambient)>,
    /// The tokens of items at which such a name is to be replaced by its path, with no import.
    pub spelled_out: BTreeMap<(ItemId, usize), Ambient>,
    /// For each macro, the items in which it may be expanded.
    pub callers: FxHashMap<ItemId, BTreeSet<ItemId>>,
    /// The names of the macros that libraries call with no path, such as `println`, unless the
    /// library has a private `macro_rules!` for the name. A macro of the solution could shadow
    /// these.
    pub bare_macros: BTreeSet<String>,
    /// For each macro, the parts of its rules that generate only items that are not kept.
    pub unused_in_macros: FxHashMap<ItemId, Vec<Range<usize>>>,
    /// The crates left to the judge that are used.
    pub provided: BTreeSet<CrateId>,
    /// The paths in kept code that may mean a procedural macro.
    pub procedural_paths: Vec<ProceduralPath>,
    /// The tokens that import procedural macros inside the code of an item, with that item.
    pub procedural_imports: Vec<(ItemId, Range<usize>)>,
    /// What each item keeps alive.
    needs: FxHashMap<ItemId, Vec<ItemId>>,
    /// The names of the methods and other associated items that each item mentions.
    members: FxHashMap<ItemId, Vec<String>>,
}

/// A path that may mean a procedural macro.
#[derive(Clone)]
pub(crate) struct ProceduralPath {
    /// The item whose tokens it is among.
    pub holder: ItemId,
    /// The item in which it is compiled. That is the holder, unless the holder is a `macro_rules!`.
    pub user: ItemId,
    pub path: Path,
    pub found: Found,
}

/// Selects as much as `keep` says, except for the items that are `left_out`.
pub(crate) fn select(
    program: &Program<'_>,
    resolver: &Resolver,
    keep: Keep,
    left_out: &FxHashSet<ItemId>,
) -> Result<Selection> {
    let reach = reach::Reach::new(program, resolver, keep, left_out);
    let selection = reach.run(reach::roots(program, keep))?;
    reach::check_links(program, &selection).map(|()| selection)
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

    /// The dependencies and exported macros that `module` calls `name` without an import.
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

    /// The kept items that appear in the output as text of their own. That leaves out the single
    /// imports of a `use`, calls that are replaced by their expansions, and the items that other
    /// calls generate.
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
