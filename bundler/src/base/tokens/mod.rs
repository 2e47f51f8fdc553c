//! Text cut into a flat list of tokens.

mod lexer;
mod limits;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Place, Text};

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum TokenKind {
    /// An identifier or a keyword.
    Word,
    Lifetime,
    Literal,
    Punct,
    /// A doc comment. Other comments lie in the gaps between tokens.
    Doc,
    Open,
    Close,
    /// The kind of any index outside the tokens, so that looking at a neighbour needs no bounds
    /// check.
    Nothing,
}

/// A table can have a token for each of its bytes, so this is kept small.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed)]
struct Token {
    kind: TokenKind,
    start: u32,
    /// For a bracket, the index of the other one of the pair. Otherwise the offset of its end.
    end_or_partner: u32,
}

impl Token {
    fn partner(self) -> Option<usize> {
        let is_bracket = matches!(self.kind, TokenKind::Open | TokenKind::Close);
        is_bracket.then_some(self.end_or_partner as usize)
    }

    fn bytes(self) -> Range<usize> {
        let start = self.start as usize;
        start..if self.partner().is_some() { start + 1 } else { self.end_or_partner as usize }
    }
}

#[derive(Debug)]
pub(crate) struct Source {
    pub text: Arc<Text>,
    tokens: Vec<Token>,
}

/// A run of tokens.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub tokens: Range<usize>,
}

/// Whether `word` is reserved in every edition, other than as the start of a path.
pub(crate) fn is_keyword(word: &str) -> bool {
    #[rustfmt::skip]
    return matches!(word,
        "_" | "as" | "break" | "const" | "continue" | "else" | "enum" | "extern" | "false" | "fn"
        | "for" | "if" | "impl" | "in" | "let" | "loop" | "match" | "mod" | "move" | "mut" | "pub"
        | "ref" | "return" | "static" | "struct" | "trait" | "true" | "type" | "unsafe" | "use"
        | "where" | "while"
    );
}

/// The error for `bytes` of `text` that are no token.
pub(crate) fn malformed(text: &Arc<Text>, bytes: Range<usize>) -> Error {
    Error::in_code("unbalanced bracket, unterminated quote or stray character")
        .at(text.place(bytes))
}

impl Source {
    /// Lexes text that is made from other sources, and so cannot be nested much deeper than they are.
    pub fn lex(text: Arc<Text>) -> Result<Arc<Self>> {
        let tokens = lexer::tokens(&text.content).map_err(|bytes| malformed(&text, bytes))?;
        Ok(Arc::new(Self { text, tokens }))
    }

    /// Refuses text that is nested too deep for a parser.
    pub fn lex_within_limits(text: Arc<Text>) -> Result<Arc<Self>> {
        Self::lex(text).and_then(|source| limits::check(&source).map(|()| source))
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn kind(&self, at: usize) -> TokenKind {
        self.tokens.get(at).map_or(TokenKind::Nothing, |token| token.kind)
    }

    /// The bytes of a token. Past the last token, the end of the text.
    pub fn bytes(&self, at: usize) -> Range<usize> {
        let end = self.text.content.len();
        self.tokens.get(at).map_or(end..end, |token| token.bytes())
    }

    /// The text of a token, or `""` where there is none.
    pub fn get(&self, at: usize) -> &str {
        &self.text.content[self.bytes(at)]
    }

    /// The text of the token `back` places before `at`.
    pub fn before(&self, at: usize, back: usize) -> &str {
        self.get(at.wrapping_sub(back))
    }

    /// A word without its `r#`.
    pub fn name(&self, at: usize) -> &str {
        let word = self.get(at);
        word.strip_prefix("r#").unwrap_or(word)
    }

    /// The value of a string literal.
    pub fn string(&self, at: usize) -> Option<String> {
        let literal = Some(self.get(at)).filter(|_| self.kind(at) == TokenKind::Literal)?;
        syn::parse_str::<syn::LitStr>(literal).ok().map(|literal| literal.value())
    }

    /// Whether the tokens from `at` on are `words`.
    pub fn matches(&self, at: usize, words: &[&str]) -> bool {
        words.iter().zip(at..).all(|(word, at)| self.get(at) == *word)
    }

    /// The other bracket of the pair at `at`; for any other token, `at`.
    pub fn partner(&self, at: usize) -> usize {
        self.tokens.get(at).and_then(|token| token.partner()).unwrap_or(at)
    }

    /// The token after the one at `at`, or after the group that opens there.
    pub fn next(&self, at: usize) -> usize {
        self.partner(at).max(at) + 1
    }

    /// The tokens inside the group that opens at `at`.
    pub fn inside(&self, at: usize) -> Range<usize> {
        at + 1..self.partner(at).max(at + 1)
    }

    /// The first token of each token tree in `tokens`.
    pub fn trees(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(tokens.start), |&at| Some(self.next(at)))
            .take_while(move |&at| at < tokens.end)
    }

    /// The non-empty parts of `tokens` between commas.
    pub fn list(&self, tokens: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut start = tokens.start;
        let ends = self.trees(tokens.clone()).filter(|&at| self.get(at) == ",").chain([tokens.end]);
        ends.map(move |end| std::mem::replace(&mut start, end + 1)..end)
            .filter(|part| !part.is_empty())
    }

    /// The bytes from the first of `tokens` to the last.
    pub fn extent(&self, tokens: Range<usize>) -> Range<usize> {
        let start = self.bytes(tokens.start).start;
        start..if tokens.is_empty() { start } else { self.bytes(tokens.end - 1).end }
    }

    pub fn slice(&self, tokens: Range<usize>) -> &str {
        &self.text.content[self.extent(tokens)]
    }

    /// A copy of `tokens`, from which more text can be built.
    pub fn copy(&self, tokens: Range<usize>) -> Builder {
        let mut copy = Builder::default();
        copy.copy(&self.text, self.extent(tokens));
        copy
    }

    /// The bytes of white space and comments before the token at `at`.
    pub fn gap(&self, at: usize) -> Range<usize> {
        at.checked_sub(1).map_or(0, |last| self.bytes(last).end)..self.bytes(at).start
    }

    /// The tokens that start within `bytes`.
    pub fn tokens_in(&self, bytes: Range<usize>) -> Range<usize> {
        let index = |offset| self.tokens.partition_point(|token| (token.start as usize) < offset);
        index(bytes.start)..index(bytes.end)
    }

    pub fn place(&self, tokens: Range<usize>) -> Option<Place> {
        self.text.place(self.extent(tokens))
    }

    /// Whether `tokens`, and the space between them, stand just so in one of the user's files.
    pub fn is_verbatim(&self, tokens: Range<usize>) -> bool {
        self.place(tokens.clone())
            .is_some_and(|it| it.file_text()[it.range()] == *self.slice(tokens))
    }

    pub fn span(self: &Arc<Self>, tokens: Range<usize>) -> Span {
        Span { source: Arc::clone(self), tokens }
    }
}
