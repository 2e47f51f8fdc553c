//! How far a fragment such as `expr` or `ty` reaches.

use std::ops::Range;

use proc_macro2::TokenStream;
use syn::parse::{ParseStream, Parser};

use crate::base::tokens::{Source, TokenKind, is_keyword};
use crate::stages::sources::abridge::abridged;

/// The token after the fragment of `kind` that `input` starts with.
pub(super) fn end(source: &Source, input: Range<usize>, kind: &str) -> Option<usize> {
    let at = input.start;
    let (first, token) = (source.get(at), source.kind(at));
    let is_literal =
        |at| source.kind(at) == TokenKind::Literal || matches!(source.get(at), "true" | "false");
    let is_simple = token == TokenKind::Word && !is_keyword(first)
        || token == TokenKind::Literal && kind != "ty";
    let stands_alone = at + 1 == input.end || matches!(source.get(at + 1), "," | ";" | "=>");
    match kind {
        "vis" if input.is_empty() || first != "pub" => Some(at),
        _ if input.is_empty() => None,
        "vis" => {
            let is_restricted = source.get(at + 1) == "("
                && matches!(source.get(at + 2), "crate" | "self" | "super" | "in");
            Some(if is_restricted { source.next(at + 1) } else { at + 1 })
        }
        "tt" => Some(source.next(at)),
        "ident" => (token == TokenKind::Word && first != "_").then_some(at + 1),
        "lifetime" => (token == TokenKind::Lifetime).then_some(at + 1),
        "block" => (first == "{").then(|| source.next(at)),
        "literal" if first == "-" => is_literal(at + 1).then_some(at + 2),
        "literal" => is_literal(at).then_some(at + 1),
        "stmt" => source.trees(input.clone()).find(|&at| source.get(at) == ";").or(Some(input.end)),
        "expr" | "ty" | "pat" if is_simple && stands_alone => Some(at + 1),
        _ => parsed(source, input, kind),
    }
}

/// Gives `syn` ever longer prefixes of `input`, each up to a token that could end the fragment.
/// Giving it everything would take quadratic time on a long list.
fn parsed(source: &Source, input: Range<usize>, kind: &str) -> Option<usize> {
    let could_end = |&at: &usize| match kind {
        "item" => matches!(source.before(at, 1), ";" | "}") && source.get(at) != ";",
        _ => matches!(source.get(at), "," | ";" | "=>"),
    };
    for end in source.trees(input.clone()).skip(1).filter(could_end).chain([input.end]) {
        let bytes = source.extent(input.start..end);
        let parser = |stream: ParseStream<'_>| {
            parse(stream, kind)?;
            let stop = (!stream.is_empty()).then(|| bytes.start + stream.span().byte_range().start);
            stream.parse::<TokenStream>().map(|_| stop)
        };
        let parsed = parser.parse_str(&abridged(source, bytes.start, input.start..end));
        // No syntax tree is in use while a macro is matched, so the texts behind spans can be freed.
        proc_macro2::extra::invalidate_current_thread_spans();
        if let Ok(stop) = parsed {
            let Some(stop) = stop else { return Some(end) };
            return Some(source.tokens_in(stop..stop).start)
                .filter(|&at| source.bytes(at).start == stop);
        }
        if source.get(end) == ";" || source.before(end, 1) == ";" {
            break;
        }
    }
    None
}

fn parse(stream: ParseStream<'_>, kind: &str) -> syn::Result<()> {
    match kind {
        "expr" | "expr_2021" => stream.parse::<syn::Expr>().map(drop),
        "ty" => stream.parse::<syn::Type>().map(drop),
        "path" => stream.parse::<syn::Path>().map(drop),
        "meta" => stream.parse::<syn::Meta>().map(drop),
        "item" => stream.parse::<syn::Item>().map(drop),
        "pat" => syn::Pat::parse_multi_with_leading_vert(stream).map(drop),
        "pat_param" => syn::Pat::parse_single(stream).map(drop),
        _ => Err(stream.error("unknown kind of fragment")),
    }
}
