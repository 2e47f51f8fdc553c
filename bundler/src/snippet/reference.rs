//! The reference entry of each crate and item, and the search among them.

use std::ops::Range;

use super::docs;
use super::library::{Export, Library, public_parts, with_library};
use crate::base::error::Result;
use crate::base::tokens::{Source, TokenKind};
use crate::catalog::{self, has_word};
use crate::stages::sources::{ItemId, Kind};

/// A crate or an item that [`list`] has found.
#[derive(Clone, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// Its name for [`snippet`](super::snippet()), such as `game-dp` or `game_dp::impartial`.
    pub name: String,
    /// What it is for, in one line.
    pub summary: String,
    /// The size of its paste in bytes.
    pub size: usize,
}

/// The crates and items that match every one of `words`, or with no words the crates.
///
/// A crate matches as in [`catalog::search`]. An item has to have at least one of the words in its
/// path, its summary or the name of a method, and the other words may match its crate instead.
///
/// # Errors
///
/// Only if no thread can be started.
pub fn list(words: &[String]) -> Result<Vec<Listing>> {
    with_library(|library| {
        let found = entries(library).into_iter().filter(|entry| entry.matches(words));
        let listing = |Entry { name, summary, .. }| {
            Ok(Listing { size: library.paste(&[&name])?.len(), name, summary })
        };
        found.map(listing).collect()
    })
}

/// A crate, or a public item in the crate that defines it.
pub(super) struct Entry {
    pub name: String,
    /// As code writes it: `game_dp` where the name is `game-dp`.
    pub path: String,
    pub item: ItemId,
    pub krate: &'static catalog::CatalogCrate,
    pub summary: String,
    /// The text that a search looks for it in.
    pub words: String,
    pub declaration: Declaration,
    /// The methods and constants of a type or a trait.
    pub members: Vec<Member>,
}

pub(super) struct Member {
    pub name: String,
    /// The header of its impl, with the bounds. Empty for a member of a trait.
    pub header: String,
    pub declaration: Declaration,
}

pub(super) struct Declaration {
    /// Rust code, with no body. Empty for a crate.
    pub signature: String,
    /// Markdown, with rustdoc's links and examples.
    pub docs: String,
}

/// Every crate, each followed by its items.
pub(super) fn entries(library: &Library<'_>) -> Vec<Entry> {
    let exports = library.exports.iter().filter(|it| !it.is_hidden && library.is_at_home(it));
    exports.map(|export| Entry::of(library, export)).collect()
}

/// What `export` is for, in one line.
pub(super) fn summary(library: &Library<'_>, export: &Export) -> String {
    match export.route[..] {
        [_] => export.krate.summary.to_owned(),
        _ => docs::summary(&docs::markdown(&library.program, export.item)),
    }
}

impl Entry {
    fn of(library: &Library<'_>, export: &Export) -> Self {
        let (krate, members) = (export.krate, library.members(export.item));
        let declaration = Declaration::of(library, export.item);
        let summary = summary(library, export);
        let (name, words) = if export.route.len() == 1 {
            (krate.name.to_owned(), krate.words())
        } else {
            let methods = members.iter().filter_map(|&id| library.program[id].name());
            let paths = methods.map(|method| format!("\n{}::{method}", export.path));
            (export.path.clone(), format!("{}\n{summary}{}", export.path, String::from_iter(paths)))
        };
        let members = members.into_iter().map(|id| Member::of(library, id)).collect();
        let (path, item) = (export.path.clone(), export.item);
        Self { name, path, item, krate, summary, words, declaration, members }
    }

    pub fn is_crate(&self) -> bool {
        self.name == self.krate.name
    }

    /// The search in `page.js` applies the same rule, and has to change with this.
    fn matches(&self, words: &[String]) -> bool {
        // A crate's name has a hyphen where the paths of its items have an underscore.
        let is_own =
            |word: &String| has_word(&self.words, word) || catalog::find(word) == Some(self.krate);
        (self.is_crate() || words.iter().any(is_own))
            && words.iter().all(|word| is_own(word) || has_word(&self.krate.words(), word))
    }
}

impl Member {
    fn of(library: &Library<'_>, id: ItemId) -> Self {
        let item = &library.program[id];
        let owner = item.parent.filter(|&it| matches!(library.program[it].kind, Kind::Impl { .. }));
        Self {
            name: item.name().unwrap_or_default().to_owned(),
            header: owner.map(|it| signature(library, it)).unwrap_or_default(),
            declaration: Declaration::of(library, id),
        }
    }
}

impl Declaration {
    fn of(library: &Library<'_>, id: ItemId) -> Self {
        Self { signature: signature(library, id), docs: docs::markdown(&library.program, id) }
    }
}

/// The item `id` as Rust code, with no body and no private field.
fn signature(library: &Library<'_>, id: ItemId) -> String {
    let (item, source) = (&library.program[id], library.program[id].source());
    let parts = public_parts(item);
    let Some((head, fields)) = parts.split_first() else { return String::new() };
    let head = source.slice(head.clone()).trim_end_matches([',', ';']);
    match item.kind {
        Kind::Module => String::new(),
        Kind::Member { .. } => head.replace("\n    ", "\n"),
        _ if fields.is_empty() => head.to_owned(),
        Kind::Type { is_value: true } => {
            let fields = Vec::from_iter(fields.iter().map(|it| source.slice(it.clone())));
            format!("{head}({})", fields.join(", "))
        }
        _ => {
            let fields = Vec::from_iter(fields.iter().map(|it| with_docs(source, it)));
            format!("{head} {{\n    {},\n}}", fields.join(",\n    "))
        }
    }
}

/// The text of `tokens`, from the doc comment before them.
fn with_docs<'s>(source: &'s Source, tokens: &Range<usize>) -> &'s str {
    let docs = (0..tokens.start).rev().take_while(|&at| source.kind(at) == TokenKind::Doc);
    source.slice(docs.last().unwrap_or(tokens.start)..tokens.end)
}
