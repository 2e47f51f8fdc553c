//! Refusing code on which a parser would recurse too deep.

use super::{Source, TokenKind, is_keyword};
use crate::base::error::{Error, Result};

/// The deepest nesting of brackets.
const NESTING_LIMIT: usize = 1_000;
/// The most operators and brackets in one unbroken construct. Parsers recurse on each of them.
const CHAIN_LIMIT: usize = 20_000;

pub(super) fn check(source: &Source) -> Result<()> {
    let (mut chain, mut outer) = (Chain::default(), Vec::new());
    for at in 0..source.len() {
        match source.kind(at) {
            TokenKind::Doc => continue,
            TokenKind::Close => {
                chain = outer.pop().unwrap_or_default();
                continue;
            }
            kind => chain.extend(kind, source.get(at)),
        }
        let links = chain.around + chain.links;
        if outer.len() > NESTING_LIMIT || links > CHAIN_LIMIT {
            let place = source.place(at..at + 1);
            return Err(Error::new(format!(
                "code is nested past the limit of {NESTING_LIMIT} brackets \
                 or {CHAIN_LIMIT} operators in one expression"
            ))
            .note(place.map_or(String::new(), |place| format!("at {}", place.location()))));
        }
        if source.kind(at) == TokenKind::Open {
            outer.push(std::mem::replace(&mut chain, Chain { around: links, ..Chain::default() }));
        }
    }
    Ok(())
}

/// An upper bound on how deep a parser recurses within one pair of brackets.
#[derive(Default)]
struct Chain {
    /// The links outside the brackets.
    around: usize,
    links: usize,
    /// Generic arguments and closure parameters, which a comma does not end.
    lists: usize,
    after_block: bool,
    after_literal: bool,
}

impl Chain {
    fn extend(&mut self, kind: TokenKind, written: &str) {
        let starts_anew = kind == TokenKind::Word && !matches!(written, "else" | "as");
        if written == ";" || self.after_block && (starts_anew || written == "#") {
            *self = Self { around: self.around, ..Self::default() };
        }
        match kind {
            TokenKind::Literal => {}
            TokenKind::Word | TokenKind::Lifetime if !is_keyword(written) => {}
            TokenKind::Punct => written.chars().for_each(|it| self.punctuate(it)),
            _ => self.links += 1,
        }
        (self.after_block, self.after_literal) = (written == "{", kind == TokenKind::Literal);
    }

    fn punctuate(&mut self, character: char) {
        match character {
            ',' => self.links = self.lists,
            // In `1 << 2` and `1 | 2`, these open no list.
            '<' | '|' if !self.after_literal => {
                (self.links, self.lists) = (self.links + 1, self.lists + 1);
            }
            '>' => self.lists = self.lists.saturating_sub(1),
            _ => self.links += 1,
        }
    }
}
