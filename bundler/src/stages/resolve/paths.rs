//! Following a path from where it stands, segment by segment.

use super::{Ambient, Found, Namespace, Referent, Resolver, Viewpoint};
use crate::base::edition::Edition;
use crate::base::tokens::Source;
use crate::stages::project::{CrateId, Role, SOLUTION};
use crate::stages::sources::path::{Path, Root};
use crate::stages::sources::{ItemId, Kind, Program};

impl Resolver {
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
                (Found::of(Referent::Foreign(None)), rest)
            }
            _ if from_the_root => (root_of(program, own), names),
            (_, []) => return Found::default(),
            (Root::Global, [first, rest @ ..]) => (external(program, own, first), rest),
            (Root::Relative, ["crate", rest @ ..]) => (root_of(program, own), rest),
            (Root::Relative, ["self" | "super", ..]) => {
                (Found::of(Referent::Item(from.module)), names)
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
                    Referent::Item(id) if matches!(program[id].kind, Kind::Module) => {
                        found.via.push(id);
                        let next = match name {
                            "self" => Found::of(target),
                            "super" => Found::of(Referent::Item(program[id].module)),
                            _ => self.within(program, id, Some(viewer), name, namespace),
                        };
                        found.unsure.extend(next.targets.is_empty().then_some(id));
                        found.merge(next);
                    }
                    Referent::Item(_) if namespace == Namespace::Macro => {}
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
                found.merge(Found::of(Referent::Item(definition)));
                if matches!(program[definition].kind, Kind::Macro { exported: true }) {
                    found.ambient = Some(Ambient::Macro(definition));
                }
                if !program[definition].conditional {
                    // Linking moves an exported macro out of textual scope, and imports it instead.
                    // If the module already has the macro by path, that serves, and none is added.
                    let bound =
                        self.within(program, from.module, Some(from.module), name, namespace);
                    if found.ambient.is_some() && bound.targets == found.targets {
                        return bound;
                    }
                    return found;
                }
            }
        }
        // In an import, rustc rejects a first segment that a glob and the extern prelude resolve
        // differently. So if the prelude has the name, the globs need not be searched. But nobody
        // asked for a crate of the catalog, so that gives way to a glob.
        let dependency = program.project[krate].dependencies.get(name);
        let is_unasked = |&id| krate == SOLUTION && program.project[id].catalog_entry().is_some();
        if from.in_import
            && !dependency.is_some_and(is_unasked)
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

    /// What `name` means among the macros that `krate` gets from `#[macro_use] extern crate`.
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
}

fn root_of(program: &Program<'_>, krate: CrateId) -> Found {
    match (program.roots.get(&krate), &program.project[krate].role) {
        (Some(&root), _) => Found::of(Referent::Item(root)),
        (None, Role::Provided(_)) => Found::of(Referent::Foreign(Some(krate))),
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
        None if matches!(name, "std" | "core") => Found::of(Referent::Foreign(None)),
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
        None => Found::of(Referent::Foreign(None)),
    }
}
