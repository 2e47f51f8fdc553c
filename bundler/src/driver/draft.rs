//! The last two stages, which turn a selection of items into text.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::lints;
use super::migrate::Migration;
use super::recipe::Recipe;
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::stages::link::{Layout, link};
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::render::{Rendered, render};
use crate::stages::resolve::Resolver;
use crate::stages::sources::{Item, ItemId, Kind, Program};

/// A bundle before minifying and licence notices.
pub(crate) struct Draft {
    pub rendered: Rendered,
    pub notes: Vec<String>,
    /// The files that `include_str!` and `include_bytes!` name.
    pub included: Vec<PathBuf>,
    /// The crates left to the judge that it uses.
    pub provided: BTreeSet<CrateId>,
    /// How crates were rewritten for its edition.
    pub migrated: Migration,
    /// Imports that have to stay even if rustc calls them unused.
    pub pinned_imports: BTreeSet<ItemId>,
    /// Why it has to be refused, unless the compiler confirms it.
    pub doubt: Option<Error>,
    /// If nothing but dead code was removed from its first draft.
    pub recipe: Option<Recipe>,
    /// Whether it may hold library code that the first draft lacks.
    pub is_fuller: bool,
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
        if solution_borrows_static_mut(program, selection) {
            linked.root_attributes.insert("#![allow(static_mut_refs)]".to_owned());
        }
        let mut rendered = render(program, selection, &linked, Layout::Bundle);
        rendered.text = lints::not_denied(rendered.text)?;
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
            migrated: Migration::default(),
            recipe: None,
            is_fuller: false,
            pinned_imports: linked.pinned_imports,
            doubt: program.doubts.iter().find(|it| selection.keeps(it.0)).map(|it| it.1.clone()),
        })
    }
}

/// Whether the solution may borrow a `static mut`, as the bundle's edition denies by default and as
/// its own edition, its `[lints]` or the edition of a macro that it calls allows.
fn solution_borrows_static_mut(program: &Program<'_>, selection: &Selection) -> bool {
    let project = program.project;
    let has = |id: ItemId, words: &[&str]| {
        program[id].own_tokens().any(|at| program[id].source().matches(at, words))
    };
    let is_older = |id: ItemId| {
        let Item { krate, kind, .. } = &program[id];
        let declared = &project[*krate].also_editions;
        (*krate == SOLUTION
            || matches!(kind, Kind::Macro { exported: true }) && declared.is_empty())
            && project[*krate].edition < Edition::E2024
            && has(id, &["unsafe"])
    };
    let is_in_a_manifest = || {
        let texts =
            [&project.folder, &project.root].map(|it| fs::read_to_string(it.join("Cargo.toml")));
        texts.iter().flatten().any(|it| it.replace('-', "_").contains("static_mut_refs"))
    };
    project.edition >= Edition::E2024
        && selection.written(program).any(|id| has(id, &["static", "mut"]))
        && (selection.written(program).any(is_older) || is_in_a_manifest())
}
