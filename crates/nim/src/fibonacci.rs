//! Fibonacci Nim: one pile, from which a move takes at most twice what the last move took.
//!
//! `most` is the limit of the coming move. The opening move may not take everything, so its limit
//! is `stones - 1`, and it loses exactly when `stones` is a Fibonacci number. Both functions take
//! O(log stones) time.

use super::Outcome;

/// The outcome for the player to move.
///
/// ```
/// assert_eq!(nim::fibonacci::outcome(13, 12), nim::Outcome::Lose);
/// ```
pub fn outcome(stones: u64, most: u64) -> Outcome {
    Outcome::win_if(winning_move(stones, most).is_some())
}

/// The fewest stones that a winning move takes, or `None` if the game is lost. It is the least term
/// when `stones` is written as a sum of Fibonacci numbers, no two of them neighbours.
///
/// ```
/// assert_eq!(nim::fibonacci::winning_move(13 + 3, 15), Some(3));
/// ```
pub fn winning_move(stones: u64, most: u64) -> Option<u64> {
    if stones == 0 {
        return None;
    }
    let (mut below, mut term) = (1, 1);
    while below <= stones - term {
        (below, term) = (term, below + term);
    }
    let mut rest = stones;
    while rest != term {
        if term < rest {
            rest -= term;
        }
        (below, term) = (term - below, below);
    }
    (term <= most).then_some(term)
}
