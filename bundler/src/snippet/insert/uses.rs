//! Which of the crates' items a piece of code refers to.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::super::library::{Export, Library};
use crate::catalog;
use crate::error::Result;
use crate::project::{Project, SOLUTION};
use crate::prune::{Keep, Selection, select};
use crate::sources::mention::{self, Mention};
use crate::sources::path::{self, Binds, Import};
use crate::sources::resolve::{Namespace, Viewpoint};
use crate::sources::{ItemId, Kind};
use crate::text::{Builder, Source, Text};

/// Code that is read as a solution which may use every crate.
pub(super) struct Uses<'p> {
    pub library: Library<'p>,
    pub selection: Selection,
}

impl<'p> Uses<'p> {
    pub fn of(project: &'p Project, code: &Arc<Text>) -> Result<Self> {
        // Once it is pasted, a crate can be named from the root too.
        let source = Source::lex(Arc::clone(code))?;
        let named = named_from_the_root(&source);
        let names = catalog::crates().iter().map(|krate| krate.library);
        let names = names.filter(|name| named.contains(name) && binder(&source, name).is_none());
        let declarations: String = names.map(|name| format!("\nextern crate {name};")).collect();
        let end = code.content.len();
        let text = code.edited(vec![(end..end, Builder::from(declarations))]);
        let library = Library::named_in(project, text)?;
        let selection =
            select(&library.program, &library.resolver, Keep::Reached, &FxHashSet::default())?;
        Ok(Self { library, selection })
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
        let item = &self.library.program[id];
        // They all lead back to the end of the code, and so take no room there.
        matches!(item.kind, Kind::ExternCrate(_))
            && item.place().is_none_or(|place| place.range().is_empty())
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

/// The names that follow `crate`, `super` or `self` in the paths of `source`.
fn named_from_the_root(source: &Source) -> BTreeSet<&str> {
    let first_name = |mention: Mention| {
        let names = match mention {
            Mention::Import(import) => import.path.names(source),
            Mention::Path(reference) => reference.path.names(source),
            _ => return None,
        };
        let at = names.iter().position(|name| !matches!(*name, "crate" | "super" | "self"))?;
        (at > 0).then(|| names[at])
    };
    mention::scan(source, 0..source.len(), None).into_iter().filter_map(first_name).collect()
}

/// The token at the top level of `source` that would clash with a module called `name`.
pub(super) fn binder(source: &Source, name: &str) -> Option<usize> {
    let binding = |import: Import| {
        // An item of a crate that has a crate's name is a function, which does not clash.
        let is_item = import.path.segments.len() > 1
            && catalog::find(source.name(import.path.start)).is_some();
        match import.binds {
            Binds::Name(at) if !is_item && source.name(at) == name => Some(at),
            _ => None,
        }
    };
    source.trees(0..source.len()).find_map(|at| match source.get(at) {
        "mod" => Some(at + 1).filter(|&at| source.name(at) == name),
        "use" => path::imports(source, at)?.0.into_iter().find_map(binding),
        _ => None,
    })
}
