//! Following a path to the items that it may mean.

use rustc_hash::{FxHashMap, FxHashSet};

use super::path::{Path, Root};
use super::scope::Binding;
use super::{ItemId, Kind, Program};
use crate::Edition;
use crate::project::{CrateId, Role};
use crate::text::Source;

/// Globs whose paths go through other globs settle one layer a round.
const GLOB_ROUNDS: usize = 32;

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
    /// The modules and imports that the path needs on its way.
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

#[derive(Default)]
pub(crate) struct Resolver {
    /// For each module, the modules that it imports everything from, and the globs that do so.
    globs: FxHashMap<ItemId, FxHashMap<ItemId, Vec<Binding>>>,
    /// The modules with a glob that others can see.
    passes_on: FxHashSet<ItemId>,
    imports: FxHashMap<(ItemId, Namespace), Found>,
    /// The imports that are being followed, and how often one was met again on the way.
    active: Vec<(ItemId, Namespace)>,
    cycles: usize,
    /// Results that a cycle may have cut short. They serve until the outermost import is done.
    provisional: FxHashMap<(ItemId, Namespace), Found>,
}

type Visited = FxHashSet<(ItemId, Option<ItemId>)>;

impl Resolver {
    pub fn new(program: &Program<'_>) -> Self {
        let mut resolver = Self::default();
        let mut edges = Vec::new();
        for _ in 0..GLOB_ROUNDS {
            let mut next = Self::default();
            let known = std::mem::take(&mut edges);
            for &glob in &program.scopes.globs {
                let found = resolver.import(program, glob.item, Namespace::Type);
                for module in found.items().filter(|&id| matches!(program[id].kind, Kind::Module)) {
                    let sources = next.globs.entry(program[glob.item].module).or_default();
                    sources.entry(module).or_default().push(glob);
                    edges.push((glob.item, module));
                    let own = program[glob.item].module;
                    next.passes_on.extend((glob.within != Some(own)).then_some(own));
                }
            }
            if edges == known {
                break;
            }
            resolver = next;
        }
        resolver
    }

    /// What the import `id` brings into `namespace`.
    pub fn import(&mut self, program: &Program<'_>, id: ItemId, namespace: Namespace) -> Found {
        let Kind::Import(import) = &program[id].kind else { return Found::default() };
        let key = (id, namespace);
        if import.only_types && namespace != Namespace::Type {
            return Found::default();
        }
        if let Some(found) = self.imports.get(&key) {
            return found.clone();
        }
        if let Some(found) = self.provisional.get(&key) {
            self.cycles += 1;
            return found.clone();
        }
        if self.meets_itself(key) {
            return Found::default();
        }
        let cycles = self.cycles;
        self.active.push(key);
        let from = Viewpoint::of(program, id);
        let found = self.path(program, from, program[id].source(), &import.path, namespace);
        self.active.pop();
        if self.active.is_empty() {
            self.provisional.clear();
        }
        let is_final = cycles == self.cycles || self.active.is_empty();
        if is_final { &mut self.imports } else { &mut self.provisional }.insert(key, found.clone());
        found
    }

    /// Whether `import` is being followed. No import resolves through itself.
    fn meets_itself(&mut self, import: (ItemId, Namespace)) -> bool {
        let depth = self.active.iter().position(|&it| it == import);
        // `use name::name` meets itself at once, which says nothing about the others.
        self.cycles += usize::from(depth.is_some_and(|depth| depth + 1 < self.active.len()));
        depth.is_some()
    }

    /// Whether `module` imports everything from `source`, directly or through other modules.
    pub fn has_glob_of(&self, module: ItemId, source: ItemId) -> bool {
        let (mut seen, mut pending) = (FxHashSet::default(), vec![module]);
        while let Some(next) = pending.pop() {
            pending.extend(
                self.globs
                    .get(&next)
                    .into_iter()
                    .flat_map(|it| it.keys())
                    .filter(|&&it| seen.insert(it)),
            );
        }
        seen.contains(&source)
    }

    pub fn path(
        &mut self,
        program: &Program<'_>,
        from: Viewpoint,
        source: &Source,
        path: &Path,
        namespace: Namespace,
    ) -> Found {
        self.names(program, from, path.root, &path.names(source), namespace)
    }

    pub fn names(
        &mut self,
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
        &mut self,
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
        &mut self,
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

    fn macro_prelude(&mut self, program: &Program<'_>, krate: CrateId, name: &str) -> Found {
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
        &mut self,
        program: &Program<'_>,
        module: ItemId,
        viewer: Option<ItemId>,
        name: &str,
        namespace: Namespace,
    ) -> Found {
        self.search(program, module, viewer, (name, namespace), &mut Visited::default())
    }

    fn search(
        &mut self,
        program: &Program<'_>,
        module: ItemId,
        viewer: Option<ItemId>,
        (name, namespace): (&str, Namespace),
        visited: &mut Visited,
    ) -> Found {
        let mut found = Found::default();
        let Some(binders) = program.scopes.binders(name) else { return found };
        let has_globs = self.globs.contains_key(&module);
        let mut shadows = false;
        for &binding in program.scopes.bindings(module, name) {
            let meaning = self.meaning(program, binding.item, namespace);
            // Which namespaces a foreign import fills is not known.
            let hides = meaning.items().next().is_some() && !program[binding.item].conditional;
            shadows |= hides;
            if program.can_see(viewer, binding) {
                found.merge(meaning);
            } else if hides && self.passes_on.contains(&module) {
                found.shadows.push(binding.item);
            }
        }
        if shadows || !has_globs || !visited.insert((module, viewer)) {
            return found;
        }
        // What a glob passes on must be visible both to the viewer and to the glob's module.
        let sees_both = |&id: &ItemId| program.enclosing(module).any(|it| it == id);
        let both = viewer.and_then(|viewer| program.enclosing(viewer).find(sees_both));
        // If only one module binds the name, a glob of that module is all there is to find.
        let only = binders
            .keys()
            .next()
            .filter(|it| binders.len() == 1 && self.globs[&module].contains_key(it));
        let mut pending: Vec<ItemId> = only.into_iter().copied().collect();
        for is_last_try in [false, true] {
            if is_last_try {
                pending = self.globs[&module].keys().copied().collect();
            }
            for &source in &pending {
                let visible =
                    self.globs[&module][&source].iter().filter(|&&it| program.can_see(viewer, it));
                let visible: Vec<_> = visible.map(|it| it.item).collect();
                let globs: Vec<_> = visible
                    .into_iter()
                    .filter(|&id| !self.meets_itself((id, Namespace::Type)))
                    .collect();
                if globs.is_empty() {
                    continue;
                }
                let mut next = self.search(program, source, both, (name, namespace), visited);
                if next.targets.is_empty() && next.via.is_empty() {
                    found.shadows.extend(next.shadows);
                    continue;
                }
                next.via.extend(globs);
                let is_certain = next.is_certain(program) && next.items().next().is_some();
                found.merge(next);
                if is_certain && binders.len() == 1 {
                    return found;
                }
            }
        }
        found
    }

    /// What the item `id` makes its name mean in `namespace`.
    fn meaning(&mut self, program: &Program<'_>, id: ItemId, namespace: Namespace) -> Found {
        let through = |found: Found| {
            let via = if found.targets.is_empty() { Vec::new() } else { vec![id] };
            Found { targets: found.targets, via, ..Found::default() }
        };
        match (&program[id].kind, namespace) {
            (Kind::Import(_), _) => {
                let found = self.import(program, id, namespace);
                // An import of what is nowhere to be found is one of what sente cannot see.
                let is_unknown = found.targets.is_empty()
                    && !found.unsure.is_empty()
                    && Namespace::ALL
                        .iter()
                        .all(|&it| self.import(program, id, it).targets.is_empty());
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
