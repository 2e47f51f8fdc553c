//! The tree of shortest paths that a search leaves.

use std::iter::successors;

/// A `usize` below a count, or an array of them within a shape.
///
/// ```
/// use shortest_path::Vertex;
///
/// assert_eq!(Vertex::from_index([1, 2].index_in([3, 10]), [3, 10]), [1, 2]);
/// ```
pub trait Vertex: Copy {
    /// How many vertices `shape` has.
    fn count(shape: Self) -> usize;

    /// Its place among them. Panics if it is outside `shape`.
    fn index_in(self, shape: Self) -> usize;

    /// The vertex at that place.
    fn from_index(index: usize, shape: Self) -> Self;
}

impl Vertex for usize {
    fn count(n: Self) -> usize {
        n
    }

    #[inline]
    fn index_in(self, n: Self) -> usize {
        assert!(self < n, "shortest-path: the vertex {self} is outside 0..{n}");
        self
    }

    fn from_index(index: usize, _: Self) -> Self {
        index
    }
}

impl<const N: usize> Vertex for [usize; N] {
    fn count(shape: Self) -> usize {
        shape.into_iter().fold(1, usize::saturating_mul)
    }

    fn index_in(self, shape: Self) -> usize {
        (0..N).fold(0, |index, axis| index * shape[axis] + self[axis].index_in(shape[axis]))
    }

    fn from_index(mut index: usize, mut shape: Self) -> Self {
        for entry in shape.iter_mut().rev() {
            (*entry, index) = (index % *entry, index / *entry);
        }
        shape
    }
}

/// The shortest paths from the starts. Its methods panic on a vertex outside the shape.
///
/// ```
/// let paths: shortest_path::Paths<usize, usize> = shortest_path::bfs(9, [1], |v| [2 * v % 9]);
/// assert_eq!(paths.distance(8), Some(3));
/// ```
#[derive(Clone, Debug)]
pub struct Paths<V, W> {
    shape: V,
    pub(super) distances: Vec<W>,
    /// By index, 1 + the index before it, or its own for a start. 0 if it is not reached.
    previous: Vec<u32>,
}

impl<V: Vertex, W: Copy + Default + PartialOrd> Paths<V, W> {
    /// The least distance from a start to `goal`, if it can be reached.
    ///
    /// ```
    /// assert_eq!(shortest_path::bfs(2, [0], |v| [v]).distance(1), None);
    /// ```
    pub fn distance(&self, goal: V) -> Option<W> {
        let index = goal.index_in(self.shape);
        (self.previous[index] != 0).then_some(self.distances[index])
    }

    /// The vertices of a shortest path from a start to `goal`, both included.
    ///
    /// ```
    /// assert_eq!(shortest_path::bfs(3, [2], |v| [v / 2]).path(0), Some(vec![2, 1, 0]));
    /// ```
    pub fn path(&self, goal: V) -> Option<Vec<V>> {
        self.distance(goal)?;
        let previous = |&at: &usize| Some(self.previous[at] as usize - 1).filter(|&it| it != at);
        let indices = successors(Some(goal.index_in(self.shape)), previous);
        let mut path = Vec::from_iter(indices.map(|index| V::from_index(index, self.shape)));
        path.reverse();
        Some(path)
    }

    /// Also gives the indices of the distinct starts.
    pub(super) fn new(shape: V, starts: impl IntoIterator<Item = V>) -> (Self, Vec<usize>) {
        let count = V::count(shape);
        assert!(count < u32::MAX as usize, "shortest-path: {count} vertices are too many");
        let mut paths =
            Self { shape, distances: vec![W::default(); count], previous: vec![0; count] };
        let starts = starts.into_iter().map(|start| start.index_in(shape));
        let starts = starts.filter(|&start| paths.relax(start, start, W::default())).collect();
        (paths, starts)
    }

    /// Takes the way through `from` if it is shorter, and tells whether it is.
    pub(super) fn relax(&mut self, from: usize, to: usize, distance: W) -> bool {
        let is_shorter = self.previous[to] == 0 || distance < self.distances[to];
        if is_shorter {
            (self.distances[to], self.previous[to]) = (distance, from as u32 + 1);
        }
        is_shorter
    }
}
