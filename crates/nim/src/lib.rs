//! Nim: the players alternate, and take any positive number of stones from one pile.
//!
//! Piles are integers of any type but `i8`, and may be empty. Every function here takes O(piles)
//! time, and panics if a pile is negative. Each variant has a module, in which whoever cannot move
//! loses: [`bounded`], [`moore`], [`staircase`], [`wythoff`], [`fibonacci`], [`coins`], [`token`].
//!
//! ```
//! assert!(nim::outcome(&[3, 4, 5]).is_win());
//! assert_eq!(nim::winning_move(&[3, 4, 5]), Some(nim::Take { pile: 0, stones: 2 }));
//! ```

pub mod bounded;
pub mod coins;
pub mod fibonacci;
pub mod moore;
pub mod staircase;
pub mod token;
pub mod wythoff;

use std::ops::{Add, BitAnd, BitXor, Div, Rem, Sub};

pub use game_outcome::Outcome;

/// An integer that counts stones.
pub trait Stones:
    Copy
    + Ord
    + From<u8>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
{
}

impl<T> Stones for T where
    T: Copy
        + Ord
        + From<u8>
        + Add<Output = T>
        + Sub<Output = T>
        + Div<Output = T>
        + Rem<Output = T>
        + BitAnd<Output = T>
        + BitXor<Output = T>
{
}

/// A move.
///
/// ```
/// let mut piles = [3, 4, 5];
/// let take = nim::winning_move(&piles).unwrap();
/// piles[take.pile] -= take.stones;
/// assert_eq!(piles, [1, 4, 5]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take<T> {
    /// The index of the pile.
    pub pile: usize,
    /// How many stones are taken from it.
    pub stones: T,
}

/// The outcome for the player to move, when taking the last stone wins: `Lose` if the XOR is 0.
///
/// ```
/// assert_eq!(nim::outcome(&[1, 2, 3]), nim::Outcome::Lose);
/// ```
pub fn outcome<T: Stones>(piles: &[T]) -> Outcome {
    Outcome::win_if(xor(piles) != T::from(0))
}

/// A move that wins when taking the last stone wins, or `None` if the game is lost.
///
/// ```
/// assert_eq!(nim::winning_move(&[2, 7]), Some(nim::Take { pile: 1, stones: 5 }));
/// ```
pub fn winning_move<T: Stones>(piles: &[T]) -> Option<Take<T>> {
    let xor = xor(piles);
    let pile = piles.iter().position(|&size| size ^ xor < size)?;
    Some(Take { pile, stones: piles[pile] - (piles[pile] ^ xor) })
}

/// The outcome for the player to move, when taking the last stone loses.
///
/// It is that of ordinary Nim, reversed if no pile exceeds 1. With no stones left, it is `Win`.
///
/// ```
/// assert!(nim::misere_outcome(&[1, 0, 1]).is_win());
/// ```
pub fn misere_outcome<T: Stones>(piles: &[T]) -> Outcome {
    if piles.iter().any(|&size| size > T::from(1)) {
        outcome(piles)
    } else {
        -outcome(piles)
    }
}

/// A move that wins when taking the last stone loses. `None` if the game is lost, or already over.
///
/// ```
/// assert_eq!(nim::misere_winning_move(&[1, 7]), Some(nim::Take { pile: 1, stones: 7 }));
/// ```
pub fn misere_winning_move<T: Stones>(piles: &[T]) -> Option<Take<T>> {
    let one = T::from(1);
    if piles.iter().filter(|&&size| size > one).count() > 1 {
        return winning_move(piles);
    }
    // Cut the largest pile down to 0 or 1, so that an odd number of single stones is left.
    let xor = xor(piles);
    let (pile, &size) = piles.iter().enumerate().max_by_key(|&(_, &size)| size)?;
    let left = xor ^ size ^ one;
    (left < size).then(|| Take { pile, stones: size - left })
}

fn xor<T: Stones>(piles: &[T]) -> T {
    check_piles(piles);
    piles.iter().fold(T::from(0), |xor, &size| xor ^ size)
}

fn check_piles<T: Stones>(piles: &[T]) {
    if let Some(pile) = piles.iter().position(|&size| size < T::from(0)) {
        panic!("nim: pile {pile} is negative");
    }
}
