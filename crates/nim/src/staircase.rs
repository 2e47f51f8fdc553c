//! A move shifts any positive number of stones one step down. It is Nim on the odd steps.
//!
//! Step 0 is the floor, where stones stay. If they can leave the lowest step, put an empty step
//! before it. Both functions take O(steps) time, and panic if a pile is negative.

use super::{check_piles, Outcome, Stones, Take};

/// The outcome for the player to move.
///
/// ```
/// assert_eq!(nim::staircase::outcome(&[9, 2, 7, 2]), nim::Outcome::Lose);
/// ```
pub fn outcome<T: Stones>(steps: &[T]) -> Outcome {
    super::outcome(&odd_steps(steps))
}

/// A winning move, from the step `pile` to the one below, or `None` if the game is lost.
///
/// ```
/// assert_eq!(nim::staircase::winning_move(&[9, 2, 7, 6]), Some(nim::Take { pile: 3, stones: 4 }));
/// ```
pub fn winning_move<T: Stones>(steps: &[T]) -> Option<Take<T>> {
    let Take { pile, stones } = super::winning_move(&odd_steps(steps))?;
    Some(Take { pile: 2 * pile + 1, stones })
}

fn odd_steps<T: Stones>(steps: &[T]) -> Vec<T> {
    check_piles(steps);
    steps.iter().copied().skip(1).step_by(2).collect()
}
