//! Pruning by rustc's `dead_code` and `unused_imports` lints.
//!
//! Unlike the walk by names, rustc knows the types. But it sees only the code whose `cfg` holds on
//! this machine, so an item that it reports still stays if code for another platform may use it.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Selection;
use crate::base::text::Text;
use crate::host::rustc::CfgOption;
use crate::stages::project::CrateId;
use crate::stages::sources::cfg::{Cfg, predicate_at};
use crate::stages::sources::{ItemId, Kind, Program, cfg_select};

/// What rustc has said about the items of a first selection.
pub(crate) struct Findings<'a> {
    program: &'a Program<'a>,
    first: &'a Selection,
    /// The items by the last byte of what a lint points at: a name, or an import.
    by_position: FxHashMap<(*const Text, usize), ItemId>,
    /// The members of traits and inherent impls, by name.
    members: FxHashMap<&'a str, Vec<ItemId>>,
    /// Each crate with itself, and with each crate that it depends on, directly or not.
    sees: FxHashSet<(CrateId, CrateId)>,
    /// The items that rustc has reported as unused.
    flagged: FxHashSet<ItemId>,
    /// Items with code that rustc did not look at, because its `cfg` is false on this machine.
    unchecked: FxHashSet<ItemId>,
    /// Flagged items that turned out to be needed.
    spared: FxHashSet<ItemId>,
}

impl<'a> Findings<'a> {
    /// `settings` are the `cfg` settings that rustc runs with.
    pub fn new(program: &'a Program<'a>, first: &'a Selection, settings: &[CfgOption]) -> Self {
        let (mut by_position, mut members) =
            (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
        let mut unchecked = FxHashSet::default();
        for id in program.ids().filter(|&id| first.keeps(id)) {
            let item = &program[id];
            let last = if let Kind::Import(import) = &item.kind {
                Some(import.last)
            } else {
                item.name_token()
            };
            if let Some(last) = last {
                let source = item.source();
                by_position.insert((Arc::as_ptr(&source.text), source.bytes(last).end - 1), id);
            }
            if let (Kind::Member { .. }, Some(name), false) =
                (&item.kind, item.name(), implements(program, id))
            {
                members.entry(name).or_default().push(id);
            }
            if hides_code(program, id, settings) {
                let callers = first.callers.get(&id).into_iter().flatten().copied();
                let mut pending: Vec<_> = callers.chain([id]).collect();
                while let Some(id) = pending.pop() {
                    if first.keeps(id) && unchecked.insert(id) {
                        pending.extend(&program[id].children);
                    }
                }
            }
        }
        Self {
            program,
            first,
            by_position,
            members,
            sees: program
                .roots
                .keys()
                .flat_map(|&it| program.project.below(it).into_iter().map(move |below| (it, below)))
                .collect(),
            flagged: FxHashSet::default(),
            unchecked,
            spared: FxHashSet::default(),
        }
    }

    /// Flags the item whose name or import a lint points at. The lint's span ends at the offset
    /// `end` of `bundle`.
    pub fn flag(&mut self, bundle: &Text, end: usize) {
        let position = bundle.parent(end.saturating_sub(1));
        let id = position.and_then(|(text, at)| self.by_position.get(&(Arc::as_ptr(text), at)));
        self.flagged.extend(id);
    }

    /// Rules out removing `items`.
    pub fn protect(&mut self, items: impl Iterator<Item = ItemId>) {
        self.spared.extend(items);
    }

    /// Gives up on removing the items called `name`. Returns whether there was any.
    pub fn spare(&mut self, name: &str) -> bool {
        let before = self.spared.len();
        self.spared
            .extend(self.flagged.iter().filter(|&&id| self.program[id].name() == Some(name)));
        self.spared.len() > before
    }

    /// Whether rustc has looked at all of the item `id`.
    pub fn is_checked(&self, id: ItemId) -> bool {
        !self.unchecked.contains(&id)
    }

    /// Whether `selection` has code for other platforms.
    pub fn hides_code_in(&self, selection: &Selection) -> bool {
        self.unchecked.iter().any(|&id| selection.keeps(id))
    }

    /// The flagged items that no unchecked code in `current` can reach.
    pub fn removable(&self, current: &Selection) -> FxHashSet<ItemId> {
        let program = self.program;
        // The search stops at an item that rustc found in use: rustc has followed that item's uses
        // itself, so nothing that they need is flagged.
        let is_in_use = |id: ItemId| {
            let can_be_flagged = match program[id].kind {
                Kind::Value | Kind::Type { .. } | Kind::Trait => true,
                Kind::Member { .. } => !implements(program, id),
                _ => false,
            };
            let is_exempt = program[id].name().is_some_and(|name| name.starts_with('_'));
            can_be_flagged
                && !is_exempt
                && !self.flagged.contains(&id)
                && program.kept_call(id).is_none()
        };
        let reached = self.needed_elsewhere(current, is_in_use);
        let is_removable = |id: &ItemId| program[*id].is_library && !reached.contains(id);
        self.flagged.iter().copied().filter(is_removable).collect()
    }

    /// The spared items, and those that they or the unchecked code in `current` can reach, short of
    /// any that `is_in_use`.
    pub fn needed_elsewhere(
        &self,
        current: &Selection,
        is_in_use: impl Fn(ItemId) -> bool,
    ) -> FxHashSet<ItemId> {
        let program = self.program;
        let mut reached = self.spared.clone();
        let unchecked = self.unchecked.iter().filter(|&&id| current.keeps(id));
        let mut pending: Vec<_> = unchecked.chain(&self.spared).copied().collect();
        while let Some(id) = pending.pop() {
            let names = self.first.members.get(&id).into_iter().flatten();
            let members = names.filter_map(|name| self.members.get(name.as_str())).flatten();
            let members =
                members.filter(|&&it| self.sees.contains(&(program[id].krate, program[it].krate)));
            for &next in self.first.needs.get(&id).into_iter().flatten().chain(members) {
                // Each impl is recorded as needed by its crate's root, because it is kept only if
                // the root is. That is not a use of the impl.
                let is_mere_condition =
                    program[id].parent.is_none() && matches!(program[next].kind, Kind::Impl { .. });
                if !is_mere_condition && !is_in_use(next) && reached.insert(next) {
                    pending.push(next);
                }
            }
        }
        reached
    }
}

/// Whether `member` belongs to the impl of a trait.
fn implements(program: &Program<'_>, member: ItemId) -> bool {
    program
        .owner(member)
        .is_some_and(|it| matches!(program[it].kind, Kind::Impl { of: Some(_), .. }))
}

/// Whether a `cfg` in the item `id`, or at the top of it, does not hold with `settings`.
fn hides_code(program: &Program<'_>, id: ItemId, settings: &[CfgOption]) -> bool {
    let item = &program[id];
    let inner = item.children.iter().map(|&child| &program[child]);
    let inner = inner.take_while(|child| matches!(child.kind, Kind::Attribute));
    inner.chain([item]).any(|part| {
        let source = part.source();
        let settled = |tokens| Cfg::parse(source, tokens).settle(program.project, item.krate);
        // A macro may make an attribute of any `cfg(...)` that it is given.
        let passed = |at| source.matches(at, &["cfg", "("]).then(|| source.inside(at + 1));
        let attributes = part.own_tokens().filter(|&at| source.get(at + 1) != "!");
        let mut predicates = attributes.filter_map(|at| predicate_at(source, at).or(passed(at)));
        // An arm that holds on this machine hides the later ones.
        let mut arms = part.own_tokens().flat_map(|at| cfg_select::predicates(source, at));
        predicates.any(|it| {
            !settled(it).is_ok_and(|it| it == Cfg::Known(false) || it.holds_with(settings))
        }) || arms.any(|it| !matches!(settled(it), Ok(Cfg::Known(_))))
    })
}
