//! Union-find: sets of `0..n` that merge and never split. Each set can carry a value.
//!
//! ```
//! let mut sums = dsu::Dsu::with_values([1, 10, 100]);
//! sums.merge_with(0, 2, |sum, other| *sum += other);
//! assert!(sums.same(0, 2));
//! assert_eq!((sums.size(2), *sums.value(2)), (2, 101));
//! ```
//!
//! An operation takes amortised O(α(n)) time, and panics on an element outside `0..n`.

use std::cell::Cell;

/// A partition of `0..n`, with a `T` for each set.
///
/// ```
/// let mut sets = dsu::Dsu::new(3);
/// sets.merge(0, 1);
/// assert!(sets.same(0, 1) && !sets.same(1, 2));
/// ```
#[derive(Clone, Debug)]
pub struct Dsu<T = ()> {
    /// The parent, or for a leader minus the size. Cells let queries shorten paths through `&self`.
    links: Vec<Cell<i32>>,
    /// `Some` exactly at the leaders.
    values: Vec<Option<T>>,
    set_count: usize,
}

impl Dsu {
    /// `n` sets of one element, with no values.
    ///
    /// # Panics
    ///
    /// If `n` is 2^31 or more.
    ///
    /// ```
    /// assert_eq!(dsu::Dsu::new(5).set_count(), 5);
    /// ```
    #[track_caller]
    pub fn new(n: usize) -> Self {
        check_count(n);
        Self::with_values(vec![(); n])
    }

    /// Joins the sets of `a` and `b`, and tells whether they were apart.
    ///
    /// ```
    /// let mut sets = dsu::Dsu::new(2);
    /// assert!(sets.merge(0, 1));
    /// assert!(!sets.merge(1, 0));
    /// ```
    #[inline]
    #[track_caller]
    pub fn merge(&mut self, a: usize, b: usize) -> bool {
        self.merge_with(a, b, |(), ()| ())
    }
}

impl<T> Dsu<T> {
    /// A set of one element for each value.
    ///
    /// # Panics
    ///
    /// On 2^31 or more values.
    ///
    /// ```
    /// assert_eq!(*dsu::Dsu::with_values("abc".chars()).value(1), 'b');
    /// ```
    #[track_caller]
    pub fn with_values(values: impl IntoIterator<Item = T>) -> Self {
        let values = Vec::from_iter(values.into_iter().map(Some));
        let n = values.len();
        check_count(n);
        Self { links: vec![Cell::new(-1); n], values, set_count: n }
    }

    /// Joins the sets of `a` and `b`, and tells whether they were apart. If so, `absorb` adds the
    /// value of `b`'s set to that of `a`'s, whichever is larger.
    ///
    /// ```
    /// let mut chains = dsu::Dsu::with_values([vec![0], vec![1], vec![2]]);
    /// chains.merge_with(1, 0, Vec::extend);
    /// chains.merge_with(2, 0, Vec::extend);
    /// assert_eq!(chains.value(0), &[2, 1, 0]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn merge_with(&mut self, a: usize, b: usize, absorb: impl FnOnce(&mut T, T)) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        if a == b {
            return false;
        }
        let mut value = self.values[a].take().expect(LOST);
        absorb(&mut value, self.values[b].take().expect(LOST));
        let (size_a, size_b) = (-self.links[a].get(), -self.links[b].get());
        let (large, small) = if size_a >= size_b { (a, b) } else { (b, a) };
        self.links[large].set(-(size_a + size_b));
        self.links[small].set(large as i32);
        self.values[large] = Some(value);
        self.set_count -= 1;
        true
    }

    /// The element that stands for the set of `v`, until that set is next merged.
    ///
    /// ```
    /// let mut sets = dsu::Dsu::new(2);
    /// sets.merge(0, 1);
    /// assert_eq!(sets.leader(0), sets.leader(1));
    /// ```
    #[inline]
    #[track_caller]
    pub fn leader(&self, mut v: usize) -> usize {
        let n = self.links.len();
        assert!(v < n, "dsu: the element {v} is outside 0..{n}");
        while let Ok(parent) = usize::try_from(self.links[v].get()) {
            let Ok(grandparent) = usize::try_from(self.links[parent].get()) else {
                return parent;
            };
            self.links[v].set(grandparent as i32);
            v = grandparent;
        }
        v
    }

    /// Whether `a` and `b` are in one set.
    ///
    /// ```
    /// assert!(!dsu::Dsu::new(2).same(0, 1));
    /// ```
    #[inline]
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The number of elements in the set of `v`.
    ///
    /// ```
    /// assert_eq!(dsu::Dsu::new(2).size(0), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn size(&self, v: usize) -> usize {
        -self.links[self.leader(v)].get() as usize
    }

    /// The value of the set of `v`.
    ///
    /// ```
    /// assert_eq!(*dsu::Dsu::with_values([7]).value(0), 7);
    /// ```
    #[inline]
    #[track_caller]
    pub fn value(&self, v: usize) -> &T {
        self.values[self.leader(v)].as_ref().expect(LOST)
    }

    /// The value of the set of `v`, to change.
    ///
    /// ```
    /// let mut sets = dsu::Dsu::with_values([7]);
    /// *sets.value_mut(0) += 1;
    /// assert_eq!(*sets.value(0), 8);
    /// ```
    #[inline]
    #[track_caller]
    pub fn value_mut(&mut self, v: usize) -> &mut T {
        let leader = self.leader(v);
        self.values[leader].as_mut().expect(LOST)
    }

    /// The number of sets, in O(1).
    ///
    /// ```
    /// assert_eq!(dsu::Dsu::new(0).set_count(), 0);
    /// ```
    #[inline]
    pub fn set_count(&self) -> usize {
        self.set_count
    }

    /// The elements of each set, in increasing order. The sets come in order of their least.
    ///
    /// ```
    /// let mut sets = dsu::Dsu::new(3);
    /// sets.merge(2, 0);
    /// assert_eq!(sets.groups(), [vec![0, 2], vec![1]]);
    /// ```
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = Vec::with_capacity(self.set_count);
        let mut places = vec![None; self.links.len()];
        for v in 0..self.links.len() {
            let place = *places[self.leader(v)].get_or_insert_with(|| {
                groups.push(Vec::with_capacity(self.size(v)));
                groups.len() - 1
            });
            groups[place].push(v);
        }
        groups
    }
}

const LOST: &str = "dsu: the set's value was lost in a merge that panicked";

#[track_caller]
fn check_count(n: usize) {
    assert!(i32::try_from(n).is_ok(), "dsu: {n} elements are too many");
}
