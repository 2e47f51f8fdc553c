//! Impls and their members, which code uses without naming them by a path.
//!
//! An impl can matter only if the trait and all the types in its header are kept. A member of an
//! inherent impl or a trait can matter only if its name is mentioned. A member of a trait's impl
//! stays exactly as long as the trait's own, so an override is never lost.

use std::ops::Range;

use super::Reach;
use crate::base::tokens::{Source, TokenKind};
use crate::stages::prune::Keep;
use crate::stages::resolve::Referent;
use crate::stages::sources::context::{Contexts, is_call};
use crate::stages::sources::mention::{self, Mention, Usage};
use crate::stages::sources::path::Path;
use crate::stages::sources::{Item, ItemId, Kind};

/// How many type aliases in a row are looked through.
const ALIAS_DEPTH: usize = 8;

pub(super) struct Impl {
    /// The impl can matter only if one item of each list is kept. A list holds the `cfg` variants
    /// of one type or trait in its header; the first holds its crate's root.
    conditions: Vec<Vec<ItemId>>,
    /// The trait, in each of its `cfg` variants. Empty if there is none or it is foreign.
    traits: Vec<ItemId>,
    /// Whether `open_impl` has run for it.
    is_open: bool,
}

impl<'a> Reach<'a> {
    pub fn index_impl(&mut self, id: ItemId) {
        let program = self.program;
        let item = &program[id];
        let Kind::Impl { of, target, parameters } = &item.kind else { return };
        let parameters: Vec<_> = parameters.iter().map(|&at| item.source().name(at)).collect();
        let mut conditions = vec![vec![program.roots[&item.krate]]];
        let source = item.source();
        let traits = of.as_ref().and_then(|tokens| {
            let (path, _) = Path::at(source, tokens.start)?;
            let found = self.find_in_header(id, &path);
            let is_local = |target: &Referent| matches!(target, Referent::Item(_));
            found.targets.iter().all(is_local).then(|| found.items().collect::<Vec<_>>())
        });
        let traits = traits.unwrap_or_default();
        // A generic argument, as `Marker` in `impl Type<Marker>` or
        // `impl LocalTrait<Marker> for Type`, may be inferred from a call and never be named. So it
        // is not made a condition.
        let head = |tokens: &Range<usize>| {
            tokens.start..tokens.clone().find(|&at| source.get(at) == "<").unwrap_or(tokens.end)
        };
        let header = match of {
            None => vec![head(target)],
            Some(of) if self.keep == Keep::Inferable => vec![head(of), head(target)],
            Some(of) if traits.is_empty() => vec![of.clone(), target.clone()],
            Some(of) => vec![head(of), target.clone()],
        };
        for tokens in header {
            self.types_in(id, tokens, &parameters, ALIAS_DEPTH, &mut conditions);
        }
        for &condition in conditions.iter().flatten() {
            self.watchers.entry(condition).or_default().push(id);
        }
        self.impls.insert(id, Impl { conditions, traits, is_open: false });
    }

    /// Adds to `conditions` the types and traits that `tokens` of the item `id` certainly stand
    /// for.
    fn types_in(
        &mut self,
        id: ItemId,
        tokens: Range<usize>,
        parameters: &[&str],
        depth: usize,
        conditions: &mut Vec<Vec<ItemId>>,
    ) {
        let program = self.program;
        let source = program[id].source();
        // What is named in `<T as Trait>::Output`, a macro call, a constant in braces or an array's
        // length need not be part of the resulting type, so it cannot be a condition.
        if depth == 0 || tokens.clone().any(|at| matches!(source.get(at), "as" | "!" | "{")) {
            return;
        }
        let length = tokens.clone().find(|&at| source.get(at) == ";").unwrap_or(tokens.end);
        for mention in mention::scan(source, tokens, None) {
            let Mention::Path(it) = mention else { continue };
            if it.usage != Usage::Plain
                || it.path.start > length
                || parameters.contains(&source.name(it.path.start))
            {
                continue;
            }
            let found = self.find_in_header(id, &it.path);
            let items: Vec<_> = found.items().collect();
            match items[..] {
                _ if found.names_member || items.len() < found.targets.len() => {}
                [alias] if matches!(program[alias].kind, Kind::Alias) => {
                    let (source, tokens) =
                        (program[alias].source(), program[alias].span.tokens.clone());
                    let equals = source
                        .trees(tokens.clone())
                        .filter(|&at| source.get(at).ends_with('='))
                        .last();
                    let equals = equals.unwrap_or(tokens.end - 2);
                    let own: Vec<_> = (tokens.start..equals).map(|at| source.name(at)).collect();
                    self.types_in(alias, equals + 1..tokens.end - 1, &own, depth - 1, conditions);
                }
                [_, ..] if items.iter().all(|&it| self.is_nominal(it)) => conditions.push(items),
                _ => {}
            }
        }
    }

    /// If everything in the header of the impl `id` is kept, keeps it if it is a trait's impl, and
    /// otherwise lets its members be kept by name.
    pub fn consider_impl(&mut self, id: ItemId) {
        let is_met = |any: &Vec<ItemId>| any.iter().any(|&id| self.selection.keeps(id));
        if !self.impls[&id].conditions.iter().all(is_met) {
            return;
        }
        match self.program[id].kind {
            Kind::Impl { of: Some(_), .. } => self.offer(id),
            _ => self.open_impl(id),
        }
    }

    /// Follows up on keeping `id`. For a trait or an impl, its members can now be kept. For a
    /// member of a trait's impl, the trait's declaration of it is kept.
    pub fn visit_members(&mut self, id: ItemId) {
        let program = self.program;
        match &program[id].kind {
            Kind::Trait => self.await_mentions(id),
            Kind::Impl { .. } => self.open_impl(id),
            Kind::Member { .. } | Kind::Call(_) | Kind::Other => {
                self.declarations(id).into_iter().for_each(|declared| self.force(declared));
            }
            _ => {}
        }
    }

    /// Decides when each member of the impl `id` is kept: in an inherent impl once its name is
    /// mentioned, and in a trait's impl together with the trait's declaration of it.
    fn open_impl(&mut self, id: ItemId) {
        let program = self.program;
        if self.impls.get_mut(&id).is_none_or(|it| std::mem::replace(&mut it.is_open, true)) {
            return;
        }
        if matches!(program[id].kind, Kind::Impl { of: None, .. }) {
            return self.await_mentions(id);
        }
        for member in program.contents(id) {
            if matches!(&program[member].kind, Kind::Call(call) if call.is_expanded()) {
                continue;
            }
            self.selection.needs.entry(id).or_default().push(member);
            let declared = if program[member].name().is_some() {
                self.declarations(member)
            } else {
                Vec::new()
            };
            if declared.is_empty() || declared.iter().any(|&it| self.selection.keeps(it)) {
                self.force(member);
            }
            for declaration in declared {
                self.watchers.entry(declaration).or_default().push(member);
            }
        }
    }

    /// The members of a trait that `member` implements: all of them, if its name is unknown.
    fn declarations(&self, member: ItemId) -> Vec<ItemId> {
        let program = self.program;
        let Some(owner) = program.owner(member).and_then(|it| self.impls.get(&it)) else {
            return Vec::new();
        };
        let name = program[member].name();
        let declared = owner.traits.iter().flat_map(|&it| program.contents(it));
        declared.filter(|&it| name.is_none() || program[it].name() == name).collect()
    }

    /// Keeps each member of the trait or inherent impl `id` as soon as its name is mentioned.
    fn await_mentions(&mut self, id: ItemId) {
        let program = self.program;
        // Its bounds can make one associated type cost many impls. In one's own code they all stay.
        let prunes_types = program.project[program[id].krate].is_published;
        for member in program.contents(id) {
            match (&program[member].kind, program[member].name()) {
                (&Kind::Member { is_type }, Some(name)) if !is_type || prunes_types => {
                    match self.waiting.entry(name).or_insert_with(|| Some(Vec::new())) {
                        Some(members) => members.push(member),
                        None => self.offer(member),
                    }
                }
                (Kind::Call(call), _) if call.is_expanded() => {}
                (Kind::Attribute, _) => {}
                _ => self.force(member),
            }
        }
    }

    /// Notes that `user` may mean a member called `name`.
    pub fn mention_member(&mut self, user: ItemId, name: &'a str) {
        self.selection.members.entry(user).or_default().push(name.to_owned());
        for member in self.waiting.insert(name, None).flatten().unwrap_or_default() {
            self.offer(member);
        }
    }

    /// Whether the body of `item` may hold an impl for a type that is declared outside it, as in
    /// `fn unused() { impl Trait for Type {} }`. Such an impl applies even if nothing uses `item`.
    pub fn may_hold_outer_impl(&self, item: &Item) -> bool {
        let (source, tokens) = (item.source(), item.own_tokens());
        // Only a call among statements can make an item.
        let makes_one = |at: usize| {
            let before = || (0..at).rev().find(|&it| !is_in_path(source, it));
            is_call(source, at)
                && self.implementers.is_named_in(source, at..at + 1)
                && before().is_some_and(|it| matches!(source.get(it), "{" | "}" | ";" | "]"))
        };
        let is_unit_constant =
            item.name_token().is_some_and(|at| source.matches(at + 1, &[":", "(", ")", "="]));
        let contexts = is_unit_constant.then(|| Contexts::of(source, tokens.clone()));
        let is_argument = |at| contexts.as_ref().is_some_and(|it| it.at(at).in_arguments);
        has_outer_impl(source, tokens.clone())
            || tokens.clone().any(|at| makes_one(at) || is_argument(at))
    }
}

/// Whether the token at `at` is `::`, or a segment before one.
fn is_in_path(source: &Source, at: usize) -> bool {
    source.get(at) == "::" || source.get(at + 1) == "::" && source.kind(at) == TokenKind::Word
}

/// Whether `tokens` have an impl whose header names no type or trait that they declare.
pub(super) fn has_outer_impl(source: &Source, tokens: Range<usize>) -> bool {
    let declares = |name: &str| {
        let is_declared =
            |at| matches!(source.before(at, 1), "struct" | "enum" | "union" | "trait");
        tokens.clone().any(|at| source.get(at) == name && is_declared(at))
    };
    tokens.clone().any(|at| {
        let mut header = (at..tokens.end).map(|at| source.get(at)).take_while(|&word| word != "{");
        source.get(at) == "impl"
            && match source.before(at, 1) {
                "(" => matches!(source.before(at, 2), "$" | "=>"),
                before => matches!(before, "{" | "}" | ";" | "]" | "unsafe"),
            }
            && !header.any(declares)
    })
}
