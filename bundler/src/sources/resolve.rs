//! Following a path to the items that it may mean.

use rustc_hash::{FxHashMap, FxHashSet};

use super::path::{Path, Root};
use super::scope::Binding;
use super::{ItemId, Kind, Program};
use crate::Edition;
use crate::project::{CrateId, Role};
use crate::text::Source;

/// Imports that go through other imports settle at least one link of the chain a round.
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
    fn of(target: Target) -> Self {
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
    fn is_certain(&self, program: &Program<'_>) -> bool {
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

/// Where a path stands.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    /// The item whose place in the text decides which `macro_rules!` are in scope.
    pub item: ItemId,
    pub module: ItemId,
    /// The crate in whose source it is written, which is another if a macro brought it here.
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
    /// The modules with a glob that others can see.
    passes_on: FxHashSet<ItemId>,
    /// The modules with a glob of something that is no module of the program.
    foreign_globs: FxHashSet<ItemId>,
    /// The import that is being resolved, which cannot go through itself.
    current: Option<ItemId>,
}

/// The glob imports of one module.
#[derive(Default)]
struct Globs {
    /// By the module that they import from.
    sources: FxHashMap<ItemId, Vec<Binding>>,
    /// Those modules whose own globs can be seen from here.
    relays: Vec<ItemId>,
}

type Key<'n> = (&'n str, Namespace);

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
            // A chain then settles quickly whichever way it runs.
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
                globs.entry(own).or_default().sources.entry(source).or_default().push(glob);
            }
            let is_local = found.items().any(|id| matches!(program[id].kind, Kind::Module));
            self.foreign_globs.extend((!is_local).then_some(own));
            self.passes_on.extend((glob.within != Some(own)).then_some(own));
        }
        for (&module, Globs { sources, relays }) in &mut globs {
            *relays =
                sources.keys().copied().filter(|&it| self.relays(program, it, module)).collect();
        }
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

    /// Whether `module` imports everything from `source`, directly or through other modules.
    pub fn has_glob_of(&self, module: ItemId, source: ItemId) -> bool {
        let (mut seen, mut pending) = (FxHashSet::default(), vec![module]);
        while let Some(next) = pending.pop() {
            pending.extend(
                self.globs
                    .get(&next)
                    .into_iter()
                    .flat_map(|it| it.sources.keys())
                    .filter(|&&it| seen.insert(it)),
            );
        }
        seen.contains(&source)
    }

    pub fn path(
        &self,
        program: &Program<'_>,
        from: Viewpoint,
        source: &Source,
        path: &Path,
        namespace: Namespace,
    ) -> Found {
        self.names(program, from, path.root, &path.names(source), namespace)
    }

    pub fn names(
        &self,
        program: &Program<'_>,
        from: Viewpoint,
        root: Root,
        names: &[&str],
        namespace: Namespace,
    ) -> Found {
        let own = program[from.module].krate;
        let from_the_root = program.edition(from.author) == Edition::E2015
            && (root == Root::Global || root == Root::Relative && from.in_import)
            && !matches!(names.first(), Some(&("self" | "super" | "crate")));
        let first_namespace = if names.len() == 1 { namespace } else { Namespace::Type };
        let (start, rest) = match (root, names) {
            (Root::Variable | Root::Type, _) => {
                (Found { names_member: true, ..Found::default() }, &[][..])
            }
            (Root::Definer, _) => (root_of(program, from.author), names),
            (Root::Crate(krate), _) => (root_of(program, krate), names),
            (_, ["std" | "core", rest @ ..]) if from_the_root => {
                (Found::of(Target::Foreign(None)), rest)
            }
            _ if from_the_root => (root_of(program, own), names),
            (_, []) => return Found::default(),
            (Root::Global, [first, rest @ ..]) => (external(program, own, first), rest),
            (Root::Relative, ["crate", rest @ ..]) => (root_of(program, own), rest),
            (Root::Relative, ["self" | "super", ..]) => {
                (Found::of(Target::Item(from.module)), names)
            }
            (Root::Relative, [first, rest @ ..]) => {
                (self.lexical(program, from, first, first_namespace), rest)
            }
        };
        if names.is_empty() && namespace != Namespace::Type {
            return Found::default();
        }
        self.descend(program, from.module, start, rest, namespace)
    }

    /// Follows `names` on from what `found` holds, as seen from the module `viewer`.
    pub fn descend(
        &self,
        program: &Program<'_>,
        viewer: ItemId,
        mut found: Found,
        names: &[&str],
        namespace: Namespace,
    ) -> Found {
        for (index, &name) in names.iter().enumerate() {
            let namespace = if index + 1 == names.len() { namespace } else { Namespace::Type };
            found.names_member |= found.targets.is_empty();
            for target in std::mem::take(&mut found.targets) {
                match target {
                    Target::Item(id) if matches!(program[id].kind, Kind::Module) => {
                        found.via.push(id);
                        let next = match name {
                            "self" => Found::of(target),
                            "super" => Found::of(Target::Item(program[id].module)),
                            _ => self.within(program, id, Some(viewer), name, namespace),
                        };
                        found.unsure.extend(next.targets.is_empty().then_some(id));
                        found.merge(next);
                    }
                    Target::Item(_) if namespace == Namespace::Macro => {}
                    _ => found.merge(Found { names_member: true, ..Found::of(target) }),
                }
            }
        }
        found
    }

    /// What a name means where it stands alone, or first in a path.
    fn lexical(
        &self,
        program: &Program<'_>,
        from: Viewpoint,
        name: &str,
        namespace: Namespace,
    ) -> Found {
        let krate = program[from.module].krate;
        let mut found = Found::default();
        if namespace == Namespace::Macro {
            for definition in program.textual_macros(from.item, name) {
                found.merge(Found::of(Target::Item(definition)));
                if matches!(program[definition].kind, Kind::Macro { exported: true }) {
                    found.ambient = Some(Ambient::Macro(definition));
                }
                if !program[definition].conditional {
                    // An exported macro leaves textual scope. An import of it serves instead.
                    let bound =
                        self.within(program, from.module, Some(from.module), name, namespace);
                    if found.ambient.is_some() && bound.targets == found.targets {
                        return bound;
                    }
                    return found;
                }
            }
        }
        // For an import, a glob that disagrees with the extern prelude is an error, so none does.
        if from.in_import
            && namespace == Namespace::Type
            && program.scopes.bindings(from.module, name).is_empty()
        {
            let outer = external(program, krate, name);
            if outer.ambient.is_some() || !outer.targets.is_empty() {
                return outer;
            }
        }
        let bound = self.within(program, from.module, Some(from.module), name, namespace);
        let is_bound = !bound.targets.is_empty();
        let is_certain = bound.is_certain(program);
        found.merge(bound);
        let outer = match namespace {
            Namespace::Type if !is_certain => external(program, krate, name),
            Namespace::Macro if !is_certain => self.macro_prelude(program, krate, name),
            _ => Found::default(),
        };
        found.ambient = found.ambient.or(outer.ambient.filter(|_| !is_bound));
        found.merge(outer);
        found
    }

    fn macro_prelude(&self, program: &Program<'_>, krate: CrateId, name: &str) -> Found {
        // Of two crates that bring the same name, the later wins.
        for &id in program.scopes.macro_uses(krate).iter().rev() {
            let source = program[id].source();
            let chosen: Vec<_> =
                program[id].attribute("macro_use").iter().flat_map(|it| it.words(source)).collect();
            if !chosen.is_empty() && !chosen.contains(&name) {
                continue;
            }
            for root in declared(program, id).items() {
                let mut found = self.within(program, root, None, name, Namespace::Macro);
                let first = found.items().next();
                if let Some(definition) = first {
                    found.ambient = Some(Ambient::Macro(definition));
                    found.via.push(id);
                    return found;
                }
            }
        }
        Found::default()
    }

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
            if self.current.is_none() {
                found.shadows = self.shadows(program, module, key);
            }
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

    /// What the globs of `module` bring, by way of every route: some routes depend on others.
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
            for source in self.sources(program, importer, key.0) {
                let is_open =
                    |it: &&Binding| program.can_see(viewer, **it) && self.current != Some(it.item);
                for glob in self.globs[&importer].sources[&source].iter().filter(is_open) {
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
    fn sources(&self, program: &Program<'_>, module: ItemId, name: &str) -> Vec<ItemId> {
        let (Some(binders), Some(globs)) = (program.scopes.binders(name), self.globs.get(&module))
        else {
            return Vec::new();
        };
        let mut sources: Vec<_> =
            globs.relays.iter().copied().filter(|it| !binders.contains_key(it)).collect();
        if binders.len() < globs.sources.len() {
            sources.extend(binders.keys().filter(|it| globs.sources.contains_key(it)));
        } else {
            sources.extend(globs.sources.keys().filter(|it| binders.contains_key(it)));
        }
        sources
    }

    /// The items of `module` that certainly keep its globs from bringing the name.
    /// Which namespaces a foreign import fills is not known.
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

    /// The items without which more would reach `module` through its globs, whoever could see it.
    fn shadows(&self, program: &Program<'_>, module: ItemId, key: Key<'_>) -> Vec<ItemId> {
        let (mut shadows, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![module]);
        while let Some(importer) = pending.pop() {
            for source in self.sources(program, importer, key.0) {
                if !self.relays(program, source, importer) || !seen.insert(source) {
                    continue;
                }
                let hiding = self.hiding(program, source, key);
                let behind = || self.through_globs(program, source, Some(source), key);
                let hides_foreign = self.foreign_globs.contains(&source);
                if hiding.is_empty() {
                    pending.push(source);
                } else if hides_foreign || behind().items().any(|it| !hiding.contains(&it)) {
                    shadows.extend(hiding);
                }
            }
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
                // An import of what is nowhere to be found is one of what sente cannot see.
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
            | (Kind::Value | Kind::Call(_) | Kind::Type { is_value: true }, Namespace::Value)
            | (Kind::Macro { .. } | Kind::ProcMacro, Namespace::Macro) => {
                Found::of(Target::Item(id))
            }
            _ => Found::default(),
        }
    }
}

fn root_of(program: &Program<'_>, krate: CrateId) -> Found {
    match (program.roots.get(&krate), &program.project[krate].role) {
        (Some(&root), _) => Found::of(Target::Item(root)),
        (None, Role::Provided(_)) => Found::of(Target::Foreign(Some(krate))),
        (None, _) => Found::default(),
    }
}

/// What `name` means in the extern prelude of `krate`.
pub(crate) fn external(program: &Program<'_>, krate: CrateId, name: &str) -> Found {
    let mut bindings = program.scopes.bindings(program.roots[&krate], name).iter();
    if let Some(it) = bindings.find(|it| matches!(program[it.item].kind, Kind::ExternCrate(_))) {
        let (ambient, via) = (Some(Ambient::Declared(it.item)), vec![it.item]);
        return Found { ambient, via, ..declared(program, it.item) };
    }
    match program.project[krate].dependencies.get(name) {
        Some(&id) => Found { ambient: Some(Ambient::Crate(id)), ..root_of(program, id) },
        None if matches!(name, "std" | "core") => Found::of(Target::Foreign(None)),
        None => Found::default(),
    }
}

/// The crate that the `extern crate` item `id` names.
pub(crate) fn declared(program: &Program<'_>, id: ItemId) -> Found {
    let item = &program[id];
    let Kind::ExternCrate(name) = item.kind else { return Found::default() };
    let name = item.source().name(name);
    match program.project[item.krate].dependencies.get(name) {
        Some(&dependency) => root_of(program, dependency),
        None if name == "self" => root_of(program, item.krate),
        None => Found::of(Target::Foreign(None)),
    }
}
