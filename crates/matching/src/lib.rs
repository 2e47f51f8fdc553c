//! Pairs off as many as possible of two sides, and proves that no more can be.
//!
//! ```
//! let matching = matching::Matching::new(3, 2, &[(0, 0), (1, 0), (2, 0), (2, 1)]);
//! assert_eq!((matching.len(), matching.right_of(2)), (2, Some(1)));
//! assert_eq!(matching.vertex_cover(), (vec![], vec![0, 1]));
//! ```

use std::collections::VecDeque;
use std::mem::replace;

const NONE: u32 = u32::MAX;

/// A maximum matching. Each side has its own vertices, from 0. A method panics on a vertex that is
/// outside its side.
///
/// ```
/// assert!(matching::Matching::new(1, 2, &[(0, 1)]).pairs().eq([(0, 1)]));
/// ```
#[derive(Clone, Debug)]
pub struct Matching {
    /// For the left side and the right, each vertex's partner.
    partners: [Vec<u32>; 2],
    /// For each right vertex, at most the length of an alternating path from it to a free right one,
    /// or `NONE` if there is no such path. At the end it is exact.
    labels: Vec<u32>,
}

impl Matching {
    /// Matches along `edges` of the form `(left, right)`, which may repeat. Push-relabel takes O(nm)
    /// time at worst, and in practice less than Hopcroft and Karp's O(m √n). Panics on a vertex
    /// outside its side, and on 2^31 or more vertices or edges.
    ///
    /// ```
    /// assert_eq!(matching::Matching::new(2, 2, &[(0, 0), (0, 1), (1, 0)]).len(), 2);
    /// ```
    #[track_caller]
    pub fn new(left: usize, right: usize, edges: &[(usize, usize)]) -> Self {
        assert!(left.max(right).max(edges.len()) < 1 << 31, "matching: the graph is too large");
        for &(u, v) in edges {
            assert!(u < left && v < right, "matching: the edge ({u}, {v}) is outside its sides");
        }
        let forward = Lists::new(left, edges.iter().copied());
        let backward = Lists::new(right, edges.iter().map(|&(u, v)| (v, u)));
        let mut matching =
            Self { partners: [vec![NONE; left], vec![NONE; right]], labels: vec![0; right] };
        let (mut free, mut work) = (VecDeque::from_iter(0..left as u32), 0);
        while let Some(u) = free.pop_front() {
            // Labels that are too low send vertices to and fro, so they are made exact now and then.
            work += forward.of(u).len();
            if work > edges.len() + right {
                matching.relabel(&backward);
                work = 0;
            }
            let Self { partners: [rights, lefts], labels } = &mut matching;
            let (mut best, mut second) = (u64::MAX, u64::MAX);
            for &v in forward.of(u) {
                let option = u64::from(labels[v as usize]) << 32 | u64::from(v);
                (best, second) = (best.min(option), second.min(best.max(option)));
            }
            if best >> 32 < right as u64 {
                let v = best as u32 as usize;
                labels[v] = ((second >> 32) as u32).saturating_add(1);
                rights[u as usize] = v as u32;
                let ousted = replace(&mut lefts[v], u);
                if let Some(partner) = rights.get_mut(ousted as usize) {
                    *partner = NONE;
                    free.push_back(ousted);
                }
            }
        }
        matching.relabel(&backward);
        matching
    }

    /// The number of pairs, in O(n).
    ///
    /// ```
    /// assert_eq!(matching::Matching::new(2, 1, &[(0, 0), (1, 0)]).len(), 1);
    /// ```
    pub fn len(&self) -> usize {
        self.pairs().count()
    }

    /// Whether there is no pair.
    ///
    /// ```
    /// assert!(matching::Matching::new(2, 2, &[]).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The pairs `(left, right)`, in increasing order.
    ///
    /// ```
    /// assert!(matching::Matching::new(2, 2, &[(1, 0), (0, 1)]).pairs().eq([(0, 1), (1, 0)]));
    /// ```
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
        (0..self.partners[0].len()).filter_map(|left| Some((left, self.right_of(left)?)))
    }

    /// The partner of a left vertex.
    ///
    /// ```
    /// assert_eq!(matching::Matching::new(1, 3, &[(0, 2)]).right_of(0), Some(2));
    /// ```
    #[track_caller]
    pub fn right_of(&self, left: usize) -> Option<usize> {
        self.partner(0, left)
    }

    /// The partner of a right vertex.
    ///
    /// ```
    /// assert_eq!(matching::Matching::new(1, 3, &[(0, 2)]).left_of(1), None);
    /// ```
    #[track_caller]
    pub fn left_of(&self, right: usize) -> Option<usize> {
        self.partner(1, right)
    }

    /// The fewest left and right vertices that touch every edge, in O(n): one of each pair. The rest
    /// are a maximum independent set. The right ones are those that every maximum matching covers.
    ///
    /// ```
    /// let star = matching::Matching::new(1, 2, &[(0, 0), (0, 1)]);
    /// assert_eq!(star.vertex_cover(), (vec![0], vec![]));
    /// ```
    pub fn vertex_cover(&self) -> (Vec<usize>, Vec<usize>) {
        let is_essential = |&right: &usize| self.labels[right] == NONE;
        let lefts = self.pairs().filter(|pair| !is_essential(&pair.1)).map(|pair| pair.0);
        (lefts.collect(), (0..self.labels.len()).filter(is_essential).collect())
    }

    /// Makes the labels exact, by a breadth-first search from the free right vertices.
    fn relabel(&mut self, backward: &Lists) {
        let Self { partners: [rights, lefts], labels } = self;
        let mut queue =
            VecDeque::from_iter((0..lefts.len() as u32).filter(|&v| lefts[v as usize] == NONE));
        labels
            .iter_mut()
            .zip(lefts)
            .for_each(|(label, u)| *label = if *u == NONE { 0 } else { NONE });
        while let Some(v) = queue.pop_front() {
            for next in backward.of(v).iter().map(|&u| rights[u as usize]) {
                if labels.get(next as usize) == Some(&NONE) {
                    labels[next as usize] = labels[v as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
    }

    #[track_caller]
    fn partner(&self, side: usize, v: usize) -> Option<usize> {
        let n = self.partners[side].len();
        assert!(v < n, "matching: the vertex {v} is outside 0..{n}");
        Some(self.partners[side][v]).filter(|&it| it != NONE).map(|it| it as usize)
    }
}

/// The neighbours of one side's vertices, end to end.
struct Lists {
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Lists {
    fn new(n: usize, arcs: impl ExactSizeIterator<Item = (usize, usize)> + Clone) -> Self {
        let (mut starts, mut targets) = (vec![0; n + 1], vec![0; arcs.len()]);
        arcs.clone().for_each(|(from, _)| starts[from] += 1);
        (0..n).for_each(|v| starts[v + 1] += starts[v]);
        for (from, to) in arcs {
            starts[from] -= 1;
            targets[starts[from] as usize] = to as u32;
        }
        Self { starts, targets }
    }

    fn of(&self, v: u32) -> &[u32] {
        &self.targets[self.starts[v as usize] as usize..self.starts[v as usize + 1] as usize]
    }
}
