//! What the page shows of a worked solution.

use super::article::CrateLink;
use super::documents::Document;
use super::html::Html;
use super::markdown::Renderer;
use crate::catalog;
use crate::snippet::docs;

pub(super) struct Solution {
    pub id: String,
    /// Such as `dp_k`, or `cf600_e/sack` for a second solution.
    pub name: String,
    pub words: String,
    /// The first sentence of its doc comment, which names the problem and gives the idea.
    pub summary: Html,
    pub crates: Vec<CrateLink>,
    pub code: Html,
}

impl Solution {
    pub fn of(document: Document, renderer: &Renderer<'_>) -> Self {
        let id = document.id();
        let name = id.trim_start_matches("problems/").to_owned();
        let comment = document.text.lines().map_while(|line| line.strip_prefix("//!"));
        let summary = docs::summary(&Vec::from_iter(comment.map(str::trim)).join("\n"));
        let libraries = catalog::crates().iter().map(|krate| krate.library);
        let used = libraries.filter(|library| starts_a_path(document.text, library));
        Self {
            words: format!("{name}\n{summary}"),
            summary: renderer.line(&summary),
            crates: used.map(|library| CrateLink::of(library, renderer)).collect(),
            code: renderer.highlighter.block(document.text),
            id,
            name,
        }
    }
}

fn starts_a_path(code: &str, name: &str) -> bool {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:.".contains(c);
    code.match_indices(&format!("{name}::")).any(|(at, _)| !code[..at].ends_with(is_in_path))
}
