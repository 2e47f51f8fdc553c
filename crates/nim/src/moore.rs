//! Moore's Nim: a move takes any positive numbers of stones from 1 to `most_piles` piles.
//!
//! It is lost exactly when each bit is set in a multiple of `most_piles + 1` piles. Both functions
//! take O(piles × bits) time, and panic if a pile is negative.

use std::iter::successors;

use super::{check_piles, Outcome, Stones, Take};

/// The outcome for the player to move.
///
/// ```
/// assert_eq!(nim::moore::outcome(&[3, 5, 6, 7], 2), nim::Outcome::Lose);
/// ```
pub fn outcome<T: Stones>(piles: &[T], most_piles: usize) -> Outcome {
    check_piles(piles);
    let modulus = most_piles.saturating_add(1);
    let holders = |bit| piles.iter().filter(|&&size| size & bit == bit).count();
    Outcome::win_if(bits(piles).into_iter().any(|bit| holders(bit) % modulus != 0))
}

/// What a winning move takes from each pile that it touches, in the order of the piles. `None` if
/// the game is lost.
///
/// ```
/// use nim::Take;
///
/// let takes = nim::moore::winning_move(&[4, 6, 9], 2).unwrap();
/// assert_eq!(takes, [Take { pile: 1, stones: 2 }, Take { pile: 2, stones: 5 }]);
/// ```
pub fn winning_move<T: Stones>(piles: &[T], most_piles: usize) -> Option<Vec<Take<T>>> {
    check_piles(piles);
    let modulus = most_piles.saturating_add(1);
    // What is left of each pile that has lost a higher bit, and so may have any lower bits.
    let mut cut: Vec<Option<T>> = vec![None; piles.len()];
    for bit in bits(piles).into_iter().rev() {
        let holds = |&pile: &usize| cut[pile].is_none() && piles[pile] & bit == bit;
        let holders: Vec<_> = (0..piles.len()).filter(holds).collect();
        let excess = holders.len() % modulus;
        if modulus - excess <= cut.iter().flatten().count() {
            cut.iter_mut().flatten().take(modulus - excess).for_each(|left| *left = *left + bit);
        } else {
            // Fewer than `modulus - excess` piles are cut, so `excess` more are allowed.
            for &pile in &holders[..excess] {
                cut[pile] = Some(piles[pile] - piles[pile] % bit - bit);
            }
        }
    }
    let take = |pile: usize| Some(Take { pile, stones: piles[pile] - cut[pile]? });
    let takes: Vec<_> = (0..piles.len()).filter_map(take).collect();
    (!takes.is_empty()).then_some(takes)
}

/// The powers of two, from 1 up to the largest pile.
fn bits<T: Stones>(piles: &[T]) -> Vec<T> {
    let half = piles.iter().fold(T::from(0), |most, &size| most.max(size)) / T::from(2);
    successors(Some(T::from(1)), |&bit| (bit <= half).then(|| bit + bit)).collect()
}
