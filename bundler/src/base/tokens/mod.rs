//! Text cut into a flat list of tokens.

mod cursor;

use std::ops::Range;
use std::sync::Arc;

use proc_macro2::{TokenStream, TokenTree};

use self::cursor::Cursor;
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Place, Text};

/// The deepest nesting of brackets.
const NESTING_LIMIT: usize = 1_000;
/// The most operators and brackets in one unbroken construct. Parsers recurse on each of them.
const CHAIN_LIMIT: usize = 20_000;

/// Punctuation that rustc reads as one token. Each is a shorter one and one more character.
const COMPOUNDS: [&str; 25] = [
    "::", "->", "=>", "<-", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "+=", "-=", "*=", "/=",
    "%=", "^=", "&=", "|=", "<<=", ">>=", "..", "...", "..=",
];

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

#[derive(Clone, Copy, Debug)]
struct Token {
    kind: TokenKind,
    start: u32,
    end: u32,
    /// The other bracket of a pair; for any other token, itself.
    partner: u32,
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

impl Source {
    /// Lexes text that is made from other sources, and so cannot be nested much deeper than they are.
    pub fn lex(text: Arc<Text>) -> Result<Arc<Self>> {
        Self::lex_within(text, false).map(|(source, _)| source)
    }

    /// Refuses text that is nested too deep.
    pub fn lex_within_limits(text: Arc<Text>) -> Result<Arc<Self>> {
        Self::lex_within(text, true).map(|(source, _)| source)
    }

    /// Refuses text that is nested too deep, and also returns its tokens as `syn` takes them.
    pub fn lex_for_parsing(text: Arc<Text>) -> Result<(Arc<Self>, TokenStream)> {
        Self::lex_within(text, true)
    }

    fn lex_within(text: Arc<Text>, limits: bool) -> Result<(Arc<Self>, TokenStream)> {
        let stream: TokenStream =
            text.content.parse().map_err(|error: proc_macro2::LexError| {
                Error::in_code("unbalanced bracket, unterminated quote or stray character")
                    .at(text.place(error.span().byte_range()))
            })?;
        let mut source = Self { text: Arc::clone(&text), tokens: Vec::new() };
        source.flatten(stream.clone(), &mut Cursor::new(&text.content), limits, 0, 0)?;
        Ok((Arc::new(source), stream))
    }

    fn flatten(
        &mut self,
        stream: TokenStream,
        cursor: &mut Cursor<'_>,
        limits: bool,
        depth: usize,
        outer_chain: usize,
    ) -> Result<()> {
        let mut chain = Chain::default();
        for tree in stream {
            let span = tree.span();
            let position = span.start();
            if cursor.is_past(position) {
                continue; // the rest of the attribute that a doc comment stands for
            }
            let start = cursor.advance(position);
            let bytes = match tree {
                TokenTree::Group(_) => start..start + 1,
                _ => start..cursor.advance(span.end()),
            };
            let last = self.len().wrapping_sub(1);
            let touches = self.tokens.last().is_some_and(|token| token.end as usize == bytes.start);
            let written = &self.text.content[bytes.clone()];
            let links = outer_chain + chain.extend(&tree, written);
            if limits && (depth > NESTING_LIMIT || links > CHAIN_LIMIT) {
                return Err(Error::new(format!(
                    "code is nested past the limit of {NESTING_LIMIT} brackets \
                     or {CHAIN_LIMIT} operators in one expression"
                ))
                .note(
                    self.text
                        .place(bytes)
                        .map_or(String::new(), |place| format!("at {}", place.location())),
                ));
            }
            let joined = || &self.text.content[self.bytes(last).start..bytes.end];
            match tree {
                TokenTree::Group(group) => {
                    let open = self.len();
                    self.push(TokenKind::Open, bytes);
                    self.flatten(group.stream(), cursor, limits, depth + 1, links)?;
                    let end = cursor.advance(span.end());
                    self.tokens[open].partner = self.len() as u32;
                    self.push(TokenKind::Close, end - 1..end).partner = open as u32;
                }
                TokenTree::Punct(punct) if punct.as_char() == '#' && written != "#" => {
                    self.push(TokenKind::Doc, bytes);
                }
                TokenTree::Punct(_) if touches && COMPOUNDS.contains(&joined()) => {
                    self.tokens[last].end = bytes.end as u32;
                }
                TokenTree::Ident(_) if touches && self.get(last) == "'" => {
                    self.tokens[last].kind = TokenKind::Lifetime;
                    self.tokens[last].end = bytes.end as u32;
                }
                TokenTree::Punct(_) => _ = self.push(TokenKind::Punct, bytes),
                TokenTree::Ident(_) => _ = self.push(TokenKind::Word, bytes),
                TokenTree::Literal(_) => _ = self.push(TokenKind::Literal, bytes),
            }
        }
        Ok(())
    }

    fn push(&mut self, kind: TokenKind, bytes: Range<usize>) -> &mut Token {
        let index = self.len();
        let (start, end, partner) = (bytes.start as u32, bytes.end as u32, index as u32);
        self.tokens.push(Token { kind, start, end, partner });
        &mut self.tokens[index]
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
        self.tokens.get(at).map_or(end..end, |token| token.start as usize..token.end as usize)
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
        self.tokens.get(at).map_or(at, |token| token.partner as usize)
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

/// An upper bound on how deep a parser recurses within one pair of brackets.
#[derive(Default)]
struct Chain {
    links: usize,
    /// Generic arguments and closure parameters, which a comma does not end.
    lists: usize,
    after_block: bool,
}

impl Chain {
    fn extend(&mut self, tree: &TokenTree, written: &str) -> usize {
        let starts_anew = matches!(tree, TokenTree::Ident(_)) && !matches!(written, "else" | "as");
        if written == ";" || self.after_block && (starts_anew || written == "#") {
            *self = Self::default();
        }
        self.after_block = written.starts_with('{');
        match (tree, written) {
            (_, ",") => self.links = self.lists,
            (_, "<" | "|") => (self.links, self.lists) = (self.links + 1, self.lists + 1),
            (_, ">") => self.lists = self.lists.saturating_sub(1),
            (TokenTree::Literal(_), _) => {}
            (TokenTree::Ident(_), word) if !is_keyword(word) => {}
            _ => self.links += 1,
        }
        self.links
    }
}
