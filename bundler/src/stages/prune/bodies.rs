//! Finding the bodies of functions, also those in a macro's rules or arguments.

use std::ops::Range;

use crate::base::tokens::{Source, TokenKind};
use crate::stages::sources::{ItemId, Kind, Program};

/// The body of a function that nothing but a call at run time depends on.
#[derive(Clone)]
pub(crate) struct Body {
    pub item: ItemId,
    /// With its braces.
    pub tokens: Range<usize>,
}

/// Those that are written in the item `id`.
pub(crate) fn bodies(program: &Program<'_>, id: ItemId) -> Vec<Body> {
    let item = &program[id];
    if matches!(item.kind, Kind::Macro { exported: true }) {
        return Vec::new();
    }
    let source = item.source();
    let keywords = item.own_tokens().filter(|&at| source.get(at) == "fn");
    keywords.filter_map(|at| Some(Body { item: id, tokens: body_after(source, at)? })).collect()
}

fn body_after(source: &Source, keyword: usize) -> Option<Range<usize>> {
    let ends_the_header =
        |&at: &usize| matches!(source.get(at), "{" | ";") || source.kind(at) == TokenKind::Close;
    let open = source.trees(keyword..source.len()).find(ends_the_header)?;
    let body = open..source.next(open);
    let has = |mut tokens: Range<usize>, word| tokens.any(|at| source.get(at) == word);
    let result = source.trees(keyword..open).find(|&at| source.get(at) == "->").unwrap_or(open);
    let is_qualifier = |&at: &usize| {
        source.kind(at) == TokenKind::Literal
            || matches!(source.get(at), "async" | "const" | "extern" | "unsafe")
    };
    let first = (0..keyword).rev().take_while(is_qualifier).last().unwrap_or(keyword);
    let is_a_function = source.get(open) == "{"
        && source.get(keyword + 1) != "("
        && !source.get(body.end).starts_with(['>', ','])
        && source.get(open + 1) != "#";
    // A macro's pattern has the same form, and a fragment such as `$body:tt` in it.
    let is_a_pattern = (keyword..body.end).any(|at| {
        source.get(at) == "$"
            && source.get(at + 2) == ":"
            && FRAGMENTS.contains(&source.get(at + 3))
    });
    // The compiler runs a `const fn`, infers `impl Trait` from a body, and sees an impl anywhere.
    let matters_unused = has(first..keyword, "const")
        || has(first..keyword, "async")
        || has(result..body.end, "impl");
    (is_a_function && !is_a_pattern && !matters_unused).then_some(body)
}

const FRAGMENTS: [&str; 8] = ["block", "expr", "ident", "item", "pat", "stmt", "tt", "ty"];
