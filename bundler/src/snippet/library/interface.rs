//! What a person needs in order to use an item, beyond what the item needs to compile.
//!
//! That is each public type and trait in its signature, with their methods and impls, and so on
//! through the signatures of those. An impl of another crate's trait is not part of the interface,
//! and is pasted only if that trait is pasted anyway. Otherwise `modint`, which implements
//! `fastio`'s traits, would always bring `fastio` with it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Library;
use crate::stages::resolve::{Namespace, Viewpoint};
use crate::stages::sources::mention::{self, Mention};
use crate::stages::sources::{Item, ItemId, Kind, attribute};

/// An impl, described by the traits and types of sente's crates that its header names.
pub(in crate::snippet) struct ImplHeader {
    pub id: ItemId,
    /// `None` for an inherent impl, and for a trait of the standard library.
    pub of: Option<ItemId>,
    /// The type that it is for, and then the types among that one's arguments.
    pub types: Vec<ItemId>,
}

impl ImplHeader {
    pub fn of(library: &Library<'_>, id: ItemId) -> Option<Self> {
        let Kind::Impl { of, target, .. } = &library.program[id].kind else { return None };
        let is = |kind: fn(&Kind) -> bool| move |&it: &ItemId| kind(&library.program[it].kind);
        let named = |tokens: &Range<usize>| library.types_in(id, tokens.clone()).into_iter();
        let of = of.iter().flat_map(named).find(is(|it| matches!(it, Kind::Trait)));
        let types = named(target).filter(is(|it| matches!(it, Kind::Type { .. }))).collect();
        Some(Self { id, of, types }).filter(|it| !it.types.is_empty())
    }
}

impl Library<'_> {
    /// `items`, and the rest of their interface.
    pub fn interface(&self, items: impl IntoIterator<Item = ItemId>) -> BTreeSet<ItemId> {
        let program = &self.program;
        let (mut found, mut pending) = (BTreeSet::new(), Vec::from_iter(items));
        while !pending.is_empty() {
            while let Some(id) = pending.pop() {
                if found.insert(id) {
                    pending.extend(self.shown_by(id));
                }
            }
            let belongs = |it: &&ImplHeader| {
                let is_own = |of: ItemId| program[of].krate == program[it.types[0]].krate;
                !found.contains(&it.id)
                    && it.types.iter().all(|id| found.contains(id))
                    && it.of.is_none_or(|of| is_own(of) && self.has_public_path(of))
            };
            pending.extend(self.impls.iter().filter(belongs).map(|it| it.id));
        }
        found
    }

    /// The public methods and constants of a type or of an alias for one, or those of a trait.
    pub fn members(&self, id: ItemId) -> Vec<ItemId> {
        let program = &self.program;
        let owners = self.behind_aliases(id);
        let is_inherent =
            |it: &&ImplHeader| matches!(program[it.id].kind, Kind::Impl { of: None, .. });
        let applies = |it: &&ImplHeader| match program[id].kind {
            Kind::Alias => it.types.iter().all(|it| owners.contains(it)),
            _ => it.types[0] == id,
        };
        let impls = self.impls.iter().filter(is_inherent).filter(applies).map(|it| it.id);
        let own = matches!(program[id].kind, Kind::Trait).then_some(id);
        impls.chain(own).flat_map(|id| self.public_members(id)).collect()
    }

    /// `id` and, if it is an alias, the types that it is made of.
    pub fn behind_aliases(&self, id: ItemId) -> Vec<ItemId> {
        let is_alias = matches!(self.program[id].kind, Kind::Alias);
        let named = if is_alias { self.shown_by(id) } else { Vec::new() };
        [id].into_iter().chain(named.into_iter().flat_map(|id| self.behind_aliases(id))).collect()
    }

    /// The types in the parameters of the function `id`, which its caller has to construct.
    pub fn argument_types(&self, id: ItemId) -> Vec<ItemId> {
        let (item, source) = (&self.program[id], self.program[id].source());
        let is_function = |&at: &usize| source.before(at, 1) == "fn";
        let name = item.name_token().filter(is_function);
        let open = name.and_then(|at| {
            source.trees(at..item.span.tokens.end).find(|&at| source.get(at) == "(")
        });
        let mut types = open.map_or(Vec::new(), |open| self.types_in(id, source.inside(open)));
        types.retain(|&id| matches!(self.program[id].kind, Kind::Type { .. }));
        types
    }

    /// Whether the item `id` has a public path that is not `#[doc(hidden)]`.
    pub fn has_public_path(&self, id: ItemId) -> bool {
        self.exports.iter().any(|export| export.item == id && !export.is_hidden)
    }

    /// The items that the reference page of `id` would show or link to.
    fn shown_by(&self, id: ItemId) -> Vec<ItemId> {
        let item = &self.program[id];
        let named = public_parts(item).into_iter().flat_map(|tokens| self.types_in(id, tokens));
        let members = match item.kind {
            Kind::Impl { .. } | Kind::Trait => self.public_members(id),
            _ => Vec::new(),
        };
        named.filter(|&it| it != id && self.has_public_path(it)).chain(members).collect()
    }

    fn public_members(&self, owner: ItemId) -> Vec<ItemId> {
        let is_inherent = matches!(self.program[owner].kind, Kind::Impl { of: None, .. });
        let mut members = self.program.contents(owner);
        members.retain(|&id| {
            matches!(self.program[id].kind, Kind::Member { .. })
                && (!is_inherent || self.is_public(id))
                && !self.is_hidden(id)
        });
        members
    }

    /// The types, aliases and traits that the `tokens` of the item `id` name.
    fn types_in(&self, id: ItemId, tokens: Range<usize>) -> Vec<ItemId> {
        let (program, source) = (&self.program, self.program[id].source());
        let resolve = |mention: Mention| {
            let Mention::Path(it) = mention else { return None };
            let from = Viewpoint::of(program, id);
            self.resolver.path(program, from, source, &it.path, Namespace::Type).items().next()
        };
        let is_type = |&id: &ItemId| {
            matches!(program[id].kind, Kind::Type { .. } | Kind::Alias | Kind::Trait)
        };
        let mentions = mention::scan(source, tokens, program[id].name_token());
        mentions.filter_map(resolve).filter(is_type).collect()
    }
}

/// The tokens of `item` that its users have to know: all but bodies, values and private fields.
pub(in crate::snippet) fn public_parts(item: &Item) -> Vec<Range<usize>> {
    let source = item.source();
    let whole = item.start()..item.own_tokens().end;
    if item.parent.is_none() {
        return Vec::new();
    }
    let first = |tokens: Range<usize>, words: &[&str]| {
        source.trees(tokens).find(|&at| words.contains(&source.get(at)))
    };
    let keyword = first(whole.clone(), &["fn", "struct", "enum", "type", "impl", "trait"]);
    match keyword.map(|at| (source.get(at), at)) {
        Some(("struct", at)) => {
            let Some(open) = first(at..whole.end, &["{", "("]) else { return vec![whole] };
            let fields = source.list(source.inside(open)).filter_map(|field| {
                let attributes = attribute::outer(source, field.start).last();
                let start = attributes.map_or(field.start, |last| last.tokens.end);
                let is_narrow = source.get(start + 1) == "(" && source.get(start + 2) == "super";
                (source.get(start) == "pub" && !is_narrow).then_some(start..field.end)
            });
            std::iter::once(whole.start..open).chain(fields).collect()
        }
        Some(("fn", _)) => {
            let last = whole.end - 1;
            std::iter::once(whole.start..source.partner(last)).collect()
        }
        None => {
            let end = first(whole.clone(), &["="]).unwrap_or(whole.end);
            std::iter::once(whole.start..end).collect()
        }
        Some(_) => vec![whole],
    }
}
