//! Looking a name up in one module: among its own items, and through its globs.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Found, Namespace, Referent, Resolver, declared};
use crate::stages::sources::scope::Binding;
use crate::stages::sources::{ItemId, Kind, Program};

type Key<'n> = (&'n str, Namespace);

impl Resolver {
    /// What `module` binds `name` to, by itself or through globs, as far as `viewer` can see.
    pub fn within(
        &self,
        program: &Program<'_>,
        module: ItemId,
        viewer: Option<ItemId>,
        name: &str,
        namespace: Namespace,
    ) -> Found {
        let key = (name, namespace);
        let mut found = self.own(program, module, viewer, key);
        if self.hiding(program, module, key).is_empty() {
            found.merge(self.through_globs(program, module, viewer, key));
        }
        if self.current.is_none()
            && (found.targets.is_empty() || self.hiding(program, module, key).is_empty())
        {
            found.shadows = self.shadows(program, module, key);
        }
        found
    }

    fn own(
        &self,
        program: &Program<'_>,
        module: ItemId,
        viewer: Option<ItemId>,
        (name, namespace): Key<'_>,
    ) -> Found {
        let visible =
            program.scopes.bindings(module, name).iter().filter(|&&it| program.can_see(viewer, it));
        Found::union(visible.map(|it| self.meaning(program, it.item, namespace)))
    }

    /// What the glob imports of `module` supply under the name. `via` gets the globs of every route
    /// to it, not just one, because some routes depend on others.
    fn through_globs(
        &self,
        program: &Program<'_>,
        module: ItemId,
        viewer: Option<ItemId>,
        key: Key<'_>,
    ) -> Found {
        let mut found = Found::default();
        // For each module and viewer that is reached, the globs that lead there and from where.
        let mut routes: FxHashMap<_, Vec<_>> = FxHashMap::default();
        let (mut pending, mut fruitful) = (vec![(module, viewer)], Vec::new());
        while let Some(from @ (importer, viewer)) = pending.pop() {
            // What a glob passes on must be visible both to the viewer and to the glob's module.
            let sees_both = |&id: &ItemId| program.enclosing(importer).any(|it| it == id);
            let both = viewer.and_then(|viewer| program.enclosing(viewer).find(sees_both));
            for source in self.glob_sources(program, importer, key.0) {
                let is_open =
                    |it: &&Binding| program.can_see(viewer, **it) && self.current != Some(it.item);
                for glob in self.globs[&importer][&source].iter().filter(is_open) {
                    let known = routes.entry((source, both)).or_default();
                    known.push((glob.item, from));
                    if known.len() == 1 {
                        let own = self.own(program, source, both, key);
                        fruitful.extend(
                            (!own.targets.is_empty() || !own.via.is_empty())
                                .then_some((source, both)),
                        );
                        found.merge(own);
                        pending.extend(
                            self.hiding(program, source, key).is_empty().then_some((source, both)),
                        );
                    }
                }
            }
        }
        let mut first_steps = Vec::new();
        while let Some(place) = fruitful.pop() {
            for (glob, from) in routes.remove(&place).unwrap_or_default() {
                if from == (module, viewer) { &mut first_steps } else { &mut found.via }.push(glob);
                fruitful.push(from);
            }
        }
        found.via.extend(first_steps);
        found
    }

    /// The modules from which a glob of `module` might get `name`.
    fn glob_sources(&self, program: &Program<'_>, module: ItemId, name: &str) -> Vec<ItemId> {
        let Some(globs) = self.globs.get(&module) else { return Vec::new() };
        let Some(suppliers) = self.suppliers(program, name) else { return Vec::new() };
        if suppliers.len() < globs.len() {
            suppliers.iter().copied().filter(|it| globs.contains_key(it)).collect()
        } else {
            globs.keys().copied().filter(|it| suppliers.contains(it)).collect()
        }
    }

    /// The modules in which a glob import could find `name`, or an item that shadows it. They are
    /// found backwards from the modules that bind the name: a forward search would visit every
    /// module behind a large prelude for each name.
    fn suppliers(&self, program: &Program<'_>, name: &str) -> Option<Rc<FxHashSet<ItemId>>> {
        let binders = program.scopes.binders(name)?;
        if let Some(known) = self.suppliers.borrow().get(name) {
            return Some(Rc::clone(known));
        }
        let matters = |&(module, bindings): &(&ItemId, &Vec<Binding>)| {
            self.passes_on.contains(module)
                || bindings.iter().any(|&it| self.is_visible_to_globs(*module, it))
        };
        let mut pending: Vec<_> = binders.iter().filter(matters).map(|(&it, _)| it).collect();
        let mut found = FxHashSet::from_iter(pending.iter().copied());
        while let Some(module) = pending.pop() {
            let relayers = self.relayers.get(&module).into_iter().flatten();
            pending.extend(relayers.filter(|&&it| found.insert(it)));
        }
        let found = Rc::new(found);
        self.suppliers.borrow_mut().insert(name.to_owned(), Rc::clone(&found));
        Some(found)
    }

    /// Whether `binding`, which is in `module`, is visible to any glob that imports from `module`.
    pub(super) fn is_visible_to_globs(&self, module: ItemId, binding: Binding) -> bool {
        binding.within != Some(module) || self.seen_from_inside.contains(&module)
    }

    /// The items of `module` that certainly shadow whatever its globs supply under the name. An
    /// import from outside the bundle does not count, since its namespaces are not known.
    fn hiding(
        &self,
        program: &Program<'_>,
        module: ItemId,
        (name, namespace): Key<'_>,
    ) -> Vec<ItemId> {
        let own = program.scopes.bindings(module, name).iter().map(|binding| binding.item);
        own.filter(|&id| {
            !program[id].conditional
                && self.meaning(program, id, namespace).items().next().is_some()
        })
        .collect()
    }

    /// The items, in `module` or behind its globs, that shadow another meaning of the name. Private
    /// items count too, since they shadow a glob even for code that cannot see them.
    fn shadows(&self, program: &Program<'_>, module: ItemId, key: Key<'_>) -> Vec<ItemId> {
        let (mut shadows, mut seen, mut pending) =
            (Vec::new(), FxHashSet::from_iter([module]), vec![module]);
        while let Some(next) = pending.pop() {
            let own = program.scopes.bindings(next, key.0).iter().map(|binding| binding.item);
            let own: Vec<_> =
                own.filter(|&id| !self.meaning(program, id, key.1).targets.is_empty()).collect();
            let hides_any = || {
                self.foreign_globs.contains(&next)
                    || self
                        .through_globs(program, next, Some(next), key)
                        .targets
                        .iter()
                        .any(|it| !matches!(it, Referent::Item(id) if own.contains(id)))
            };
            if !own.is_empty() && hides_any() {
                shadows.extend(own);
                if !self.hiding(program, next, key).is_empty() {
                    continue;
                }
            }
            // An item here that shadows nothing may be pruned, which uncovers the modules behind
            // this one's globs. So the items that shadow something there have to stay too.
            let sources = self.glob_sources(program, next, key.0).into_iter();
            pending.extend(
                sources.filter(|&source| self.relays(program, source, next) && seen.insert(source)),
            );
        }
        shadows
    }

    /// Whether `importer` can see any glob of `source`.
    fn relays(&self, program: &Program<'_>, source: ItemId, importer: ItemId) -> bool {
        self.passes_on.contains(&source) || program.enclosing(importer).any(|it| it == source)
    }

    /// What the item `id` makes its name mean in `namespace`.
    fn meaning(&self, program: &Program<'_>, id: ItemId, namespace: Namespace) -> Found {
        let through = |found: Found| {
            let via = if found.targets.is_empty() { Vec::new() } else { vec![id] };
            Found { targets: found.targets, via, ..Found::default() }
        };
        match (&program[id].kind, namespace) {
            (Kind::Import(_), _) if self.current == Some(id) => Found::default(),
            (Kind::Import(_), _) => {
                let found = self.import(id, namespace);
                // An import whose target is not found may name something that sente cannot see,
                // such as an item from an unexpanded macro. So the import is still needed.
                let is_unknown = found.targets.is_empty()
                    && !found.unsure.is_empty()
                    && self.import_all(id).targets.is_empty();
                if is_unknown {
                    Found { via: vec![id], ..Found::default() }
                } else {
                    through(found)
                }
            }
            (Kind::ExternCrate(_), Namespace::Type) => through(declared(program, id)),
            (Kind::Module | Kind::Type { .. } | Kind::Alias | Kind::Trait, Namespace::Type)
            | (Kind::Value | Kind::Block | Kind::Call(_), Namespace::Value)
            | (Kind::Type { is_value: true }, Namespace::Value)
            | (Kind::Macro { .. } | Kind::ProcMacro, Namespace::Macro) => {
                Found::of(Referent::Item(id))
            }
            _ => Found::default(),
        }
    }
}
