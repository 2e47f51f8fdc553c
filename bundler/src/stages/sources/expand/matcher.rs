//! Matching a macro's arguments against one of its rules.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Repetition, fragment};
use crate::base::tokens::{Source, Span, TokenKind};

pub(super) type Bindings<'s> = FxHashMap<&'s str, Bound<'s>>;

pub(super) enum Bound<'s> {
    /// Tokens of the arguments, and the kind of fragment that they were matched as.
    Once(Range<usize>, &'s str),
    Repeated(Vec<Bound<'s>>),
}

/// What the variables of `pattern` are bound to, if it matches all of `arguments`.
pub(super) fn bind<'s>(
    rules: &'s Source,
    pattern: Range<usize>,
    arguments: &Span,
) -> Option<Bindings<'s>> {
    let mut bindings = Bindings::default();
    let matcher = Matcher { rules, input: &arguments.source };
    let end = matcher.prefix(pattern, arguments.tokens.clone(), &mut bindings)?;
    (end == arguments.tokens.end).then_some(bindings)
}

struct Matcher<'s, 'i> {
    rules: &'s Source,
    input: &'i Source,
}

impl<'s> Matcher<'s, '_> {
    /// Matches `pattern` against the start of `input`, and returns the first token left over.
    fn prefix(
        &self,
        pattern: Range<usize>,
        mut input: Range<usize>,
        bindings: &mut Bindings<'s>,
    ) -> Option<usize> {
        let rules = self.rules;
        let mut at = pattern.start;
        while at < pattern.end {
            if let Some(repetition) = Repetition::at(rules, at) {
                input.start = self.repeat(&repetition, input.clone(), bindings)?;
                at = repetition.end;
            } else if let Some(name) = variable(rules, at) {
                let kind = rules.get(at + 3);
                let end = fragment::end(self.input, input.clone(), kind)?;
                bindings.insert(name, Bound::Once(input.start..end, kind));
                (at, input.start) = (at + 4, end);
            } else if rules.kind(at) == TokenKind::Doc {
                at += 1;
            } else if input.is_empty() || rules.get(at) != self.input.get(input.start) {
                return None;
            } else {
                let inside = self.input.inside(input.start);
                if self.prefix(rules.inside(at), inside.clone(), bindings)? != inside.end {
                    return None;
                }
                (at, input.start) = (rules.next(at), self.input.next(input.start));
            }
        }
        Some(input.start)
    }

    /// Matches a repetition greedily. No backtracking is needed, because rustc rejects a call as
    /// ambiguous if fewer rounds could also match.
    fn repeat(
        &self,
        repetition: &Repetition<'_>,
        mut input: Range<usize>,
        bindings: &mut Bindings<'s>,
    ) -> Option<usize> {
        let names = repetition.body.clone().filter_map(|at| variable(self.rules, at));
        let mut lists: Vec<_> = names.map(|name| (name, Vec::new())).collect();
        let (mut round, mut is_first) = (Bindings::default(), true);
        while !input.is_empty() && (repetition.operator != "?" || is_first) {
            let separator = repetition.separator.filter(|_| !is_first);
            if separator.is_some_and(|at| self.rules.get(at) != self.input.get(input.start)) {
                break;
            }
            let rest = input.start + usize::from(separator.is_some())..input.end;
            let end = self.prefix(repetition.body.clone(), rest, &mut round);
            let Some(end) = end.filter(|&end| end > input.start) else { break };
            (input.start, is_first) = (end, false);
            lists.iter_mut().for_each(|(name, each)| each.extend(round.remove(name)));
        }
        bindings.extend(lists.into_iter().map(|(name, each)| (name, Bound::Repeated(each))));
        (repetition.operator != "+" || !is_first).then_some(input.start)
    }
}

/// The name in `$name:kind`.
fn variable(rules: &Source, at: usize) -> Option<&str> {
    let is_variable =
        rules.get(at) == "$" && rules.kind(at + 1) == TokenKind::Word && rules.get(at + 2) == ":";
    is_variable.then(|| rules.name(at + 1))
}
