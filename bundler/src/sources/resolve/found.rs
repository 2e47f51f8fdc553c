//! The result of resolving a name.

use super::Namespace;
use crate::project::CrateId;
use crate::sources::{ItemId, Program};

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) enum Target {
    Item(ItemId),
    /// Something in a crate that is left to the judge or, with `None`, in the standard library.
    Foreign(Option<CrateId>),
}

/// How a name came to be known without a binding in its module. Moving a crate into a module
/// takes such names away, so they have to be imported.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) enum Ambient {
    /// It is a dependency.
    Crate(CrateId),
    /// This `extern crate` at the root declares it.
    Declared(ItemId),
    /// It is this exported macro, in textual scope or brought by `#[macro_use]`.
    Macro(ItemId),
}

impl Ambient {
    pub fn namespace(self) -> Namespace {
        if matches!(self, Self::Macro(_)) { Namespace::Macro } else { Namespace::Type }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Found {
    /// Several if `cfg` chooses among them.
    pub targets: Vec<Target>,
    /// The modules and imports that the path needs on its way. For a name that a glob brings,
    /// the last is such a glob of the module that was asked.
    pub via: Vec<ItemId>,
    /// Private bindings without which a glob would let something else through.
    pub shadows: Vec<ItemId>,
    /// How the first segment is known, unless its module binds it.
    pub ambient: Option<Ambient>,
    /// Modules in which a segment was not found. A foreign glob or an opaque macro may supply it.
    pub unsure: Vec<ItemId>,
    /// Whether the path goes on past something that is no module.
    pub names_member: bool,
}

impl Found {
    pub(super) fn of(target: Target) -> Self {
        Self { targets: vec![target], ..Self::default() }
    }

    pub fn of_items(items: impl Iterator<Item = ItemId>) -> Self {
        Self { targets: items.map(Target::Item).collect(), ..Self::default() }
    }

    pub fn union(each: impl IntoIterator<Item = Self>) -> Self {
        each.into_iter().fold(Self::default(), |mut all, found| {
            all.ambient = all.ambient.or(found.ambient);
            all.merge(found);
            all
        })
    }

    pub fn items(&self) -> impl Iterator<Item = ItemId> {
        self.targets
            .iter()
            .filter_map(|&it| if let Target::Item(id) = it { Some(id) } else { None })
    }

    /// Whether it was found whatever the judge's `cfg` is.
    pub(super) fn is_certain(&self, program: &Program<'_>) -> bool {
        let mut passed = self.via.iter().copied().chain(self.items());
        !self.targets.is_empty() && !passed.any(|id| program[id].conditional)
    }

    pub fn merge(&mut self, other: Found) {
        for target in other.targets {
            if !self.targets.contains(&target) {
                self.targets.push(target);
            }
        }
        self.via.extend(other.via);
        self.shadows.extend(other.shadows);
        self.unsure.extend(other.unsure);
        self.names_member |= other.names_member;
    }
}
