//! What a solver asks of its first argument, so that it is written once for every order of solving.

use memo::{Cache, States};

/// A set of positions of type `P`, and how to solve them: any [`States`], which are solved on
/// demand, or a [`bottom_up`](super::bottom_up) table.
///
/// ```
/// fn wins(positions: impl game_dp::Positions<usize>) -> bool {
///     game_dp::impartial(positions, |n| n.checked_sub(1)).outcome(7).is_win()
/// }
/// assert!(wins(8) && wins(game_dp::Hashed) && wins(game_dp::bottom_up(8)));
/// ```
pub trait Positions<P> {
    #[doc(hidden)]
    type Values<V>: Values<P, V>;

    #[doc(hidden)]
    #[track_caller]
    fn values<V>(self) -> Self::Values<V>;
}

/// The value of a position from those of others. Unlike a closure, it is generic in `value`, so a
/// table's look-up is compiled into the loop over the moves.
pub trait Rule<P, V> {
    /// The value of `from`.
    fn apply(&self, from: P, value: impl Fn(P) -> V + Copy) -> V;

    /// The same value. Here the look-up is inlined only where no iterator adapter holds it.
    #[inline(always)]
    fn apply_on_demand(&self, from: P, value: &dyn Fn(P) -> V) -> V {
        self.apply(from, value)
    }
}

/// The values that are known so far.
pub trait Values<P, V> {
    /// The value of `position`. Every call passes the same `rule`.
    fn get(&mut self, position: P, rule: &impl Rule<P, V>) -> V
    where
        V: Copy;
}

impl<S: States<P>, P> Positions<P> for S {
    type Values<V> = Cache<S, P, V>;

    fn values<V>(self) -> Cache<S, P, V> {
        Cache::new(self)
    }
}

impl<S: States<P>, P, V> Values<P, V> for Cache<S, P, V> {
    fn get(&mut self, position: P, rule: &impl Rule<P, V>) -> V
    where
        V: Copy,
    {
        Cache::get(self, position, &|value, from| rule.apply_on_demand(from, value))
    }
}
