//! Solving the positions of a shape in order, with no recursion.

use std::fmt::Debug;

use super::positions::{Positions, Rule, Values};

/// The positions of `shape`, `n` or an array such as `[h, w]`, solved in the order of nested loops
/// up to the one that is asked for. It is faster than solving on demand if most positions are
/// reached, and takes no stack.
///
/// The rules must accept every position of the shape. A solver panics if a move that it looks at
/// does not lead to an earlier position.
///
/// ```
/// let mut game = game_dp::impartial(game_dp::bottom_up(101), |n| n.saturating_sub(3)..n);
/// assert_eq!(game.winning_move(99), Some(96));
/// ```
pub fn bottom_up<S>(shape: S) -> BottomUp<S> {
    BottomUp { shape, descending: 0 }
}

/// The positions that [`bottom_up`] returns.
#[derive(Clone, Copy, Debug)]
pub struct BottomUp<S> {
    shape: S,
    /// A bit for each axis.
    descending: u64,
}

impl<const D: usize> BottomUp<[usize; D]> {
    /// Runs the loop over index number `axis` downwards, for an index that moves increase.
    ///
    /// ```
    /// // Take a number from either end of the row.
    /// let row = [10, 80, 90, 30];
    /// let mut game = game_dp::scored(game_dp::bottom_up([5, 5]).descending(0), |[l, r]| {
    ///     game_dp::moves_if(l < r, || [([l + 1, r], row[l]), ([l, r - 1], row[r - 1])])
    /// });
    /// assert_eq!(game.lead([0, 4]), 10);
    /// ```
    #[track_caller]
    pub fn descending(self, axis: usize) -> Self {
        assert!(axis < D.min(64), "game-dp: the shape {:?} has no axis {axis}", self.shape);
        Self { descending: self.descending | 1 << axis, ..self }
    }

    /// How many steps the loop over `axis` takes to reach `index`, and the other way round.
    #[inline(always)]
    fn steps(&self, axis: usize, index: usize) -> usize {
        if axis < 64 && self.descending >> axis & 1 == 1 {
            self.shape[axis] - 1 - index
        } else {
            index
        }
    }
}

/// A numbering of positions.
pub trait Order<P>: Copy {
    /// A position outside the shape ranks after all that are inside.
    fn rank(&self, position: P) -> usize;
    fn position(&self, rank: usize) -> P;
}

impl Order<usize> for BottomUp<usize> {
    #[inline(always)]
    fn rank(&self, position: usize) -> usize {
        position
    }

    #[inline(always)]
    fn position(&self, rank: usize) -> usize {
        rank
    }
}

impl<const D: usize> Order<[usize; D]> for BottomUp<[usize; D]> {
    #[inline(always)]
    fn rank(&self, position: [usize; D]) -> usize {
        let mut rank = 0usize;
        for (axis, index) in position.into_iter().enumerate() {
            if index >= self.shape[axis] {
                return usize::MAX;
            }
            rank = rank.wrapping_mul(self.shape[axis]).wrapping_add(self.steps(axis, index));
        }
        rank
    }

    #[inline(always)]
    fn position(&self, mut rank: usize) -> [usize; D] {
        let mut position = [0; D];
        for axis in (0..D).rev() {
            position[axis] = self.steps(axis, rank % self.shape[axis]);
            rank /= self.shape[axis];
        }
        position
    }
}

/// The values of the first few of `len` positions.
pub struct Table<S, V> {
    order: BottomUp<S>,
    len: usize,
    values: Vec<V>,
}

impl<V> From<Vec<V>> for Table<usize, V> {
    fn from(values: Vec<V>) -> Self {
        Self { order: bottom_up(values.len()), len: values.len(), values }
    }
}

impl Positions<usize> for BottomUp<usize> {
    type Values<V> = Table<usize, V>;

    fn values<V>(self) -> Table<usize, V> {
        Table { order: self, len: self.shape, values: Vec::new() }
    }
}

impl<const D: usize> Positions<[usize; D]> for BottomUp<[usize; D]> {
    type Values<V> = Table<[usize; D], V>;

    fn values<V>(self) -> Table<[usize; D], V> {
        let len = self.shape.iter().fold(1usize, |len, &side| len.saturating_mul(side));
        assert!(len < usize::MAX, "game-dp: a table of shape {:?} is too large", self.shape);
        Table { order: self, len, values: Vec::new() }
    }
}

impl<P: Copy + Debug, V> Values<P, V> for Table<P, V>
where
    BottomUp<P>: Order<P>,
{
    fn get(&mut self, position: P, rule: &impl Rule<P, V>) -> V
    where
        V: Copy,
    {
        let (order, last) = (self.order, self.order.rank(position));
        assert!(last < self.len, "game-dp: {position:?} is outside the shape {:?}", order.shape);
        self.values.reserve((last + 1).saturating_sub(self.values.len()));
        for rank in self.values.len()..last + 1 {
            let (from, earlier) = (order.position(rank), self.values.as_slice());
            let value = rule.apply(from, move |next| match earlier.get(order.rank(next)) {
                Some(&value) => value,
                None => not_earlier(from, next),
            });
            self.values.push(value);
        }
        self.values[last]
    }
}

#[cold]
#[inline(never)]
pub(super) fn not_earlier<P: Debug>(from: P, next: P) -> ! {
    panic!("game-dp: {from:?} has a move to {next:?}, which is not earlier in the table")
}
