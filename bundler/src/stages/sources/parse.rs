//! Handing text to `syn`.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Parser};
use syn::spanned::Spanned;

use super::abridge::abridged;
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::tokens::{Source, malformed};

/// What a text is a list of.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Grammar {
    Items,
    ImplItems,
    TraitItems,
    ForeignItems,
    Statements,
}

pub(super) enum Syntax {
    Items(syn::File),
    ImplItems(Vec<syn::ImplItem>),
    TraitItems(Vec<syn::TraitItem>),
    ForeignItems(Vec<syn::ForeignItem>),
    Statements(Vec<syn::Stmt>),
}

pub(super) fn parse(source: &Source, grammar: Grammar, edition: Edition) -> Result<Syntax> {
    let stream = abridged(source, 0, 0..source.len()).parse::<TokenStream>();
    let stream = stream.map_err(|error| malformed(&source.text, error.span().byte_range()))?;
    let parser = |input: ParseStream<'_>| match grammar {
        Grammar::Items => input.parse().map(Syntax::Items),
        Grammar::ImplItems => many(input).map(Syntax::ImplItems),
        Grammar::TraitItems => many(input).map(Syntax::TraitItems),
        Grammar::ForeignItems => many(input).map(Syntax::ForeignItems),
        Grammar::Statements => syn::Block::parse_within(input).map(Syntax::Statements),
    };
    let syntax = parser.parse2(stream.clone()).or_else(|error| {
        if edition < Edition::E2021 {
            parser.parse2(modernise(stream, edition))
        } else {
            Err(error)
        }
    });
    syntax.map_err(|error| {
        // An error at the very end of the input has no position of its own.
        let bytes = Some(error.span().byte_range()).filter(|bytes| bytes.end > 0);
        let bytes = bytes.unwrap_or_else(|| source.bytes(source.len().wrapping_sub(1)));
        Error::in_code(error.to_string()).at(source.text.place(bytes))
    })
}

fn many<T: Parse>(input: ParseStream<'_>) -> syn::Result<Vec<T>> {
    std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
}

/// The tokens of `source` that `node` was parsed from.
pub(super) fn tokens_of(source: &Source, node: &dyn ToTokens) -> Range<usize> {
    source.tokens_in(node.span().byte_range())
}

/// Rewrites syntax that only old editions allow, such as `async` as a name or a trait object with
/// no `dyn`, so that `syn` accepts it. Spans stay as they are.
fn modernise(stream: TokenStream, edition: Edition) -> TokenStream {
    let trees: Vec<TokenTree> = stream.into_iter().collect();
    let word = |at: usize| match trees.get(at) {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis => "(".into(),
        Some(TokenTree::Group(_)) | None => String::new(),
        Some(tree) => tree.to_string(),
    };
    let mut result = Vec::new();
    for (at, tree) in trees.iter().enumerate() {
        let before = |back: usize| word(at.wrapping_sub(back));
        match tree {
            TokenTree::Group(group) => {
                let mut inner = modernise(group.stream(), edition);
                if edition == Edition::E2015 && word(at) == "(" && before(2) == "fn" {
                    inner = name_parameters(inner);
                }
                let mut copy = Group::new(group.delimiter(), inner);
                copy.set_span(group.span());
                result.push(copy.into());
            }
            TokenTree::Ident(ident) => {
                let name = ident.to_string();
                let starts_a_type = matches!(trees.get(at + 1), Some(TokenTree::Ident(_)))
                    && !["as", "in"].contains(&&*word(at + 1))
                    || word(at + 1) == ":" && word(at + 2) == ":";
                let is_reserved_later =
                    matches!(&*name, "async" | "await" | "try") || name == "dyn" && !starts_a_type;
                if matches!(&*name, "Fn" | "FnMut" | "FnOnce")
                    && word(at + 1) == "("
                    && !matches!(&*before(1), ":" | "+" | "impl" | "dyn" | ">")
                {
                    result.push(Ident::new("dyn", ident.span()).into());
                }
                result.push(match edition {
                    Edition::E2015 if is_reserved_later => {
                        Ident::new_raw(&name, ident.span()).into()
                    }
                    _ => tree.clone(),
                });
            }
            _ => result.push(tree.clone()),
        }
    }
    result.into_iter().collect()
}

/// Puts `_:` before each parameter that is only a type, as edition 2015 allows in a trait.
fn name_parameters(mut rest: TokenStream) -> TokenStream {
    fn first<T: Parse + ToTokens>(input: ParseStream<'_>) -> syn::Result<[TokenStream; 2]> {
        let mut tokens = input.parse::<T>()?.into_token_stream();
        if !input.is_empty() {
            input.parse::<syn::Token![,]>()?.to_tokens(&mut tokens);
        }
        Ok([tokens, input.parse()?])
    }
    let mut named = TokenStream::new();
    while let Some(span) = rest.clone().into_iter().next().map(|tree| tree.span()) {
        let mut colon = Punct::new(':', Spacing::Alone);
        colon.set_span(span);
        let label = [TokenTree::from(Ident::new("_", span)), colon.into()];
        let with_label = || label.into_iter().chain(rest.clone()).collect();
        let parse = |tokens| first::<syn::FnArg>.parse2(tokens);
        let Ok([parameter, after]) = parse(rest.clone()).or_else(|_| parse(with_label())) else {
            break;
        };
        named.extend(parameter);
        rest = after;
    }
    named.extend(rest);
    named
}
