//! Source text that remembers where each of its bytes came from.
//!
//! Every stage makes new text by copying ranges of older text, never by printing a syntax tree.
//! So layout survives, no token can be mangled, and any offset leads back to a user's own file.

mod place;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use place::Location;
pub(crate) use place::Place;

/// Byte ranges of a [`Text`], each with what is to replace it.
pub(crate) type Edits = Vec<(Range<usize>, Builder)>;

#[derive(Debug)]
pub(crate) struct Text {
    pub content: String,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    File(PathBuf),
    Copies(Vec<Copied>),
}

/// The bytes `range` of `from`, which stand at offset `at` in the new text.
#[derive(Clone, Debug)]
struct Copied {
    at: usize,
    from: Arc<Text>,
    range: Range<usize>,
}

impl Text {
    /// A source file as rustc sees it: no byte order mark, no shebang, and LF for CRLF.
    pub fn of_file(path: &Path, content: &str) -> Arc<Self> {
        let mut content = content.strip_prefix('\u{feff}').unwrap_or(content);
        if content.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
            content = &content[content.find('\n').unwrap_or(content.len())..];
        }
        let content = content.replace("\r\n", "\n");
        Arc::new(Self { content, origin: Origin::File(path.to_owned()) })
    }

    /// The text that the byte at `offset` was copied from, and its offset there.
    /// A byte that sente wrote itself stands for the end of what was copied before it.
    pub fn parent(&self, offset: usize) -> Option<(&Arc<Text>, usize)> {
        let Origin::Copies(copies) = &self.origin else { return None };
        let copy = copies[..copies.partition_point(|copy| copy.at <= offset)].last()?;
        Some((&copy.from, (copy.range.start + offset - copy.at).min(copy.range.end)))
    }

    /// The file and offset that `offset` leads back to.
    fn trace(self: &Arc<Self>, offset: usize) -> Option<(&Arc<Text>, usize)> {
        let mut found = (self, offset);
        while matches!(found.0.origin, Origin::Copies(_)) {
            found = found.0.parent(found.1)?;
        }
        Some(found)
    }

    /// Where the bytes `range` stand in the user's files.
    pub fn place(self: &Arc<Self>, range: Range<usize>) -> Option<Place> {
        let (file, start) = self.trace(range.start)?;
        let last = self.trace(range.end.saturating_sub(1));
        let end = last.filter(|&(other, last)| Arc::ptr_eq(file, other) && start <= last);
        Some(Place::new(file, start..end.map_or(start, |(_, last)| last + 1)))
    }

    /// The offset of a line and a column in characters, both counted from 1.
    pub fn offset(&self, line: usize, column: usize) -> Option<usize> {
        let before = self.content.split_inclusive('\n').take(line.checked_sub(1)?);
        let start: usize = before.map(str::len).sum();
        let (within, _) = self.content[start..].char_indices().nth(column.saturating_sub(1))?;
        Some(start + within)
    }

    /// This text with some ranges replaced. Of two that overlap, the earlier or wider one counts.
    pub fn edited(self: &Arc<Self>, edits: Edits) -> Arc<Self> {
        self.part_edited(0..self.content.len(), edits).finish()
    }

    /// This text with `word`, padded with spaces, in each of `places`. Every byte keeps its parent.
    pub fn overwritten(&self, places: impl Iterator<Item = Range<usize>>, word: &str) -> Arc<Self> {
        let mut content = self.content.clone();
        for place in places {
            content.replace_range(place.clone(), &format!("{word:>0$}", place.len()));
        }
        Arc::new(Self { content, origin: self.origin.clone() })
    }

    /// Like [`Self::edited`], but only the bytes `part`, within which all of `edits` lie.
    pub fn part_edited(self: &Arc<Self>, part: Range<usize>, mut edits: Edits) -> Builder {
        edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let mut result = Builder::default();
        let mut done = part.start;
        for (range, replacement) in edits {
            if range.start >= done {
                result.copy(self, done..range.start);
                result.append(replacement);
                done = range.end;
            }
        }
        result.copy(self, done..part.end.max(done));
        result
    }
}

/// A [`Text`] in the making.
#[derive(Default)]
pub(crate) struct Builder {
    content: String,
    copies: Vec<Copied>,
}

impl Builder {
    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// Adds text of sente's own.
    pub fn push(&mut self, text: &str) {
        self.content += text;
    }

    /// Adds the bytes `range` of `from`.
    pub fn copy(&mut self, from: &Arc<Text>, range: Range<usize>) {
        let at = self.content.len();
        self.content += &from.content[range.clone()];
        match self.copies.last_mut() {
            Some(last)
                if Arc::ptr_eq(&last.from, from)
                    && last.range.end <= range.start
                    && at - last.at == range.start - last.range.start =>
            {
                last.range.end = range.end;
            }
            _ => self.copies.push(Copied { at, from: Arc::clone(from), range }),
        }
    }

    pub fn append(&mut self, other: Builder) {
        let shift = self.content.len();
        self.content += &other.content;
        let shifted = other.copies.into_iter().map(|copy| Copied { at: copy.at + shift, ..copy });
        self.copies.extend(shifted);
    }

    pub fn finish(self) -> Arc<Text> {
        Arc::new(Text { content: self.content, origin: Origin::Copies(self.copies) })
    }
}

impl<T: Into<String>> From<T> for Builder {
    fn from(text: T) -> Self {
        Self { content: text.into(), copies: Vec::new() }
    }
}
