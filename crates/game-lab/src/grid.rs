//! Tables of two dimensions.

use std::fmt;
use std::ops::Range;

use super::value::is_loss;
use super::{parity, picture, table, Guess, Parity, Table, Value};

/// The `value` of each position `[row, column]`. It prints as a picture.
///
/// ```
/// let grid = game_lab::grid(0..2, 0..4, |[a, b]| a != b);
/// assert!(grid.to_string().ends_with("0 | L . . .\n1 | . L . ."));
/// ```
pub fn grid<V: Value>(
    rows: Range<usize>,
    columns: Range<usize>,
    mut value: impl FnMut([usize; 2]) -> V,
) -> Grid<V> {
    let values = rows.clone().map(|i| columns.clone().map(|j| value([i, j])).collect()).collect();
    Grid { rows, columns, values }
}

/// What [`grid`] returns.
#[derive(Clone, Debug)]
pub struct Grid<V> {
    rows: Range<usize>,
    columns: Range<usize>,
    values: Vec<Vec<V>>,
}

impl<V: Value> Grid<V> {
    /// The lost positions, row by row.
    ///
    /// ```
    /// assert_eq!(game_lab::grid(1..3, 0..9, |[a, b]| a ^ b).losses(), [[1, 1], [2, 2]]);
    /// ```
    pub fn losses(&self) -> Vec<[usize; 2]> {
        self.positions().into_iter().filter(|&position| is_loss(self.at(position))).collect()
    }

    /// The [`parity`](fn@parity) rule for two heaps.
    ///
    /// ```
    /// let guess = game_lab::grid(0..8, 0..8, |[a, b]| a * b % 2).parity().unwrap();
    /// assert_eq!(guess.unproved(), game_lab::Parity::SomeEven);
    /// ```
    pub fn parity(&self) -> Option<Guess<Parity>> {
        parity(self.positions(), |position| self.at(position).outcome())
    }

    /// One row, in which to seek a period.
    ///
    /// # Panics
    ///
    /// If the grid has no such row.
    ///
    /// ```
    /// let grid = game_lab::grid(1..9, 0..40, |[a, b]| b % a);
    /// assert_eq!(grid.row(5).period().unwrap().unproved().period, 5);
    /// ```
    #[track_caller]
    pub fn row(&self, row: usize) -> Table<V>
    where
        V: Clone,
    {
        assert!(self.rows.contains(&row), "game-lab: row {row} is outside {:?}", self.rows);
        table(self.columns.clone(), |column| self.at([row, column]).clone())
    }

    fn positions(&self) -> Vec<[usize; 2]> {
        self.rows.clone().flat_map(|i| self.columns.clone().map(move |j| [i, j])).collect()
    }

    fn at(&self, [row, column]: [usize; 2]) -> &V {
        &self.values[row - self.rows.start][column - self.columns.start]
    }
}

impl<V: Value> fmt::Display for Grid<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.rows.clone().zip(self.values.iter().map(Vec::as_slice)).collect();
        picture::draw(f, self.columns.clone(), &rows)
    }
}
