//! Macro calls inside an item, as in a function's body. Nearly all stay as they are. One that would
//! mean something else in the bundle is replaced by its expansion.

use std::mem::discriminant;

use super::calls::cannot_keep;
use super::search::{Search, is_at_risk, is_opaque_call};
use super::{Loader, MacroFinder};
use crate::base::error::Result;
use crate::base::text::Edits;
use crate::base::tokens::Span;
use crate::stages::sources::macro_set::MacroSet;
use crate::stages::sources::{ItemId, Kind};

impl Loader<'_, '_> {
    /// Replaces the calls that need it, in the items from the index `first` on.
    pub(super) fn replace_inner_calls<F: MacroFinder>(&mut self, first: usize) {
        let (expansions, mut at_risk) = (self.expansions, None);
        let mut finder = None::<F>;
        for id in self.program.ids().skip(first) {
            let (program, item) = (&self.program, &self.program[id]);
            let is_leaf = match &item.kind {
                Kind::Call(call) => !call.is_expanded(),
                Kind::Macro { .. } | Kind::Use | Kind::Import(_) | Kind::Attribute => false,
                _ => item.body.is_none(),
            };
            if !is_leaf || !item.own_tokens().any(|at| is_opaque_call(item.source(), at)) {
                continue;
            }
            let at_risk = at_risk.get_or_insert_with(|| {
                MacroSet::leading_to(program, |source, rules| {
                    expansions.is_awaited_in(source, rules.clone()) || is_at_risk(source, rules)
                })
            });
            let mut search =
                Search::new(program, id, &mut finder, at_risk, expansions, self.expansion_budget());
            let edits = search.edits_in(&item.span);
            self.bytes_expanded += self.expansion_budget() - search.budget;
            // A call that is left as it is fails to compile, or else the compiler can compare it.
            if let Err(error) = edits.and_then(|edits| self.edit_item(id, edits)) {
                self.program.doubts.push((id, error));
            }
        }
    }

    /// Gives the item `id` a text of its own, with `edits` made.
    fn edit_item(&mut self, id: ItemId, edits: Edits) -> Result<()> {
        let Span { source, tokens } = self.program[id].span.clone();
        let Some((first, _)) = edits.first() else { return Ok(()) };
        let refusal = cannot_keep(source.text.place(first.clone()));
        let bytes = source.gap(tokens.start).start..source.extent(tokens).end;
        let text = source.text.part_edited(bytes, edits).finish();
        let outlined = self.outline_in_place_of(id, text);
        let Ok((source, Ok([outline]))) = outlined.map(|(it, all)| (it, <[_; 1]>::try_from(all)))
        else {
            return Err(refusal);
        };
        // The item's name and kind are already in use. If a procedural macro changes them, the item
        // stays as it is for now, and the macro is run again on that.
        let item = &self.program[id];
        let is_alike = discriminant(&item.kind) == discriminant(&outline.kind)
            && item.name() == outline.name.map(|at| source.name(at))
            && outline.children.is_empty();
        if self.has_output(&source) && (!is_alike || matches!(item.kind, Kind::Call(_))) {
            return Err(refusal);
        }
        let item = &mut self.program.items[id.0];
        (item.span, item.name) = (source.span(outline.tokens), outline.name);
        if matches!(item.kind, Kind::Call(_)) {
            item.kind = outline.kind;
        }
        if self.write_out(id) { Ok(()) } else { Err(refusal) }
    }
}
