//! Paths and visibilities that start at the root of a crate.

use std::ops::Range;

use super::{Linker, Site};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::base::tokens::TokenKind;
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::resolve::{Ambient, external};
use crate::stages::sources::Kind;
use crate::stages::sources::context::is_call;
use crate::stages::sources::path::{self, Binds, Path, Root};

/// In a macro, a plain `crate` means the caller's crate. If several crates call the macro, it is
/// replaced by this name, under which each calling module imports its own crate's root.
const CALLER: &str = "__caller";

impl Linker<'_> {
    /// Edits `path`, which ends before the token `end`.
    pub fn link_path(&mut self, site: &Site<'_>, path: &Path, end: usize) -> Result<()> {
        let (source, at) = (site.item.source(), path.start);
        let context = site.contexts.at(at);
        match path.root {
            Root::Crate(krate) => {
                let path = self.linked.names.path(self.program, krate);
                self.edit(site.id, at..at + 1, path);
            }
            Root::Global if self.is_from_the_root(site, at, source.name(at + 1)) => {
                let root = self.own_root(site);
                self.edit(site.id, at..at + 1, root + "::");
            }
            _ if !self.layout.merges() => {}
            _ if self.selection.spelled_out.contains_key(&(site.id, at)) => {
                let ambient = self.selection.spelled_out[&(site.id, at)];
                if let Some(path) = self.ambient_path(ambient, source.get(at)) {
                    self.edit(site.id, at..at + 1, path);
                }
            }
            Root::Definer => {
                let suffix = self.linked.names.suffix(site.item.krate);
                self.edit(site.id, at + 2..at + 2, suffix);
            }
            Root::Global => self.link_dependency(site, at..at + 2)?,
            Root::Relative
                if source.before(at, 2) == "pub"
                    && source.matches(at - 1, &["(", "crate", ")"]) =>
            {
                self.narrow_visibility(site, at);
            }
            Root::Relative if source.get(at) == "crate" => {
                let root = self.own_root(site);
                self.edit(site.id, at..at + 1, root);
            }
            Root::Relative if end == at + 1 && is_call(source, at) => self.link_bare_call(site, at),
            // An import cannot be added to a module that lies inside a block or a macro, so there a
            // dependency's name is replaced by its full path.
            Root::Relative if context.in_module && source.get(at + 1) == "::" => {
                let is_entry =
                    matches!(source.before(at, 1), "{" | ",") && self.is_in_use_list(site, at);
                if !is_entry {
                    self.link_dependency(site, at..at + 1)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Edits the name at `at` of a macro that is called with no path.
    fn link_bare_call(&mut self, site: &Site<'_>, at: usize) {
        let name = site.item.source().get(at);
        let module = self.program[site.users[0]].module;
        let selection = self.selection;
        let mut known = selection.ambient_as(module, name);
        if site.item.has_local_inner_macros() && site.item.krate != SOLUTION {
            let suffix = self.linked.names.suffix(site.item.krate);
            self.edit(site.id, at..at + 1, format!("$crate{suffix}::{name}"));
        } else if site.contexts.at(at).in_module
            && let Some(ambient) = known.find(|it| matches!(it, Ambient::Macro(_)))
            && let Some(path) = self.ambient_path(ambient, name)
        {
            self.edit(site.id, at..at + 1, path);
        }
    }

    /// Whether the token `at` is a later segment of an import, as `b` in `use a::{b::c}`.
    fn is_in_use_list(&self, site: &Site<'_>, at: usize) -> bool {
        let source = site.item.source();
        let keyword = (site.item.span.tokens.start..at).rfind(|&at| source.get(at) == "use");
        keyword.and_then(|keyword| path::imports(source, keyword)).is_some_and(|(imports, end)| {
            at < end && imports.iter().all(|import| import.path.start != at)
        })
    }

    /// Whether a path that starts with `first` needs `crate::` put before it. In edition 2015,
    /// `use a::b` and `::a::b` start at the crate's root without saying so.
    fn is_from_the_root(&self, site: &Site<'_>, at: usize, first: &str) -> bool {
        let stays = self.program.project.edition == Edition::E2015
            && self.user_crates(site) == [SOLUTION].into();
        self.program.edition(site.item.krate) == Edition::E2015
            && (self.layout.merges() || !site.contexts.at(at).in_definition)
            && !stays
            && !matches!(first, "self" | "super" | "crate" | "std" | "core")
    }

    /// Writes `r#dyn` where code of edition 2015 uses `dyn` as an identifier. rustc's own edition
    /// fix misses those in the arguments of macros.
    pub fn link_2015_dyn(&mut self, site: &Site<'_>, at: usize) {
        let source = site.item.source();
        let starts_a_type = matches!(source.kind(at + 1), TokenKind::Word | TokenKind::Lifetime)
            && !matches!(source.get(at + 1), "as" | "in")
            || matches!(source.get(at + 1), "::" | "(" | "?" | "$");
        let crosses = self.program.edition(site.item.krate) == Edition::E2015
            && self.program.project.edition > Edition::E2015;
        if crosses && !starts_a_type {
            self.edit(site.id, at..at + 1, "r#dyn");
        }
    }

    /// In code of edition 2015, puts the crate's root before each path of the `use` at the token
    /// `at`.
    pub fn link_2015_imports(&mut self, site: &Site<'_>, at: usize) {
        let source = site.item.source();
        if self.program.edition(site.item.krate) != Edition::E2015 {
            return;
        }
        let imports = path::imports(source, at).map(|(imports, _)| imports).unwrap_or_default();
        for Path { root, start, .. } in imports.into_iter().map(|import| import.path) {
            if root == Root::Relative && self.is_from_the_root(site, start, source.name(start)) {
                let root = self.own_root(site);
                self.edit(site.id, start..start + 1, format!("{root}::{}", source.get(start)));
            }
        }
    }

    /// Edits the imports that start with `::` in the `use` at the token `at`, where the edits of
    /// single paths are not enough: `::{a, b}` becomes a list of whole paths, and a crate whose
    /// module has another name is imported under its own.
    pub fn link_global_imports(&mut self, site: &Site<'_>, at: usize) -> Result<()> {
        let source = site.item.source();
        let imports = path::imports(source, at).map(|(imports, _)| imports).unwrap_or_default();
        for import in imports.into_iter().filter(|it| it.path.root == Root::Global) {
            let (start, first) = (import.path.start, import.path.segments.first().copied());
            let is_shared = first != Some(start + 1);
            if self.program.edition(site.item.krate) == Edition::E2015 {
                if is_shared && self.is_from_the_root(site, start, "") {
                    let root = self.own_root(site);
                    self.edit(site.id, start..start + 1, root + "::");
                }
                continue;
            }
            let Some(first) = first.filter(|_| self.layout.merges()) else { continue };
            let name = source.get(first);
            let path = self.dependency_path(site, first..first + 1)?;
            let path = path.unwrap_or_else(|| format!("::{name}"));
            // `link_import` renames those of a module's own `use`.
            if import.binds == Binds::Name(first)
                && !path.ends_with(&format!("::{name}"))
                && !matches!(site.item.kind, Kind::Use)
            {
                self.edit(site.id, import.last + 1..import.last + 1, format!(" as {name}"));
            }
            if is_shared {
                self.edit(site.id, start..start + 1, "");
                self.edit(site.id, first..first + 1, path);
            }
        }
        Ok(())
    }

    /// Replaces `tokens`, which end in the name of a dependency, by its path.
    fn link_dependency(&mut self, site: &Site<'_>, tokens: Range<usize>) -> Result<()> {
        if let Some(path) = self.dependency_path(site, tokens.clone())? {
            self.edit(site.id, tokens, path);
        }
        Ok(())
    }

    /// The path of the dependency whose name is the last of `tokens`, unless that name still works.
    fn dependency_path(&mut self, site: &Site<'_>, tokens: Range<usize>) -> Result<Option<String>> {
        let name = site.item.source().name(tokens.end - 1);
        let ambient = |krate: CrateId| external(self.program, krate, name).ambient;
        let known: Vec<_> = self.user_crates(site).into_iter().filter_map(ambient).collect();
        let mut paths: Vec<_> =
            known.into_iter().filter_map(|it| self.ambient_path(it, name)).collect();
        paths.dedup();
        if paths.len() > 1 {
            self.agreed(site, tokens, |user| Ok(self.program[user].krate))?;
        }
        Ok(paths.pop())
    }

    /// The path that replaces `crate` in `site`. In a macro, that is the root of the calling crate.
    fn own_root(&mut self, site: &Site<'_>) -> String {
        let program = self.program;
        if let [krate] = Vec::from_iter(self.user_crates(site))[..] {
            return self.linked.names.path(program, krate);
        }
        for &user in &site.users {
            let root = self.linked.names.path(program, program[user].krate);
            self.add(program[user].module, format!("use {root} as {CALLER};"));
        }
        CALLER.to_owned()
    }

    /// Narrows `pub(crate)`, whose `crate` is the token `at`, to the library's module. Left as it
    /// is, it would show the item to the whole bundle, and could change which method or glob import
    /// a name in another crate resolves to.
    fn narrow_visibility(&mut self, site: &Site<'_>, at: usize) {
        let [krate] = Vec::from_iter(self.user_crates(site))[..] else {
            return self.note(
                site,
                at,
                "several crates call this macro, so its `pub(crate)` reaches them all",
            );
        };
        let context = site.contexts.at(at);
        let depth = self.program.enclosing(site.item.module).count();
        let is_in_place = !context.in_macro() && !context.in_module;
        match depth {
            _ if krate == SOLUTION => {}
            1 if is_in_place => self.edit(site.id, at - 2..at + 2, ""),
            2 if is_in_place => self.edit(site.id, at..at + 1, "super"),
            _ => {
                let root = self.linked.names.path(self.program, krate);
                self.edit(site.id, at..at + 1, format!("in {root}"));
            }
        }
    }
}
