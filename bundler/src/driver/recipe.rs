//! How a bundle was pruned, so that the next one after an edit can be pruned alike.
//!
//! What rustc is asked after its first look at a bundle follows from the library code in it, and from
//! what rustc called dead there. While both stay the same, so do the answers. The one thing that is
//! skipped is the comparison with the project, so a recipe is kept only where no edition changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::host::cache;
use crate::host::rustc::Diagnostics;
use crate::stages::prune::Selection;
use crate::stages::render::Rendered;
use crate::stages::sources::{ItemId, Program};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Recipe {
    /// The [`findings`] on the first draft.
    pub findings: String,
    /// The items that went, by their places among the library items of the first selection.
    left_out: Vec<usize>,
    /// The [`library_code`] that is left.
    pub result: String,
    pub allowed_lints: BTreeSet<String>,
}

impl Recipe {
    /// For the draft `last`, from which `left_out` went after rustc's `findings` on `first`.
    pub(super) fn of(
        program: &Program<'_>,
        first: &Selection,
        findings: String,
        (last, left_out): (&Rendered, &FxHashSet<ItemId>),
        allowed_lints: BTreeSet<String>,
    ) -> Self {
        let places =
            library_items(program, first).enumerate().filter(|(_, id)| left_out.contains(id));
        let left_out = places.map(|(place, _)| place).collect();
        Self { findings, left_out, result: library_code(last), allowed_lints }
    }

    pub(super) fn left_out(&self, program: &Program<'_>, first: &Selection) -> FxHashSet<ItemId> {
        let places = library_items(program, first).enumerate();
        places
            .filter(|(place, _)| self.left_out.binary_search(place).is_ok())
            .map(|it| it.1)
            .collect()
    }
}

fn library_items(program: &Program<'_>, first: &Selection) -> impl Iterator<Item = ItemId> {
    program.ids().filter(|&id| program[id].is_library && first.keeps(id))
}

/// A name that depends on the library code of `draft`, and not on the solution.
pub(crate) fn library_code(draft: &Rendered) -> String {
    let parts = draft.library_code().into_iter();
    cache::key(parts.map(|bytes| &draft.text.content[bytes]).collect::<Vec<_>>())
}

/// A name that depends on what `diagnostics` call dead in the library code of `draft`. They may
/// be of a copy of it with more blank lines.
pub(super) fn findings(draft: &Rendered, diagnostics: &Diagnostics) -> String {
    let parts = draft.library_code();
    let is_a_copy = !Arc::ptr_eq(&diagnostics.text, &draft.text);
    let place = |end: usize| {
        let end = if is_a_copy { diagnostics.text.parent(end - 1)?.1 + 1 } else { end };
        let part = parts.iter().position(|it| it.contains(&(end - 1)))?;
        Some((part, end - parts[part].start))
    };
    cache::key(diagnostics.dead_code().filter_map(|it| place(it.end)).collect::<BTreeSet<_>>())
}
