//! Proves a period, and plays by it.

use super::table::Table;
use super::{Game, Outcome};

/// The Grundy numbers of all heaps of a game. Only [`Game::prove_period`] makes one.
///
/// ```
/// let game = octal::Game::subtraction([1, 3, 4]).prove_period(100).unwrap();
/// assert_eq!(game.outcome([7_000_000_000_000]), octal::Outcome::Lose);
/// ```
#[derive(Clone, Debug)]
pub struct ProvedPeriod {
    game: Game,
    preperiod: usize,
    /// The preperiod and one period.
    numbers: Vec<usize>,
}

impl ProvedPeriod {
    pub(super) fn search(game: &Game, limit: usize) -> Option<Self> {
        let mut table = Table::new(game);
        let mut len = proof_len(game, 0, 1);
        while len <= limit && len < usize::MAX {
            table.extend_to(len);
            // More numbers can only lengthen a period's preperiod, so no proof is shorter than the
            // shortest still possible. Multiples of a true period share its preperiod, so the
            // shortest proof is that of the least period.
            let (preperiod, period) = preperiods(table.numbers())
                .min_by_key(|&(preperiod, period)| proof_len(game, preperiod, period))?;
            let needed = proof_len(game, preperiod, period);
            if needed <= len {
                let numbers = table.numbers()[..preperiod + period].to_vec();
                return Some(Self { game: game.clone(), preperiod, numbers });
            }
            len = needed;
        }
        None
    }

    /// The least heap from which the numbers repeat.
    ///
    /// ```
    /// assert_eq!(octal::Game::new("0.137").prove_period(1000).unwrap().preperiod(), 52);
    /// ```
    pub fn preperiod(&self) -> usize {
        self.preperiod
    }

    /// The least period.
    ///
    /// ```
    /// assert_eq!(octal::Game::new("0.137").prove_period(1000).unwrap().period(), 34);
    /// ```
    pub fn period(&self) -> usize {
        self.numbers.len() - self.preperiod
    }

    /// How many numbers the proof used: the least limit with which it succeeds.
    ///
    /// ```
    /// assert_eq!(octal::Game::new("0.137").prove_period(1000).unwrap().proof_len(), 175);
    /// ```
    pub fn proof_len(&self) -> usize {
        proof_len(&self.game, self.preperiod, self.period())
    }

    /// The Grundy number of a heap, in constant time.
    ///
    /// ```
    /// assert_eq!(octal::Game::subtraction(1..=9).prove_period(100).unwrap().get(u64::MAX), 5);
    /// ```
    pub fn get(&self, heap: u64) -> usize {
        match heap.checked_sub(self.preperiod as u64) {
            Some(beyond) => self.numbers[self.preperiod + (beyond % self.period() as u64) as usize],
            None => self.numbers[heap as usize],
        }
    }

    /// The Grundy number of a sum of heaps: the XOR of theirs.
    ///
    /// ```
    /// assert_eq!(octal::Game::subtraction(1..=9).prove_period(100).unwrap().sum([13, 25]), 6);
    /// ```
    pub fn sum(&self, heaps: impl IntoIterator<Item = u64>) -> usize {
        heaps.into_iter().fold(0, |sum, heap| sum ^ self.get(heap))
    }

    /// `Win` or `Lose`, for the player to move in a sum of heaps.
    ///
    /// ```
    /// let kayles = octal::Game::new("0.77").prove_period(1000).unwrap();
    /// assert_eq!(kayles.outcome([1, 4]), octal::Outcome::Lose);
    /// ```
    pub fn outcome(&self, heaps: impl IntoIterator<Item = u64>) -> Outcome {
        Outcome::win_if(self.sum(heaps) != 0)
    }

    /// The first of the [moves](Game::moves) from `heap` that leaves the Grundy number `target`.
    /// There is one for every target below the heap's own number. It serves sums of games with
    /// different rules, and tries at most `preperiod + period` splits for each digit of the code.
    ///
    /// ```
    /// let kayles = octal::Game::new("0.77").prove_period(1000).unwrap();
    /// assert_eq!(kayles.move_to(5, 0), Some([2, 2]));
    /// ```
    pub fn move_to(&self, heap: u64, target: usize) -> Option<[u64; 2]> {
        // From a larger part, a period's worth of stones can go to the other and change no number.
        let smaller_limit = self.numbers.len() as u64;
        let mut moves = self.game.moves_within(heap, smaller_limit);
        moves.find(|&parts| self.sum(parts) == target)
    }

    /// A winning move in a sum of heaps: the index of a heap, and what the move leaves of it.
    /// `None` if the sum is lost. It costs one [`move_to`](Self::move_to).
    ///
    /// ```
    /// let game = octal::Game::subtraction(1..=9).prove_period(100).unwrap();
    /// assert_eq!(game.winning_move([13, 25]), Some((1, [0, 23])));
    /// ```
    pub fn winning_move(&self, heaps: impl IntoIterator<Item = u64>) -> Option<(usize, [u64; 2])> {
        let heaps: Vec<_> = heaps.into_iter().collect();
        let sum = self.sum(heaps.iter().copied());
        let index = heaps.iter().position(|&heap| self.get(heap) ^ sum < self.get(heap))?;
        Some((index, self.move_to(heaps[index], self.get(heaps[index]) ^ sum)?))
    }
}

/// The Guy-Smith bound, or `usize::MAX` if it is no less. The preperiod counts as at least 1
/// because a split cannot leave an empty heap.
fn proof_len(game: &Game, preperiod: usize, period: usize) -> usize {
    (2 * (preperiod.max(1) + period)).saturating_add(game.most_taken)
}

/// `(preperiod, period)` for each period in `1..=numbers.len()`, with the least preperiod that
/// `numbers` allow. This is the Z algorithm, run from the end.
fn preperiods(numbers: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    let len = numbers.len();
    let from_end = move |distance: usize| numbers[len - 1 - distance];
    let mut matched = vec![0; len + 1];
    let mut furthest = 0..0;
    (1..len + 1).map(move |period| {
        let mut count = 0;
        if period < furthest.end {
            count = usize::min(matched[period - furthest.start], furthest.end - period);
        }
        while period + count < len && from_end(count) == from_end(period + count) {
            count += 1;
        }
        if period + count > furthest.end {
            furthest = period..period + count;
        }
        matched[period] = count;
        (len - period - count, period)
    })
}
