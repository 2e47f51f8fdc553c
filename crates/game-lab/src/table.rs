//! Tables of one dimension, and the patterns in them.

use std::fmt;
use std::ops::Range;

use super::value::is_loss;
use super::{parity, picture, ArithmeticPeriod, Guess, LastLoss, Parity, Period, Value};

/// The `value` of each of the `positions`. It prints as a picture, 20 positions to a line.
///
/// ```
/// let mut game = game_dp::impartial(9, |n| n.saturating_sub(2)..n);
/// let table = game_lab::table(0..9, |n| game.outcome(n));
/// assert!(table.to_string().ends_with("0 | L . . L . . L . ."));
/// ```
pub fn table<V: Value>(positions: Range<usize>, value: impl FnMut(usize) -> V) -> Table<V> {
    Table { start: positions.start, values: positions.map(value).collect(), width: 20 }
}

/// What [`table`] returns. Each guess takes time linear in its length.
#[derive(Clone, Debug)]
pub struct Table<V> {
    start: usize,
    values: Vec<V>,
    width: usize,
}

impl<V: Value> Table<V> {
    /// Draws `width` positions to a line. At a multiple of the period, each column holds one value.
    ///
    /// # Panics
    ///
    /// If `width` is 0.
    ///
    /// ```
    /// let table = game_lab::table(0..6, |n| n % 3).wrap(3);
    /// assert!(table.to_string().ends_with("0 | 0 1 2\n3 | 0 1 2"));
    /// ```
    #[must_use]
    #[track_caller]
    pub fn wrap(self, width: usize) -> Self {
        assert!(width > 0, "game-lab: a line must hold at least one position");
        Self { width, ..self }
    }

    /// The lost positions, in increasing order.
    ///
    /// ```
    /// assert_eq!(game_lab::table(1..10, |n| n % 4).losses(), [4, 8]);
    /// ```
    pub fn losses(&self) -> Vec<usize> {
        let lost = self.values.iter().enumerate().filter(|&(_, value)| is_loss(value));
        lost.map(|(index, _)| self.start + index).collect()
    }

    /// Every pattern that fits, one to a line, or `no guess`. If the values have no period, one is
    /// sought in their outcomes.
    ///
    /// ```
    /// let guesses = game_lab::table(1..41, |n| n / 2 + 1).guesses();
    /// assert!(guesses.contains("guess: period 2 from 1, adding 1 each time (fits 40 positions)"));
    /// ```
    pub fn guesses(&self) -> String {
        let of_outcomes = || {
            let guess =
                self.guess_period(&self.values.iter().map(V::outcome).collect::<Vec<_>>())?;
            // A period of 1 in the outcomes says no more than the last loss does.
            let period = Some(guess.unproved()).filter(|found| found.period > 1)?;
            Some(self.guess(format!("outcomes have {period}")).to_string())
        };
        let guesses = [
            self.period().map(|guess| guess.to_string()).or_else(of_outcomes),
            self.arithmetic_period().map(|guess| guess.to_string()),
            self.parity().map(|guess| guess.to_string()),
            self.last_loss().map(|guess| guess.to_string()),
        ];
        let lines: Vec<_> = guesses.into_iter().flatten().collect();
        if lines.is_empty() {
            String::from("no guess")
        } else {
            lines.join("\n")
        }
    }

    /// The period with the least `preperiod + period`, if its first round ends within the first half
    /// of the table, so that it foretells the second half.
    ///
    /// ```
    /// let guess = game_lab::table(0..30, |n| if n < 4 { 9 } else { n % 5 }).period().unwrap();
    /// assert_eq!(guess.unproved(), game_lab::Period { preperiod: 4, period: 5 });
    /// ```
    pub fn period(&self) -> Option<Guess<Period>> {
        self.guess_period(&self.values)
    }

    /// The [`period`](Self::period) of the steps from each value to the next, if the values are
    /// integers and a round of steps adds something other than 0.
    ///
    /// ```
    /// let guess = game_lab::table(0..30, |n| n ^ 1).arithmetic_period().unwrap().unproved();
    /// assert_eq!((guess.preperiod, guess.period, guess.saltus), (0, 2, 2));
    /// ```
    pub fn arithmetic_period(&self) -> Option<Guess<ArithmeticPeriod>> {
        let step = |pair: &[V]| pair[1].number()?.checked_sub(pair[0].number()?);
        let steps: Vec<_> = self.values.windows(2).map(step).collect::<Option<_>>()?;
        let Period { preperiod, period } = self.guess_period(&steps)?.unproved();
        let first = preperiod - self.start;
        let number = |index: usize| self.values[index].number();
        let saltus = number(first + period)?.checked_sub(number(first)?)?;
        (saltus != 0).then(|| self.guess(ArithmeticPeriod { preperiod, period, saltus }))
    }

    /// The [`parity`](fn@parity) rule for a single heap.
    ///
    /// ```
    /// let guess = game_lab::table(0..20, |n| n % 2 == 0).parity().unwrap();
    /// assert_eq!(guess.unproved().to_string(), "lost exactly when the total is odd");
    /// ```
    pub fn parity(&self) -> Option<Guess<Parity>> {
        let positions = (0..self.values.len()).map(|index| [self.start + index]);
        parity(positions, |[n]| self.values[n - self.start].outcome())
    }

    /// The last lost position, if it lies in the first half of the table.
    ///
    /// ```
    /// let guess = game_lab::table(0..30, |n| n > 7).last_loss().unwrap();
    /// assert_eq!(guess.unproved().position, 7);
    /// ```
    pub fn last_loss(&self) -> Option<Guess<LastLoss>> {
        let last = self.values.iter().rposition(is_loss)?;
        (last < self.values.len() / 2).then(|| self.guess(LastLoss { position: self.start + last }))
    }

    fn guess<T>(&self, pattern: T) -> Guess<T> {
        Guess::new(pattern, self.values.len())
    }

    fn guess_period<T: PartialEq>(&self, values: &[T]) -> Option<Guess<Period>> {
        // Knuth, Morris and Pratt's borders, from the back: a tail with a border of `b` values has
        // the period `len - b`, and that period foretells `b` values.
        let reversed: Vec<_> = values.iter().rev().collect();
        let mut borders = vec![0; values.len() + 1];
        let mut best = 0;
        for len in 2..=values.len() {
            let mut border = borders[len - 1];
            while border > 0 && reversed[border] != reversed[len - 1] {
                border = borders[border];
            }
            borders[len] = border + usize::from(reversed[border] == reversed[len - 1]);
            if borders[len] > borders[best] {
                best = len;
            }
        }
        let (preperiod, period) = (self.start + (values.len() - best), best - borders[best]);
        (period > 0 && 2 * borders[best] >= values.len())
            .then(|| self.guess(Period { preperiod, period }))
    }
}

impl<V: Value> fmt::Display for Table<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.values.chunks(self.width).enumerate();
        let rows: Vec<_> = lines.map(|(line, row)| (self.start + line * self.width, row)).collect();
        picture::draw(f, 0..self.width.min(self.values.len()), &rows)
    }
}
