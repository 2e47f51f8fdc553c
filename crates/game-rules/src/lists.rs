//! Ways to list the moves from a position.

use std::cell::Cell;
use std::iter::Cloned;

/// The moves that `list` passes to its argument, so that rules can be plain loops that borrow
/// whatever they like.
///
/// All are listed before any is tried, and a solver that works on demand holds the list of each
/// position on its path. If the length of a game times the moves of a position is past 10^7, solve
/// it bottom-up, or return an iterator.
///
/// ```
/// let (bits, width) = (0b101, 3);
/// let cleared = game_rules::moves(|go| {
///     for bit in (0..width).filter(|bit| bits >> bit & 1 == 1) {
///         go(bits ^ 1 << bit);
///     }
/// });
/// assert_eq!(cleared, [0b100, 0b001]);
/// ```
#[inline(always)]
pub fn moves<P>(list: impl FnOnce(&mut dyn FnMut(P))) -> Vec<P> {
    // A position tends to have about as many moves as the last one, which saves growing the vector.
    thread_local!(static LAST: Cell<usize> = const { Cell::new(0) });
    let mut found = Vec::with_capacity(LAST.with(Cell::get) + 4);
    list(&mut |next| found.push(next));
    LAST.with(|last| last.set(found.len()));
    found
}

/// The moves in a borrowed `list`, such as a row of a table that was made beforehand.
///
/// ```
/// let divisors = vec![vec![], vec![], vec![1], vec![1], vec![1, 2]];
/// let rules = |n: usize| game_rules::moves_in(&divisors[n]);
/// assert!(rules(4).eq([1, 2]));
/// ```
pub fn moves_in<'a, P: Clone + 'a, L: IntoIterator<Item = &'a P>>(list: L) -> Cloned<L::IntoIter> {
    list.into_iter().cloned()
}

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
