//! Finding where each token ends.
//!
//! `proc_macro2` does that too, but its trees take many times the memory of a flat list, and a table
//! in a source file can have millions of tokens. What is inside a literal is not checked here.

use std::ops::Range;

use unicode_ident::{is_xid_continue, is_xid_start};

use super::{Token, TokenKind};

/// Punctuation that rustc reads as one token. Each is a shorter one and one more character.
const COMPOUNDS: [&str; 25] = [
    "::", "->", "=>", "<-", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "+=", "-=", "*=", "/=",
    "%=", "^=", "&=", "|=", "<<=", ">>=", "..", "...", "..=",
];

/// The tokens of `text`. The error is the bytes at which it stops being Rust.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>, Range<usize>> {
    let mut tokens = Vec::<Token>::new();
    let mut unclosed = Vec::new();
    let mut rest = text.trim_start_matches(is_space);
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let (kind, after) = token(rest).ok_or(start..start)?;
        let mut end_or_partner = (text.len() - after.len()) as u32;
        if kind == TokenKind::Open {
            unclosed.push(tokens.len());
        } else if kind == TokenKind::Close {
            let fits = |&open: &usize| {
                let pair = [tokens[open].start as usize, start].map(|at| text.as_bytes()[at]);
                matches!(&pair, b"()" | b"[]" | b"{}")
            };
            let open = unclosed.pop().filter(fits).ok_or(start..start)?;
            tokens[open].end_or_partner = tokens.len() as u32;
            end_or_partner = open as u32;
        }
        if kind != TokenKind::Nothing {
            tokens.push(Token { kind, start: start as u32, end_or_partner });
        }
        rest = after.trim_start_matches(is_space);
    }
    tokens.shrink_to_fit();
    unclosed.pop().map(|open| tokens[open].bytes()).map_or(Ok(tokens), Err)
}

/// The kind of the token that `text` starts with, and the text after it. A comment is `Nothing`.
fn token(text: &str) -> Option<(TokenKind, &str)> {
    let comment = |is_doc| if is_doc { TokenKind::Doc } else { TokenKind::Nothing };
    Some(match text.as_bytes() {
        [b'(' | b'[' | b'{', ..] => (TokenKind::Open, &text[1..]),
        [b')' | b']' | b'}', ..] => (TokenKind::Close, &text[1..]),
        [b',' | b';' | b'#' | b'$' | b'?' | b'@' | b'~', ..] => (TokenKind::Punct, &text[1..]),
        [b'/', b'/', next @ ..] => {
            let is_doc = matches!(next, [b'!' | b'/', ..]) && !next.starts_with(b"//");
            (comment(is_doc), &text[text.lines().next()?.len()..])
        }
        [b'/', b'*', next @ ..] => {
            let is_plain = matches!(next, [b'*', b'*' | b'/', ..]);
            (comment(matches!(next, [b'!' | b'*', ..]) && !is_plain), after_block_comment(text)?)
        }
        [b'0'..=b'9', ..] => (TokenKind::Literal, after_number(text)),
        [b'\'', ..] => match after_lifetime(text) {
            Some(rest) => (TokenKind::Lifetime, rest),
            None => (TokenKind::Literal, after_quotes(text)?),
        },
        [b'"', ..] => (TokenKind::Literal, after_quotes(text)?),
        [b'b' | b'c', b'"', ..] | [b'b', b'\'', ..] => {
            (TokenKind::Literal, after_quotes(&text[1..])?)
        }
        [first, ..] if b"!%&*+-./:<=>^|".contains(first) => {
            let is_compound =
                |&end: &usize| text.get(..end).is_some_and(|it| COMPOUNDS.contains(&it));
            (TokenKind::Punct, &text[(2..).take_while(is_compound).last().unwrap_or(1)..])
        }
        _ => match ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
            Some(raw) if raw.trim_start_matches('#').starts_with('"') => {
                (TokenKind::Literal, after_raw_string(raw)?)
            }
            _ => (TokenKind::Word, after_word(text)?),
        },
    })
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200e}' | '\u{200f}')
}

fn starts_word(character: char) -> bool {
    character == '_' || is_xid_start(character)
}

fn after_word(text: &str) -> Option<&str> {
    let name = text.strip_prefix("r#").filter(|it| it.starts_with(starts_word)).unwrap_or(text);
    Some(name.strip_prefix(starts_word)?.trim_start_matches(is_xid_continue))
}

/// `None` for a character such as `'a'`.
fn after_lifetime(text: &str) -> Option<&str> {
    after_word(&text[1..]).filter(|rest| !rest.starts_with('\''))
}

/// Passes over the word that may be attached to a literal.
fn after_suffix(text: &str) -> &str {
    text.strip_prefix(starts_word).map_or(text, |it| it.trim_start_matches(is_xid_continue))
}

fn after_block_comment(text: &str) -> Option<&str> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(&text[at..])
}

/// Passes over a string or a character, from its opening quote.
fn after_quotes(text: &str) -> Option<&str> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while *bytes.get(at)? != bytes[0] {
        if bytes[0] == b'\'' && bytes[at] == b'\n' {
            return None;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(after_suffix(&text[at + 1..]))
}

/// Passes over a raw string, from after its `r`.
fn after_raw_string(text: &str) -> Option<&str> {
    let (hashes, contents) = text.split_once('"')?;
    Some(after_suffix(contents.split_once(&format!("\"{hashes}"))?.1))
}

fn after_number(text: &str) -> &str {
    let is_digit = |character: char| character.is_ascii_digit() || character == '_';
    let mut rest = text.trim_start_matches(is_digit);
    // In `1..2` and `1.max(2)`, the dot is no part of the number.
    if let Some(fraction) = rest.strip_prefix('.')
        && !fraction.starts_with(|next| next == '.' || starts_word(next))
    {
        rest = fraction.trim_start_matches(is_digit);
    }
    let exponent = rest.strip_prefix(['e', 'E']).and_then(|it| it.strip_prefix(['+', '-']));
    exponent
        .filter(|it| it.starts_with(is_digit))
        .unwrap_or(rest)
        .trim_start_matches(is_xid_continue)
}
