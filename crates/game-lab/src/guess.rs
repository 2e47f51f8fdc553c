//! Patterns that fit what has been seen, and may fail at the very next position.

use std::fmt;

/// A pattern that fits a finite table. It is no proof, and only [`Guess::unproved`] opens it.
///
/// ```
/// let guess = game_lab::table(0..30, |n| n % 3).period().unwrap();
/// assert_eq!(guess.to_string(), "guess: period 3 from 0 (fits 30 positions)");
/// ```
///
/// ```compile_fail
/// let period: game_lab::Period = game_lab::table(0..30, |n| n % 3).period().unwrap();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess<T> {
    pattern: T,
    seen: usize,
}

impl<T> Guess<T> {
    /// Marks `pattern` as a guess that fits `seen` positions.
    ///
    /// ```
    /// let guess = game_lab::Guess::new("odd heaps win", 50);
    /// assert_eq!(guess.to_string(), "guess: odd heaps win (fits 50 positions)");
    /// ```
    pub fn new(pattern: T, seen: usize) -> Self {
        Self { pattern, seen }
    }

    /// The pattern, to be used at your own risk.
    ///
    /// ```
    /// // The guess is wrong: 100 is lost too.
    /// let guess = game_lab::table(0..100, |n| n % 100).last_loss().unwrap();
    /// assert_eq!(guess.unproved(), game_lab::LastLoss { position: 0 });
    /// ```
    pub fn unproved(self) -> T {
        self.pattern
    }

    /// How many positions the guess rests on.
    ///
    /// ```
    /// assert_eq!(game_lab::table(10..30, |n| n % 3).period().unwrap().seen(), 20);
    /// ```
    pub fn seen(&self) -> usize {
        self.seen
    }
}

impl<T: fmt::Display> fmt::Display for Guess<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "guess: {} (fits {} positions)", self.pattern, self.seen)
    }
}

/// `value(n + period) == value(n)` for every `n >= preperiod`.
///
/// ```
/// assert_eq!(game_lab::Period { preperiod: 71, period: 12 }.to_string(), "period 12 from 71");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The position from which the values repeat.
    pub preperiod: usize,
    /// The distance at which they repeat.
    pub period: usize,
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "period {} from {}", self.period, self.preperiod)
    }
}

/// `value(n + period) == value(n) + saltus` for every `n >= preperiod`.
///
/// ```
/// let halves = game_lab::ArithmeticPeriod { preperiod: 0, period: 2, saltus: 1 };
/// assert_eq!(halves.to_string(), "period 2 from 0, adding 1 each time");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArithmeticPeriod {
    /// The position from which the pattern holds.
    pub preperiod: usize,
    /// The distance at which it repeats.
    pub period: usize,
    /// What each period adds.
    pub saltus: i128,
}

impl fmt::Display for ArithmeticPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "period {} from {}, adding {} each time",
            self.period, self.preperiod, self.saltus
        )
    }
}

/// A lost position after which none is lost.
///
/// ```
/// assert_eq!(game_lab::LastLoss { position: 7 }.to_string(), "the last lost position is 7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastLoss {
    /// That position.
    pub position: usize,
}

impl fmt::Display for LastLoss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the last lost position is {}", self.position)
    }
}
