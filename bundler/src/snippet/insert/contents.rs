//! Matching the items of a pasted module with those of its crate. Each item gets a key, made of its
//! path and its `cfg`, that is the same in the crate and in any paste of it.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::base::tokens::{Source, TokenKind};
use crate::stages::project::SOLUTION;
use crate::stages::sources::path::Binds;
use crate::stages::sources::{Item, ItemId, Kind, Program};

/// The items of a crate, or of the module that it became.
pub(super) struct Contents<'p> {
    pub program: &'p Program<'p>,
    /// The crate's root, or the module.
    pub root: ItemId,
    /// An item for each key. Only inherent impls with the same header can share a key.
    by_key: BTreeMap<String, ItemId>,
}

impl<'p> Contents<'p> {
    pub fn of(program: &'p Program<'p>, root: ItemId) -> Self {
        let mut contents = Self { program, root, by_key: BTreeMap::new() };
        contents.by_key = contents.items().map(|id| (contents.key(id), id)).collect();
        contents
    }

    /// The items that have a key, in the order of the text, the root first.
    pub fn items(&self) -> impl Iterator<Item = ItemId> + use<'p> {
        let program = self.program;
        program.descendants(self.root).into_iter().filter(|&id| {
            !matches!(program[id].kind, Kind::Use | Kind::Attribute) && program.call_site(id) == id
        })
    }

    /// The item here that corresponds to the item `id` of `other`. If a macro call generates `id`,
    /// it is the corresponding call.
    pub fn counterpart(&self, other: &Contents<'_>, id: ItemId) -> Option<ItemId> {
        self.by_key.get(&other.key(other.program.call_site(id))).copied()
    }

    /// Whether the item `id` of `other` is here, with other code than it has there.
    pub fn has_variant_of(&self, other: &Contents<'_>, id: ItemId) -> bool {
        let is_module = matches!(other.program[id].kind, Kind::Module);
        !is_module
            && self.counterpart(other, id).is_some_and(|own| self.code(own) != other.code(id))
    }

    /// What to call the item `id` in a message.
    pub fn describe(&self, id: ItemId) -> String {
        let program = self.program;
        let mut parts: Vec<_> = (program.lineage(id).take_while(|&id| id != self.root))
            .filter_map(|id| match &program[id].kind {
                Kind::Impl { target, .. } => Some(type_name(program[id].source(), target)),
                _ => program[id].name().map(str::to_owned),
            })
            .collect();
        parts.reverse();
        parts.join("::")
    }

    fn key(&self, id: ItemId) -> String {
        let (program, item) = (self.program, &self.program[id]);
        let Some(mut parent) = item.parent.filter(|_| id != self.root) else {
            return String::new();
        };
        let source = item.source();
        let mut own = match (&item.kind, item.name()) {
            (Kind::Module, Some(name)) => format!("mod {name}"),
            (Kind::Macro { .. }, Some(name)) => format!("{name}!"),
            (_, Some(name)) => name.to_owned(),
            (Kind::Import(_), None) => self.code(id),
            (Kind::Impl { of: Some(of), target, .. }, _) => {
                format!("{} for {}", words(source, of.clone()), words(source, target.clone()))
            }
            _ => words(source, item.start()..item.own_tokens().end),
        };
        own.extend(program.conditions(id).map(|cfg| format!(" if {cfg}")));
        match &program[parent].kind {
            Kind::Use => {
                own.extend(program.conditions(parent).map(|cfg| format!(" if {cfg}")));
                parent = item.module;
            }
            // A method's key has its type but not its impl's bounds, so that it still matches if
            // those change.
            Kind::Impl { of: None, target, .. } => {
                own = format!("{}::{own}", words(source, target.clone()));
                parent = item.module;
            }
            _ => {}
        }
        format!("{}/{own}", self.key(parent))
    }

    /// The item `id` without its layout, comments and children.
    fn code(&self, id: ItemId) -> String {
        let item = &self.program[id];
        let own = |item: &Item| words(item.source(), item.own_tokens());
        match (&item.kind, item.parent) {
            (Kind::Import(import), _) => {
                let glob = if import.binds == Binds::Glob { "::*" } else { "" };
                import.path.names(item.source()).join("::") + glob
            }
            (Kind::Member { .. }, Some(block)) => own(&self.program[block]) + &own(item),
            _ => own(item),
        }
    }
}

/// `tokens` without doc comments, nor the punctuation that rustfmt adds and removes.
fn words(source: &Source, tokens: Range<usize>) -> String {
    let matters = |&at: &usize| {
        source.kind(at) != TokenKind::Doc && !matches!(source.get(at), "," | ";" | "{" | "}")
    };
    tokens.filter(matters).flat_map(|at| [source.get(at), " "]).collect()
}

/// The type in `tokens`, without its arguments.
fn type_name(source: &Source, tokens: &Range<usize>) -> String {
    source.slice(tokens.clone()).split('<').next().unwrap_or_default().to_owned()
}

/// The modules at the top of the solution of `program`.
pub(super) fn modules_of<'p>(program: &'p Program<'p>) -> impl Iterator<Item = Contents<'p>> {
    let items = program[program.roots[&SOLUTION]].children.iter();
    items
        .filter(|&&id| matches!(program[id].kind, Kind::Module))
        .map(|&id| Contents::of(program, id))
}
