//! The recurrences of edit distance and of the LCS, bit-parallel: a machine word of rows at once.
//!
//! Cell `(i, j)` of the table is the distance between `a[..i]` and `b[..j]`. Neighbours differ by at
//! most 1, so a column is known from two masks: the rows where it rises, and those where it falls.

/// A bit for each row of a strip. The processor can overlap the work on the two halves of a `u128`,
/// which makes it faster than a `u64`.
pub(super) type Word = u128;

/// A column of the table, within a strip of `Word::BITS` rows.
pub(super) trait Strip {
    /// How a row changes from one column to the next: all that the strip below needs to know.
    type Carry: Copy;
    /// Column 0, which rises in every row.
    const FIRST_COLUMN: Self;
    /// Row 0, which rises in every column.
    const FIRST_ROW: Self::Carry;

    /// Moves to the next column. `equal` has the rows whose item equals that column's. Takes the
    /// carry of the row above the strip, and returns that of the strip's last row.
    fn advance(&mut self, equal: Word, carry: Self::Carry) -> Self::Carry;

    /// The rows that are more than the one above, and those that are less.
    fn rises_and_falls(&self) -> (Word, Word);
}

/// Insertions, deletions and replacements, by Myers' algorithm.
pub(super) struct Levenshtein {
    rises: Word,
    falls: Word,
}

impl Strip for Levenshtein {
    /// Whether the row grows, and whether it shrinks.
    type Carry = (bool, bool);
    const FIRST_COLUMN: Self = Self { rises: Word::MAX, falls: 0 };
    const FIRST_ROW: Self::Carry = (true, false);

    #[inline]
    fn advance(&mut self, equal: Word, (grew, shrank): Self::Carry) -> Self::Carry {
        let Self { rises, falls } = *self;
        // A cell is "level" if it equals its upper left neighbour. That holds where the items
        // match, where the previous column falls, and just below a level cell in whose row the
        // previous column rises. The addition's carries apply that last rule down each run of
        // rises.
        let seeds = equal | Word::from(shrank);
        let level = ((seeds & rises).wrapping_add(rises) ^ rises) | seeds | falls;
        let (grows, shrinks) = (falls | !(level | rises), level & rises);
        let above_grows = (grows << 1) | Word::from(grew);
        let above_shrinks = (shrinks << 1) | Word::from(shrank);
        self.rises = above_shrinks | !(level | above_grows);
        self.falls = level & above_grows;
        (grows >> (Word::BITS - 1) != 0, shrinks >> (Word::BITS - 1) != 0)
    }

    fn rises_and_falls(&self) -> (Word, Word) {
        (self.rises, self.falls)
    }
}

/// Insertions and deletions only, which leave a common subsequence. A column falls in the rows
/// where the LCS gets longer, and rises in all the others.
pub(super) struct Indel {
    rises: Word,
}

impl Strip for Indel {
    /// Whether the row shrinks. If not, it grows.
    type Carry = bool;
    const FIRST_COLUMN: Self = Self { rises: Word::MAX };
    const FIRST_ROW: bool = false;

    #[inline]
    fn advance(&mut self, equal: Word, shrank: bool) -> bool {
        // The first match in each run of rises takes over the fall that ends the run.
        let (sum, first_carry) = self.rises.overflowing_add(self.rises & equal);
        let (sum, second_carry) = sum.overflowing_add(Word::from(shrank));
        self.rises = sum | (self.rises & !equal);
        first_carry | second_carry
    }

    fn rises_and_falls(&self) -> (Word, Word) {
        (self.rises, !self.rises)
    }
}
