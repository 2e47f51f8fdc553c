//! The tables of which module binds which name.

use rustc_hash::FxHashMap;

use super::path::Binds;
use super::{ItemId, Kind, Program};
use crate::base::tokens::TokenKind;
use crate::stages::project::CrateId;

#[derive(Default)]
pub(crate) struct Scopes {
    /// For each name and each module that binds it, the items that do.
    names: FxHashMap<String, FxHashMap<ItemId, Vec<Binding>>>,
    pub(crate) globs: Vec<Binding>,
    /// The textual scopes of `macro_rules!`. For each macro's name and each item in whose body it
    /// is visible: the index of the child after which it is visible, and its definition.
    textual: FxHashMap<String, FxHashMap<ItemId, Vec<(usize, ItemId)>>>,
    /// The `#[macro_use] extern crate` items of each crate.
    macro_uses: FxHashMap<CrateId, Vec<ItemId>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub item: ItemId,
    /// The module that its visibility is limited to. `None` for a plain `pub`.
    pub within: Option<ItemId>,
}

impl Scopes {
    pub fn bindings(&self, module: ItemId, name: &str) -> &[Binding] {
        self.binders(name).and_then(|modules| modules.get(&module)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn binders(&self, name: &str) -> Option<&FxHashMap<ItemId, Vec<Binding>>> {
        self.names.get(name)
    }

    /// Every item that binds `name`, in any module.
    pub fn items_called(&self, name: &str) -> impl Iterator<Item = ItemId> {
        self.binders(name).into_iter().flat_map(FxHashMap::values).flatten().map(|it| it.item)
    }

    pub fn macro_uses(&self, krate: CrateId) -> &[ItemId] {
        self.macro_uses.get(&krate).map_or(&[], Vec::as_slice)
    }
}

impl Program<'_> {
    /// Enters the names that the item `id` binds.
    pub(super) fn declare(&mut self, id: ItemId) {
        let item = &self[id];
        let (mut module, krate) = (item.module, item.krate);
        let mut binding = Binding { item: id, within: None };
        let names = match &item.kind {
            Kind::Import(import) if import.binds == Binds::Glob => {
                return self.scopes.globs.push(self.binding(id));
            }
            Kind::Member { .. } | Kind::Statement => return,
            Kind::Module
                if self.owner(id).is_some_and(|it| matches!(self[it].kind, Kind::Block)) =>
            {
                return;
            }
            Kind::ProcMacro => item.name().into_iter().collect(),
            &Kind::Macro { exported } => {
                self.declare_textually(id);
                module = self.roots[&krate];
                self[id].name().filter(|_| exported).into_iter().collect()
            }
            Kind::Call(call) if item.source().get(call.arguments - 2) == "thread_local" => {
                let source = item.source();
                let statics = source.trees(source.inside(call.arguments));
                let statics = statics.filter(|&at| source.before(at, 1) == "static");
                statics.map(|at| source.name(at)).collect()
            }
            _ => {
                binding = self.binding(id);
                item.name().filter(|&name| name != "_").into_iter().collect::<Vec<_>>()
            }
        };
        for name in names.into_iter().map(str::to_owned).collect::<Vec<_>>() {
            self.scopes.names.entry(name).or_default().entry(module).or_default().push(binding);
        }
        if matches!(self[id].kind, Kind::ExternCrate(_))
            && self[id].attribute("macro_use").is_some()
        {
            self.scopes.macro_uses.entry(krate).or_default().push(id);
        }
    }

    fn declare_textually(&mut self, id: ItemId) {
        let name = self[id].name().unwrap_or_default().to_owned();
        let mut child = id;
        while let Some(parent) = self[child].parent {
            let (index, goes_on) = (self[child].index, self.lets_macros_out(parent));
            let visible =
                self.scopes.textual.entry(name.clone()).or_default().entry(parent).or_default();
            visible.insert(visible.partition_point(|&(at, _)| at <= index), (index, id));
            if !goes_on {
                break;
            }
            child = parent;
        }
    }

    /// Whether a `macro_rules!` inside `id` stays in scope after it, as with `#[macro_use] mod`.
    fn lets_macros_out(&self, id: ItemId) -> bool {
        let item = &self[id];
        let has_inner = |body: &crate::base::tokens::Span| {
            super::attribute::inner(&body.source, body.tokens.start)
                .any(|it| it.name(&body.source) == "macro_use")
        };
        matches!(item.kind, Kind::Call(_))
            || item.attribute("macro_use").is_some()
            || item.body.as_ref().is_some_and(has_inner)
    }

    /// The `macro_rules!` definitions of `name` that precede the item `id`, latest first.
    pub fn textual_macros(&self, id: ItemId, name: &str) -> impl Iterator<Item = ItemId> {
        let table = self.scopes.textual.get(name);
        self.lineage(id).take_while(move |_| table.is_some()).flat_map(move |child| {
            let visible = self[child].parent.and_then(|parent| table?.get(&parent));
            let visible = visible.map_or(&[][..], Vec::as_slice);
            let earlier = &visible[..visible.partition_point(|&(at, _)| at < self[child].index)];
            earlier.iter().rev().map(|&(_, definition)| definition)
        })
    }

    /// Whether a `macro_rules!` called `name` is still in scope at the end of `module`.
    pub fn has_macro_at_end(&self, module: ItemId, name: &str) -> bool {
        self.scopes.textual.get(name).is_some_and(|table| table.contains_key(&module))
    }

    /// The item `id` with its visibility.
    pub fn binding(&self, id: ItemId) -> Binding {
        let item = &self[id];
        let declaration = match (&item.kind, item.parent) {
            (Kind::Import(_), Some(parent)) => &self[parent],
            _ => item,
        };
        let (source, start) = (declaration.source(), declaration.start());
        let within = match (source.get(start), source.get(start + 1)) {
            ("pub", "(") => {
                let words =
                    source.inside(start + 1).filter(|&at| source.kind(at) == TokenKind::Word);
                Some(words.fold(item.module, |module, at| match source.name(at) {
                    "in" | "self" => module,
                    "crate" => self.roots[&item.krate],
                    "super" => self[module].module,
                    name => {
                        let mut around = self.enclosing(item.module);
                        let is_next = |&id: &ItemId| self[id].name() == Some(name);
                        let next =
                            around.clone().filter(is_next).find(|&id| self[id].module == module);
                        next.or_else(|| around.find(is_next)).unwrap_or(module)
                    }
                }))
            }
            ("pub", _) => None,
            _ => Some(item.module),
        };
        Binding { item: id, within }
    }

    /// Whether `binding` can be seen from the module `viewer`; `None` is any other crate.
    pub fn can_see(&self, viewer: Option<ItemId>, binding: Binding) -> bool {
        binding.within.is_none_or(|within| {
            viewer.is_some_and(|viewer| self.enclosing(viewer).any(|module| module == within))
        })
    }
}
