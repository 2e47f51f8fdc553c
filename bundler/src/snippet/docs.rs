//! Doc comments: their text, and which of their lines are examples.

use std::ops::Range;

use crate::base::tokens::{Source, TokenKind};
use crate::stages::sources::{ItemId, Program};

const FENCE: &str = "```";

/// A line of a doc comment, without its slashes.
fn line(source: &Source, at: usize) -> &str {
    let text = &source.get(at)[3..];
    text.strip_prefix(' ').unwrap_or(text)
}

/// The tokens of the doc comment of `id`: the `///` lines before it, or for a module the `//!`
/// lines at the top of its body.
fn comment<'p>(program: &'p Program<'_>, id: ItemId) -> (&'p Source, Range<usize>) {
    let item = &program[id];
    let is_module = matches!(item.kind, crate::stages::sources::Kind::Module);
    let span = item.body.as_ref().filter(|_| is_module).unwrap_or(&item.span);
    let is_own = |&at: &usize| {
        span.source.kind(at) == TokenKind::Doc
            && span.source.get(at).starts_with("//!") == is_module
    };
    let count = span.tokens.clone().take_while(is_own).count();
    (&span.source, span.tokens.start..span.tokens.start + count)
}

/// The doc comment of the item `id`, as Markdown.
pub(super) fn markdown(program: &Program<'_>, id: ItemId) -> String {
    let (source, tokens) = comment(program, id);
    tokens.flat_map(|at| [line(source, at), "\n"]).collect()
}

/// The first sentence of `markdown` as one line, without the brackets of its links.
pub(super) fn summary(markdown: &str) -> String {
    let paragraph = markdown.split("\n\n").next().unwrap_or_default().trim().replace('\n', " ");
    let sentence = paragraph.split(". ").next().unwrap_or_default().trim_end_matches(['.', ':']);
    let mut parts = sentence.split("[`");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (code, rest) = part.split_once("`]").unwrap_or((part, ""));
        let target = rest.strip_prefix('(').and_then(|it| it.split_once(')'));
        plain.extend(["`", code, "`", target.map_or(rest, |(_, after)| after)]);
    }
    plain
}

/// The lines of doc comment among `tokens` that a paste leaves out. With `keeps_prose`, those are
/// the examples and the blank lines before them; otherwise, all.
pub(super) fn left_out(source: &Source, tokens: Range<usize>, keeps_prose: bool) -> Vec<usize> {
    let is_fence = |at| source.kind(at) == TokenKind::Doc && line(source, at).starts_with(FENCE);
    let mut in_example = false;
    let is_left_out = |&at: &usize| {
        in_example ^= is_fence(at);
        let leads_to_example = line(source, at).is_empty() && is_fence(at + 1);
        !keeps_prose || in_example || is_fence(at) || leads_to_example
    };
    tokens.filter(|&at| source.kind(at) == TokenKind::Doc).filter(is_left_out).collect()
}
