//! Expanding one `macro_rules!` call, to learn which items it makes.
//!
//! The bundle nearly always keeps the call and leaves expansion to the judge's compiler, so this
//! may give up on anything unusual: the call is then kept with all that it might need.

mod fragment;
mod matcher;
mod transcriber;

use std::ops::Range;
use std::sync::Arc;

use super::attribute::Attribute;
use super::cfg::predicate_at;
use super::context::Contexts;
use super::{ItemId, Kind, Program};
use crate::base::text::{Builder, Text};
use crate::base::tokens::{Source, Span, TokenKind, is_keyword};

pub(super) struct Expansion {
    pub text: Arc<Text>,
    /// Whether it includes a file, or takes a `cfg` predicate from the arguments.
    pub depends_on_crate: bool,
    /// Whether leaving the doc comments out of the arguments would change nothing in the expansion
    /// but its doc comments.
    pub ignores_docs: bool,
    pub shared_variable: Option<String>,
}

/// Expands the call `id` with the macro `definition`, into at most `budget` bytes.
pub(super) fn expand(
    program: &Program<'_>,
    id: ItemId,
    definition: ItemId,
    budget: usize,
) -> Option<Expansion> {
    let (item, definition) = (&program[id], &program[definition]);
    let Kind::Call(call) = &item.kind else { return None };
    let source = definition.source();
    let rules = source.inside(definition.name_token()? + 1);
    let local_inner_macros = definition.has_local_inner_macros();
    let apply = |arguments: &Span| {
        let matchers =
            source.trees(rules.clone()).filter(|&at| source.get(source.next(at)) == "=>");
        let (body, bindings) = matchers.into_iter().find_map(|at| {
            let bindings = matcher::bind(source, source.inside(at), arguments)?;
            Some((source.inside(source.next(at) + 1), bindings))
        })?;
        let rule =
            transcriber::Rule { source, krate: definition.krate, local_inner_macros, budget };
        Some((rule.transcribe(body.clone(), &arguments.source, &bindings)?, body))
    };

    let arguments = item.span.source.span(item.source().inside(call.arguments));
    let has_docs = arguments.tokens.clone().any(|at| item.source().kind(at) == TokenKind::Doc);
    // A matcher such as `Vec<$t:ty>` ends the type in the middle of the `>>` of `Vec<Vec<u8>>`, so
    // that token has to be split.
    let splits = rules.clone().any(|at| source.matches(at, &[":", "ty", ">"]));
    let (text, body) = apply(&if has_docs || splits {
        respell(&arguments, true, splits)?
    } else {
        arguments.clone()
    })?;
    let ignores_docs = has_docs
        && respell(&arguments, false, splits)
            .and_then(|bare| apply(&bare))
            .is_some_and(|(bare, _)| without_docs(bare) == without_docs(Arc::clone(&text)));
    let shared_variable = shared_variable(source, body.clone(), &arguments);
    let is_variable = |at| source.get(at) == "$";
    let takes_cfg =
        body.filter_map(|at| predicate_at(source, at)).any(|mut it| it.any(is_variable));
    let depends_on_crate = takes_cfg || text.content.contains("include!");
    Some(Expansion { text, depends_on_crate, ignores_docs, shared_variable })
}

/// A variable or label that the rule `body` binds, and that `arguments` use as well.
fn shared_variable(rules: &Source, body: Range<usize>, arguments: &Span) -> Option<String> {
    let binds = |&at: &usize| match (rules.before(at, 1), rules.get(at + 1)) {
        _ if rules.kind(at) == TokenKind::Lifetime => {
            matches!(rules.get(at + 2), "for" | "loop" | "while")
        }
        ("let" | "mut" | "|", _) | ("for", "in") | ("(" | ",", ":" | "|") => {
            rules.get(at).starts_with(char::is_lowercase)
        }
        _ => false,
    };
    let source = &arguments.source;
    let is_used = |name: &&str| {
        arguments.tokens.clone().any(|at| {
            source.get(at) == *name && source.before(at, 1) != "." && source.get(at + 1) != ":"
        })
    };
    let names = body
        .filter(binds)
        .map(|at| rules.get(at))
        .filter(|&name| !is_keyword(name) && name != "self");
    names.into_iter().find(is_used).map(str::to_owned)
}

/// `arguments` with each doc comment as the `#[doc = "..."]` that a macro sees, or without them
/// unless `keep_docs` is set. With `split`, each `>>` becomes two tokens.
fn respell(arguments: &Span, keep_docs: bool, split: bool) -> Option<Span> {
    let source = &arguments.source;
    let mut text = Builder::default();
    for at in arguments.tokens.clone() {
        text.copy(&source.text, source.gap(at));
        if split && source.get(at) == ">>" {
            text.push("> >");
        } else if source.kind(at) != TokenKind::Doc {
            text.copy(&source.text, source.bytes(at));
        } else if keep_docs {
            let stream: proc_macro2::TokenStream = source.get(at).parse().ok()?;
            text.push(&stream.to_string());
        }
    }
    let source = Source::lex(text.finish()).ok()?;
    Some(source.span(0..source.len()))
}

/// The tokens of `text` without its doc attributes. Those inside a macro stay, as it can see them.
fn without_docs(text: Arc<Text>) -> Option<Vec<String>> {
    let source = Source::lex(text).ok()?;
    let contexts = Contexts::of(&source, 0..source.len());
    let mut docs_end = 0;
    let is_kept = |&at: &usize| {
        let docs = Attribute::at(&source, at).filter(|it| it.name(&source) == "doc");
        if let Some(docs) = docs.filter(|_| !contexts.at(at).in_macro()) {
            docs_end = docs.tokens.end;
        }
        at >= docs_end
    };
    Some((0..source.len()).filter(is_kept).map(|at| source.get(at).to_owned()).collect())
}

/// `$( ... ) separator? operator`, in a matcher or a transcriber.
pub(super) struct Repetition<'s> {
    pub body: Range<usize>,
    separator: Option<usize>,
    operator: &'s str,
    /// The token after it.
    pub end: usize,
}

impl<'s> Repetition<'s> {
    pub fn at(source: &'s Source, at: usize) -> Option<Self> {
        if !(source.get(at) == "$" && source.get(at + 1) == "(") {
            return None;
        }
        let after = source.next(at + 1);
        let last = (after..after + 2).find(|&at| matches!(source.get(at), "*" | "+" | "?"))?;
        let separator = (last > after).then_some(after);
        Some(Self {
            body: source.inside(at + 1),
            separator,
            operator: source.get(last),
            end: last + 1,
        })
    }
}
