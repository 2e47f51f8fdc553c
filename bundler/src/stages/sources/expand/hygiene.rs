//! Variables and labels, which hygiene keeps apart between a macro's rules and its caller. Once a
//! call is replaced by its expansion, only their names do.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::base::tokens::{Source, Span, TokenKind, is_keyword};
use crate::stages::sources::mention::captures;

/// Whether the token at `at` may be a variable or a label.
pub(super) fn is_variable(source: &Source, at: usize) -> bool {
    let (word, before, after) = (source.get(at), source.before(at, 1), source.get(at + 1));
    let is_name = match source.kind(at) {
        TokenKind::Word => !is_keyword(word),
        kind => kind == TokenKind::Lifetime,
    };
    let is_field = || {
        let mut ahead = source.trees(at..source.len());
        let close = ahead.find(|&at| source.kind(at) == TokenKind::Close);
        close.is_some_and(|at| source.get(at) == "}")
    };
    is_name
        && word != "self"
        && !matches!(before, "." | "::" | "$" | "fn")
        && !matches!(after, "!" | "::")
        && !(after == ":" && matches!(before, "{" | ",") && !word.starts_with('\'') && is_field())
}

/// The variables and labels that `tokens` mention, in format strings too.
pub(super) fn used(source: &Source, tokens: Range<usize>) -> BTreeSet<&str> {
    let words = tokens.clone().filter(|&at| is_variable(source, at)).map(|at| source.get(at));
    words.chain(formatted(source, tokens)).collect()
}

fn formatted(source: &Source, tokens: Range<usize>) -> impl Iterator<Item = &str> {
    let literals = tokens.filter(|&at| source.kind(at) == TokenKind::Literal);
    literals.flat_map(|at| captures(source.get(at)))
}

/// The variables and labels that `tokens` declare.
pub(super) fn bound(source: &Source, tokens: Range<usize>) -> BTreeSet<&str> {
    let until = |start: usize, ends: &[&str]| {
        let is_end = |&at: &usize| ends.contains(&source.get(at)) || source.partner(at) < at;
        start..source.trees(start..tokens.end).find(is_end).unwrap_or(tokens.end)
    };
    // In a pattern that may fail, a name such as `None` binds nothing.
    let (mut patterns, mut refutable) = (Vec::new(), Vec::new());
    for at in tokens.clone() {
        let (before, after) = (source.before(at, 1), source.get(at + 1));
        match source.get(at) {
            "let" => {
                let mut rest = source.trees(until(at + 1, &[";"]));
                let may_fail = matches!(before, "if" | "while" | "&&")
                    || rest.any(|it| source.get(it) == "else" && source.before(it, 1) != "}");
                let kind = if may_fail { &mut refutable } else { &mut patterns };
                kind.push(until(at + 1, &["=", ":", ";"]));
            }
            "for" => {
                let pattern = until(at + 1, &["in", "{", ";"]);
                patterns.extend(Some(pattern).filter(|it| source.get(it.end) == "in"));
            }
            "|" if matches!(before, "(" | "," | "=" | "{" | ";" | "=>" | "move" | "return") => {
                let parameters = source.list(until(at + 1, &["|"]));
                patterns.extend(parameters.map(|it| until(it.start, &[":", ",", "|"])));
            }
            "fn" => {
                let parameters = source.list(source.inside(until(at + 1, &["("]).end));
                let named = parameters.map(|it| until(it.start, &[":", ","]));
                patterns.extend(named.filter(|it| source.get(it.end) == ":"));
            }
            "match" => {
                let arms = source.inside(until(at + 1, &["{"]).end);
                let mut start = arms.start;
                for at in source.trees(arms) {
                    match source.get(at) {
                        "=>" => refutable.push(until(start, &["if", "=>"])),
                        "," => start = at + 1,
                        "{" if source.get(source.next(at)) != "=>" => start = source.next(at),
                        _ => {}
                    }
                }
            }
            _ if after == ":" && matches!(source.get(at + 2), "for" | "loop" | "while" | "{") => {
                patterns.extend((source.kind(at) == TokenKind::Lifetime).then_some(at..at + 1));
            }
            _ => {}
        }
    }
    let is_plain = |&at: &usize| {
        !source.get(at).starts_with(char::is_uppercase)
            || matches!(source.before(at, 1), "mut" | "ref")
    };
    let names =
        patterns.into_iter().flatten().chain(refutable.into_iter().flatten().filter(is_plain));
    let binds = |&at: &usize| {
        is_variable(source, at) && !matches!(source.get(at + 1), "(" | "{" | "<" | ">")
    };
    names.filter(binds).map(|at| source.get(at)).collect()
}

/// The names in the code around a call.
#[derive(Clone, Default)]
pub(crate) struct Surroundings {
    used: BTreeSet<String>,
    /// The variables that the call can see and the macro's definition cannot.
    bound: BTreeSet<String>,
}

impl Surroundings {
    /// These names and those of `code`, in which the tokens `since_definition` lead to the call.
    pub fn and(mut self, code: &Span, since_definition: Range<usize>) -> Self {
        self.used.extend(used(&code.source, code.tokens.clone()).into_iter().map(str::to_owned));
        self.bound.extend(bound(&code.source, since_definition).into_iter().map(str::to_owned));
        self
    }

    /// The variables of the rule `body` that need other names here. The error is a name that
    /// cannot be kept apart in that way.
    pub(super) fn clashes<'s>(
        &self,
        rules: &'s Source,
        body: Range<usize>,
    ) -> Result<BTreeSet<&'s str>, &'s str> {
        let mut own = bound(rules, body.clone());
        let mut free = used(rules, body.clone()).into_iter().filter(|name| !own.contains(name));
        let captured = free.find(|&name| self.bound.contains(name));
        own.retain(|&name| self.used.contains(name));
        captured.or_else(|| formatted(rules, body).find(|it| own.contains(it))).map_or(Ok(own), Err)
    }
}
