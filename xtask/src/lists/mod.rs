//! Every file that lists the crates or the problems, and what it should hold.

mod links;
mod manifests;
mod manual;

use anyhow::{Context, Result};
use xshell::Shell;

use crate::repository::Repository;

/// Makes a file's new text from its old one.
type Rewrite = fn(&Repository, &str) -> Result<String>;

const LISTS: [(&str, Rewrite); 5] = [
    ("problems/Cargo.toml", manifests::of_problems),
    ("tests/Cargo.toml", manifests::of_tests),
    ("README.md", manual::readme),
    ("docs/crates.md", manual::crates),
    ("docs/problems.md", manual::problems),
];

/// A change to the file at `path`.
pub struct Update {
    pub path: String,
    content: Content,
}

enum Content {
    Text(String),
    /// A symbolic link to this path.
    Link(String),
    Nothing,
}

/// The files that hold the lists.
pub fn paths<'a>() -> impl Iterator<Item = &'a str> {
    LISTS.into_iter().map(|(path, _)| path)
}

/// The changes that bring the lists up to date.
pub fn updates(shell: &Shell) -> Result<Vec<Update>> {
    let repository = Repository::read(shell)?;
    let mut updates = links::updates(shell, &repository)?;
    for (path, rewrite) in LISTS {
        let old = shell.read_file(path)?.replace("\r\n", "\n");
        let new = rewrite(&repository, &old).context(path)?;
        if new != old {
            updates.push(Update { path: path.to_owned(), content: Content::Text(new) });
        }
    }
    Ok(updates)
}

impl Update {
    pub fn apply(&self, shell: &Shell) -> Result<()> {
        match &self.content {
            Content::Text(text) => Ok(shell.write_file(&self.path, text)?),
            Content::Link(target) => links::create(shell, &self.path, target),
            Content::Nothing => links::delete(shell, &self.path),
        }
    }
}
