//! Heap games in which a move takes a few stones and may split what is left, such as Kayles, and
//! subtraction games. Once a period of the Grundy numbers is proved, any heap is answered at once.
//!
//! The players alternate and move in one heap; who cannot move loses. What a move leaves is written
//! as two heaps, the smaller first, with 0 for a heap that is not there.
//!
//! ```
//! // Kayles: knock down one pin, or two neighbours, from a row.
//! let kayles = octal::Game::new("0.77").prove_period(1000).unwrap();
//! assert_eq!((kayles.preperiod(), kayles.period()), (71, 12));
//! assert_eq!(kayles.get(1_000_000_000_000_000_000), 1);
//! assert_eq!(kayles.winning_move([1, 5]), Some((1, [0, 4])));
//! ```

mod period;
mod sparse;
mod table;

use self::table::Table;

pub use self::period::ProvedPeriod;
pub use game_outcome::Outcome;

/// The rules of an octal game.
///
/// ```
/// assert_eq!(octal::Game::new(".303"), octal::Game::subtraction([1, 3]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    // The amounts that a move may take if it leaves no heap, one, or two. Each list increases.
    clearing: Vec<usize>,
    shrinking: Vec<usize>,
    splitting: Vec<usize>,
    most_taken: usize,
}

impl Game {
    /// The game with an octal code such as `0.77`, `.77` or `4.3`.
    ///
    /// The `k`-th digit after the point says how `k` stones may be taken from a heap. It is a sum:
    ///
    /// - 1 if they may be the whole heap,
    /// - 2 if they may leave one non-empty heap,
    /// - 4 if they may leave two non-empty heaps, of any sizes.
    ///
    /// A 4 before the point allows splitting a heap without taking anything.
    ///
    /// # Panics
    ///
    /// If `code` has another form.
    ///
    /// ```
    /// let dawsons_chess = octal::Game::new("0.137");
    /// assert_eq!(dawsons_chess.numbers(8), [0, 1, 1, 2, 0, 3, 1, 1]);
    /// ```
    #[track_caller]
    pub fn new(code: &str) -> Self {
        let is_octal = |digits: &str| digits.bytes().all(|digit| matches!(digit, b'0'..=b'7'));
        let digits = match code.split_once('.') {
            Some(("", rest)) if !rest.is_empty() && is_octal(rest) => format!("0{rest}"),
            Some((first @ ("0" | "4"), rest)) if is_octal(rest) => format!("{first}{rest}"),
            _ => panic!("octal: {code:?} is not a code such as \"0.77\", \".77\" or \"4.3\""),
        };
        let digits = digits.as_bytes();
        let amounts = |bit| (0..digits.len()).filter(|&k| (digits[k] - b'0') & bit != 0).collect();
        let most_taken = digits.iter().rposition(|&digit| digit != b'0').unwrap_or(0);
        Self { clearing: amounts(1), shrinking: amounts(2), splitting: amounts(4), most_taken }
    }

    /// The game in which a move takes one of `amounts` from a heap.
    ///
    /// # Panics
    ///
    /// If an amount is 0.
    ///
    /// ```
    /// assert_eq!(octal::Game::subtraction([1, 3, 4]).numbers(8), [0, 1, 0, 1, 2, 3, 2, 0]);
    /// ```
    #[track_caller]
    pub fn subtraction(amounts: impl IntoIterator<Item = usize>) -> Self {
        let mut amounts: Vec<_> = amounts.into_iter().collect();
        assert!(!amounts.contains(&0), "octal: a move must take at least one stone");
        amounts.sort_unstable();
        amounts.dedup();
        let most_taken = amounts.last().copied().unwrap_or(0);
        Self { clearing: amounts.clone(), shrinking: amounts, splitting: Vec::new(), most_taken }
    }

    /// What each move leaves of `heap`, in the form that `grundy::splitting` takes.
    ///
    /// ```
    /// let kayles = octal::Game::new("0.77");
    /// assert!(kayles.moves(4).eq([[0, 3], [0, 2], [1, 2], [1, 1]]));
    /// assert_eq!(grundy::splitting(12, |heap| kayles.moves(heap)).get(11), 6);
    /// ```
    pub fn moves(&self, heap: usize) -> impl Iterator<Item = [usize; 2]> + '_ {
        self.moves_within(heap as u64, u64::MAX).map(|parts| parts.map(|part| part as usize))
    }

    /// The Grundy numbers of the heaps `0..len`.
    ///
    /// Without splitting, a heap takes time linear in the number of amounts. With it the table
    /// takes quadratic time at worst, but nearly linear time for the many games that have a sparse
    /// space, in which all but a few numbers have an odd count of some set of bits.
    ///
    /// ```
    /// assert_eq!(octal::Game::new("0.77").numbers(8), [0, 1, 2, 3, 1, 4, 3, 2]);
    /// ```
    pub fn numbers(&self, len: usize) -> Vec<usize> {
        let mut table = Table::new(self);
        table.extend_to(len);
        table.into_numbers()
    }

    /// The least period and preperiod of the Grundy numbers, if those of the heaps `0..limit`
    /// prove them. `None` does not say that there is no period.
    ///
    /// By the theorem of Guy and Smith, period `p` holds for ever from heap `n0` once the first
    /// `2 * max(n0, 1) + 2 * p + t` numbers agree with it, where `t` is the most that a move takes.
    /// No more numbers are computed than that, at the cost given under [`numbers`](Self::numbers).
    ///
    /// ```
    /// let kayles = octal::Game::new("0.77");
    /// assert!(kayles.prove_period(167).is_none());
    /// assert_eq!(kayles.prove_period(168).unwrap().period(), 12);
    /// ```
    pub fn prove_period(&self, limit: usize) -> Option<ProvedPeriod> {
        ProvedPeriod::search(self, limit)
    }

    /// The moves whose smaller part is at most `smaller_limit`.
    fn moves_within(&self, heap: u64, smaller_limit: u64) -> impl Iterator<Item = [u64; 2]> + '_ {
        let rest = move |&amount: &usize| heap.checked_sub(amount as u64).filter(|&rest| rest > 0);
        let cleared = self.clearing.binary_search_by_key(&heap, |&amount| amount as u64).ok();
        let whole = cleared.map(|_| 0).into_iter().chain(self.shrinking.iter().map_while(rest));
        let split = self.splitting.iter().map_while(rest).flat_map(move |rest| {
            (1..smaller_limit.min(rest / 2) + 1).map(move |smaller| [smaller, rest - smaller])
        });
        whole.map(|rest| [0, rest]).chain(split)
    }
}
