//! The walk from the solution to everything that it needs.

mod blocks;
mod impls;
mod procedural;
mod roots;
mod scopes;
mod templates;
mod uses;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::impls::Impl;
pub(super) use self::roots::{check_links, roots};
use self::templates::Templates;
use super::{Keep, Selection};
use crate::base::error::Result;
use crate::stages::resolve::{self, Found, Namespace, Referent, Resolver};
use crate::stages::sources::macro_set::MacroSet;
use crate::stages::sources::mention::Mention;
use crate::stages::sources::{ItemId, Kind, Program};

/// The state of that walk, which is a worklist search.
pub(super) struct Reach<'a> {
    program: &'a Program<'a>,
    resolver: &'a Resolver,
    keep: Keep,
    left_out: &'a FxHashSet<ItemId>,
    selection: Selection,
    pending: Vec<ItemId>,
    /// For each item, those that are to be kept with it, or for an impl reconsidered, once it is
    /// kept.
    watchers: FxHashMap<ItemId, Vec<ItemId>>,
    impls: FxHashMap<ItemId, Impl>,
    /// For each name, the methods and constants that are to be kept once any code mentions it.
    /// `None` once some code has.
    waiting: FxHashMap<&'a str, Option<Vec<ItemId>>>,
    /// For each member's name, the traits that declare it.
    traits: FxHashMap<&'a str, FxHashSet<ItemId>>,
    /// The pairs of a module and a member's name for which the traits in scope were looked up.
    looked_up: FxHashSet<(ItemId, &'a str)>,
    /// The results of `keep_trait_imports`, by its arguments.
    has_trait_imports: FxHashMap<(ItemId, bool), bool>,
    /// The items that `keep_shadow` has handled.
    shadows: FxHashSet<ItemId>,
    /// For each block, its statements that bind names.
    declarations_in: FxHashMap<ItemId, Vec<ItemId>>,
    /// The macros whose calls may make an impl for a type that is declared elsewhere.
    implementers: MacroSet,
    templates: Templates,
    macro_bodies: FxHashMap<ItemId, Rc<[Mention]>>,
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
            has_trait_imports: FxHashMap::default(),
            shadows: FxHashSet::default(),
            declarations_in: FxHashMap::default(),
            implementers: MacroSet::leading_to(program, impls::has_outer_impl),
            templates: Templates::default(),
            macro_bodies: FxHashMap::default(),
        }
    }

    pub fn run(mut self, roots: impl IntoIterator<Item = ItemId>) -> Result<Selection> {
        // The header of an impl may use a name that a later statement of its block binds.
        let program = self.program;
        let is_impl = |&id: &ItemId| matches!(program[id].kind, Kind::Impl { .. });
        program.ids().filter(|id| !is_impl(id)).for_each(|id| self.index(id));
        program.ids().filter(is_impl).for_each(|id| self.index_impl(id));
        roots.into_iter().for_each(|id| self.force(id));
        while let Some(id) = self.pending.pop() {
            self.visit(id)?;
        }
        Ok(Selection { unused_in_macros: self.templates.unused(), ..self.selection })
    }

    /// Some items are kept although nothing names them, such as impls and inner attributes. If `id`
    /// is one, records which other items decide that.
    fn index(&mut self, id: ItemId) {
        let program = self.program;
        let item = &program[id];
        let (root, source) = (program.roots[&item.krate], item.source());
        let owner = program.owner(id);
        let block = owner.filter(|&it| matches!(program[it].kind, Kind::Block));
        let with = match &item.kind {
            Kind::Trait => {
                for name in program.contents(id).into_iter().filter_map(|it| program[it].name()) {
                    self.traits.entry(name).or_default().insert(id);
                }
                return;
            }
            Kind::Attribute => item.parent,
            Kind::Value | Kind::Member { .. } if self.may_hold_outer_impl(item) => Some(root),
            Kind::Statement => {
                block.into_iter().for_each(|block| self.index_statement(id, block));
                if self.may_hold_outer_impl(item) { Some(root) } else { block }
            }
            Kind::Block => {
                let is_impl = |it: &ItemId| matches!(program[*it].kind, Kind::Impl { .. });
                block.filter(|_| !program.descendants(id).iter().any(is_impl))
            }
            // Merely loading `std` or `alloc` gives the primitive types more methods.
            Kind::ExternCrate(_) if item.module == root => {
                let is_standard =
                    resolve::declared(program, id).targets == [Referent::Foreign(None)];
                let is_foreign = resolve::declared(program, id).items().next().is_none();
                (is_standard || is_foreign && item.attribute("macro_use").is_some()).then_some(root)
            }
            // A macro call or unknown syntax inside an impl or a trait is kept with that.
            _ if owner != Some(item.module) && block.is_none() => None,
            Kind::Call(call) if source.get(call.arguments - 2) == "thread_local" => block,
            Kind::Call(call) if !call.is_expanded() => {
                let from = resolve::Viewpoint::of(program, id);
                let found = self.resolver.path(program, from, source, &call.path, Namespace::Macro);
                let has_rules =
                    found.items().any(|it| matches!(program[it].kind, Kind::Macro { .. }));
                if has_rules { Some(root) } else { owner }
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

    /// Keeps `id`, unless it is one of the items to leave out.
    pub fn offer(&mut self, id: ItemId) {
        if !self.left_out.contains(&id) {
            self.force(id);
        }
    }

    /// Keeps `id`, even if it is one of the items to leave out.
    pub fn force(&mut self, id: ItemId) {
        if !self.selection.keeps(id) && !self.is_procedural(id) {
            self.selection.live.insert(id);
            self.pending.push(id);
        }
    }

    /// Keeps what a path in `user` resolved to, and the modules and imports on its way.
    pub fn need_all(&mut self, user: ItemId, found: &Found) {
        for id in found.via.iter().copied().chain(found.items()) {
            self.need(user, id);
        }
        found.shadows.iter().for_each(|&id| self.keep_shadow(id));
        for target in &found.targets {
            if let &Referent::Foreign(Some(krate)) = target {
                self.selection.provided.insert(krate);
            }
        }
        for &module in &found.unsure {
            self.keep_trait_imports(module, true);
        }
    }

    /// Keeps an item that shadows a name from a glob import. If it is an import, what it imports is
    /// kept too, since without that it would shadow nothing.
    fn keep_shadow(&mut self, id: ItemId) {
        if self.shadows.insert(id) {
            self.force(id);
            let found = self.resolver.import_all(id);
            found.via.iter().copied().chain(found.items()).for_each(|id| self.keep_shadow(id));
        }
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
            Kind::Module | Kind::Block | Kind::Use | Kind::Attribute => {}
            // A macro's rules are read where it is called.
            Kind::Macro { .. } if self.keep != Keep::Everything => {}
            _ => {
                self.visit_members(id);
                self.keep_trait_imports(item.module, true);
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
            // An import that a macro call generates cannot be rewritten, so the name of the crate
            // that it starts with has to be in scope.
            Kind::Import(import) if self.program.kept_call(id).is_some() => {
                self.need_path(id, item.source(), &import.path, &found);
            }
            _ => self.need_all(id, &found),
        }
        // An import of the solution's, or one that a macro call generates, cannot be removed. What
        // it names has to stay too, even if that is dead code.
        let has_to_stay = !item.is_library || self.program.kept_call(id).is_some();
        if has_to_stay && !found.items().any(|it| self.selection.keeps(it)) {
            found.via.iter().copied().chain(found.items()).for_each(|id| self.force(id));
        }
    }
}
