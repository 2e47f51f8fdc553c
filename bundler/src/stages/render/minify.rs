//! Removing comments and every space that no token needs.

use std::ops::Range;
use std::sync::Arc;

use crate::base::error::Result;
use crate::base::text::{Builder, Text};
use crate::base::tokens::{Source, TokenKind};
use crate::stages::sources::context::Contexts;

/// Some editors choke on longer lines, so a line ends at the first safe point after this many bytes.
const LINE_LENGTH: usize = 1_000;

/// The pairs of characters that stand next to each other within an operator, or that start a comment
/// or a reserved token.
const SEAMS: &str =
    "!= ## $$ %= && &= *= */ += -= -> .. .= /* // /= :: <- << <= == => >= >> ^= |= ||";

/// The same tokens as `text` has, doc comments included, in less space.
pub(crate) fn minify(text: &Arc<Text>) -> Result<Arc<Text>> {
    minify_where(text, |_| true)
}

/// `text` with only the bytes `parts` minified.
pub(crate) fn minify_parts(text: &Arc<Text>, parts: &[Range<usize>]) -> Result<Arc<Text>> {
    minify_where(text, |gap| parts.iter().any(|part| part.start < gap.start && gap.end < part.end))
}

fn minify_where(text: &Arc<Text>, may_go: impl Fn(Range<usize>) -> bool) -> Result<Arc<Text>> {
    let source = Source::lex(Arc::clone(text))?;
    let contexts = Contexts::of(&source, 0..source.len());
    // The output of `stringify!` and `dbg!` depends on which tokens had space between them, and any macro may
    // pass tokens to it. So if it occurs anywhere, tokens in macros stay apart.
    let shows_space = (0..source.len()).any(|at| matches!(source.name(at), "stringify" | "dbg"));
    let mut out = Builder::default();
    let mut line_start = 0;
    for at in 0..source.len() {
        let last = at.wrapping_sub(1);
        let was_apart = at > 0 && !source.gap(at).is_empty();
        let is_long = out.as_str().len() - line_start > LINE_LENGTH && source.get(last) == ";";
        if !may_go(source.gap(at)) {
            out.copy(text, source.gap(at));
            line_start = out.as_str().len();
        } else if source.get(last).starts_with("//") || was_apart && is_long {
            out.push("\n");
            line_start = out.as_str().len();
        } else if was_apart
            && (shows_space && contexts.at(at).in_macro() || would_fuse(&source, last, at))
        {
            out.push(" ");
        }
        out.copy(text, source.bytes(at));
    }
    match source.gap(source.len()) {
        end if may_go(end.clone()) => out.push("\n"),
        end => out.copy(text, end),
    }
    Ok(out.finish())
}

/// Whether the tokens `left` and `right` might be lexed differently with no space between them.
fn would_fuse(source: &Source, left: usize, right: usize) -> bool {
    let is_wordlike =
        |kind| matches!(kind, TokenKind::Word | TokenKind::Literal | TokenKind::Lifetime);
    let (before, after) = (source.get(left), source.get(right));
    match (source.kind(left), source.kind(right)) {
        (TokenKind::Punct, TokenKind::Punct) => {
            let seam = [before.as_bytes()[before.len() - 1], after.as_bytes()[0]];
            SEAMS.split(' ').any(|it| it.as_bytes() == seam)
        }
        (TokenKind::Punct, TokenKind::Doc) => true,
        (TokenKind::Punct, TokenKind::Literal) => before == "#",
        (TokenKind::Literal, TokenKind::Punct) => after.starts_with(['.', '#']),
        (TokenKind::Word | TokenKind::Lifetime, TokenKind::Punct) => after == "#",
        (left, right) => is_wordlike(left) && is_wordlike(right),
    }
}
