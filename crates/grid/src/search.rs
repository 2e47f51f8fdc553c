//! Breadth-first search.

use super::{check_cell, Cell, Grid};
use std::collections::VecDeque;

const UNREACHED: u32 = u32::MAX;

/// The shortest paths that [`Grid::search`] found.
///
/// ```
/// let paths: grid::Paths = grid::Grid::new([2, 2]).search([[0, 0]], |_, _| true);
/// assert_eq!(paths.distance([1, 1]), Some(2));
/// ```
#[derive(Clone, Debug)]
pub struct Paths {
    shape: [usize; 2],
    distances: Vec<u32>,
    /// The index of the cell before each one on its path.
    previous: Vec<u32>,
}

impl Paths {
    #[track_caller]
    pub(super) fn new(
        grid: Grid<'_>,
        starts: impl IntoIterator<Item = Cell>,
        mut is_open: impl FnMut(Cell, Cell) -> bool,
    ) -> Self {
        let shape @ [height, width] = grid.shape;
        let cells = height.saturating_mul(width);
        assert!(cells < UNREACHED as usize, "grid: {height} rows of {width} are too many cells");
        let mut paths = Self { shape, distances: vec![UNREACHED; cells], previous: vec![0; cells] };
        let mut queue = VecDeque::new();
        for start in starts {
            let index = paths.index(start);
            if std::mem::replace(&mut paths.distances[index], 0) == UNREACHED {
                queue.push_back(start);
            }
        }
        while let Some(from) = queue.pop_front() {
            let source = paths.index(from);
            for to in grid.neighbours(from) {
                let target = paths.index(to);
                if paths.distances[target] == UNREACHED && is_open(from, to) {
                    paths.distances[target] = paths.distances[source] + 1;
                    paths.previous[target] = source as u32;
                    queue.push_back(to);
                }
            }
        }
        paths
    }

    /// The fewest steps from a start to `goal`, if it can be reached.
    ///
    /// ```
    /// let paths = grid::Grid::new([1, 2]).search([[0, 0]], |_, _| false);
    /// assert_eq!((paths.distance([0, 0]), paths.distance([0, 1])), (Some(0), None));
    /// ```
    #[inline]
    #[track_caller]
    pub fn distance(&self, goal: Cell) -> Option<usize> {
        let distance = self.distances[self.index(goal)];
        (distance != UNREACHED).then_some(distance as usize)
    }

    /// The cells of a shortest path from a start to `goal`, both included, in O(its length) time.
    ///
    /// ```
    /// let paths = grid::Grid::new([1, 3]).search([[0, 2]], |_, _| true);
    /// assert_eq!(paths.path([0, 0]).unwrap(), [[0, 2], [0, 1], [0, 0]]);
    /// ```
    #[track_caller]
    pub fn path(&self, goal: Cell) -> Option<Vec<Cell>> {
        let [_, width] = self.shape;
        let mut path = vec![goal; self.distance(goal)? + 1];
        for place in (1..path.len()).rev() {
            let previous = self.previous[self.index(path[place])] as usize;
            path[place - 1] = [previous / width, previous % width];
        }
        Some(path)
    }

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> usize {
        check_cell(self.shape, cell);
        cell[0] * self.shape[1] + cell[1]
    }
}
