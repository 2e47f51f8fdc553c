//! Lays a tree out in an array, so that any path is O(log n) ranges and any subtree is one. Keep
//! the values in a Fenwick or segment tree, by place.
//!
//! ```
//! let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 1]));
//! let weights = [1, 10, 100, 1000];
//! let by_place = Vec::from_iter(layout.vertices().iter().map(|&v| weights[v]));
//! let on_path = layout.path(1, 2).flat_map(|places| &by_place[places]);
//! assert_eq!(on_path.sum::<u32>(), 111);
//! ```
//!
//! The value of an edge goes to the place of its lower end, and is found by `edge_path`.

use std::iter::from_fn;
use std::ops::Range;

use graph::{Preorder, Tree};

/// The places of a tree's vertices. A method panics on a vertex outside `0..n`.
///
/// ```
/// let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 1]));
/// assert_eq!(layout.path(0, 2).next(), Some(0..3));
/// ```
#[derive(Clone, Debug)]
pub struct HeavyLight {
    order: Preorder,
    /// For each place, that of the top of its heavy path, and that of the top's parent.
    chains: Vec<(u32, u32)>,
}

impl HeavyLight {
    /// Takes O(n) time.
    ///
    /// ```
    /// assert_eq!(heavy_light::HeavyLight::new(&graph::Tree::new(1, &[])).place(0), 0);
    /// ```
    pub fn new(tree: &Tree) -> Self {
        let (order, mut chains) = (tree.preorder(), vec![(0, 0); tree.vertex_count()]);
        for (child, parent) in tree.bottom_up().rev() {
            let (own, upper) = (order.range(child).start, order.range(parent).start);
            chains[own] = if own == upper + 1 { chains[upper] } else { (own as u32, upper as u32) };
        }
        Self { order, chains }
    }

    /// The vertex at each place.
    ///
    /// ```
    /// let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 2]));
    /// assert_eq!(layout.vertices(), [0, 2, 3, 1]);
    /// ```
    pub fn vertices(&self) -> &[usize] {
        self.order.vertices()
    }

    /// The place of `v`.
    ///
    /// ```
    /// assert_eq!(heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 2])).place(1), 3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn place(&self, v: usize) -> usize {
        self.range(v).start
    }

    /// The places of the subtree of `v`.
    ///
    /// ```
    /// let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 2]));
    /// assert_eq!(layout.range(2), 1..3);
    /// ```
    #[inline]
    #[track_caller]
    pub fn range(&self, v: usize) -> Range<usize> {
        self.order.range(v)
    }

    /// The places of the vertices from `u` to `v`, as O(log n) ranges in no particular order.
    ///
    /// ```
    /// let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 2]));
    /// assert_eq!(layout.path(1, 3).flatten().count(), 4);
    /// ```
    #[track_caller]
    pub fn path(&self, u: usize, v: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        self.climb(u, v, 0).map(|leg| leg.0)
    }

    /// Like [`path`](Self::path), without its highest vertex. So it has the lower end of each edge.
    ///
    /// ```
    /// let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 2]));
    /// assert_eq!(layout.edge_path(1, 3).flatten().count(), 3);
    /// ```
    #[track_caller]
    pub fn edge_path(&self, u: usize, v: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        self.climb(u, v, 1).map(|leg| leg.0)
    }

    /// Like [`path`](Self::path), in order, for an operation that does not commute. Each range comes
    /// with whether it is walked backwards, that is, upwards.
    ///
    /// ```
    /// let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 2]));
    /// assert_eq!(layout.directed_path(3, 1), [(0..3, true), (3..4, false)]);
    /// ```
    #[track_caller]
    pub fn directed_path(&self, from: usize, to: usize) -> Vec<(Range<usize>, bool)> {
        in_order(self.climb(from, to, 0))
    }

    /// Like [`edge_path`](Self::edge_path), in the form of [`directed_path`](Self::directed_path).
    ///
    /// ```
    /// let layout = heavy_light::HeavyLight::new(&graph::Tree::from_parents(&[0, 0, 2]));
    /// assert_eq!(layout.directed_edge_path(3, 1), [(1..3, true), (3..4, false)]);
    /// ```
    #[track_caller]
    pub fn directed_edge_path(&self, from: usize, to: usize) -> Vec<(Range<usize>, bool)> {
        in_order(self.climb(from, to, 1))
    }

    /// Climbs from both ends until they meet, and leaves out `skipped` vertices there. Each range
    /// that is not empty comes with whether it is on the side of `u`.
    #[track_caller]
    fn climb(
        &self,
        u: usize,
        v: usize,
        skipped: usize,
    ) -> impl Iterator<Item = (Range<usize>, bool)> + '_ {
        let mut ends = Some([self.place(v), self.place(u)]);
        from_fn(move || {
            let mut places = ends.take()?;
            let side = usize::from(places[1] > places[0]);
            let (late, early) = (places[side], places[1 - side]);
            let (mut top, above) = (self.chains[late].0 as usize, self.chains[late].1 as usize);
            if top > early {
                places[side] = above;
                ends = Some(places);
            } else {
                top = early + skipped;
            }
            (top <= late).then_some((top..late + 1, side == 1))
        })
    }
}

fn in_order(legs: impl Iterator<Item = (Range<usize>, bool)>) -> Vec<(Range<usize>, bool)> {
    let (mut up, down): (Vec<_>, Vec<_>) = legs.partition(|leg| leg.1);
    up.extend(down.into_iter().rev());
    up
}
