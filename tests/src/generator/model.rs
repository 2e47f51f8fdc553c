//! What the generator knows about the project so far.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::ops::{Index, IndexMut};
use std::path::PathBuf;

use fastrand::Rng;

/// An item's number. Code calls only items with lower numbers, so every program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(usize);

impl Id {
    /// The number that the item's code holds, and that no other item has.
    pub fn tag(self) -> usize {
        7_000_000 + self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    Type,
    Value,
    Macro,
}

impl Namespace {
    pub const ALL: [Self; 3] = [Self::Type, Self::Value, Self::Macro];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Public,
    Within(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Module,
    Function,
    /// A function that a macro defines. Its name is unique, as it may not shadow a glob.
    Expanded,
    Constant,
    Counter,
    Enum,
    Struct,
    Trait,
    /// A trait that every `Copy` type has.
    Blanket,
    Macro,
    ExportedMacro,
}

impl Kind {
    pub fn namespace(self) -> Namespace {
        match self {
            Self::Module | Self::Enum | Self::Struct | Self::Trait | Self::Blanket => {
                Namespace::Type
            }
            Self::Function | Self::Expanded | Self::Constant | Self::Counter => Namespace::Value,
            Self::Macro | Self::ExportedMacro => Namespace::Macro,
        }
    }
}

/// What a name in a module stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub name: String,
    pub item: Id,
    pub visibility: Visibility,
    /// The `use` that makes the binding, by its place in the order of imports.
    pub import: Option<usize>,
    /// Items of other namespaces that share a name with this one, and so come with the same
    /// imports.
    pub companions: Vec<Id>,
}

pub struct Item {
    pub kind: Kind,
    pub name: String,
    pub krate: usize,
    pub parent: Option<Id>,
    pub visibility: Visibility,
    /// The method of a trait or struct. For a macro, the function that its `@caller` rule calls.
    pub member: String,
    /// Everything that a bundle with this item has a reason to keep.
    pub uses: BTreeSet<Id>,
    /// Empty unless the item is a module.
    pub scope: Scope,
}

#[derive(Default)]
pub struct Scope {
    pub children: Vec<Id>,
    pub bindings: Vec<Binding>,
    pub globs: Vec<(Id, Visibility)>,
    /// The `use` and `extern crate` declarations.
    pub declarations: Vec<String>,
}

pub struct Dependency {
    pub krate: usize,
    pub name: &'static str,
    pub default_features: bool,
    pub features: Vec<&'static str>,
}

pub struct Crate {
    pub package: &'static str,
    pub edition: u16,
    pub has_std: bool,
    pub has_script: bool,
    /// Whether it depends on the crate of procedural macros.
    pub has_magic: bool,
    pub root: Id,
    pub dependencies: Vec<Dependency>,
    /// The features that are on.
    pub features: BTreeSet<&'static str>,
    /// The extern prelude: names, and the roots that they stand for.
    pub prelude: Vec<(&'static str, Id)>,
    /// The roots of the crates under `#[macro_use]`.
    pub macro_use: Vec<Id>,
}

pub struct World {
    pub rng: Rng,
    /// Dependencies come first, and the solution is last.
    pub crates: Vec<Crate>,
    /// Each trait, paired with each struct that implements it.
    pub impls: Vec<(Id, Id)>,
    pub files: BTreeMap<PathBuf, String>,
    items: Vec<Item>,
    numbers: usize,
    dead_tags: Vec<usize>,
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            crates: Vec::new(),
            impls: Vec::new(),
            files: BTreeMap::new(),
            items: Vec::new(),
            numbers: 8_000_000,
            dead_tags: Vec::new(),
        }
    }

    pub fn add(&mut self, kind: Kind, name: String, krate: usize, parent: Option<Id>) -> Id {
        let id = Id(self.items.len());
        self.items.push(Item {
            kind,
            name,
            krate,
            parent,
            visibility: Visibility::Public,
            member: String::new(),
            uses: BTreeSet::new(),
            scope: Scope::default(),
        });
        if let Some(parent) = parent {
            self[parent].scope.children.push(id);
        }
        id
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.rng.choice(choices).expect("there is a choice").clone()
    }

    /// A number that is used nowhere else in the project.
    pub fn fresh(&mut self) -> usize {
        self.numbers += 1;
        self.numbers
    }

    /// A tag for code that nothing will reach.
    pub fn dead_tag(&mut self) -> usize {
        let tag = self.fresh();
        self.dead_tags.push(tag);
        tag
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.items.len()).map(Id)
    }

    pub fn modules(&self, krate: usize) -> Vec<Id> {
        self.ids().filter(|&id| self[id].krate == krate && self[id].kind == Kind::Module).collect()
    }

    pub fn crate_of(&self, id: Id) -> &Crate {
        &self.crates[self[id].krate]
    }

    pub fn is_solution(&self, krate: usize) -> bool {
        krate + 1 == self.crates.len()
    }

    /// `id` and the modules around it, from the inside out.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(Some(id), |&id| self[id].parent)
    }

    pub fn unreachable_tags(&self) -> Vec<String> {
        let mut pending: Vec<_> =
            self.ids().filter(|&id| self.is_solution(self[id].krate)).collect();
        let mut reached: BTreeSet<_> = pending.iter().copied().collect();
        while let Some(id) = pending.pop() {
            pending.extend(self[id].uses.iter().filter(|&&next| reached.insert(next)));
        }
        let dead = self.ids().filter(|id| self[*id].kind != Kind::Module && !reached.contains(id));
        dead.map(Id::tag).chain(self.dead_tags.iter().copied()).map(|it| it.to_string()).collect()
    }
}

impl Index<Id> for World {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.items[id.0]
    }
}

impl IndexMut<Id> for World {
    fn index_mut(&mut self, id: Id) -> &mut Item {
        &mut self.items[id.0]
    }
}
