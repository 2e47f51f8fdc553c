//! Attributes and doc comments, read from tokens.

use std::ops::Range;

use crate::base::tokens::{Source, TokenKind};

#[derive(Clone, Debug)]
pub(crate) struct Attribute {
    /// From `#` to `]`.
    pub tokens: Range<usize>,
    /// What is inside the brackets and any `unsafe(...)`. Empty for a doc comment.
    pub meta: Range<usize>,
    pub is_inner: bool,
}

impl Attribute {
    /// The attribute that starts at the token `start`.
    pub fn at(source: &Source, start: usize) -> Option<Self> {
        if source.kind(start) == TokenKind::Doc {
            let is_inner = source.get(start)[2..].starts_with('!');
            return Some(Self { tokens: start..start + 1, meta: start..start, is_inner });
        }
        let is_inner = source.matches(start, &["#", "!", "["]);
        let open = start + 1 + usize::from(is_inner);
        let is_unsafe = source.matches(open, &["[", "unsafe", "("]);
        (is_inner || source.matches(start, &["#", "["])).then(|| Self {
            tokens: start..source.next(open),
            meta: source.inside(if is_unsafe { open + 2 } else { open }),
            is_inner,
        })
    }

    /// The first word of its path.
    pub fn name<'s>(&self, source: &'s Source) -> &'s str {
        if self.meta.is_empty() { "doc" } else { source.get(self.meta.start) }
    }

    /// The tokens in the brackets after its name.
    pub fn arguments(&self, source: &Source) -> Range<usize> {
        source.inside(self.meta.start + 1)
    }

    /// The parts of its arguments between commas, each as text.
    pub fn words<'s>(&self, source: &'s Source) -> impl Iterator<Item = &'s str> + use<'s> {
        source.list(self.arguments(source)).map(|part| source.slice(part))
    }

    /// The string in `name = "string"`.
    pub fn string(&self, source: &Source) -> Option<String> {
        source.string(self.meta.start + 2).filter(|_| source.get(self.meta.start + 1) == "=")
    }
}

/// The outer attributes that follow one another from the token `start` on.
pub(crate) fn outer(source: &Source, start: usize) -> impl Iterator<Item = Attribute> {
    run(source, start).take_while(|attribute| !attribute.is_inner)
}

/// The inner attributes that follow one another from the token `start` on.
pub(crate) fn inner(source: &Source, start: usize) -> impl Iterator<Item = Attribute> {
    run(source, start).take_while(|attribute| attribute.is_inner)
}

fn run(source: &Source, start: usize) -> impl Iterator<Item = Attribute> {
    std::iter::successors(Attribute::at(source, start), |last| {
        Attribute::at(source, last.tokens.end)
    })
}
