//! Win, lose or draw, for a game with too many moves to store.

use std::fmt::Debug;

use game_outcome::Outcome;

use super::{as_move, check_count, NO_MOVE};

/// Solves every position of `shape` and stores no moves. The players alternate, who cannot move
/// loses, and endless play is a draw. If their moves differ, put the turn in the position.
///
/// `predecessors` lists the positions that have a move to this one, once for each such move.
/// `move_count` is the number of moves from a position. Where it is 0 the game is over, and
/// `predecessors` need not leave that position out.
///
/// Each closure is called once for each position. O(positions + moves) time, and 20 bytes a position.
///
/// # Panics
///
/// If a predecessor is outside the shape, a position has 2^32 moves or more, or the closures
/// disagree on the number of moves from a position.
///
/// ```
/// // Step 1 or 2 places round a circle of 5. Who steps onto place 0 wins.
/// let predecessors = |place| [1, 2].map(|step| (place + 5 - step) % 5);
/// let game = retrograde::backwards(5, predecessors, |place| if place == 0 { 0 } else { 2 });
/// assert_eq!((game.winning_move(1), game.length(1)), (Some(2), Some(3)));
/// ```
#[track_caller]
pub fn backwards<P: Shape, M: IntoIterator<Item = P>>(
    shape: P,
    mut predecessors: impl FnMut(P) -> M,
    mut move_count: impl FnMut(P) -> usize,
) -> Backwards<P> {
    let n = P::size_of(shape);
    check_count(n);
    let count = |v| u32::try_from(move_count(P::position_in(shape, v)));
    let counts: Result<Vec<_>, _> = (0..n).map(count).collect();
    let counts = counts.expect("retrograde: a position has 2^32 moves or more");
    let verdict = |&count| Verdict { length: if count == 0 { 0 } else { ENDLESS }, next: NO_MOVE };
    let mut verdicts = Vec::from_iter(counts.iter().map(verdict));
    let mut listed = vec![0_u32; n];
    let mut queue = Vec::with_capacity(n);
    queue.extend((0..n as u32).filter(|&v| counts[v as usize] == 0));

    // Lengths never fall along the queue, so a winner takes the shortest way and a loser, who is
    // decided by the last move to be listed, the longest.
    let mut head = 0;
    while let Some(&v) = queue.get(head) {
        head += 1;
        let length = verdicts[v as usize].length + 1;
        for u in predecessors(P::position_in(shape, v as usize)) {
            let u = P::index_in(shape, u);
            listed[u] = listed[u].wrapping_add(1);
            if verdicts[u].length == ENDLESS && (length % 2 == 1 || listed[u] == counts[u]) {
                verdicts[u] = Verdict { length, next: v };
                queue.push(u as u32);
            }
        }
    }
    for v in 0..n {
        if verdicts[v].length == ENDLESS {
            for u in predecessors(P::position_in(shape, v)) {
                let u = P::index_in(shape, u);
                listed[u] = listed[u].wrapping_add(1);
                if verdicts[u].length == ENDLESS {
                    verdicts[u].next = v as u32;
                }
            }
        }
    }
    if let Some(v) = (0..n).find(|&v| counts[v] != 0 && listed[v] != counts[v]) {
        let (position, count, listed) = (P::position_in(shape, v), counts[v], listed[v]);
        panic!(
            "retrograde: {position:?} has {count} moves by its count and {listed} as a predecessor"
        );
    }
    Backwards { shape, verdicts }
}

/// The solution that [`backwards`] returns. Its methods take O(1) time, and panic on a position
/// outside the shape.
///
/// ```
/// let game: retrograde::Backwards<[usize; 2]> = retrograde::backwards([2, 3], |at| [at], |_| 1);
/// assert_eq!(game.outcome([1, 2]), retrograde::Outcome::Draw);
/// ```
#[derive(Clone, Debug)]
pub struct Backwards<P> {
    shape: P,
    verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, Debug)]
struct Verdict {
    /// Odd for a win, as the winner moves last.
    length: u32,
    next: u32,
}

const ENDLESS: u32 = u32::MAX;

impl<P: Shape> Backwards<P> {
    /// The outcome for the player to move.
    ///
    /// ```
    /// assert!(retrograde::backwards(9, |n| n + 1..9, |n| n).outcome(8).is_win());
    /// ```
    #[track_caller]
    pub fn outcome(&self, position: P) -> Outcome {
        self.length(position).map_or(Outcome::Draw, |length| Outcome::win_if(length % 2 == 1))
    }

    /// The number of moves left if the winner hurries and the loser delays, or `None` for a draw.
    ///
    /// ```
    /// assert_eq!(retrograde::backwards(9, |n| n + 1..9, |n| n).length(8), Some(1));
    /// ```
    #[track_caller]
    pub fn length(&self, position: P) -> Option<usize> {
        let length = self.verdicts[P::index_in(self.shape, position)].length;
        (length != ENDLESS).then_some(length as usize)
    }

    /// Where to move for the fastest win, a draw or the slowest loss. `None` if there is no move.
    ///
    /// ```
    /// assert_eq!(retrograde::backwards(2, |n| [1 - n], |_| 1).best_move(0), Some(1));
    /// ```
    #[track_caller]
    pub fn best_move(&self, position: P) -> Option<P> {
        as_move(self.verdicts[P::index_in(self.shape, position)].next)
            .map(|v| P::position_in(self.shape, v))
    }

    /// The [`best_move`](Self::best_move), if the player to move wins.
    ///
    /// ```
    /// assert_eq!(retrograde::backwards(9, |n| n + 1..9, |n| n).winning_move(8), Some(0));
    /// ```
    #[track_caller]
    pub fn winning_move(&self, position: P) -> Option<P> {
        self.best_move(position).filter(|_| self.outcome(position).is_win())
    }
}

/// The positions of [`backwards`]: `n` for `0..n`, or an array such as `[h, w]`. A position has
/// the same type as its shape.
///
/// ```
/// fn stands_still<P: retrograde::Shape>(shape: P) -> retrograde::Backwards<P> {
///     retrograde::backwards(shape, |position| [position], |_| 1)
/// }
/// assert_eq!(stands_still(3).length(2), stands_still([3, 2]).length([2, 1]));
/// ```
pub trait Shape: Copy + Debug {
    // These take no `self`, or importing the trait would add methods to numbers and arrays.
    #[doc(hidden)]
    fn size_of(shape: Self) -> usize;

    #[doc(hidden)]
    #[track_caller]
    fn index_in(shape: Self, position: Self) -> usize;

    #[doc(hidden)]
    fn position_in(shape: Self, index: usize) -> Self;
}

impl Shape for usize {
    fn size_of(n: usize) -> usize {
        n
    }

    #[inline(always)]
    fn index_in(n: usize, position: usize) -> usize {
        if position >= n {
            outside(n, position);
        }
        position
    }

    #[inline]
    fn position_in(_: usize, index: usize) -> usize {
        index
    }
}

impl<const D: usize> Shape for [usize; D] {
    fn size_of(shape: Self) -> usize {
        shape.into_iter().fold(1, usize::saturating_mul)
    }

    #[inline(always)]
    fn index_in(shape: Self, position: Self) -> usize {
        let mut index = 0usize;
        for axis in 0..D {
            if position[axis] >= shape[axis] {
                outside(shape, position);
            }
            index = index.wrapping_mul(shape[axis]).wrapping_add(position[axis]);
        }
        index
    }

    #[inline]
    fn position_in(shape: Self, mut index: usize) -> Self {
        let mut position = [0; D];
        for axis in (0..D).rev() {
            (index, position[axis]) = (index / shape[axis], index % shape[axis]);
        }
        position
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn outside<P: Debug>(shape: P, position: P) -> ! {
    panic!("retrograde: {position:?} is outside the shape {shape:?}")
}
