//! Positions in the user's own files.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Origin, Text};
use crate::base::paths::shown;

/// A position in one of the files that a bundle was made from.
#[derive(Clone, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct Location {
    /// The file.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", shown(&self.path), self.line, self.column)
    }
}

/// A range of bytes in a file, with the file's text.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    file: Arc<Text>,
    range: Range<usize>,
}

impl Place {
    pub(super) fn new(file: &Arc<Text>, range: Range<usize>) -> Self {
        let floor = |offset: usize| (0..=offset).rfind(|&at| file.content.is_char_boundary(at));
        let range = floor(range.start).unwrap_or(0)..floor(range.end).unwrap_or(0);
        Self { file: Arc::clone(file), range }
    }

    pub fn path(&self) -> &Path {
        match &self.file.origin {
            Origin::File(path) => path,
            Origin::Copies(_) => unreachable!("a place is traced all the way to a file"),
        }
    }

    pub fn shown_path(&self) -> String {
        shown(self.path())
    }

    pub fn file_text(&self) -> &str {
        &self.file.content
    }

    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub fn location(&self) -> Location {
        let before = &self.file.content[..self.range.start];
        let line = before.split('\n').count();
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Location { path: self.path().to_owned(), line, column }
    }
}
