//! A move takes from 1 to `most` stones from one pile. It is Nim on the sizes modulo `most + 1`.
//!
//! Both functions take O(piles) time, and panic if a pile or `most` is negative.

use super::{check_piles, Outcome, Stones, Take};

/// The outcome for the player to move.
///
/// ```
/// assert_eq!(nim::bounded::outcome(&[5, 9], 3), nim::Outcome::Lose);
/// ```
pub fn outcome<T: Stones>(piles: &[T], most: T) -> Outcome {
    super::outcome(&remainders(piles, most))
}

/// A winning move, or `None` if the game is lost.
///
/// ```
/// assert_eq!(nim::bounded::winning_move(&[5, 11], 3), Some(nim::Take { pile: 1, stones: 2 }));
/// ```
pub fn winning_move<T: Stones>(piles: &[T], most: T) -> Option<Take<T>> {
    super::winning_move(&remainders(piles, most))
}

fn remainders<T: Stones>(piles: &[T], most: T) -> Vec<T> {
    check_piles(piles);
    assert!(most >= T::from(0), "nim: the limit of a move is negative");
    // `most + 1` cannot overflow once a pile exceeds `most`.
    piles.iter().map(|&size| if size > most { size % (most + T::from(1)) } else { size }).collect()
}
