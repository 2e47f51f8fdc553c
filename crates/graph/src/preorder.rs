//! Depth-first orders of a tree, in which every subtree is a range.

use std::iter::successors;
use std::ops::Range;

use super::Tree;

/// A tree's vertices in depth-first order. Each vertex's first child is its *heavy* child, and
/// the others are *light*.
///
/// ```
/// let order = graph::Tree::from_parents(&[0, 0, 2]).preorder();
/// assert_eq!(order.vertices(), [0, 2, 3, 1]);
/// ```
#[derive(Clone, Debug)]
pub struct Preorder {
    vertices: Vec<usize>,
    ranges: Vec<Range<u32>>,
}

impl Tree {
    /// The order in which the heavy child has the most vertices below it, in O(n) time. The way
    /// from the root to any vertex passes at most log₂ n light children.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0, 0, 1]).preorder().vertices(), [0, 1, 3, 2]);
    /// ```
    pub fn preorder(&self) -> Preorder {
        let sizes = self.sizes();
        Preorder::new(self, &sizes, &sizes)
    }

    /// The order in which the heavy child is the tallest, in O(n) time.
    ///
    /// ```
    /// let tree = graph::Tree::from_parents(&[0, 1, 2, 0, 4, 4, 4]);
    /// assert_eq!(tree.preorder_by_height().heavy_path(0), [0, 1, 2, 3]);
    /// ```
    pub fn preorder_by_height(&self) -> Preorder {
        let mut heights = vec![1; self.vertex_count()];
        for (child, parent) in self.bottom_up() {
            heights[parent] = heights[parent].max(heights[child] + 1);
        }
        Preorder::new(self, &self.sizes(), &heights)
    }
}

impl Preorder {
    fn new(tree: &Tree, sizes: &[usize], weights: &[usize]) -> Self {
        const NONE: u32 = u32::MAX;
        let n = tree.vertex_count();
        let mut heavy = vec![NONE; n];
        for (child, parent) in tree.bottom_up() {
            if heavy[parent] == NONE || weights[child] > weights[heavy[parent] as usize] {
                heavy[parent] = child as u32;
            }
        }
        let mut vertices = vec![tree.root(); n];
        let mut ranges = vec![0..n as u32; n];
        // Light children fill a range from its end, which leaves just room for the heavy one.
        let mut free_ends = vec![n as u32; n];
        for (child, parent) in tree.bottom_up().rev() {
            let size = sizes[child] as u32;
            let start = if heavy[parent] == child as u32 {
                ranges[parent].start + 1
            } else {
                free_ends[parent] -= size;
                free_ends[parent]
            };
            vertices[start as usize] = child;
            ranges[child] = start..start + size;
            free_ends[child] = start + size;
        }
        Self { vertices, ranges }
    }

    /// All the vertices, from the root on.
    ///
    /// ```
    /// assert_eq!(graph::Tree::with_root(2, &[(0, 1)], 1).preorder().vertices(), [1, 0]);
    /// ```
    #[inline]
    pub fn vertices(&self) -> &[usize] {
        &self.vertices
    }

    /// The places of the subtree of `v` in [`vertices`](Self::vertices). The first is that of `v`.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0, 0, 2]).preorder().range(2), 1..3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn range(&self, v: usize) -> Range<usize> {
        let n = self.ranges.len();
        assert!(v < n, "graph: the vertex {v} is outside 0..{n}");
        self.ranges[v].start as usize..self.ranges[v].end as usize
    }

    /// `v`, and then all the vertices below it.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0, 0, 2]).preorder().subtree(2), [2, 3]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn subtree(&self, v: usize) -> &[usize] {
        &self.vertices[self.range(v)]
    }

    /// The children of `v`, the heavy one first.
    ///
    /// ```
    /// assert!(graph::Tree::from_parents(&[0, 0, 2]).preorder().children(0).eq([2, 1]));
    /// ```
    #[inline]
    #[track_caller]
    pub fn children(&self, v: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let Range { start, end } = self.range(v);
        let at = move |place: usize| self.vertices[..end].get(place).copied();
        successors(at(start + 1), move |&child| at(self.ranges[child].end as usize))
    }

    /// `v`, its heavy child, and so on down to a leaf, in time linear in their number.
    ///
    /// ```
    /// assert_eq!(graph::Tree::from_parents(&[0, 0, 2]).preorder().heavy_path(0), [0, 2, 3]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn heavy_path(&self, v: usize) -> &[usize] {
        let subtree = self.subtree(v);
        let inner = subtree.iter().take_while(|&&u| self.ranges[u].len() > 1).count();
        &subtree[..=inner]
    }
}
