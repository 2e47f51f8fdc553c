//! Which of the crates' items a piece of code refers to.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::base::error::Result;
use crate::base::text::Text;
use crate::base::tokens::Source;
use crate::catalog;
use crate::snippet::library::{Export, Library};
use crate::stages::project::{Project, SOLUTION};
use crate::stages::prune::{Keep, Selection, select};
use crate::stages::resolve::{Namespace, Viewpoint};
use crate::stages::sources::mention::{self, Mention};
use crate::stages::sources::path::{Import, Root};
use crate::stages::sources::{Item, ItemId, Kind};

/// Code that is read as a solution which may use every crate.
pub(super) struct Uses<'p> {
    pub library: Library<'p>,
    pub selection: Selection,
    /// The crates for which [`Self::of`] has added a declaration at the root.
    added: BTreeSet<String>,
}

impl<'p> Uses<'p> {
    pub fn of(project: &'p Project, code: &Arc<Text>) -> Result<Self> {
        let mut library = Library::named_in(project, Arc::clone(code))?;
        // Once it is pasted, a crate is a module, and the code may write `crate::dsu::Dsu`. An
        // added `extern crate dsu;` makes such a path resolve here too.
        let source = Source::lex(Arc::clone(code))?;
        let mut named = named_from_the_root(&source);
        named.retain(|&name| is_crate(name) && binders(&library, name).is_empty());
        if !named.is_empty() {
            let declarations = named.iter().map(|name| format!("\nextern crate {name};"));
            let end = code.content.len();
            let text = code.edited(vec![(end..end, String::from_iter(declarations).into())]);
            library = Library::named_in(project, text)?;
        }
        let selection =
            select(&library.program, &library.resolver, Keep::Reached, &FxHashSet::default())?;
        Ok(Self { library, selection, added: named.into_iter().map(str::to_owned).collect() })
    }

    /// The item of the code that a module called `name` at its root would clash with or hide.
    pub fn binder(&self, name: &str) -> Option<&Item> {
        let id = binders(&self.library, name).into_iter().find(|&id| !self.is_added(id))?;
        Some(&self.library.program[id])
    }

    /// The crates that the code names, in any of its files.
    pub fn crates(&self) -> impl Iterator<Item = &str> {
        self.library.exports.iter().map(|export| export.krate.library)
    }

    /// The items of the code itself.
    pub fn own_items(&self) -> impl Iterator<Item = ItemId> {
        let program = &self.library.program;
        let is_own = |&id: &ItemId| program[id].krate == SOLUTION && !self.is_added(id);
        program.ids().filter(is_own)
    }

    /// Whether `id` is one of the declarations that [`Self::of`] has added.
    fn is_added(&self, id: ItemId) -> bool {
        let (program, item) = (&self.library.program, &self.library.program[id]);
        matches!(item.kind, Kind::ExternCrate(_))
            && item.module == program.roots[&SOLUTION]
            && item.name().is_some_and(|name| self.added.contains(name))
    }

    /// The public paths that the code goes through.
    pub fn exports(&self) -> impl Iterator<Item = &Export> {
        let needs = self.own_items().flat_map(|id| self.selection.needs_of(id));
        let needed: BTreeSet<_> = needs.copied().collect();
        let imported = self.imported();
        self.library.exports.iter().filter(move |export| {
            // A variable among a macro's arguments may have the name of a crate.
            let is_named = export.route.len() > 1 || imported.contains(&export.item);
            is_named && export.route.iter().chain([&export.item]).all(|id| needed.contains(id))
        })
    }

    /// The modules and types that the code imports, or imports everything from.
    fn imported(&self) -> BTreeSet<ItemId> {
        let Library { program, resolver, .. } = &self.library;
        let mut imported = BTreeSet::new();
        for id in self.own_items() {
            let (source, from) = (program[id].source(), Viewpoint::of(program, id));
            for mention in mention::scan(source, program[id].own_tokens(), None) {
                if let Mention::Import(Import { path, .. }) = mention {
                    let found = resolver.path(program, from, source, &path, Namespace::Type);
                    imported.extend(found.items());
                }
            }
        }
        imported
    }

    pub fn words(&self) -> BTreeSet<&str> {
        let items = self.own_items().map(|id| &self.library.program[id]);
        items.flat_map(|item| item.own_tokens().map(|at| item.source().name(at))).collect()
    }
}

/// The names that follow `crate`, `$crate`, `super` or `self` in the paths of `source`.
fn named_from_the_root(source: &Source) -> BTreeSet<&str> {
    let first_name = |mention: Mention| {
        let path = mention.path()?;
        let names = path.names(source);
        let at = names.iter().position(|name| !matches!(*name, "crate" | "super" | "self"))?;
        (at > 0 || path.root == Root::Definer).then(|| names[at])
    };
    mention::scan(source, 0..source.len(), None).filter_map(first_name).collect()
}

pub(super) fn is_crate(name: &str) -> bool {
    catalog::crates().iter().any(|krate| krate.library == name)
}

/// The solution's items and imports that make `name` a type or a module at its root.
fn binders(library: &Library<'_>, name: &str) -> Vec<ItemId> {
    let (program, root) = (&library.program, library.program.roots[&SOLUTION]);
    let found = library.resolver.within(program, root, Some(root), name, Namespace::Type);
    let passed = found.items().chain(found.via.iter().copied());
    passed.filter(|&id| program[id].krate == SOLUTION).collect()
}
