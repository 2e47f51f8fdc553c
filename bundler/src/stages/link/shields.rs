//! Keeping an import that sente adds from changing what a glob import means.
//!
//! Suppose that sente adds `use crate::libs::grid;` to a module. An inner module with
//! `use super::*;` now sees that `grid` too. If it already got another `grid` from
//! `use shapes::*;`, the name has become ambiguous. So it is given an explicit import of
//! `shapes::grid`, which wins over both globs.

use super::Linker;
use crate::base::edition::Edition;
use crate::stages::project::SOLUTION;
use crate::stages::resolve::{Found, Namespace};
use crate::stages::sources::path::{Binds, Import, Path};
use crate::stages::sources::{ItemId, Kind};

impl Linker<'_> {
    /// Keeps `name` meaning what it did in the modules inside `module`, to which an import of that
    /// name is added.
    pub fn shield_globs(&mut self, module: ItemId, name: &str, namespace: Namespace) {
        let program = self.program;
        let is_bound = program.scopes.items_called(name).next().is_some();
        if !is_bound || !self.resolver.is_seen_from_inside(module) {
            return;
        }
        for inner in self.modules_inside(module) {
            if self.selection.ambient_as(inner, name).any(|it| it.namespace() == namespace) {
                continue;
            }
            // The explicit import must be as visible as the name was, so the widest view comes
            // first.
            let mut viewers: Vec<_> = program.enclosing(inner).map(Some).chain([None]).collect();
            viewers.reverse();
            let find =
                |viewer| (viewer, self.resolver.within(program, inner, viewer, name, namespace));
            let Some((widest, found)) =
                viewers.into_iter().map(find).find(|it| !it.1.targets.is_empty())
            else {
                continue;
            };
            let is_whole =
                found.items().chain(found.via.iter().copied()).all(|id| self.selection.keeps(id));
            let Some(&glob) = found.via.last().filter(|_| is_whole) else { continue };
            let Kind::Import(Import { binds: Binds::Glob, path, .. }) = &program[glob].kind else {
                continue;
            };
            if !self.resolver.has_glob_of(inner, module) {
                continue;
            }
            let import = match namespace {
                Namespace::Macro => {
                    self.exported_macro(&found).map(|path| format!("{path} as {name}"))
                }
                _ => Some(format!("{}::{name}::{{self}}", self.source_of(glob, path))),
            };
            let Some(import) = import else { continue };
            let visibility =
                widest.map_or("pub".to_owned(), |it| format!("pub(in {})", self.module_path(it)));
            self.add(inner, format!("{visibility} use {import};"));
            self.linked.pinned_imports.extend(found.via);
        }
    }

    fn modules_inside(&self, module: ItemId) -> Vec<ItemId> {
        let mut inner = self.program.contents(module);
        inner.retain(|&id| matches!(self.program[id].kind, Kind::Module));
        inner.into_iter().flat_map(|id| [id].into_iter().chain(self.modules_inside(id))).collect()
    }

    /// The path of the macro in `found`, if it is a library's exported one. Any other macro has no
    /// path that is sure to import the macro alone, without a type or value of the same name.
    fn exported_macro(&self, found: &Found) -> Option<String> {
        let [id] = Vec::from_iter(found.items())[..] else { return None };
        let item = &self.program[id];
        let is_exported = matches!(item.kind, Kind::Macro { exported: true });
        (is_exported && item.krate != SOLUTION && !item.conditional)
            .then(|| self.linked.names.macro_path(self.program, id))
    }

    /// What the import `glob` of `path` takes its names from, as the bundle spells it.
    fn source_of(&mut self, glob: ItemId, path: &Path) -> String {
        let (program, item) = (self.program, &self.program[glob]);
        let mut segments: Vec<_> =
            path.segments.iter().map(|&at| item.source().get(at).to_owned()).collect();
        let own = self.linked.names.path(program, item.krate);
        let first = segments.first().cloned().unwrap_or_default();
        let ambient = self.resolver.import(glob, Namespace::Type).ambient;
        match (ambient.and_then(|it| self.ambient_path(it, &first)), first.as_str()) {
            (Some(path), _) => segments[0] = path,
            (_, "crate") => segments[0] = own,
            (_, "self" | "super") => {}
            _ if program.edition(item.krate) == Edition::E2015 => segments.insert(0, own),
            _ => {}
        }
        segments.join("::")
    }

    fn module_path(&self, module: ItemId) -> String {
        let item = &self.program[module];
        match item.name_token() {
            Some(at) => format!("{}::{}", self.module_path(item.module), item.source().get(at)),
            None => self.linked.names.path(self.program, item.krate),
        }
    }
}
