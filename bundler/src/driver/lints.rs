//! The lints that pruning and the witness go by.

use std::sync::Arc;

use crate::base::error::Result;
use crate::base::text::Text;
use crate::base::tokens::Source;
use crate::host::rustc::Compiler;
use crate::stages::sources::cfg::encloses_attribute;

/// Each with a release of Rust 1 that has it.
const LINTS: [(&str, u64); 4] = [
    ("clashing_extern_declarations", 47),
    ("dead_code", 0),
    ("unused_imports", 0),
    ("ambiguous_glob_imports", 73),
];
/// The groups that hold any of them.
const GROUPS: [&str; 3] = ["future_incompatible", "unused", "warnings"];

/// The flags with which `compiler` reports them, whatever the code allows or denies.
pub(crate) fn flags(compiler: &Compiler) -> Vec<String> {
    let known = LINTS.iter().filter(|&&(_, since)| compiler.is_at_least(since));
    known.map(|(lint, _)| format!("--force-warn={lint}")).collect()
}

/// `text` with `warn` for each `deny` or `forbid` of them. No byte moves.
///
/// Code can be unused in a bundle and not in its project. Under [`flags`] that would pass, and
/// then fail on the judge.
pub(super) fn not_denied(text: Arc<Text>) -> Result<Arc<Text>> {
    if !["deny", "forbid"].iter().any(|level| text.content.contains(level)) {
        return Ok(text);
    }
    let source = Source::lex(Arc::clone(&text))?;
    let is_ours = |name: &str| GROUPS.contains(&name) || LINTS.iter().any(|it| it.0 == name);
    let denies = |&at: &usize| {
        matches!(source.get(at), "deny" | "forbid")
            && source.get(at + 1) == "("
            && encloses_attribute(&source, at)
            && source.inside(at + 1).any(|at| is_ours(source.get(at)))
    };
    Ok(text.overwritten((0..source.len()).filter(denies).map(|at| source.bytes(at)), "warn"))
}
