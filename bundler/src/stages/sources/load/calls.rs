//! Expanding the macro calls that make items, and reading those items like any others.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{DEPTH_LIMIT, Loader, Position};
use crate::base::error::Result;
use crate::stages::project::SOLUTION;
use crate::stages::sources::expand::{self, Expansion};
use crate::stages::sources::parse::Grammar;
use crate::stages::sources::{Call, Item, ItemId, Kind, Program};

/// How many bytes all macro expansions may take, on top of a few times the size of the source. Past
/// that, calls are left unexpanded.
const EXPANSION_ALLOWANCE: usize = 16 << 20;

/// Finds the macro that a call names.
///
/// Reading needs this of the next stage, name resolution, because a call such as `lib::define!()`
/// makes items. As in rustc, the two take turns until no more calls can be expanded.
pub(crate) trait MacroFinder {
    /// A finder for the items that `program` has so far.
    fn of(program: &Program<'_>) -> Self;

    /// The items that the path of `call`, which is the item `id`, may mean.
    fn find(&self, program: &Program<'_>, id: ItemId, call: &Call) -> Vec<ItemId>;
}

impl Loader<'_, '_> {
    /// Expands the calls whose macros can be found. Returns whether there was any.
    pub(super) fn expand_calls(&mut self, finder: &impl MacroFinder) -> Result<bool> {
        let mut waiting = VecDeque::new();
        let mut found_any = false;
        while let Some((id, position)) = self.calls.pop_front() {
            let Kind::Call(call) = &self.program[id].kind else { continue };
            let mut definitions = finder.find(&self.program, id, call);
            definitions.retain(|&id| matches!(self.program[id].kind, Kind::Macro { .. }));
            if definitions.is_empty() {
                waiting.push_back((id, position));
                continue;
            }
            found_any = true;
            let later = std::mem::take(&mut self.calls);
            self.expand(id, definitions, &position)?;
            self.read_wanted()?;
            // The calls inside this expansion are expanded next, since later calls may use macros
            // that they define.
            let inner = std::mem::replace(&mut self.calls, later);
            inner.into_iter().rev().for_each(|call| self.calls.push_front(call));
        }
        self.calls = waiting;
        Ok(found_any && !self.calls.is_empty())
    }

    /// Gives the call `id` its children. If sente's expander fails, the call stays opaque.
    fn expand(&mut self, id: ItemId, definitions: Vec<ItemId>, position: &Position) -> Result<()> {
        let budget =
            (EXPANSION_ALLOWANCE + 8 * self.bytes_read).saturating_sub(self.bytes_expanded);
        if position.depth > DEPTH_LIMIT || budget == 0 {
            return Ok(());
        }
        let krate = self.program[id].krate;
        let grammar = match self.program.owner(id).map(|owner| &self.program[owner].kind) {
            Some(Kind::Impl { .. }) => Grammar::ImplItems,
            Some(Kind::Trait) => Grammar::TraitItems,
            Some(Kind::Foreign) => Grammar::ForeignItems,
            Some(Kind::Block) => Grammar::Statements,
            _ => Grammar::Items,
        };
        let mut expansions = Vec::new();
        for &definition in &definitions {
            let Some(expansion) = expand::expand(&self.program, id, definition, budget) else {
                return Ok(());
            };
            self.bytes_expanded += expansion.text.content.len() + 64;
            let text = Arc::clone(&expansion.text);
            let Ok((source, children)) = self.outline(krate, text, grammar) else { return Ok(()) };
            expansions.push((expansion, source, children));
        }
        let is_certain = definitions.len() == 1;
        let item = &mut self.program.items[id.0];
        item.conditional |= !is_certain;
        if let Kind::Call(call) = &mut item.kind {
            call.definitions = definitions;
            call.shared_variable =
                expansions.iter().find_map(|(it, ..)| it.shared_variable.clone());
            call.ignores_docs = expansions.iter().all(|(expansion, ..)| expansion.ignores_docs);
        }
        for (Expansion { depends_on_crate, shared_variable, .. }, source, children) in expansions {
            self.program.items[id.0].body = is_certain.then(|| source.span(0..source.len()));
            let first = self.program.items.len();
            children
                .into_iter()
                .try_for_each(|it| self.add(krate, Some(id), &source, it, position))?;
            // These items have to be edited when crates are merged, so the call has to be replaced
            // by its expansion. For an inline module that is only a precaution, in case it needs an
            // import added, and so it is not done where a shared variable would forbid it.
            let ties_to_crate = |item: &Item| match item.kind {
                Kind::Module => item.is_file() || shared_variable.is_none(),
                Kind::Macro { exported } => exported,
                Kind::ExternCrate(_) => true,
                Kind::Import(ref import) if krate != SOLUTION => {
                    let first = item.source().name(import.path.start);
                    self.program.project[krate].dependencies.contains_key(first)
                }
                _ => false,
            };
            if depends_on_crate || self.program.items[first..].iter().any(ties_to_crate) {
                self.write_out(id);
            }
        }
        Ok(())
    }

    /// Marks the call `id`, and the calls that it came out of, to be replaced by their expansions.
    fn write_out(&mut self, id: ItemId) {
        let lineage: Vec<_> = self.program.lineage(id).collect();
        for id in lineage {
            let item = &mut self.program.items[id.0];
            if let Kind::Call(call) = &mut item.kind {
                call.written_out = item.body.is_some();
            }
        }
    }
}
