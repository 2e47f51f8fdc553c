//! The second stage: the module trees of the crates that the solution names, item by item.
//!
//! Code that `cfg` rules out is removed, and each `include!` is replaced by its file. A macro call
//! in the place of an item gets the items that it expands to as children, so that later stages see
//! every name that a crate defines. A call that sente cannot expand is called opaque.

mod abridge;
pub(crate) mod attribute;
pub(crate) mod builtin;
pub(crate) mod cfg;
pub(crate) mod cfg_select;
mod configure;
pub(crate) mod context;
mod expand;
mod include;
mod load;
pub(crate) mod macro_set;
pub(crate) mod mention;
mod modules;
mod outline;
mod parse;
pub(crate) mod pasted;
pub(crate) mod path;
pub(crate) mod procedural;
pub(crate) mod scope;
pub(crate) mod template;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, Range};
use std::path::PathBuf;

use cfg::Cfg;
pub(crate) use expand::item_end;
pub(crate) use load::{MacroFinder, Rewritten, load};
use path::{Import, Path};
use scope::Scopes;

use crate::base::edition::Edition;
use crate::base::error::Error;
use crate::base::text::Place;
use crate::base::tokens::{Source, Span};
use crate::stages::project::{CrateId, Project};

/// How deep rustc lets macro calls nest, unless a crate sets its own `recursion_limit`.
pub(crate) const RECURSION_LIMIT: usize = 128;

#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct ItemId(usize);

pub(crate) struct Program<'p> {
    pub project: &'p Project,
    items: Vec<Item>,
    /// The root module of each crate that was read.
    pub roots: BTreeMap<CrateId, ItemId>,
    /// Holds `(a, b)` if the crate `a` names the crate `b`, even in dead code, so that rustc links
    /// `b`.
    pub links: BTreeSet<(CrateId, CrateId)>,
    pub scopes: Scopes,
    /// Items that cannot be bundled, with the reason. It matters only if the item is kept.
    pub refusals: Vec<(ItemId, Error)>,
    /// Items with a macro call that may mean something else in a bundle, and that sente cannot
    /// replace. Only the compiler can clear them.
    pub doubts: Vec<(ItemId, Error)>,
    /// The procedural macro crates whose output it holds.
    pub expanded: BTreeSet<CrateId>,
    /// The files that were read, and a hash of their text.
    pub files: Vec<PathBuf>,
    pub fingerprint: u64,
    /// The editions of the crates that were read from a `Rewritten` text, as after a migration.
    editions: BTreeMap<CrateId, Edition>,
}

pub(crate) struct Item {
    pub kind: Kind,
    pub krate: CrateId,
    /// What it is written in: a module, an impl, a macro call and so on.
    pub parent: Option<ItemId>,
    /// Its position among the parent's children.
    index: usize,
    /// The module in which its paths are resolved. For a crate's root, the root itself.
    pub module: ItemId,
    /// All of it, attributes included.
    pub span: Span,
    /// The token of its name.
    name: Option<usize>,
    /// What its children are written in: the inside of its braces, a file, or an expansion.
    pub body: Option<Span>,
    pub children: Vec<ItemId>,
    /// Whether it or anything around it has a `cfg` that is left to the judge's compiler.
    pub conditional: bool,
    /// Whether it may be pruned and lose its comments: it is not the solution's, or it is in a
    /// pasted module that was given to [`Program::treat_as_libraries`].
    pub is_library: bool,
}

#[derive(Debug)]
pub(crate) enum Kind {
    Module,
    /// A struct, enum or union. Tuple and unit structs are values too.
    Type {
        is_value: bool,
    },
    Alias,
    Trait,
    /// A function, constant or static.
    Value,
    /// In `impl<T> Trait for Type`, `of` is the tokens of `Trait`, `target` those of `Type`, and
    /// `parameters` has the token of `T`.
    Impl {
        of: Option<Range<usize>>,
        target: Range<usize>,
        parameters: Vec<usize>,
    },
    /// An item of an impl or a trait.
    Member {
        is_type: bool,
    },
    /// A block that is there for the impls in it, as in `const _: () = { impl A for B {} };`, or a
    /// block within such a block.
    Block,
    /// Whatever stands in a [`Kind::Block`] and is not an impl, a macro, a call or another block.
    /// It has a name if it declares a type, a trait or a module.
    Statement,
    /// A `use` declaration, whose children are its imports.
    Use,
    Import(Import),
    /// An `extern crate`, with the token of the crate's name before any `as`.
    ExternCrate(usize),
    /// An `extern` block.
    Foreign,
    /// A `macro_rules!` definition.
    Macro {
        exported: bool,
    },
    ProcMacro,
    /// A macro call in the place of an item.
    Call(Call),
    /// An inner attribute or doc comment.
    Attribute,
    /// Syntax that sente does not know.
    Other,
}

#[derive(Debug)]
pub(crate) struct Call {
    pub path: Path,
    /// The token that opens the arguments.
    pub arguments: usize,
    /// The macros that it was expanded with: several if the judge's `cfg` chooses among them, and
    /// none if sente could not expand it.
    pub definitions: Vec<ItemId>,
    /// Whether the bundle has the expansion in place of the call. That is needed where the
    /// expansion itself has to be edited, as when it declares a module, exports a macro or imports
    /// from a dependency, and where the call would mean something else once it is edited.
    pub written_out: bool,
    /// Whether the expansion is the same without the doc comments among the arguments.
    pub ignores_docs: bool,
    /// A variable's name that the macro's rules bind and its arguments also use. Only hygiene keeps
    /// the two apart, so the expansion would be wrong as plain text.
    pub shared_variable: Option<String>,
}

impl Call {
    /// Whether its children are all that it makes. If not, it is opaque.
    pub fn is_expanded(&self) -> bool {
        self.written_out || !self.definitions.is_empty()
    }
}

impl Item {
    pub fn source(&self) -> &Source {
        &self.span.source
    }

    pub fn name(&self) -> Option<&str> {
        self.name.map(|at| self.source().name(at))
    }

    pub fn name_token(&self) -> Option<usize> {
        self.name
    }

    /// The first token after its attributes.
    pub fn start(&self) -> usize {
        let last = attribute::outer(self.source(), self.span.tokens.start).last();
        last.map_or(self.span.tokens.start, |attribute| attribute.tokens.end)
    }

    /// The outer attribute called `name`.
    pub fn attribute(&self, name: &str) -> Option<attribute::Attribute> {
        let source = self.source();
        attribute::outer(source, self.span.tokens.start).find(|it| it.name(source) == name)
    }

    /// Whether it is a macro in whose rules a bare `name!` means `$crate::name!`.
    pub fn has_local_inner_macros(&self) -> bool {
        self.attribute("macro_export").is_some_and(|it| it.words(self.source()).next().is_some())
    }

    /// Its tokens without its body of child items: for a module, trait or impl, just the header.
    pub fn own_tokens(&self) -> Range<usize> {
        let tokens = self.span.tokens.clone();
        match self.kind {
            Kind::Module if self.parent.is_none() => 0..0,
            Kind::Module | Kind::Trait | Kind::Impl { .. } | Kind::Foreign => {
                tokens.start..self.source().partner(tokens.end - 1)
            }
            Kind::Block => tokens.start..self.body.as_ref().map_or(0, |it| it.tokens.start - 1),
            _ => tokens,
        }
    }

    /// Whether it is a module whose body is a file of its own.
    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::Module)
            && (self.parent.is_none() || self.source().before(self.span.tokens.end, 1) == ";")
    }

    pub fn place(&self) -> Option<Place> {
        let at = self.name.unwrap_or_else(|| self.start());
        self.source().place(at..at + 1)
    }
}

impl Program<'_> {
    /// Has the libraries' macro calls that make items replaced by those, where that is possible.
    pub fn write_out_calls(&mut self) {
        for id in self.ids().filter(|&id| self[id].is_library).collect::<Vec<_>>() {
            // The members of an impl stay or go together, and take less room as calls.
            let makes_members =
                self.owner(id).is_some_and(|it| matches!(self[it].kind, Kind::Impl { .. }));
            let can_be = self[id].body.is_some() && self.kept_call(id).is_none() && !makes_members;
            if let Kind::Call(call @ Call { shared_variable: None, .. }) =
                &mut self.items[id.0].kind
            {
                call.written_out |= can_be;
            }
        }
    }

    /// The edition that the text of `krate` is written in.
    pub fn edition(&self, krate: CrateId) -> Edition {
        self.editions.get(&krate).copied().unwrap_or(self.project[krate].edition)
    }

    pub fn ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len()).map(ItemId)
    }

    /// The predicates of the item's own `cfg` attributes, as the judge's compiler is to see them.
    pub fn conditions(&self, id: ItemId) -> impl Iterator<Item = Cfg> {
        let (item, source) = (&self[id], self[id].source());
        let attributes =
            attribute::outer(source, item.span.tokens.start).filter(move |_| item.parent.is_some());
        attributes.filter(|it| it.name(source) == "cfg").map(|it| {
            let written = Cfg::parse(source, it.arguments(source));
            written.settle(self.project, item.krate).unwrap_or(written)
        })
    }

    /// `id`, and then its parent, its parent's parent and so on.
    pub fn lineage(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// `id`, and then everything that is written in it.
    pub fn descendants(&self, id: ItemId) -> Vec<ItemId> {
        let inner = self[id].children.iter().flat_map(|&child| self.descendants(child));
        [id].into_iter().chain(inner).collect()
    }

    /// `module`, and then each module around it.
    pub fn enclosing(&self, module: ItemId) -> impl Iterator<Item = ItemId> + Clone {
        std::iter::successors(Some(module), |&id| self[id].parent.map(|_| self[id].module))
    }

    /// The nearest ancestor of `id` that is not a macro call.
    pub fn owner(&self, id: ItemId) -> Option<ItemId> {
        self.lineage(id).skip(1).find(|&id| !matches!(self[id].kind, Kind::Call(_)))
    }

    /// The children of `id`, and those of its macro calls.
    pub fn contents(&self, id: ItemId) -> Vec<ItemId> {
        let within = |&child: &ItemId| match self[child].kind {
            Kind::Call(_) => [vec![child], self.contents(child)].concat(),
            _ => vec![child],
        };
        self[id].children.iter().flat_map(within).collect()
    }

    /// The outermost macro call that `id` came out of, among those that the bundle keeps as calls.
    /// If there is one, `id` has no text of its own in the bundle, and so cannot be edited.
    pub fn kept_call(&self, id: ItemId) -> Option<ItemId> {
        let is_kept =
            |&id: &ItemId| matches!(&self[id].kind, Kind::Call(call) if !call.written_out);
        self.lineage(id).skip(1).filter(is_kept).last()
    }

    /// The outermost macro call that `id` came out of, looking no further than its module's file.
    /// `id` itself if there is none.
    pub fn call_site(&self, id: ItemId) -> ItemId {
        let in_this_text = |&above: &ItemId| above == id || !self[above].is_file();
        let calls = self.lineage(id).take_while(in_this_text);
        calls.filter(|&id| matches!(self[id].kind, Kind::Call(_))).last().unwrap_or(id)
    }
}

impl Index<ItemId> for Program<'_> {
    type Output = Item;

    fn index(&self, id: ItemId) -> &Item {
        &self.items[id.0]
    }
}
