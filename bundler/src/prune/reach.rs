//! The walk from the solution to everything that it needs.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::impls::{self, Impl};
use super::templates::Templates;
use super::{Keep, Selection};
use crate::error::Result;
use crate::project::{CrateId, SOLUTION};
use crate::sources::mention::Mention;
use crate::sources::resolve::{self, Found, Namespace, Resolver, Target};
use crate::sources::{ItemId, Kind, Program};

/// Attributes that give an item an effect although nothing names it.
const LINKER_ATTRIBUTES: [&str; 5] =
    ["export_name", "global_allocator", "link_section", "no_mangle", "used"];

pub(super) struct Reach<'a> {
    pub program: &'a Program<'a>,
    pub resolver: &'a Resolver,
    pub keep: Keep,
    left_out: &'a FxHashSet<ItemId>,
    pub selection: Selection,
    pending: Vec<ItemId>,
    /// What to look at again when an item is kept.
    pub watchers: FxHashMap<ItemId, Vec<ItemId>>,
    pub impls: FxHashMap<ItemId, Impl>,
    /// For each member's name, the members that wait for a mention of it; `None` once there is one.
    pub waiting: FxHashMap<&'a str, Option<Vec<ItemId>>>,
    /// For each member's name, the traits that declare it.
    pub traits: FxHashMap<&'a str, FxHashSet<ItemId>>,
    /// The pairs of a module and a member's name for which the traits in scope were looked up.
    pub looked_up: FxHashSet<(ItemId, &'a str)>,
    pub exposed: FxHashMap<(ItemId, bool), bool>,
    shadows: FxHashSet<ItemId>,
    pub templates: Templates,
    pub macro_bodies: FxHashMap<ItemId, Rc<[Mention]>>,
}

impl<'a> Reach<'a> {
    pub fn new(
        program: &'a Program<'a>,
        resolver: &'a Resolver,
        keep: Keep,
        left_out: &'a FxHashSet<ItemId>,
    ) -> Self {
        Self {
            program,
            resolver,
            keep,
            left_out,
            selection: Selection::default(),
            pending: Vec::new(),
            watchers: FxHashMap::default(),
            impls: FxHashMap::default(),
            waiting: FxHashMap::default(),
            traits: FxHashMap::default(),
            looked_up: FxHashSet::default(),
            exposed: FxHashMap::default(),
            shadows: FxHashSet::default(),
            templates: Templates::default(),
            macro_bodies: FxHashMap::default(),
        }
    }

    pub fn run(mut self, roots: impl IntoIterator<Item = ItemId>) -> Result<Selection> {
        self.program.ids().for_each(|id| self.index(id));
        roots.into_iter().for_each(|id| self.force(id));
        while let Some(id) = self.pending.pop() {
            self.visit(id)?;
        }
        Ok(Selection { unused_rules: self.templates.unused(), ..self.selection })
    }

    /// Notes on which condition the item `id` is kept although nothing names it.
    fn index(&mut self, id: ItemId) {
        let program = self.program;
        let item = &program[id];
        let (root, source) = (program.roots[&item.krate], item.source());
        let with = match &item.kind {
            Kind::Impl { .. } => return self.index_impl(id),
            Kind::Trait => {
                for name in program.contents(id).into_iter().filter_map(|it| program[it].name()) {
                    self.traits.entry(name).or_default().insert(id);
                }
                return;
            }
            Kind::Attribute => item.parent,
            Kind::Value | Kind::Member { .. } if impls::may_hold_outer_impl(item) => Some(root),
            // Merely loading `std` or `alloc` gives the primitive types more methods.
            Kind::ExternCrate(_) if item.module == root => {
                let is_standard = resolve::declared(program, id).targets == [Target::Foreign(None)];
                let is_foreign = resolve::declared(program, id).items().next().is_none();
                (is_standard || is_foreign && item.attribute("macro_use").is_some()).then_some(root)
            }
            // Members of unknown name are kept with their impl or trait.
            _ if program.owner(id) != Some(item.module) => None,
            Kind::Call(call) if source.get(call.arguments - 2) == "thread_local" => None,
            Kind::Call(call) if call.definitions.is_empty() => {
                let from = resolve::Viewpoint::of(program, id);
                let found = self.resolver.path(program, from, source, &call.path, Namespace::Macro);
                let has_rules =
                    found.items().any(|it| matches!(program[it].kind, Kind::Macro { .. }));
                Some(if has_rules { root } else { item.module })
            }
            Kind::Other => Some(root),
            _ => None,
        };
        if let Some(with) = with {
            self.watchers.entry(with).or_default().push(id);
        }
    }

    /// Keeps `id`, which `user` refers to, unless rustc has found it dead.
    pub fn need(&mut self, user: ItemId, id: ItemId) {
        self.selection.needs.entry(user).or_default().push(id);
        self.offer(id);
    }

    pub fn offer(&mut self, id: ItemId) {
        if !self.left_out.contains(&id) {
            self.force(id);
        }
    }

    pub fn force(&mut self, id: ItemId) {
        if !self.selection.keeps(id) && !self.is_procedural(id) {
            self.selection.live.insert(id);
            self.pending.push(id);
        }
    }

    /// Keeps what a path in `user` was found to need.
    pub fn need_all(&mut self, user: ItemId, found: &Found) {
        for id in found.via.iter().copied().chain(found.items()) {
            self.need(user, id);
        }
        found.shadows.iter().for_each(|&id| self.keep_shadow(id));
        for target in &found.targets {
            if let &Target::Foreign(Some(krate)) = target {
                self.selection.provided.insert(krate);
            }
        }
        for &module in &found.unsure {
            self.expose(module, true);
        }
    }

    /// Keeps an item that hides another. An import hides only as long as all that it brings is there.
    fn keep_shadow(&mut self, id: ItemId) {
        if self.shadows.insert(id) {
            self.force(id);
            let found = self.resolver.import_all(id);
            found.via.iter().copied().chain(found.items()).for_each(|id| self.keep_shadow(id));
        }
    }

    /// Whether `id` is, or only imports, something of a procedural macro crate.
    fn is_procedural(&mut self, id: ItemId) -> bool {
        let program = self.program;
        let is_procedural = |id: ItemId| !program.project[program[id].krate].is_embedded();
        let targets = match program[id].kind {
            Kind::Use => {
                let imports = &program[id].children;
                return imports.iter().all(|&import| self.is_procedural(import));
            }
            Kind::Import(_) => self.resolver.import_all(id).targets,
            Kind::ExternCrate(_) => resolve::declared(program, id).targets,
            _ => return is_procedural(id),
        };
        !targets.is_empty()
            && targets.iter().all(|it| matches!(*it, Target::Item(id) if is_procedural(id)))
    }

    fn visit(&mut self, id: ItemId) -> Result<()> {
        let program = self.program;
        let item = &program[id];
        if let Some(parent) = item.parent {
            self.selection.needs.entry(id).or_default().push(parent);
            self.force(parent);
        }
        for watcher in self.watchers.remove(&id).unwrap_or_default() {
            self.selection.needs.entry(id).or_default().push(watcher);
            match program[watcher].kind {
                Kind::Impl { .. } => self.consider_impl(watcher),
                _ => self.force(watcher),
            }
        }
        self.visit_templates(id);
        match &item.kind {
            Kind::Import(_) => self.visit_import(id),
            Kind::ExternCrate(_) => self.need_all(id, &resolve::declared(program, id)),
            Kind::Call(call) if call.written_out => {}
            Kind::Call(call) if !call.definitions.is_empty() => {
                return self.visit_expanded(id, call);
            }
            Kind::Module | Kind::Use | Kind::Attribute => {}
            // A macro's rules are read where it is called.
            Kind::Macro { .. } if self.keep != Keep::Everything => {}
            _ => {
                self.visit_members(id);
                self.expose(item.module, true);
                return self.visit_code(id);
            }
        }
        Ok(())
    }

    fn visit_import(&mut self, id: ItemId) {
        let (item, found) = (&self.program[id], self.resolver.import_all(id));
        self.resolver
            .shadows_of(self.program, id)
            .into_iter()
            .for_each(|shadow| self.keep_shadow(shadow));
        match &item.kind {
            // What a macro imports cannot be edited, so it needs its crate's name in scope.
            Kind::Import(import) if self.program.kept_call(id).is_some() => {
                self.need_path(id, item.source(), &import.path, &found);
            }
            _ => self.need_all(id, &found),
        }
        // An import that has to stay needs what it names, dead or not.
        let has_to_stay = !item.is_library || self.program.kept_call(id).is_some();
        if has_to_stay && !found.items().any(|it| self.selection.keeps(it)) {
            found.via.iter().copied().chain(found.items()).for_each(|id| self.force(id));
        }
    }
}

/// The items that a bundle keeps although nothing needs them.
pub(super) fn roots(program: &Program<'_>, keep: Keep) -> impl Iterator<Item = ItemId> {
    let linked = linked_crates(program);
    program.ids().filter(move |&id| {
        let item = &program[id];
        let is_for_the_linker = || LINKER_ATTRIBUTES.iter().any(|it| item.attribute(it).is_some());
        !item.is_library
            || keep == Keep::Everything
            || linked.contains(&item.krate) && is_for_the_linker()
    })
}

/// The crates that end up in the program when Cargo builds it.
fn linked_crates(program: &Program<'_>) -> BTreeSet<CrateId> {
    let mut linked = BTreeSet::from([SOLUTION]);
    let mut pending = vec![SOLUTION];
    while let Some(krate) = pending.pop() {
        let links = program.links.range((krate, SOLUTION)..).take_while(|link| link.0 == krate);
        pending.extend(links.map(|link| link.1).filter(|&next| linked.insert(next)));
    }
    linked
}
