//! Expanding the macro calls that make items, and reading those items like any others.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{DEPTH_LIMIT, Loader, Position};
use crate::base::error::{Error, Result};
use crate::base::text::{Place, Text};
use crate::base::tokens::Source;
use crate::stages::project::SOLUTION;
use crate::stages::sources::expand::{Macro, Rehearsal};
use crate::stages::sources::outline::Outline;
use crate::stages::sources::parse::Grammar;
use crate::stages::sources::path::Root;
use crate::stages::sources::{Item, ItemId, Kind, Program, cfg_select};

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

    /// The macros that the path of `names` may mean in the item `id`.
    fn find(&self, program: &Program<'_>, id: ItemId, root: Root, names: &[&str]) -> Vec<ItemId>;
}

impl Loader<'_, '_> {
    /// Expands the calls whose macros can be found. Returns whether there was any.
    pub(super) fn expand_calls(&mut self, finder: &impl MacroFinder) -> Result<bool> {
        let mut waiting = VecDeque::new();
        let mut found_any = false;
        while let Some((id, position)) = self.calls.pop_front() {
            let Kind::Call(call) = &self.program[id].kind else { continue };
            let source = self.program[id].source();
            let names = call.path.names(source);
            let mut definitions = finder.find(&self.program, id, call.path.root, &names);
            definitions.retain(|&id| matches!(self.program[id].kind, Kind::Macro { .. }));
            let selected = cfg_select::expand(source, call.arguments - 2);
            if definitions.is_empty() && selected.is_none() {
                waiting.push_back((id, position));
                continue;
            }
            found_any = true;
            let later = std::mem::take(&mut self.calls);
            match selected.filter(|_| definitions.is_empty()) {
                Some(text) => self.select(id, text, &position)?,
                None => self.expand(id, definitions, &position)?,
            }
            self.read_wanted()?;
            // The calls inside this expansion are expanded next, since later calls may use macros
            // that they define.
            let inner = std::mem::replace(&mut self.calls, later);
            inner.into_iter().rev().for_each(|call| self.calls.push_front(call));
        }
        self.calls = waiting;
        Ok(found_any && !self.calls.is_empty())
    }

    /// How many more bytes may be expanded.
    pub(super) fn expansion_budget(&self) -> usize {
        (EXPANSION_ALLOWANCE + 8 * self.bytes_read).saturating_sub(self.bytes_expanded)
    }

    /// Outlines `text`, which is to stand where the item `id` does.
    pub(super) fn outline_in_place_of(
        &mut self,
        id: ItemId,
        text: Arc<Text>,
    ) -> Result<(Arc<Source>, Vec<Outline>)> {
        let grammar = match self.program.owner(id).map(|owner| &self.program[owner].kind) {
            Some(Kind::Impl { .. }) => Grammar::ImplItems,
            Some(Kind::Trait) => Grammar::TraitItems,
            Some(Kind::Foreign) => Grammar::ForeignItems,
            Some(Kind::Block) => Grammar::Statements,
            _ => Grammar::Items,
        };
        let item = &self.program[id];
        self.outline(item.krate, self.program.route(item.module), text, grammar)
    }

    /// Replaces the `cfg_select!` call `id` by its expansion, `text`.
    fn select(&mut self, id: ItemId, text: Arc<Text>, position: &Position) -> Result<()> {
        let krate = self.program[id].krate;
        if position.depth <= DEPTH_LIMIT
            && let Ok((source, children)) = self.outline_in_place_of(id, text)
        {
            self.program.items[id.0].body = Some(source.span(0..source.len()));
            children
                .into_iter()
                .try_for_each(|it| self.add(krate, Some(id), &source, it, position))?;
            self.write_out(id);
        }
        Ok(())
    }

    /// Gives the call `id` its children. If sente's expander fails, the call stays opaque.
    fn expand(&mut self, id: ItemId, definitions: Vec<ItemId>, position: &Position) -> Result<()> {
        let (item, budget) = (&self.program[id], self.expansion_budget());
        let Kind::Call(call) = &item.kind else { return Ok(()) };
        if position.depth > DEPTH_LIMIT || budget == 0 {
            return Ok(());
        }
        let (krate, project) = (item.krate, self.program.project);
        let arguments = item.span.source.span(item.source().inside(call.arguments));
        let (mut shared_variable, mut ignores_docs, mut includes) = (None, true, false);
        let (mut takes_cfg, mut can_stay, mut is_exact) = (false, true, true);
        let mut expansions = Vec::new();
        for called in
            Vec::from_iter(definitions.iter().filter_map(|&it| Macro::of(&self.program[it])))
        {
            let Ok(expansion) = called.apply(&arguments, budget, None) else { return Ok(()) };
            self.bytes_expanded += expansion.text.content.len() + 64;
            let text = Arc::clone(&expansion.text);
            let Ok(outlined) = self.outline_in_place_of(id, text) else {
                return Ok(());
            };
            expansions.push(outlined);
            shared_variable = shared_variable.or(called.shared_variable(&arguments, &expansion));
            ignores_docs &= called.ignores_docs(&arguments, &expansion);
            takes_cfg |= called.takes_cfg(&expansion);
            // Some published crates make megabytes of items, from arguments that have nothing to edit.
            let rehearsal = Rehearsal { project, krate, in_module: false };
            can_stay &= project[krate].is_published && !takes_cfg && rehearsal.leaves(&arguments)
                || rehearsal.keeps_meaning(&called, &arguments, &expansion.text);
            is_exact &= expansion.is_exact;
            includes |= expansion.text.content.contains("include!");
        }
        let (is_certain, is_hygienic) = (definitions.len() == 1, shared_variable.is_none());
        let item = &mut self.program.items[id.0];
        item.conditional |= !is_certain;
        if let Kind::Call(call) = &mut item.kind {
            (call.definitions, call.shared_variable) = (definitions, shared_variable);
            call.ignores_docs = ignores_docs;
        }
        let first = self.program.items.len();
        let has_output = expansions.iter().any(|(source, _)| self.has_output(source));
        for (source, children) in expansions {
            self.program.items[id.0].body = is_certain.then(|| source.span(0..source.len()));
            children
                .into_iter()
                .try_for_each(|it| self.add(krate, Some(id), &source, it, position))?;
        }
        // These items have to be edited when crates are merged, so the call has to be replaced by
        // its expansion. For an inline module that is only a precaution, in case it needs an import
        // added, and so it is not done where a shared variable would forbid it.
        let ties_to_crate = |item: &Item| match item.kind {
            Kind::Module => item.is_file() || is_hygienic,
            Kind::Macro { exported } => exported,
            Kind::ExternCrate(_) => true,
            Kind::Import(ref import) if krate != SOLUTION => {
                project[krate].dependencies.contains_key(item.source().name(import.path.start))
            }
            _ => false,
        };
        let is_tied =
            includes || has_output || self.program.items[first..].iter().any(ties_to_crate);
        // Without the call, the branches that a `cfg` rules out are gone too.
        let is_shorter = takes_cfg && is_hygienic;
        let is_replaced = (is_tied || is_shorter || !can_stay) && self.write_out(id);
        if has_output && !is_replaced {
            self.program.refusals.push((id, cannot_replace(self.program[id].place())));
        } else if !(can_stay || is_replaced && is_exact) {
            self.program.doubts.push((id, cannot_keep(self.program[id].place())));
        }
        Ok(())
    }

    /// Marks `id` if it is a call, and the calls that it came out of, to be replaced by their
    /// expansions. Returns whether all of them can be.
    pub(super) fn write_out(&mut self, id: ItemId) -> bool {
        let lineage: Vec<_> = self.program.lineage(id).collect();
        for id in lineage {
            let item = &mut self.program.items[id.0];
            if let Kind::Call(call) = &mut item.kind {
                call.written_out = item.body.is_some();
            }
        }
        let has_variants =
            matches!(&self.program[id].kind, Kind::Call(it) if it.definitions.len() > 1);
        !has_variants && self.program.kept_call(id).is_none()
    }
}

/// The refusal of a call that can neither stay nor be replaced by its expansion.
pub(super) fn cannot_keep(call: Option<Place>) -> Error {
    Error::new("this macro call would mean something else in the bundle")
        .at(call)
        .note("the macro looks into a path or a `cfg` that has to be rewritten there")
        .help("write the `cfg` outside the macro, or import the item and pass its bare name")
}

/// The refusal of a call that leads to a procedural macro, and cannot be replaced by its expansion.
pub(super) fn cannot_replace(call: Option<Place>) -> Error {
    Error::new("sente cannot expand this macro call, which leads to a procedural macro")
        .at(call)
        .note("the judge lacks that macro, so the bundle has to hold its output")
        .help("call the procedural macro directly")
}
