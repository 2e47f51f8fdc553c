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
/// Each closure is called once for each position, drawn ones too. O(positions + moves) time, and
/// 16 bytes a position.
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
    let mut verdicts = Vec::with_capacity(n);
    let mut queue = Vec::with_capacity(n);
    for v in 0..n {
        let open = u32::try_from(move_count(P::position_in(shape, v)));
        let open = open.expect("retrograde: a position has 2^32 moves or more");
        verdicts.push(Verdict { open, length: if open == 0 { 0 } else { ENDLESS }, next: NO_MOVE });
        if open == 0 {
            queue.push(v as u32);
        }
    }
    // The queue is in order of length. A winner is decided by the first good move, and so takes the
    // shortest way; a loser is decided by the last move, and so takes the longest.
    let mut head = 0;
    while let Some(&v) = queue.get(head) {
        head += 1;
        let length = verdicts[v as usize].length + 1;
        let sources = predecessors(P::position_in(shape, v as usize));
        close_moves(shape, sources, &mut verdicts, |u, verdict| {
            if length % 2 == 1 || verdict.open == 0 {
                (verdict.length, verdict.next) = (length, v);
                queue.push(u as u32);
            }
        });
    }
    for v in 0..n {
        if verdicts[v].length == ENDLESS {
            let sources = predecessors(P::position_in(shape, v));
            close_moves(shape, sources, &mut verdicts, |_, verdict| verdict.next = v as u32);
        }
    }
    if let Some(v) = verdicts.iter().position(|verdict| verdict.length != 0 && verdict.open != 0) {
        let position = P::position_in(shape, v);
        let count = move_count(position);
        let listed = (count as u32).wrapping_sub(verdicts[v].open);
        panic!("retrograde: {position:?} has {count} moves, but is a predecessor {listed} times");
    }
    Backwards { shape, verdicts }
}

/// Closes one move of each of `sources`, and passes on those that are still undecided.
// Not inlined, so that this loop does not compete with its caller for registers.
#[inline(never)]
fn close_moves<P: Shape>(
    shape: P,
    sources: impl IntoIterator<Item = P>,
    verdicts: &mut [Verdict],
    mut undecided: impl FnMut(usize, &mut Verdict),
) {
    for source in sources {
        let u = P::index_in(shape, source);
        let verdict = &mut verdicts[u];
        verdict.open = verdict.open.wrapping_sub(1);
        if verdict.length == ENDLESS {
            undecided(u, verdict);
        }
    }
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
    /// The move count, less the times that the position has been listed as a predecessor.
    open: u32,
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
            outside(position, n);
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
                outside(position[axis], shape[axis]);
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

// It takes plain numbers. If it took the position, the loop over the moves would have to copy each
// position to memory in case of a panic.
#[cold]
#[inline(never)]
#[track_caller]
fn outside(index: usize, side: usize) -> ! {
    panic!("retrograde: a position has the index {index}, which is outside 0..{side}")
}
