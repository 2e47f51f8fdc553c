//! The last two stages, which turn a selection of items into text.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::base::error::{Error, Result};
use crate::stages::link::{Layout, link};
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::render::{Rendered, render};
use crate::stages::resolve::Resolver;
use crate::stages::sources::{ItemId, Program};

/// A bundle before minifying and licence notices.
pub(crate) struct Draft {
    pub rendered: Rendered,
    pub notes: Vec<String>,
    /// The files that `include_str!` and `include_bytes!` name.
    pub included: Vec<PathBuf>,
    /// The crates left to the judge that it uses.
    pub provided: BTreeSet<CrateId>,
    /// The crates that were rewritten for its edition.
    pub migrated: BTreeSet<CrateId>,
    /// Imports that have to stay even if rustc calls them unused.
    pub pinned_imports: BTreeSet<ItemId>,
    /// Why it has to be refused, unless the compiler confirms it.
    pub doubt: Option<Error>,
}

impl Draft {
    /// Links and renders `selection`. The libraries get an `#[allow]` for each of `allowed_lints`.
    pub(super) fn of(
        program: &Program<'_>,
        resolver: &Resolver,
        selection: &Selection,
        allowed_lints: &BTreeSet<String>,
    ) -> Result<Self> {
        let mut linked = link(program, resolver, selection, Layout::Bundle)?;
        linked.allowed_lints.extend(allowed_lints.iter().cloned());
        let rendered = render(program, selection, &linked, Layout::Bundle);
        if program.ids().any(|id| program[id].is_library && program[id].krate == SOLUTION) {
            let note =
                "near the judge's limit, the pasted modules lose their comments and unused code";
            linked.notes.insert(note.to_owned());
        }
        Ok(Self {
            rendered,
            included: linked.included,
            notes: linked.notes.into_iter().collect(),
            provided: selection.provided.clone(),
            migrated: BTreeSet::new(),
            pinned_imports: linked.pinned_imports,
            doubt: program.doubts.iter().find(|it| selection.keeps(it.0)).map(|it| it.1.clone()),
        })
    }
}
