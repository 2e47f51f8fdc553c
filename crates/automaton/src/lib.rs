//! Digit DP, and any other DP that reads a word from left to right and remembers a small state.
//!
//! Name the candidates ([`numbers`], [`words`], [`fillings`], [`choices`]), then count, optimise or
//! find those that an [`Automaton`] accepts. Take a ready-made one, write one with [`new`], or
//! combine several.
//!
//! ```
//! use automaton::{contains_substring, value_modulo, Automaton};
//!
//! let rule = value_modulo(10, 3, 0).or(contains_substring(&[3]));
//! assert_eq!(automaton::numbers(1..=40).count::<u64>(&rule), 21);
//!
//! let rising = automaton::new(0, |last, digit| (digit > last).then_some(digit), |_| true);
//! assert_eq!(automaton::numbers(100..5000).max(&rising).unwrap(), "4789");
//! ```
//!
//! Only the states that are reached are kept, in a hash map. A question takes
//! O(length × states × symbols) time, and O(states) memory unless it returns a word.

mod combine;
mod digits;
mod numbers;
mod patterns;
mod words;

use std::hash::Hash;
use std::marker::PhantomData;

pub use self::combine::{And, Not, Or, Subsequences};
pub use self::digits::{digit_sum, digit_sum_modulo, value_modulo};
pub use self::numbers::{numbers, numbers_in_base, Numbers, Numeral};
pub use self::patterns::{at_least, at_most, contains_subsequence, contains_substring, equals};
pub use self::patterns::{Comparison, ContainsSubsequence, ContainsSubstring};
pub use self::words::{choices, fillings, words, Words};

/// A machine that reads a word one symbol at a time, and accepts it or not.
///
/// A step may lead to no state, which rejects the word, or to several. Then the word has several
/// *runs*, and it counts once for each run that ends in an accepting state.
///
/// ```
/// use automaton::Automaton;
///
/// fn binary_words(len: usize, rule: impl Automaton<Symbol = u8>) -> u64 {
///     automaton::words(len, b"01").count(rule)
/// }
/// assert_eq!(binary_words(3, automaton::contains_substring(b"11")), 3);
/// ```
pub trait Automaton: Sized {
    /// What it reads: `usize` for the digits of [`numbers`], `u8` for text.
    type Symbol: Copy;

    /// What it remembers.
    type State: Clone + Eq + Hash;

    /// The state before any symbol.
    fn start(&self) -> Self::State;

    /// Passes to `next` each state that `symbol` leads to.
    fn step(&self, state: &Self::State, symbol: Self::Symbol, next: impl FnMut(Self::State));

    /// Whether a word may end in this state.
    fn accepts(&self, state: &Self::State) -> bool;

    /// The product: accepts what both accept. Numbers of runs multiply.
    ///
    /// ```
    /// use automaton::{digit_sum, value_modulo, Automaton};
    ///
    /// let rule = digit_sum(5..=5).and(value_modulo(10, 2, 0));
    /// assert_eq!(automaton::numbers(0..100).count::<u32>(rule), 3); // 14, 32 and 50
    /// ```
    fn and<B: Automaton<Symbol = Self::Symbol>>(self, other: B) -> And<Self, B> {
        And(self, other)
    }

    /// Accepts what either accepts, once. A step of either that leads to several states panics.
    ///
    /// ```
    /// use automaton::{value_modulo, Automaton};
    ///
    /// let rule = value_modulo(10, 3, 0).or(value_modulo(10, 5, 0));
    /// assert_eq!(automaton::numbers(1..=15).count::<u32>(rule), 7);
    /// ```
    fn or<B: Automaton<Symbol = Self::Symbol>>(self, other: B) -> Or<Self, B> {
        self.not().and(other.not()).not()
    }

    /// Accepts what this rejects, as when a pattern must be avoided. A step that leads to several
    /// states panics.
    ///
    /// ```
    /// use automaton::{contains_substring, Automaton};
    ///
    /// assert_eq!(automaton::words(5, b"01").count::<u32>(contains_substring(b"11").not()), 13);
    /// ```
    fn not(self) -> Not<Self> {
        Not(self)
    }

    /// Reads or skips each symbol, so a word counts once for each set of positions whose symbols
    /// this accepts.
    ///
    /// ```
    /// use automaton::{equals, Automaton};
    ///
    /// let text = automaton::choices(b"banana".map(Some));
    /// assert_eq!(text.count::<u32>(equals(b"an").subsequences()), 3);
    /// ```
    fn subsequences(self) -> Subsequences<Self> {
        Subsequences(self)
    }
}

impl<A: Automaton> Automaton for &A {
    type Symbol = A::Symbol;
    type State = A::State;

    fn start(&self) -> A::State {
        A::start(self)
    }

    #[inline]
    fn step(&self, state: &A::State, symbol: A::Symbol, next: impl FnMut(A::State)) {
        A::step(self, state, symbol, next);
    }

    fn accepts(&self, state: &A::State) -> bool {
        A::accepts(self, state)
    }
}

/// An automaton from its rules. `step(state, symbol)` gives the next states: usually an `Option`,
/// with `None` to reject. `accepts(state)` says whether a word may end there.
///
/// ```
/// let balanced = automaton::new(
///     0_u32,
///     |depth, bracket| if bracket == b'(' { Some(depth + 1) } else { depth.checked_sub(1) },
///     |depth| depth == 0,
/// );
/// assert_eq!(automaton::words(6, b"()").count::<u32>(balanced), 5);
/// ```
pub fn new<Q, S, I, F, G>(start: Q, step: F, accepts: G) -> Rules<Q, S, F, G>
where
    I: IntoIterator<Item = Q>,
    F: Fn(Q, S) -> I,
    G: Fn(Q) -> bool,
{
    Rules { start, step, accepts, symbol: PhantomData }
}

/// The automaton that [`new`] returns.
#[derive(Clone, Copy)]
pub struct Rules<Q, S, F, G> {
    start: Q,
    step: F,
    accepts: G,
    symbol: PhantomData<S>,
}

impl<Q, S, I, F, G> Automaton for Rules<Q, S, F, G>
where
    Q: Clone + Eq + Hash,
    S: Copy,
    I: IntoIterator<Item = Q>,
    F: Fn(Q, S) -> I,
    G: Fn(Q) -> bool,
{
    type Symbol = S;
    type State = Q;

    fn start(&self) -> Q {
        self.start.clone()
    }

    #[inline]
    fn step(&self, state: &Q, symbol: S, next: impl FnMut(Q)) {
        (self.step)(state.clone(), symbol).into_iter().for_each(next);
    }

    fn accepts(&self, state: &Q) -> bool {
        (self.accepts)(state.clone())
    }
}
