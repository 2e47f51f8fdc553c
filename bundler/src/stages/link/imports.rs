//! Edits to `use` and `extern crate`, and the imports that are added because a dependency, once it
//! is a module, is no longer in the extern prelude.

use super::{Layout, Linker, Site};
use crate::base::edition::Edition;
use crate::stages::project::{CrateId, Role, SOLUTION};
use crate::stages::resolve::{Ambient, Namespace, Viewpoint};
use crate::stages::sources::path::{Binds, Import, Root};
use crate::stages::sources::{ItemId, Kind};

/// What an `extern crate` names.
enum Extern<'a> {
    Embedded(CrateId),
    /// A crate that the judge's compiler knows by this name.
    Foreign(&'a str),
}

impl<'a> Linker<'a> {
    /// Removes the imports of a `use` declaration that are not kept, and rewrites the others to the
    /// paths that their items have in the output.
    pub fn link_use(&mut self, site: &Site<'_>) {
        let program = self.program;
        let imports = site.item.children.iter().filter_map(|&id| match &program[id].kind {
            Kind::Import(import) => Some((id, import)),
            _ => None,
        });
        let (kept, dropped): (Vec<_>, Vec<_>) =
            imports.partition(|&(id, _)| self.selection.keeps(id));
        let source = site.item.source();
        for (_, import) in dropped {
            let holds_nothing = |&(depth, branch): &(usize, _)| {
                kept.iter().all(|(_, it)| it.branches.get(depth) != Some(branch))
            };
            let Some((depth, branch)) = import.branches.iter().enumerate().find(holds_nothing)
            else {
                continue;
            };
            let is_later_sibling = |other: &Import| {
                other.branches.starts_with(&import.branches[..depth]) && other.last >= branch.end
            };
            let comma = usize::from(source.get(branch.end) == ",");
            if kept.iter().any(|(_, other)| is_later_sibling(other)) {
                self.edit(site.id, branch.start..branch.end + comma, "");
            } else {
                self.edit(site.id, branch.start - 1..branch.end, "");
            }
        }
        if let [(_, only)] = kept[..]
            && self.layout == Layout::Snippet
            && site.item.children.len() > 1
            && !only.only_types
            && let [_] = only.branches[..]
            && let Some(open) = (only.path.start..only.last).find(|&at| source.get(at) == "{")
        {
            // A list of one needs no braces.
            self.edit(site.id, open..only.branches[0].start, "");
            self.edit(site.id, only.last + 1..source.next(open), "");
        }
        if self.layout.merges() {
            kept.into_iter().for_each(|(id, import)| self.link_import(site, id, import));
        }
    }

    fn link_import(&mut self, site: &Site<'_>, id: ItemId, import: &Import) {
        let program = self.program;
        let (source, module, start) = (site.item.source(), site.item.module, import.path.start);
        let mut found = Namespace::ALL.map(|it| self.resolver.import(id, it)).into_iter();
        let (Some(ambient), Some(&first)) =
            (found.find_map(|it| it.ambient), import.path.segments.first())
        else {
            return;
        };
        let name = source.get(first);
        let Some(path) = self.ambient_path(ambient, name) else { return };
        let also_names = |it| !self.resolver.import(id, it).targets.is_empty();
        if matches!(ambient, Ambient::Macro(_))
            && [Namespace::Type, Namespace::Value].into_iter().any(also_names)
        {
            // The import also brings a type or a value of that name, so it stays, and a second
            // import is added for the macro.
            let visibility = source.slice(
                site.item.start()
                    ..(site.item.start()..start)
                        .rfind(|&at| source.get(at) == "use")
                        .unwrap_or(start),
            );
            let binding = program[id].name_token().map_or("_", |at| source.get(at));
            let end = site.item.span.tokens.end;
            return self.edit(site.id, end..end, format!(" {visibility} use {path} as {binding};"));
        }
        if import.path.root == Root::Relative {
            // The solution's `use dsu::Dsu;` can stay as written if `dsu` is imported beside it. If
            // the solution has another item called `dsu`, the path is rewritten.
            let is_taken = !self
                .resolver
                .within(program, module, Some(module), name, Namespace::Type)
                .targets
                .is_empty()
                || program
                    .scopes
                    .items_called(name)
                    .any(|it| program[it].module != module && program[it].krate == SOLUTION);
            if site.item.krate == SOLUTION && !is_taken && !matches!(ambient, Ambient::Macro(_)) {
                return self.import_ambient(module, name, ambient);
            }
            self.edit(site.id, start..start + 1, path.clone());
        }
        if import.binds == Binds::Name(first) && !path.ends_with(&format!("::{name}")) {
            self.edit(site.id, import.last + 1..import.last + 1, format!(" as {name}"));
        }
    }

    /// Imports into `module` the dependency or exported macro that it could use as `name` with no
    /// import before the crates were merged.
    pub fn import_ambient(&mut self, module: ItemId, name: &str, ambient: Ambient) {
        let Some(path) = self.ambient_path(ambient, name) else { return };
        if self.inherits(module, name, ambient) {
            return;
        }
        let mut condition = String::new();
        if let Ambient::Macro(definition) = ambient {
            if self.stays_in_textual_scope(definition)
                && self.program[module].krate == self.program[definition].krate
            {
                return;
            }
            condition = self.condition(definition);
        }
        let rename = if path.ends_with(&format!("::{name}")) {
            String::new()
        } else {
            format!(" as {name}")
        };
        self.add(module, format!("{condition}use {path}{rename};"));
        self.shield_globs(module, name, ambient.namespace());
    }

    /// Whether `module` already gets `name` by an import such as `use super::name;`, from an
    /// enclosing module to which the import of `ambient` is added.
    fn inherits(&self, module: ItemId, name: &str, ambient: Ambient) -> bool {
        let program = self.program;
        program.scopes.bindings(module, name).iter().any(|binding| {
            let Kind::Import(import) = &program[binding.item].kind else { return false };
            let names = import.path.names(program[binding.item].source());
            let Some((&last, stem)) = names.split_last() else { return false };
            let from = Viewpoint::of(program, binding.item);
            let sources =
                self.resolver.names(program, from, import.path.root, stem, Namespace::Type);
            let is_added_to =
                |it: ItemId| self.selection.ambient.contains(&(it, name.to_owned(), ambient));
            let gains = |it: ItemId| {
                let by_glob = || {
                    program
                        .enclosing(it)
                        .any(|above| is_added_to(above) && self.resolver.has_glob_of(it, above))
                };
                it != module
                    && program.enclosing(module).any(|above| above == it)
                    && (is_added_to(it) || by_glob() || self.inherits(it, name, ambient))
            };
            self.selection.keeps(binding.item) && last == name && sources.items().any(gains)
        })
    }

    /// The path in the output of `ambient`, which the source calls `name`. `None` if no path is
    /// needed, because that name still works.
    pub fn ambient_path(&mut self, ambient: Ambient, name: &str) -> Option<String> {
        let program = self.program;
        let target = match ambient {
            Ambient::Macro(definition) if program[definition].krate == SOLUTION => return None,
            Ambient::Macro(definition) => {
                return Some(self.linked.names.macro_path(program, definition));
            }
            Ambient::Crate(krate) => self.classify(krate),
            Ambient::Declared(id) => {
                let Kind::ExternCrate(at) = program[id].kind else { return None };
                self.extern_named(program[id].krate, program[id].source().name(at))
            }
        };
        match target {
            Extern::Embedded(SOLUTION) => None,
            Extern::Embedded(krate) => self
                .linked
                .names
                .modules
                .contains_key(&krate)
                .then(|| self.linked.names.path(program, krate)),
            Extern::Foreign(real) => {
                self.declare_at_the_root(real);
                (real != name).then(|| format!("::{real}"))
            }
        }
    }

    fn classify(&self, krate: CrateId) -> Extern<'a> {
        match self.program.project[krate].role {
            Role::Provided(_) => Extern::Foreign(&self.program.project[krate].name),
            _ => Extern::Embedded(krate),
        }
    }

    fn extern_named(&self, krate: CrateId, name: &'a str) -> Extern<'a> {
        match self.program.project[krate].dependencies.get(name) {
            Some(&dependency) => self.classify(dependency),
            None if name == "self" => Extern::Embedded(krate),
            None => Extern::Foreign(name),
        }
    }

    /// Adds `extern crate name;` to the root, if `::name` means nothing without it.
    fn declare_at_the_root(&mut self, name: &str) {
        let program = self.program;
        let root = program.roots[&SOLUTION];
        let is_implicit = match name {
            "std" => true,
            "alloc" | "proc_macro" => false,
            _ => program.project.edition > Edition::E2015,
        };
        if !is_implicit && program.scopes.bindings(root, name).is_empty() {
            self.add(root, format!("extern crate {name};"));
        }
    }

    /// Edits the `extern crate` of the item `id` whose visibility or `extern` is the token `start`.
    pub fn link_extern_crate(&mut self, id: ItemId, start: usize) {
        let item = &self.program[id];
        let source = item.source();
        let Some(at) = (start..item.span.tokens.end).find(|&at| source.get(at) == "extern") else {
            return;
        };
        if !self.layout.merges() {
            return;
        }
        let written = source.name(at + 2);
        let renames = source.get(at + 3) == "as";
        let rename = |real: &str| {
            if renames || real.rsplit("::").next() == Some(written) {
                String::new()
            } else {
                format!(" as {written}")
            }
        };
        let macro_use =
            item.attribute("macro_use").filter(|_| matches!(item.kind, Kind::ExternCrate(_)));
        match self.extern_named(item.krate, written) {
            Extern::Embedded(SOLUTION) => return,
            Extern::Embedded(krate) => {
                let path = self.linked.names.path(self.program, krate);
                self.edit(id, at..at + 3, format!("use {path}{}", rename(&path)));
            }
            Extern::Foreign(real) => {
                if real != written {
                    self.edit(id, at + 2..at + 3, format!("{real}{}", rename(real)));
                }
                if item.krate == SOLUTION {
                    return;
                }
                if let Some(attribute) =
                    macro_use.as_ref().filter(|_| !matches!(real, "std" | "core" | "alloc"))
                {
                    let attribute = source.slice(attribute.tokens.clone());
                    self.add(
                        self.program.roots[&SOLUTION],
                        format!("{attribute} extern crate {real} as _;"),
                    );
                }
            }
        }
        if let Some(attribute) = macro_use {
            self.edit(id, attribute.tokens, "");
        }
    }
}
