//! The snippet crates that are built into the tool, as text.

mod entry;

pub(crate) use entry::CatalogCrate;
pub use entry::CatalogCrate as Crate;

static CRATES: &[CatalogCrate] = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

/// Every crate, sorted by name.
pub fn crates() -> &'static [CatalogCrate] {
    CRATES
}

/// The crate with this folder, library or package name: `game-dp`, `game_dp` or `sente-game-dp`.
pub fn find(name: &str) -> Option<&'static CatalogCrate> {
    let name = name.replace('_', "-");
    let name = name.strip_prefix("sente-").unwrap_or(&name);
    CRATES.iter().find(|krate| krate.name == name)
}

/// The crates that have every one of `words` in their names, summary or search words, in upper or
/// lower case. A Latin one has to start a word there.
pub fn search(words: &[String]) -> Vec<&'static CatalogCrate> {
    let has_every_word =
        |krate: &&CatalogCrate| words.iter().all(|word| has_word(&krate.words(), word));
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
