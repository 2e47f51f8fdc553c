//! The snippet crates that the tool carries as text.

/// A snippet crate, as it was when the tool was built.
#[derive(Debug, PartialEq, Eq)]
pub struct Crate {
    /// The name of its folder, such as `game-dp`.
    pub name: &'static str,
    /// The name that code uses, such as `game_dp`.
    pub library: &'static str,
    /// What it is for, in one line.
    pub summary: &'static str,
    /// More words that [`search`] finds it by.
    pub search: &'static [&'static str],
    /// The names of the crates that it uses directly.
    pub dependencies: &'static [&'static str],
    /// The editions in which its code means the same.
    pub editions: &'static [&'static str],
    /// Each source file's path, such as `src/lib.rs`, and its text with `\n` line ends.
    pub files: &'static [(&'static str, &'static str)],
}

impl Crate {
    /// The name of its Cargo package, such as `sente-game-dp`.
    pub fn package(&self) -> String {
        format!("sente-{}", self.name)
    }

    /// The text that a search looks for it in.
    pub(crate) fn words(&self) -> String {
        [&[self.name, self.library, self.summary], self.search].concat().join("\n")
    }
}

static CRATES: &[Crate] = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

/// Every crate, sorted by name.
pub fn crates() -> &'static [Crate] {
    CRATES
}

/// The crate with this folder, library or package name: `game-dp`, `game_dp` or `sente-game-dp`.
pub fn find(name: &str) -> Option<&'static Crate> {
    let name = name.replace('_', "-");
    let name = name.strip_prefix("sente-").unwrap_or(&name);
    CRATES.iter().find(|krate| krate.name == name)
}

/// The crates that have every one of `words` in their names, summary or search words, in upper or
/// lower case. A Latin one has to start a word there.
pub fn search(words: &[String]) -> Vec<&'static Crate> {
    let has_every_word = |krate: &&Crate| words.iter().all(|word| has_word(&krate.words(), word));
    CRATES.iter().filter(has_every_word).collect()
}

/// Whether `text` has `word`, in upper or lower case. A Latin one has to start a word there.
pub(crate) fn has_word(text: &str, word: &str) -> bool {
    let (text, word) = (text.to_lowercase(), word.to_lowercase());
    let is_latin = |c: char| c.is_ascii_alphabetic();
    let mut places = text.match_indices(&word).map(|(at, _)| at);
    places.any(|at| !(word.starts_with(is_latin) && text[..at].ends_with(is_latin)))
}

#[cfg(test)]
mod tests;
