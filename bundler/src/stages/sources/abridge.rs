//! Hiding tables from `syn`, whose tree takes hundreds of bytes for each token.
//!
//! The tree serves to find items, and what each attribute is attached to. Code that has neither is
//! only checked for syntax errors, which rustc reports as well.

use std::borrow::Cow;
use std::ops::Range;

use super::context::is_call;
use crate::base::tokens::{Source, TokenKind};

/// Code of up to this many tokens is parsed whole.
const WHOLE: usize = 50_000;

/// The text of `source` from the byte `start` to the end of `tokens`. If they are many, parts of
/// them are overwritten by spaces, so that all the rest keeps its offsets.
pub(super) fn abridged(source: &Source, start: usize, tokens: Range<usize>) -> Cow<'_, str> {
    let content = &source.text.content;
    let end = source.extent(tokens.clone()).end;
    if tokens.len() <= WHOLE {
        return content[start..end].into();
    }
    let mut abridger = Abridger { source, start, text: String::with_capacity(end - start) };
    abridger.list(tokens, false);
    abridger.copy_to(end);
    abridger.text.into()
}

struct Abridger<'s> {
    source: &'s Source,
    /// The offset in the source of the first byte of `text`.
    start: usize,
    text: String,
}

impl Abridger<'_> {
    /// Abridges the groups among `tokens`. If they are the inside of an array, it drops whole
    /// elements too.
    fn list(&mut self, tokens: Range<usize>, is_array: bool) {
        let source = self.source;
        let (mut at, mut in_signature) = (tokens.start, false);
        while at < tokens.end {
            if is_array && let Some(end) = self.plain_element(at..tokens.end) {
                self.hide(at..end, "");
                at = end;
                continue;
            }
            if source.kind(at) == TokenKind::Open {
                self.group(at, in_signature);
            }
            in_signature = match source.get(at) {
                "fn" if source.kind(at + 1) == TokenKind::Word => true,
                word => in_signature && !matches!(word, ";" | "{"),
            };
            at = source.next(at);
        }
    }

    fn group(&mut self, open: usize, in_signature: bool) {
        let (source, inside) = (self.source, self.source.inside(open));
        let is_attribute = [1, 2].map(|back| source.before(open, back)).contains(&"#");
        let has_arms = || source.trees(inside.clone()).any(|at| source.get(at) == "=>");
        match source.get(open) {
            _ if inside.is_empty() => {}
            _ if is_call(source, open.wrapping_sub(2)) => self.hide(inside, ""),
            "[" if is_attribute => {}
            // `[_]` is an expression, an index, a pattern and a type.
            "[" if self.is_plain(inside.clone()) => self.hide(inside, "_"),
            "{" if (in_signature || has_arms()) && self.is_plain(inside.clone()) => {
                self.hide(inside, "");
            }
            bracket => self.list(inside, bracket == "["),
        }
    }

    /// The token after the element of an array that `tokens` start with, and after its comma, if
    /// it can be left out. A comma may also stand in generic arguments or a closure's parameters.
    fn plain_element(&self, tokens: Range<usize>) -> Option<usize> {
        let source = self.source;
        if !matches!(source.before(tokens.start, 1), "[" | ",") {
            return None;
        }
        let is_stop = |&at: &usize| {
            source.kind(at) == TokenKind::Punct && source.get(at).contains([',', '<', '>', '|'])
        };
        let stop = source.trees(tokens.clone()).find(is_stop)?;
        (source.get(stop) == "," && self.is_plain(tokens.start..stop)).then_some(stop + 1)
    }

    /// Whether `tokens` have no attribute and no module.
    fn is_plain(&self, mut tokens: Range<usize>) -> bool {
        tokens.all(|at| !matches!(self.source.get(at), "#" | "mod"))
    }

    fn hide(&mut self, tokens: Range<usize>, stand_in: &str) {
        let bytes = self.source.extent(tokens);
        self.copy_to(bytes.start);
        self.text.push_str(stand_in);
        self.text.extend(std::iter::repeat_n(' ', bytes.len() - stand_in.len()));
    }

    fn copy_to(&mut self, end: usize) {
        self.text.push_str(&self.source.text.content[self.start + self.text.len()..end]);
    }
}
