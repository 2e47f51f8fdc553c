//! The modules that `sente snippet` pastes, and how they are recognised in a user's file.
//!
//! ```text
//! #[allow(unused)] // sente 1a2b3c4d
//! #[rustfmt::skip]
//! mod nim {
//! ```
//!
//! The first line is the mark. Its checksum is that of all the lines after it, so it tells whether
//! the user has written anything there. Users keep such files: the form of the mark and the way to
//! compute the checksum must never change.

mod unsigned;

use std::ops::Range;

use super::{ItemId, Kind, Program, attribute};
use crate::base::error::{Error, Result};
use crate::base::tokens::Source;
use crate::catalog;
use crate::stages::project::SOLUTION;

const MARK: &str = "#[allow(unused)] // sente ";

/// `module` with the mark and `#[rustfmt::skip]` before it.
pub(crate) fn marked(module: &str) -> String {
    let signed = format!("#[rustfmt::skip]\n{module}");
    format!("{MARK}{}\n{signed}\n", checksum(&signed))
}

fn checksum(text: &str) -> String {
    sha1_smol::Sha1::from(text).digest().to_string()[..8].to_owned()
}

/// A pasted module at the top level of a file.
pub(crate) struct Pasted {
    pub krate: &'static catalog::CatalogCrate,
    /// From its first attribute to its closing brace.
    pub tokens: Range<usize>,
    /// The token of its name.
    pub name: usize,
    /// Whether any byte of it, line ends aside, is not as sente wrote it.
    pub is_edited: bool,
    /// Whether the user has put a `cfg` on it.
    pub is_conditional: bool,
}

impl Pasted {
    /// The pasted modules of `source`, which need not parse.
    pub fn all_in(source: &Source) -> Vec<Self> {
        let mut found = Vec::new();
        let mut at = 0;
        while at < source.len() {
            let attributes = attribute::outer(source, at).last();
            let after = attributes.map_or(at, |last| last.tokens.end);
            found.extend(Self::at(source, at, after));
            at = if after > at { after } else { source.next(at) };
        }
        found
    }

    /// The pasted module whose attributes are the tokens `start..after`.
    fn at(source: &Source, start: usize, after: usize) -> Option<Self> {
        let keyword =
            source.trees(after..source.len()).take(3).find(|&at| source.get(at) == "mod")?;
        let (name, open) = (keyword + 1, keyword + 2);
        let krate = catalog::find(source.get(name)).filter(|it| it.library == source.get(name))?;
        let header = source.slice(start..after + 1);
        let is_module = source.get(open) == "{" && (keyword == after || source.get(after) == "pub");
        if !is_module || !header.contains(MARK) && !header.contains(unsigned::MARK) {
            return None;
        }
        let tokens = start..source.next(open);
        let is_edited = !is_intact(source.slice(tokens.clone()));
        let is_conditional = attribute::outer(source, start).any(|it| it.name(source) == "cfg");
        Some(Self { krate, tokens, name, is_edited, is_conditional })
    }

    /// Whether a release from before there were checksums pasted it.
    pub fn is_unsigned(&self, source: &Source) -> bool {
        source.slice(self.tokens.start..self.name).contains(unsigned::MARK)
    }

    /// Whether it is as sente wrote it, except that an editor has indented all of it, or turned its
    /// spaces into tabs.
    pub fn is_only_indented(&self, source: &Source) -> bool {
        let text = source.slice(self.tokens.clone());
        [2, 4, 8].into_iter().any(|tab| {
            let spaced = text.replace('\t', &" ".repeat(tab));
            let margin = spaced.rsplit('\n').next().unwrap_or_default().trim_end_matches('}');
            is_intact(&spaced.replace(&format!("\n{margin}"), "\n"))
        })
    }
}

/// Whether `module`, from its mark to its closing brace, has the checksum that it was written with.
fn is_intact(module: &str) -> bool {
    module.split_once('\n').is_some_and(|(mark, rest)| {
        let checksum = checksum(rest);
        mark.strip_prefix(MARK) == Some(&checksum)
            || mark == unsigned::MARK && unsigned::CHECKSUMS.contains(&checksum.as_str())
    })
}

impl Program<'_> {
    /// The modules that are pasted in the solution's own file.
    ///
    /// # Errors
    ///
    /// If one is there twice, as after two snippets of an editor that share a dependency.
    pub fn pastes(&self) -> Result<Vec<ItemId>> {
        let root = &self[self.roots[&SOLUTION]];
        let names: Vec<_> = Pasted::all_in(root.source()).iter().map(|it| it.name).collect();
        let is_pasted = |&id: &ItemId| {
            matches!(self[id].kind, Kind::Module)
                && self[id].name_token().is_some_and(|at| names.contains(&at))
        };
        let pastes: Vec<_> = root.children.iter().copied().filter(is_pasted).collect();
        let certain: Vec<_> =
            pastes.iter().map(|&id| &self[id]).filter(|it| !it.conditional).collect();
        for (index, module) in certain.iter().enumerate() {
            if let Some(first) = certain[..index].iter().find(|it| it.name() == module.name()) {
                let name = module.name().unwrap_or_default();
                return Err(Error::in_code(format!("`mod {name}` is pasted twice"))
                    .at(module.place())
                    .label(first.place(), "the first copy", false)
                    .help("`sente snippet --into FILE` merges the copies"));
            }
        }
        Ok(pastes)
    }

    /// Lets later stages prune and compact the solution's `modules`.
    pub fn treat_as_libraries(&mut self, modules: &[ItemId]) {
        for id in modules.iter().flat_map(|&id| self.descendants(id)).collect::<Vec<_>>() {
            self.items[id.0].is_library = true;
        }
    }
}
