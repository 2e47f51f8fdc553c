//! Removing comments and every space that no token needs.

use std::ops::Range;
use std::sync::Arc;

use crate::error::Result;
use crate::sources::context::Contexts;
use crate::text::{Builder, Kind, Source, Text};

/// Some editors choke on longer lines, so a line ends at the first safe point after this many bytes.
const LINE_LENGTH: usize = 1_000;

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
    // `stringify!` shows which tokens had space between them, and any macro may pass tokens to it.
    let shows_space = (0..source.len()).any(|at| source.get(at) == "stringify");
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

/// Whether the tokens `left` and `right` might be read otherwise with nothing between them.
fn would_fuse(source: &Source, left: usize, right: usize) -> bool {
    let is_wordlike = |kind| matches!(kind, Kind::Word | Kind::Literal | Kind::Lifetime);
    let (before, after) = (source.get(left), source.get(right));
    match (source.kind(left), source.kind(right)) {
        (Kind::Punct, Kind::Punct) => !matches!(before, "," | ";") && !matches!(after, "," | ";"),
        (Kind::Punct, Kind::Doc) => true,
        (Kind::Punct, Kind::Literal) => before == "#",
        (Kind::Literal, Kind::Punct) => after.starts_with(['.', '#']),
        (Kind::Word | Kind::Lifetime, Kind::Punct) => after == "#",
        (left, right) => is_wordlike(left) && is_wordlike(right),
    }
}
