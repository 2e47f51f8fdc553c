//! What the rules of a game are written with. The solvers export these too, so the same rules serve
//! `game_dp`, `minimax` and `retrograde`.
//!
//! ```
//! let moves = |n: u32| game_rules::moves_if(n >= 3, || [n - 1, n - 3]);
//! assert_eq!([moves(2).count(), moves(3).count()], [0, 2]);
//! ```

mod turn;

pub use self::turn::{Payoff, Turn};

/// The `moves` if `condition` holds, and none otherwise: an `if` whose branches have one type.
///
/// ```
/// let moves = |n: u32| game_rules::moves_if(n > 0, || [n - 1, n / 2]);
/// assert!(moves(6).eq([5, 3]) && moves(0).eq([]));
/// ```
pub fn moves_if<M: IntoIterator>(
    condition: bool,
    moves: impl FnOnce() -> M,
) -> MovesIf<M::IntoIter> {
    MovesIf(condition.then(|| moves().into_iter()))
}

/// The iterator that [`moves_if`] returns. It is smaller than a `Flatten`, and so is each call.
#[derive(Clone, Debug)]
pub struct MovesIf<I>(Option<I>);

impl<I: Iterator> Iterator for MovesIf<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        self.0.as_mut()?.next()
    }
}
