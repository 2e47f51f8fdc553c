//! What the catalog holds of one crate.

/// A snippet crate, as it was when the tool was built.
#[derive(Debug, PartialEq, Eq)]
pub struct CatalogCrate {
    /// The name of its folder, such as `game-dp`.
    pub name: &'static str,
    /// The name that code uses, such as `game_dp`.
    pub library: &'static str,
    /// What it is for, in one line.
    pub summary: &'static str,
    /// More words that [`search`](super::search()) finds it by.
    pub search: &'static [&'static str],
    /// The names of the crates that it uses directly.
    pub dependencies: &'static [&'static str],
    /// The editions in which its code means the same.
    pub editions: &'static [&'static str],
    /// Each source file's path, such as `src/lib.rs`, and its text with `\n` line ends.
    pub files: &'static [(&'static str, &'static str)],
}

impl CatalogCrate {
    /// The name of its Cargo package, such as `sente-game-dp`.
    pub fn package(&self) -> String {
        format!("sente-{}", self.name)
    }

    /// The text that a search looks for it in.
    pub(crate) fn words(&self) -> String {
        [&[self.name, self.library, self.summary], self.search].concat().join("\n")
    }
}
