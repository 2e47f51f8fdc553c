//! Coin-turning games: a move turns over some coins of a row, the last of them from heads to tails.
//!
//! Coins are numbered from 0, and a position is the list of its heads. Its Grundy number is the
//! XOR of those of the lone heads. For coins in a grid, see `Tartan` in the crate `nimber`.
//!
//! ```
//! use nim::coins::{Game, MockTurtles};
//!
//! assert!(MockTurtles.outcome(&[0, 1, 3]).is_win());
//! assert_eq!(MockTurtles.winning_move(&[0, 1, 3]), Some(vec![0, 1, 3]));
//! ```

use std::ops::Range;

use super::Outcome;

/// A coin-turning game. The methods that take `heads` sort a copy, and panic if a coin is repeated.
///
/// ```
/// use nim::coins::{Game, Ruler};
///
/// assert_eq!(Ruler.winning_move(&[0, 3]), Some(2..4));
/// ```
pub trait Game {
    /// The place of a coin.
    type Coin: Copy + Ord;
    /// All the coins that a move turns over.
    type Move;

    /// The Grundy number of a lone head.
    ///
    /// ```
    /// # use nim::coins::{Game, Ruler};
    /// assert_eq!(Ruler.number(11), 4);
    /// ```
    fn number(&self, coin: Self::Coin) -> u64;

    /// A move from a lone head to the Grundy number `target`. `None` unless `target` is below the
    /// head's own number.
    ///
    /// ```
    /// # use nim::coins::{Game, Ruler};
    /// assert_eq!(Ruler.move_to(11, 3), Some(9..12));
    /// ```
    fn move_to(&self, coin: Self::Coin, target: u64) -> Option<Self::Move>;

    /// The Grundy number of a position.
    ///
    /// ```
    /// # use nim::coins::{Game, Ruler};
    /// assert_eq!(Ruler.sum(&[0, 11]), 5);
    /// ```
    fn sum(&self, heads: &[Self::Coin]) -> u64 {
        let mut sorted = heads.to_vec();
        sorted.sort_unstable();
        assert!(sorted.windows(2).all(|pair| pair[0] != pair[1]), "nim: a head is listed twice");
        heads.iter().fold(0, |sum, &coin| sum ^ self.number(coin))
    }

    /// The outcome for the player to move.
    ///
    /// ```
    /// # use nim::coins::{Game, Ruler};
    /// assert_eq!(Ruler.outcome(&[0, 2]), nim::Outcome::Lose);
    /// ```
    fn outcome(&self, heads: &[Self::Coin]) -> Outcome {
        Outcome::win_if(self.sum(heads) != 0)
    }

    /// A winning move, or `None` if the game is lost.
    ///
    /// ```
    /// # use nim::coins::{Game, Ruler};
    /// assert_eq!(Ruler.winning_move(&[4, 5, 6]), Some(5..6));
    /// ```
    fn winning_move(&self, heads: &[Self::Coin]) -> Option<Self::Move> {
        let sum = self.sum(heads);
        heads.iter().find_map(|&coin| self.move_to(coin, self.number(coin) ^ sum))
    }
}

impl<G: Game + ?Sized> Game for &G {
    type Coin = G::Coin;
    type Move = G::Move;

    fn number(&self, coin: G::Coin) -> u64 {
        G::number(self, coin)
    }

    fn move_to(&self, coin: G::Coin, target: u64) -> Option<G::Move> {
        G::move_to(self, coin, target)
    }
}

/// A move turns one coin or two. The numbers are 1, 2, 3, …. A coin from 2^63 on panics.
///
/// ```
/// use nim::coins::{Game, TurningTurtles};
///
/// assert_eq!(TurningTurtles.winning_move(&[2, 6]), Some(vec![2, 6]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TurningTurtles;

impl Game for TurningTurtles {
    type Coin = usize;
    type Move = Vec<usize>;

    fn number(&self, coin: usize) -> u64 {
        widen(coin) + 1
    }

    fn move_to(&self, coin: usize, target: u64) -> Option<Vec<usize>> {
        (target < self.number(coin)).then(|| match target {
            0 => vec![coin],
            _ => vec![target as usize - 1, coin],
        })
    }
}

/// A move turns one, two or three coins. The numbers are those with an odd count of set bits:
/// 1, 2, 4, 7, 8, …. A coin from 2^63 on panics.
///
/// ```
/// use nim::coins::{Game, MockTurtles};
///
/// assert_eq!(MockTurtles.outcome(&[0, 1, 2, 3]), nim::Outcome::Lose);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MockTurtles;

impl Game for MockTurtles {
    type Coin = usize;
    type Move = Vec<usize>;

    fn number(&self, coin: usize) -> u64 {
        2 * widen(coin) + u64::from(coin.count_ones() % 2 == 0)
    }

    fn move_to(&self, coin: usize, target: u64) -> Option<Vec<usize>> {
        let coin_of = |number: u64| (number / 2) as usize;
        let lowest = lowest_bit(target);
        (target < self.number(coin)).then(|| match target.count_ones() {
            0 => vec![coin],
            ones if ones % 2 == 1 => vec![coin_of(target), coin],
            _ => vec![coin_of(lowest), coin_of(target - lowest), coin],
        })
    }
}

/// A move turns any run of coins. The numbers are 1, 2, 1, 4, 1, 2, 1, 8, …. A coin from 2^63 on,
/// or `usize::MAX`, panics.
///
/// ```
/// use nim::coins::{Game, Ruler};
///
/// assert_eq!(Ruler.winning_move(&[2, 3, 4]), Some(3..4));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ruler;

impl Game for Ruler {
    type Coin = usize;
    type Move = Range<usize>;

    fn number(&self, coin: usize) -> u64 {
        assert!(coin < usize::MAX, "nim: the coin {coin} is too far along");
        lowest_bit(widen(coin) + 1)
    }

    fn move_to(&self, coin: usize, target: u64) -> Option<Range<usize>> {
        // The numbers before `coin` mirror those from 0, so k of them sum to the Gray code of k.
        (target < self.number(coin)).then(|| {
            let others = [1, 2, 4, 8, 16, 32].iter().fold(target, |k, shift| k ^ (k >> shift));
            coin - others as usize..coin + 1
        })
    }
}

/// The game on the coins `0..n` in which `moves` lists, for each move that ends at a coin, the
/// earlier coins that it also turns. It takes time linear in the total length of the moves.
///
/// # Panics
///
/// If a move lists a coin that is not earlier. The game panics on a coin outside `0..n`.
///
/// ```
/// use nim::coins::{self, Game};
///
/// // Twins: turn exactly two coins.
/// let twins = coins::from_rules(10, |coin| (0..coin).map(|other| [other]));
/// assert_eq!(twins.number(7), 7);
/// assert_eq!(twins.winning_move(&[1, 2, 7]), Some(vec![3, 7]));
/// ```
pub fn from_rules<N, M, F>(n: usize, moves: F) -> FromRules<F>
where
    N: IntoIterator<Item = usize>,
    M: IntoIterator<Item = N>,
    F: Fn(usize) -> M,
{
    let mut numbers = Vec::with_capacity(n);
    for coin in 0..n {
        let sums = moves(coin).into_iter().map(|others| sum_of_earlier(&numbers, others));
        let sums: Vec<_> = sums.collect();
        // With k moves, the least number that none of them leaves is at most k.
        let mut is_left = vec![false; sums.len() + 1];
        sums.iter().for_each(|&sum| is_left[sum.min(sums.len())] = true);
        numbers.push(is_left.iter().take_while(|&&is_left| is_left).count());
    }
    FromRules { numbers, moves }
}

/// The game that [`from_rules`] returns. A move has the coins that the rules list, then the head.
#[derive(Clone)]
pub struct FromRules<F> {
    numbers: Vec<usize>,
    moves: F,
}

impl<N, M, F> Game for FromRules<F>
where
    N: IntoIterator<Item = usize>,
    M: IntoIterator<Item = N>,
    F: Fn(usize) -> M,
{
    type Coin = usize;
    type Move = Vec<usize>;

    fn number(&self, coin: usize) -> u64 {
        let n = self.numbers.len();
        assert!(coin < n, "nim: the coin {coin} is outside 0..{n}");
        self.numbers[coin] as u64
    }

    fn move_to(&self, coin: usize, target: u64) -> Option<Vec<usize>> {
        if target >= self.number(coin) {
            return None;
        }
        let sum = |others: &[usize]| sum_of_earlier(&self.numbers[..coin], others.iter().copied());
        let mut moves = (self.moves)(coin).into_iter().map(Vec::from_iter);
        let mut turned = moves.find(|others| sum(others) as u64 == target)?;
        turned.push(coin);
        Some(turned)
    }
}

/// The XOR for `others`, where `numbers` has those of the coins before the one that moves.
fn sum_of_earlier(numbers: &[usize], others: impl IntoIterator<Item = usize>) -> usize {
    let coin = numbers.len();
    others.into_iter().fold(0, |sum, other| {
        assert!(other < coin, "nim: a move of the coin {coin} lists {other}, which is not earlier");
        sum ^ numbers[other]
    })
}

fn widen(coin: usize) -> u64 {
    assert!((coin as u64) < 1 << 63, "nim: the coin {coin} is too far along");
    coin as u64
}

fn lowest_bit(number: u64) -> u64 {
    number & number.wrapping_neg()
}
