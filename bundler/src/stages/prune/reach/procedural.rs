//! Noting where kept code names a procedural macro. Nothing of such a crate is ever kept: the
//! driver replaces the calls by their output, and linking removes the imports.

use std::ops::Range;

use super::Reach;
use crate::base::tokens::Source;
use crate::stages::prune::ProceduralPath;
use crate::stages::resolve::{self, Found, Referent};
use crate::stages::sources::path::{Import, Path};
use crate::stages::sources::template::start_of_item;
use crate::stages::sources::{ItemId, Kind};

impl Reach<'_> {
    /// Notes `path` if it may mean a procedural macro. Returns whether it can mean nothing else.
    pub fn note_procedural(
        &mut self,
        user: ItemId,
        holder: ItemId,
        path: &Path,
        found: &Found,
    ) -> bool {
        let program = self.program;
        if !found.items().any(|id| matches!(program[id].kind, Kind::ProcMacro)) {
            return false;
        }
        // With `Keep::Everything`, a macro's rules are read although nothing may call it.
        if !matches!(program[user].kind, Kind::Macro { .. }) {
            let (path, found) = (path.clone(), found.clone());
            self.selection.procedural_paths.push(ProceduralPath { user, holder, path, found });
        }
        self.is_all_procedural(&found.targets)
    }

    /// Notes `import`, which lies inside the code of `holder`, if it has to be removed.
    pub fn note_procedural_import(&mut self, holder: ItemId, import: &Import, found: &[Found]) {
        let targets: Vec<_> = found.iter().flat_map(|it| &it.targets).copied().collect();
        if !self.is_all_procedural(&targets) {
            return;
        }
        let (program, source) = (self.program, self.program[holder].source());
        let Some(&first) = import.path.segments.first() else { return };
        // In `use a::{b, c}`, an emptied list would still name `a`, which may be gone as well.
        let stem = resolve::external(program, program[holder].krate, source.name(first));
        let entry = if self.is_all_procedural(&stem.targets) {
            import.branches.iter().rfind(|it| it.contains(&first))
        } else {
            import.branches.last()
        };
        let tokens = match entry {
            Some(entry) => entry.start..entry.end + usize::from(source.get(entry.end) == ","),
            None => declaration(source, import.path.start - 1),
        };
        self.selection.procedural_imports.push((holder, tokens));
    }

    /// Whether `id` is, or only imports, something of a procedural macro crate.
    pub fn is_procedural(&self, id: ItemId) -> bool {
        let program = self.program;
        self.is_all_procedural(&match program[id].kind {
            _ if !program.project[program[id].krate].is_embedded() => return true,
            Kind::Use => return program[id].children.iter().all(|&it| self.is_procedural(it)),
            Kind::Import(_) => self.resolver.import_all(id).targets,
            Kind::ExternCrate(_) => resolve::declared(program, id).targets,
            _ => return false,
        })
    }

    fn is_all_procedural(&self, targets: &[Referent]) -> bool {
        let program = self.program;
        let is_procedural = |id: ItemId| !program.project[program[id].krate].is_embedded();
        !targets.is_empty()
            && targets.iter().all(|it| matches!(*it, Referent::Item(id) if is_procedural(id)))
    }
}

/// The declaration whose `use` is the token `keyword`, with its attributes and visibility.
fn declaration(source: &Source, keyword: usize) -> Range<usize> {
    let end = source.trees(keyword..source.len()).find(|&at| source.get(at) == ";");
    start_of_item(source, keyword, 0..0).unwrap_or(keyword)..end.unwrap_or(keyword) + 1
}
