//! Union-find with potentials. Reach for it when facts of the form "`a` is 3 more than `b`" arrive
//! one by one, and you have to spot a contradiction or tell a difference.
//!
//! ```
//! let mut heights = weighted_dsu::WeightedDsu::new(3);
//! assert!(heights.relate(0, 1, 5) && heights.relate(1, 2, -2));
//! assert_eq!(heights.difference(0, 2), Some(3));
//! assert!(!heights.relate(2, 0, 3));
//! ```

use std::ops::{Add, Sub};

/// An unknown value for each of `0..n`. An operation takes O(log n) time, and panics on an element
/// outside `0..n`.
///
/// ```
/// assert_eq!(weighted_dsu::WeightedDsu::<i64>::new(2).difference(0, 1), None);
/// ```
#[derive(Clone, Debug)]
pub struct WeightedDsu<T> {
    /// The parent, and the value less the parent's. A leader has itself and zero.
    links: Vec<(usize, T)>,
    sizes: Vec<usize>,
    add: fn(T, T) -> T,
    subtract: fn(T, T) -> T,
}

impl<T: Copy + Default + PartialEq> WeightedDsu<T> {
    /// `n` unknown numbers, of a signed or modular type. It must hold the total size of the
    /// differences that are given, as its `+` and `-` check for overflow only in a debug build.
    ///
    /// ```
    /// assert_eq!(weighted_dsu::WeightedDsu::<i64>::new(1).difference(0, 0), Some(0));
    /// ```
    pub fn new(n: usize) -> Self
    where
        T: Add<Output = T> + Sub<Output = T>,
    {
        Self::with_operations(n, T::add, T::sub)
    }

    /// Like [`new`](Self::new), in any commutative group whose zero is the default, such as XOR.
    ///
    /// ```
    /// let mut sides = weighted_dsu::WeightedDsu::with_operations(3, |a, b| a ^ b, |a, b| a ^ b);
    /// assert!(sides.relate(0, 1, true) && sides.relate(1, 2, true) && !sides.relate(0, 2, true));
    /// ```
    pub fn with_operations(n: usize, add: fn(T, T) -> T, subtract: fn(T, T) -> T) -> Self {
        Self {
            links: (0..n).map(|v| (v, T::default())).collect(),
            sizes: vec![1; n],
            add,
            subtract,
        }
    }

    /// Records that the value of `a` less that of `b` is `difference`, and returns `true`. If that
    /// contradicts what is known, it changes nothing, and returns `false`.
    ///
    /// ```
    /// let mut values = weighted_dsu::WeightedDsu::new(2);
    /// assert_eq!([4, 4, 5].map(|it| values.relate(0, 1, it)), [true, true, false]);
    /// ```
    #[track_caller]
    pub fn relate(&mut self, a: usize, b: usize, difference: T) -> bool {
        let ((a, above_a), (b, above_b)) = (self.locate(a), self.locate(b));
        let known = (self.subtract)(above_a, above_b);
        if a == b {
            return known == difference;
        }
        let (small, large, offset) = if self.sizes[a] < self.sizes[b] {
            (a, b, (self.subtract)(difference, known))
        } else {
            (b, a, (self.subtract)(known, difference))
        };
        self.links[small] = (large, offset);
        self.sizes[large] += self.sizes[small];
        true
    }

    /// The value of `a` less that of `b`, if it follows from what is known.
    ///
    /// ```
    /// let mut values = weighted_dsu::WeightedDsu::new(2);
    /// values.relate(0, 1, 4);
    /// assert_eq!(values.difference(1, 0), Some(-4));
    /// ```
    #[track_caller]
    pub fn difference(&self, a: usize, b: usize) -> Option<T> {
        let ((a, above_a), (b, above_b)) = (self.locate(a), self.locate(b));
        (a == b).then(|| (self.subtract)(above_a, above_b))
    }

    /// Whether `a` and `b` are related, so that their difference is known.
    ///
    /// ```
    /// assert!(!weighted_dsu::WeightedDsu::<i64>::new(2).same(0, 1));
    /// ```
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The element that stands for all those related to `v`, until they are next related to others.
    ///
    /// ```
    /// assert_eq!(weighted_dsu::WeightedDsu::<i64>::new(3).leader(2), 2);
    /// ```
    #[track_caller]
    pub fn leader(&self, v: usize) -> usize {
        self.locate(v).0
    }

    /// The value of `v` less that of its leader. Taken as values, these satisfy all that is known.
    ///
    /// ```
    /// let mut values = weighted_dsu::WeightedDsu::new(2);
    /// values.relate(0, 1, 4);
    /// assert_eq!(values.potential(0) - values.potential(1), 4);
    /// ```
    #[track_caller]
    pub fn potential(&self, v: usize) -> T {
        self.locate(v).1
    }

    /// The number of elements related to `v`, itself included.
    ///
    /// ```
    /// assert_eq!(weighted_dsu::WeightedDsu::<i64>::new(3).size(0), 1);
    /// ```
    #[track_caller]
    pub fn size(&self, v: usize) -> usize {
        self.sizes[self.leader(v)]
    }

    /// The leader and the potential.
    #[track_caller]
    fn locate(&self, mut v: usize) -> (usize, T) {
        let (n, mut potential) = (self.links.len(), T::default());
        assert!(v < n, "weighted-dsu: the element {v} is outside 0..{n}");
        while self.links[v].0 != v {
            (v, potential) = (self.links[v].0, (self.add)(potential, self.links[v].1));
        }
        (v, potential)
    }
}
