//! The result of resolving a name.

use super::Namespace;
use crate::stages::project::CrateId;
use crate::stages::sources::{ItemId, Program};

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) enum Referent {
    Item(ItemId),
    /// Something in a crate that is left to the judge or, with `None`, in the standard library.
    Foreign(Option<CrateId>),
}

/// How a name is in scope in a module that neither defines nor imports it. Such names stop
/// resolving once crates become modules, so linking adds an import for each.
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
    /// What the path means. There are several if the judge's `cfg` chooses among them.
    pub targets: Vec<Referent>,
    /// The modules and imports that the path goes through. If a glob import supplies the name, the
    /// last entry is such a glob in the module where the name was looked up.
    pub via: Vec<ItemId>,
    /// Items that shadow a name which a glob import would otherwise supply. They have to be kept
    /// even if nothing uses them, or the path could resolve to something else.
    pub shadows: Vec<ItemId>,
    /// How the first segment is in scope, if its module neither defines nor imports it.
    pub ambient: Option<Ambient>,
    /// Modules in which a segment was not found. It may still come from a glob such as
    /// `use std::io::*`, or from a macro call that sente could not expand.
    pub unsure: Vec<ItemId>,
    /// Whether the path continues past something that is not a module, as `Vec::new` does, and so
    /// may name an associated item.
    pub names_member: bool,
}

impl Found {
    pub(super) fn of(target: Referent) -> Self {
        Self { targets: vec![target], ..Self::default() }
    }

    pub fn of_items(items: impl Iterator<Item = ItemId>) -> Self {
        Self { targets: items.map(Referent::Item).collect(), ..Self::default() }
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
            .filter_map(|&it| if let Referent::Item(id) = it { Some(id) } else { None })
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
