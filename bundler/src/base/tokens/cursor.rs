//! Turning lines and columns into offsets, in one pass over a text.
//!
//! `Span::byte_range` does the same through a search tree, which costs more than lexing.

use proc_macro2::LineColumn;

pub(super) struct Cursor<'t> {
    characters: std::str::CharIndices<'t>,
    position: LineColumn,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { characters: text.char_indices(), position: LineColumn { line: 1, column: 0 } }
    }

    pub fn is_past(&self, position: LineColumn) -> bool {
        self.position > position
    }

    /// Moves forward to `target`, and returns its offset.
    pub fn advance(&mut self, target: LineColumn) -> usize {
        while self.position < target {
            match self.characters.next() {
                Some((_, '\n')) => {
                    self.position = LineColumn { line: self.position.line + 1, column: 0 };
                }
                Some(_) => self.position.column += 1,
                None => break,
            }
        }
        self.characters.offset()
    }
}
