//! Tests a formula against a solver.

use std::fmt;

/// Compares the `claimed` value of each position with the `actual` one. Returns how many agree if
/// all do, or else the first that does not: the smallest, for a range, [`tuples`](super::tuples) or
/// [`heaps`](super::heaps).
///
/// # Panics
///
/// If there is no position, since any rule would pass.
///
/// ```
/// // Take 1, 3 or 4 stones.
/// let moves = |n: usize| [1, 3, 4].into_iter().filter_map(move |take| n.checked_sub(take));
/// let mut game = grundy::numbers(100, moves);
/// let wrong = game_lab::check_rule(0..100, |n| game.get(n), |n| n % 2).unwrap_err();
/// assert_eq!(wrong.to_string(), "at 4 the rule says 0, but the answer is 2");
/// ```
#[track_caller]
pub fn check_rule<P: Clone, V: PartialEq>(
    positions: impl IntoIterator<Item = P>,
    mut actual: impl FnMut(P) -> V,
    mut claimed: impl FnMut(P) -> V,
) -> Result<usize, Counterexample<P, V>> {
    let mut checked = 0;
    for position in positions {
        let (actual, claimed) = (actual(position.clone()), claimed(position.clone()));
        if actual != claimed {
            return Err(Counterexample { position, actual, claimed });
        }
        checked += 1;
    }
    assert!(checked > 0, "game-lab: there is no position to check the rule on");
    Ok(checked)
}

/// A position at which a rule fails, from [`check_rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counterexample<P, V> {
    /// Where it fails.
    pub position: P,
    /// What the solver says.
    pub actual: V,
    /// What the rule says.
    pub claimed: V,
}

impl<P: fmt::Debug, V: fmt::Debug> fmt::Display for Counterexample<P, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, actual, claimed } = self;
        write!(f, "at {position:?} the rule says {claimed:?}, but the answer is {actual:?}")
    }
}

impl<P: fmt::Debug, V: fmt::Debug> std::error::Error for Counterexample<P, V> {}
