//! The crates of the catalog, read once, and the paths by which a solution can name their items.

mod advice;
mod interface;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(super) use self::advice::advice;
use self::interface::ImplHeader;
pub(super) use self::interface::public_parts;
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Text};
use crate::catalog;
use crate::host::threads::with_stack;
use crate::stages::project::{Project, SOLUTION};
use crate::stages::resolve::{self, Resolver};
use crate::stages::sources::procedural::Expansions;
use crate::stages::sources::{self, ItemId, Kind, Program, Rewritten};

pub(super) struct Library<'p> {
    pub program: Program<'p>,
    pub resolver: Resolver,
    /// Each crate, followed by its items in the order of its source.
    pub exports: Vec<Export>,
    pub impls: Vec<ImplHeader>,
}

/// A crate, or a public item under one of its paths.
pub(super) struct Export {
    /// Such as `nim` or `nim::wythoff::outcome`.
    pub path: String,
    /// The crate that the path starts with.
    pub krate: &'static catalog::CatalogCrate,
    /// What binds each segment of the path: the crate's root, modules, an import or the item itself.
    pub route: Vec<ItemId>,
    pub item: ItemId,
    /// Whether it is `#[doc(hidden)]`, and so only for other crates of sente.
    pub is_hidden: bool,
}

/// Runs `work` with all the crates.
pub(super) fn with_library<T: Send>(
    work: impl FnOnce(&Library<'_>) -> Result<T> + Send,
) -> Result<T> {
    with_stack(|| {
        let project = Project::of_catalog();
        work(&Library::of(&project, catalog::crates().iter().map(|krate| krate.name))?)
    })
}

impl<'p> Library<'p> {
    /// Reads just the crates that `paths` start with, and their dependencies.
    pub fn of(project: &'p Project, paths: impl Iterator<Item: AsRef<str>>) -> Result<Self> {
        let crates = paths.filter_map(|path| catalog::find(path.as_ref().split("::").next()?));
        let imports: BTreeSet<_> = crates.map(|it| format!("use {} as _;", it.library)).collect();
        Self::named_in(project, Builder::from(String::from_iter(imports)).finish())
    }

    /// Reads `solution`, and the crates that it names.
    pub fn named_in(project: &'p Project, solution: Arc<Text>) -> Result<Self> {
        let rewritten = Rewritten::from([(SOLUTION, (solution, project.edition))]);
        let (program, resolver) = resolve::load(project, &rewritten, &Expansions::default())?;
        let mut library = Self { program, resolver, exports: Vec::new(), impls: Vec::new() };
        library.impls =
            library.program.ids().filter_map(|id| ImplHeader::of(&library, id)).collect();
        for (id, root) in library.program.roots.clone() {
            if let Some(krate) = catalog::find(&project[id].name).filter(|_| id != SOLUTION) {
                let (path, route) = (krate.library.to_owned(), vec![root]);
                library.export(Export { path, krate, route, item: root, is_hidden: false });
            }
        }
        Ok(library)
    }

    /// Adds `export` and, if it is a module, all that it exports.
    fn export(&mut self, export: Export) {
        let program = &self.program;
        let is_module = matches!(program[export.item].kind, Kind::Module);
        let mut inner = Vec::new();
        for id in if is_module { program.contents(export.item) } else { Vec::new() } {
            let is_use = matches!(program[id].kind, Kind::Use);
            for &binding in if is_use { &program[id].children } else { std::slice::from_ref(&id) } {
                let Some(name) = program[binding].name().filter(|_| self.is_public(binding)) else {
                    continue;
                };
                let imported = self.resolver.import_all(binding).items().next();
                inner.push(Export {
                    path: format!("{}::{name}", export.path),
                    krate: export.krate,
                    route: [&export.route[..], &[binding]].concat(),
                    item: imported.unwrap_or(binding),
                    is_hidden: export.is_hidden || self.is_hidden(id),
                });
            }
        }
        self.exports.push(export);
        inner.into_iter().for_each(|export| self.export(export));
    }

    /// Whether the item `id` is declared with a plain `pub`.
    pub fn is_public(&self, id: ItemId) -> bool {
        self.program.binding(id).within.is_none()
    }

    pub fn is_hidden(&self, id: ItemId) -> bool {
        let (item, source) = (&self.program[id], self.program[id].source());
        let mut attributes = sources::attribute::outer(source, item.span.tokens.start);
        attributes.any(|it| source.slice(it.meta) == "doc(hidden)")
    }

    /// Whether `export` is the path of its item in the crate that defines it.
    pub fn is_at_home(&self, export: &Export) -> bool {
        self.program[export.item].krate == self.program[export.route[0]].krate
    }

    pub fn at(&self, path: &str) -> Option<&Export> {
        self.exports.iter().find(|export| export.path == path)
    }

    /// The crate or item called `name`. A method or a variant stands for its type.
    pub fn find(&self, name: &str) -> Result<&Export> {
        let (first, rest) = name.split_at(name.find("::").unwrap_or(name.len()));
        let path = catalog::find(first).map_or(first, |krate| krate.library).to_owned() + rest;
        let owner = || {
            let (owner, member) = path.rsplit_once("::")?;
            self.at(owner).filter(|owner| self.has_member(owner.item, member))
        };
        self.at(&path).or_else(owner).ok_or_else(|| {
            Error::new(format!("there is no snippet called `{name}`")).help(advice(&path))
        })
    }

    fn has_member(&self, owner: ItemId, name: &str) -> bool {
        let (item, source) = (&self.program[owner], self.program[owner].source());
        let is_enum = item.name_token().is_some_and(|at| source.before(at, 1) == "enum");
        let variants = || source.trees(source.inside(source.partner(item.span.tokens.end - 1)));
        is_enum && variants().any(|at| source.get(at) == name)
            || self.members(owner).iter().any(|&id| self.program[id].name() == Some(name))
    }
}
