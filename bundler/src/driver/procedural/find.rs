//! Which calls of procedural macros have to be expanded.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::base::text::Place;
use crate::base::tokens::{Source, TokenKind};
use crate::stages::prune::{ProceduralPath, Selection};
use crate::stages::resolve::{Namespace, Referent, Resolver, Viewpoint};
use crate::stages::sources::attribute::{self, Attribute};
use crate::stages::sources::context::{Context, Contexts, is_call};
use crate::stages::sources::path::Path;
use crate::stages::sources::procedural::{Entry, Flavour};
use crate::stages::sources::{Item, ItemId, Kind, Program};

/// A call of a procedural macro.
pub(super) struct Call {
    /// The item whose tokens it is among.
    pub holder: ItemId,
    /// The item in which it is compiled. That is the holder, unless the holder is a `macro_rules!`.
    pub user: ItemId,
    pub path: Range<usize>,
    pub place: Option<Place>,
    pub context: Context,
    pub callee: ItemId,
    pub flavour: Flavour,
    /// Whether its path may also mean another macro, as under another `cfg`.
    pub is_ambiguous: bool,
    /// The attribute that it is in, unless it is function-like.
    pub attribute: Option<Attribute>,
}

impl Call {
    /// The token that names the macro.
    pub fn name(&self) -> usize {
        self.path.end - 1
    }
}

/// The calls in kept code, and those that make or change an item anywhere in a kept crate. The
/// latter may define a name or an impl that kept code needs, which shows only in their output.
/// Likewise, a call in a procedural macro crate may define one of its macros.
///
/// The calls of one text come together, and in order.
pub(super) fn calls(
    program: &Program<'_>,
    resolver: &Resolver,
    selection: &Selection,
) -> Vec<Call> {
    if program.roots.keys().all(|&krate| program.project[krate].is_embedded()) {
        return Vec::new();
    }
    let crates = selection.crates(program);
    let may_make_macros = |item: &Item| {
        !program.project[item.krate].is_embedded() && !matches!(item.kind, Kind::ProcMacro)
    };
    let items = program
        .ids()
        .filter(|&id| crates.contains(&program[id].krate) || may_make_macros(&program[id]));
    let on_items = items.flat_map(|id| {
        let (item, source) = (&program[id], program[id].source());
        let attributes = attribute::outer(source, item.span.tokens.start);
        let attributes = attributes.take_while(|it| it.tokens.end <= item.span.tokens.end);
        let named = attributes.flat_map(|it| named_in(source, it.meta));
        let paths = named.filter_map(|(at, _)| Some(Path::at(source, at)?.0));
        let own = if let Kind::Call(call) = &item.kind { Some(call.path.clone()) } else { None };
        paths.chain(own).map(move |path| {
            let from = Viewpoint::of(program, id);
            let found = resolver.path(program, from, source, &path, Namespace::Macro);
            ProceduralPath { user: id, holder: id, path, found }
        })
    });
    let paths = on_items.chain(selection.procedural_paths.iter().cloned());
    let mut calls: Vec<_> = paths.filter_map(|path| as_call(program, path)).collect();
    let mut texts = FxHashMap::default();
    for call in &calls {
        let number = texts.len();
        texts.entry(Arc::as_ptr(&program[call.holder].span.source)).or_insert(number);
    }
    calls.sort_by_key(|it| {
        (texts[&Arc::as_ptr(&program[it.holder].span.source)], it.path.start, it.user)
    });
    calls.dedup_by(|a, b| (a.holder, a.user, &a.path) == (b.holder, b.user, &b.path));
    calls
}

/// The first token of each path that the attribute `meta` may call as a macro.
pub(super) fn named_in(source: &Source, meta: Range<usize>) -> Vec<(usize, Flavour)> {
    let parts = source.list(source.inside(meta.start + 1));
    match source.get(meta.start) {
        _ if meta.is_empty() => Vec::new(),
        "derive" => parts.map(|part| (part.start, Flavour::Derive)).collect(),
        "cfg_attr" => parts.skip(1).flat_map(|part| named_in(source, part)).collect(),
        _ => vec![(meta.start, Flavour::Attribute)],
    }
}

/// `None` if the path only has a macro's name, and does not stand where that macro is called.
fn as_call(program: &Program<'_>, named: ProceduralPath) -> Option<Call> {
    let ProceduralPath { user, holder, path, found } = named;
    let entries = found.items().filter(|&id| matches!(program[id].kind, Kind::ProcMacro));
    let entries: Vec<_> = entries.filter_map(|id| Some((id, Entry::of(&program[id])?))).collect();
    let (source, name) = (program[holder].source(), *path.segments.last()?);
    entries.first()?;
    let (flavour, attribute) = if is_call(source, name) {
        (Flavour::Function, None)
    } else {
        let attribute = attribute_around(source, path.start)?;
        let mut named = named_in(source, attribute.meta.clone()).into_iter();
        (named.find(|&(at, _)| at == path.start)?.1, Some(attribute))
    };
    let &(callee, _) = entries.iter().find(|(_, entry)| entry.flavour == flavour)?;
    let is_same = |it: &Referent| matches!(*it, Referent::Item(id) if program[id].krate == program[callee].krate);
    // If an import is under a `cfg` and the call under none, the name has a second meaning.
    let has_cfg = |id: ItemId| {
        let is_cfg = |at| matches!(program[id].source().get(at), "cfg" | "cfg_attr");
        program[id].conditional || program[id].own_tokens().any(is_cfg)
    };
    let may_fall_back = path.segments.len() == 1
        && found.via.iter().any(|&id| program[id].conditional)
        && !has_cfg(user)
        && !has_cfg(holder);
    let is_ambiguous = !found.targets.iter().all(is_same) || may_fall_back;
    let context = Contexts::of(source, program[holder].span.tokens.start..name + 1).at(name);
    let path = path.start..name + 1;
    let place = source.place(path.clone());
    let call =
        Call { holder, user, path, place, context, callee, flavour, is_ambiguous, attribute };
    (!context.in_stringify).then_some(call)
}

/// The bracket that opens the group around the token `at`.
pub(super) fn enclosing(source: &Source, mut at: usize) -> Option<usize> {
    loop {
        let last = at.checked_sub(1)?;
        if source.kind(last) == TokenKind::Open {
            return Some(last);
        }
        at = source.partner(last);
    }
}

fn attribute_around(source: &Source, at: usize) -> Option<Attribute> {
    let mut groups = std::iter::successors(enclosing(source, at), |&at| enclosing(source, at));
    let open = groups.find(|&at| source.get(at) != "(")?;
    Attribute::at(source, open.checked_sub(1)?).filter(|it| it.tokens.contains(&at))
}

/// The first of the outer attributes that stand right before the token `at`, or else `at`.
pub(super) fn with_attributes(source: &Source, mut at: usize) -> usize {
    while let Some(last) = at.checked_sub(1) {
        let start = source.partner(last).wrapping_sub(usize::from(source.get(last) == "]"));
        match Attribute::at(source, start.min(last)) {
            Some(it) if !it.is_inner && it.tokens.end == at => at = it.tokens.start,
            _ => break,
        }
    }
    at
}
