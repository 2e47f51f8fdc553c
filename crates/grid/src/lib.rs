//! The neighbours of a cell, and shortest paths through a maze by breadth-first search.
//!
//! ```
//! let maze = [b"S#G", b"..."];
//! let [start, goal] = [b'S', b'G'].map(|mark| grid::find(&maze, mark).unwrap());
//! let paths = grid::Grid::new([2, 3]).search([start], |_, [row, col]| maze[row][col] != b'#');
//! assert_eq!(paths.distance(goal), Some(4));
//! assert_eq!(paths.path(goal).unwrap(), [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]);
//! ```
//!
//! Every method panics if it is given a cell outside the grid.

mod search;

pub use self::search::Paths;

/// `[row, column]`.
///
/// ```
/// let corner: grid::Cell = [0, 2];
/// assert_eq!(grid::find(&[b"..G"], b'G'), Some(corner));
/// ```
pub type Cell = [usize; 2];

/// What a step adds to the row and to the column.
///
/// ```
/// let down_or_right: [grid::Step; 2] = [[1, 0], [0, 1]];
/// assert_eq!(grid::Grid::with_steps([3, 3], &down_or_right).neighbours([1, 1]).count(), 2);
/// ```
pub type Step = [isize; 2];

/// The four steps across a side: up, left, right and down.
///
/// ```
/// assert_eq!(grid::SIDES[0], [-1, 0]);
/// ```
pub const SIDES: &[Step] = &[[-1, 0], [0, -1], [0, 1], [1, 0]];

/// The eight steps across a side or a corner.
///
/// ```
/// assert_eq!(grid::Grid::with_steps([8, 8], grid::KING).neighbours([0, 0]).count(), 3);
/// ```
pub const KING: &[Step] = &[[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/// The eight jumps of a knight in chess.
///
/// ```
/// assert_eq!(grid::Grid::with_steps([8, 8], grid::KNIGHT).neighbours([0, 0]).count(), 2);
/// ```
pub const KNIGHT: &[Step] =
    &[[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/// The shape of a grid, and the steps that lead from a cell to its neighbours. What the cells
/// hold stays with the caller.
///
/// ```
/// assert!(grid::Grid::new([2, 2]).neighbours([0, 0]).eq([[0, 1], [1, 0]]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    shape: [usize; 2],
    steps: &'a [Step],
}

impl<'a> Grid<'a> {
    /// A grid of the shape `[height, width]`, in which neighbours share a side.
    ///
    /// ```
    /// assert_eq!(grid::Grid::new([3, 3]).neighbours([1, 1]).count(), 4);
    /// ```
    pub fn new(shape: [usize; 2]) -> Self {
        Self::with_steps(shape, SIDES)
    }

    /// A grid with other steps, such as [`KING`] or [`KNIGHT`].
    ///
    /// ```
    /// assert!(grid::Grid::with_steps([1, 9], &[[0, 3]]).neighbours([0, 1]).eq([[0, 4]]));
    /// ```
    pub fn with_steps(shape: [usize; 2], steps: &'a [Step]) -> Self {
        Self { shape, steps }
    }

    /// Where `step` leads from `cell`, unless it leaves the grid.
    ///
    /// ```
    /// let grid = grid::Grid::new([2, 2]);
    /// assert_eq!((grid.step([0, 1], [1, -1]), grid.step([0, 1], [0, 1])), (Some([1, 0]), None));
    /// ```
    #[inline]
    #[track_caller]
    pub fn step(self, cell: Cell, step: Step) -> Option<Cell> {
        check_cell(self.shape, cell);
        let along = |axis: usize| {
            cell[axis].checked_add_signed(step[axis]).filter(|&place| place < self.shape[axis])
        };
        Some([along(0)?, along(1)?])
    }

    /// The cells that are one step from `cell`, in the order of the steps.
    ///
    /// ```
    /// assert!(grid::Grid::new([1, 3]).neighbours([0, 1]).eq([[0, 0], [0, 2]]));
    /// ```
    #[inline]
    #[track_caller]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + 'a {
        check_cell(self.shape, cell);
        self.steps.iter().filter_map(move |&step| self.step(cell, step))
    }

    /// Shortest paths from the nearest of `starts` to every cell, by the steps for which
    /// `is_open(from, to)` holds. It asks about each step at most once.
    ///
    /// Takes O(cells × steps) time and 8 bytes a cell, and panics on 2^32 - 1 cells or more.
    ///
    /// ```
    /// let paths = grid::Grid::new([1, 6]).search([[0, 0], [0, 5]], |_, _| true);
    /// assert_eq!(paths.distance([0, 3]), Some(2));
    /// ```
    #[track_caller]
    pub fn search(
        self,
        starts: impl IntoIterator<Item = Cell>,
        is_open: impl FnMut(Cell, Cell) -> bool,
    ) -> Paths {
        Paths::new(self, starts, is_open)
    }
}

/// The first cell that holds `mark`, row after row.
///
/// ```
/// assert_eq!(grid::find(&[b"..", b"S."], b'S'), Some([1, 0]));
/// ```
pub fn find<T: PartialEq>(rows: &[impl AsRef<[T]>], mark: T) -> Option<Cell> {
    rows.iter().enumerate().find_map(|(row, cells)| {
        cells.as_ref().iter().position(|cell| *cell == mark).map(|column| [row, column])
    })
}

#[inline]
#[track_caller]
fn check_cell([height, width]: [usize; 2], [row, column]: Cell) {
    assert!(
        row < height && column < width,
        "grid: the cell [{row}, {column}] is outside {height} rows of {width}"
    );
}
