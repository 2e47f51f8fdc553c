//! Templates: the piece of a macro's rules that generates an item, such as the `fn` or `impl` in
//! the body of a rule.
//!
//! If none of the items that a template generates is needed, it can be cut from the rules. The
//! bundle still has the macro and its calls.

use std::ops::Range;
use std::sync::Arc;

use super::attribute::Attribute;
use super::expand::Repetition;
use super::{ItemId, Kind, Program};
use crate::base::tokens::{Source, TokenKind};

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(crate) struct Template {
    pub definition: ItemId,
    pub tokens: Range<usize>,
}

impl Template {
    /// The template of the item `id`, if it is written whole in the rules of the macro that made it.
    pub fn of(program: &Program<'_>, id: ItemId) -> Option<Self> {
        let item = &program[id];
        let (call, definitions) =
            program.lineage(id).skip(1).find_map(|above| match &program[above].kind {
                Kind::Call(call) => Some((&program[above], &call.definitions)),
                _ => None,
            })?;
        let (&[definition], false) =
            (&definitions[..], matches!(item.kind, Kind::Import(_) | Kind::Attribute))
        else {
            return None;
        };
        let (rules, source) = (program[definition].source(), item.source());
        let origin = |at: usize| {
            let mut found = (&source.text, source.bytes(at).start);
            while !Arc::ptr_eq(found.0, &rules.text) {
                found = found
                    .0
                    .parent(found.1)
                    .filter(|_| !Arc::ptr_eq(found.0, &call.source().text))?;
            }
            let origin = rules.tokens_in(found.1..found.1).start;
            (program[definition].span.tokens.contains(&origin)
                && rules.get(origin) == source.get(at))
            .then_some(origin)
        };
        let mut keyword = item.start();
        if source.get(keyword) == "pub" {
            keyword =
                if source.get(keyword + 1) == "(" { source.next(keyword + 1) } else { keyword + 1 };
        }
        let tokens = origin(keyword)?..origin(item.span.tokens.end - 1)? + 1;
        let is_balanced = rules.trees(tokens.clone()).all(|at| rules.kind(at) != TokenKind::Close)
            && rules.trees(tokens.clone()).last().is_some_and(|at| rules.next(at) == tokens.end);
        let start = start_of_item(rules, tokens.start, program[definition].span.tokens.clone());
        Some(Self { definition, tokens: start.filter(|_| is_balanced)?..tokens.end })
    }
}

/// The first token of the item whose keyword or attribute is the token `at` of the macro `whole`,
/// found by stepping back over its attributes and visibility. `None` if something else comes before
/// it that might be part of it, such as a macro's variable.
pub(crate) fn start_of_item(rules: &Source, mut at: usize, whole: Range<usize>) -> Option<usize> {
    loop {
        let group = |back: usize| rules.partner(at.wrapping_sub(back));
        let repetition = Repetition::at(rules, group(2).wrapping_sub(1)).filter(|it| it.end == at);
        at = match (rules.before(at, 1), repetition) {
            (_, Some(it))
                if Attribute::at(rules, it.body.start).is_some_and(|a| a.tokens == it.body) =>
            {
                it.body.start - 2
            }
            (_, Some(it)) => {
                return matches!(rules.before(it.body.end, 1), ";" | "}").then_some(at);
            }
            (";" | "}" | "{" | "(", _) => return Some(at),
            ("pub", _) => at - 1,
            (")", _) if rules.before(group(1), 1) == "pub" => group(1) - 1,
            ("]", _) if rules.before(group(1), 1) == "#" => group(1) - 1,
            _ if rules.kind(at.wrapping_sub(1)) == TokenKind::Doc => at - 1,
            (name, _) if whole.clone().any(|it| rules.matches(it, &["$", name, ":", "vis"])) => {
                at - 2
            }
            _ => return None,
        };
    }
}

/// `cuts` from the macro `whole`, plus each repetition `$(...)*` that they would leave empty, since
/// rustc rejects an empty one.
pub(crate) fn with_empty_repetitions(
    rules: &Source,
    whole: Range<usize>,
    mut cuts: Vec<Range<usize>>,
) -> Vec<Range<usize>> {
    for (at, repetition) in whole.rev().filter_map(|at| Some((at, Repetition::at(rules, at)?))) {
        let is_cut = |at: usize| cuts.iter().any(|cut| cut.contains(&at));
        if !repetition.body.is_empty() && repetition.body.clone().all(is_cut) {
            cuts.push(at..repetition.end);
        }
    }
    cuts
}
