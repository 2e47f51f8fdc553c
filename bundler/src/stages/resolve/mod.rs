//! The third stage: following a path to the items that it may mean.

mod found;
mod lookup;
mod paths;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use found::{Ambient, Found, Referent};
pub(crate) use paths::{declared, external};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::error::Result;
use crate::stages::project::{CrateId, Project};
use crate::stages::sources::path::Root;
use crate::stages::sources::procedural::Expansions;
use crate::stages::sources::scope::Binding;
use crate::stages::sources::{self, ItemId, Kind, MacroFinder, Program, Rewritten};

/// The most rounds of resolving all the imports. In a chain of imports that go through one another,
/// each round resolves at least one more.
const ROUNDS: usize = 256;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) enum Namespace {
    Type,
    Value,
    Macro,
}

impl Namespace {
    pub const ALL: [Self; 3] = [Self::Type, Self::Value, Self::Macro];
}

/// Where a path stands.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    /// The item whose place in the text decides which `macro_rules!` are in scope.
    pub item: ItemId,
    pub module: ItemId,
    /// The crate in whose source it is written. For a path in a macro, that is the macro's crate,
    /// which may differ from that of `module`.
    pub author: CrateId,
    pub in_import: bool,
}

impl Viewpoint {
    pub fn of(program: &Program<'_>, item: ItemId) -> Self {
        let in_import = matches!(program[item].kind, Kind::Import(_));
        Self { item, module: program[item].module, author: program[item].krate, in_import }
    }
}

/// What every import means.
///
/// Imports may depend on one another in cycles, so they are all resolved over and over, each
/// from what the others meant so far, until nothing changes.
#[derive(Default)]
pub(crate) struct Resolver {
    imports: FxHashMap<(ItemId, Namespace), Found>,
    globs: FxHashMap<ItemId, Globs>,
    /// For each module, the modules that import it by a glob which other globs can see in turn.
    relayers: FxHashMap<ItemId, Vec<ItemId>>,
    /// The modules that an inner module imports by a glob, as with `use super::*`. Such a glob also
    /// imports private items.
    seen_from_inside: FxHashSet<ItemId>,
    /// For each name that was looked up, the modules in which a glob might find it.
    suppliers: RefCell<FxHashMap<String, Rc<FxHashSet<ItemId>>>>,
    /// The modules with a glob import that is not private, such as `pub use a::*`.
    passes_on: FxHashSet<ItemId>,
    /// The modules with a glob of something other than a module of the program, such as an enum or
    /// a module of `std`.
    foreign_globs: FxHashSet<ItemId>,
    /// The import that is being resolved, which cannot go through itself.
    current: Option<ItemId>,
}

/// The glob imports of one module, by the module that they import from.
type Globs = FxHashMap<ItemId, Vec<Binding>>;

/// Reads the sources of `project`, and resolves their imports.
pub(crate) fn load<'p>(
    project: &'p Project,
    rewritten: &Rewritten,
    expansions: &Expansions,
) -> Result<(Program<'p>, Resolver)> {
    let program = sources::load::<Resolver>(project, rewritten, expansions)?;
    let resolver = Resolver::new(&program);
    Ok((program, resolver))
}

impl MacroFinder for Resolver {
    fn of(program: &Program<'_>) -> Self {
        Self::new(program)
    }

    fn find(&self, program: &Program<'_>, id: ItemId, root: Root, names: &[&str]) -> Vec<ItemId> {
        let from = Viewpoint::of(program, id);
        self.names(program, from, root, names, Namespace::Macro).items().collect()
    }
}

impl Resolver {
    pub fn new(program: &Program<'_>) -> Self {
        let mut resolver = Self::default();
        let imports = program.ids().filter_map(|id| match &program[id].kind {
            Kind::Import(import) => Some((id, import)),
            _ => None,
        });
        let mut imports: Vec<_> = imports.collect();
        for _ in 0..ROUNDS {
            let mut changed = false;
            for &(id, import) in &imports {
                resolver.current = Some(id);
                for &namespace in &Namespace::ALL[..if import.only_types { 1 } else { 3 }] {
                    let found = resolver.path(
                        program,
                        Viewpoint::of(program, id),
                        program[id].source(),
                        &import.path,
                        namespace,
                    );
                    let known = resolver.imports.entry((id, namespace)).or_default();
                    changed |= known.targets.len() != found.targets.len()
                        || found.targets.iter().any(|it| !known.targets.contains(it));
                    *known = found;
                }
            }
            if !changed {
                break;
            }
            resolver.index_globs(program);
            // Alternating the order resolves a chain of imports in few rounds, whichever way it
            // runs.
            imports.reverse();
        }
        resolver.current = None;
        resolver
    }

    fn index_globs(&mut self, program: &Program<'_>) {
        let mut globs = FxHashMap::<_, Globs>::default();
        self.foreign_globs.clear();
        for &glob in &program.scopes.globs {
            let own = program[glob.item].module;
            let found = self.import(glob.item, Namespace::Type);
            for source in found.items().filter(|&id| matches!(program[id].kind, Kind::Module)) {
                globs.entry(own).or_default().entry(source).or_default().push(glob);
                let is_inside = program.enclosing(own).any(|it| it == source);
                self.seen_from_inside.extend(is_inside.then_some(source));
            }
            let is_local = found.items().any(|id| matches!(program[id].kind, Kind::Module));
            self.foreign_globs.extend((!is_local).then_some(own));
            self.passes_on.extend((glob.within != Some(own)).then_some(own));
        }
        self.relayers.clear();
        for (&module, sources) in &globs {
            for (&source, bindings) in sources {
                if bindings.iter().any(|&glob| self.is_visible_to_globs(module, glob)) {
                    self.relayers.entry(source).or_default().push(module);
                }
            }
        }
        self.suppliers.get_mut().clear();
        self.globs = globs;
    }

    /// What the import `id` brings into `namespace`.
    pub fn import(&self, id: ItemId, namespace: Namespace) -> Found {
        self.imports.get(&(id, namespace)).cloned().unwrap_or_default()
    }

    /// What the import `id` brings, in every namespace.
    pub fn import_all(&self, id: ItemId) -> Found {
        Found::union(Namespace::ALL.map(|namespace| self.import(id, namespace)))
    }

    /// The [`Found::shadows`] of the import `id`.
    pub fn shadows_of(&self, program: &Program<'_>, id: ItemId) -> Vec<ItemId> {
        let Kind::Import(import) = &program[id].kind else { return Vec::new() };
        let from = Viewpoint::of(program, id);
        Namespace::ALL
            .into_iter()
            .flat_map(|it| self.path(program, from, program[id].source(), &import.path, it).shadows)
            .collect()
    }

    /// Whether a module inside `module` imports everything from it.
    pub fn is_seen_from_inside(&self, module: ItemId) -> bool {
        self.seen_from_inside.contains(&module)
    }

    /// Whether `module` imports everything from any module of the program.
    pub fn has_globs(&self, module: ItemId) -> bool {
        self.globs.contains_key(&module)
    }

    /// Whether `module` imports everything from `source`, directly or through other modules.
    pub fn has_glob_of(&self, module: ItemId, source: ItemId) -> bool {
        let (mut seen, mut pending) = (FxHashSet::default(), vec![module]);
        while let Some(next) = pending.pop() {
            pending.extend(
                self.globs
                    .get(&next)
                    .into_iter()
                    .flat_map(Globs::keys)
                    .filter(|&&it| seen.insert(it)),
            );
        }
        seen.contains(&source)
    }
}
