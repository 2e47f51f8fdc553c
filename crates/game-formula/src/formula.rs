//! What the search returns.

use std::fmt;

use super::expr::{Answer, Case};
use super::position::{Domain, Point};
use super::{examples::Examples, print, trial::Finding, Guess, Outcome, Position};

/// A rule, which prints as a Rust function. If it is partial, that returns an `Option`.
///
/// It is for positions whose numbers, heaps and count of heaps are no less than the least seen.
/// There it never divides by 0 or goes below 0, though sums and products can overflow. That a
/// recursive call is to a smaller such position is part of the guess.
///
/// ```
/// let formula = game_formula::find(0..40, |n| n % 4).unwrap().unproved();
/// assert_eq!(formula.to_string(), "\
/// // Unproved: fitted to 30 positions, tested on 10 larger ones.
/// fn value(n: usize) -> usize {
///     n % 4
/// }");
/// ```
#[derive(Clone, Debug)]
pub struct Formula<P> {
    cases: Vec<Case>,
    domain: Domain,
    outcomes: bool,
    names: Vec<String>,
    fitted: usize,
    tested: usize,
    open: Vec<P>,
}

impl<P: Position> Formula<P> {
    pub(super) fn guess(examples: Examples, positions: Vec<P>, finding: Finding) -> Guess<Self> {
        let (Examples { all, domain, outcomes }, Finding { cases, open, .. }) = (examples, finding);
        let tested = all.iter().zip(&open).filter(|&(it, open)| it.held_out && !open).count();
        let open = Vec::from_iter(positions.into_iter().zip(open).filter(|it| it.1).map(|it| it.0));
        let names = match domain.numbers.len() {
            1 => vec!["n".into()],
            count => (0..count).map(|index| format!("x{index}")).collect(),
        };
        let fitted = all.len() - open.len() - tested;
        Guess::new(Self { cases, domain, outcomes, names, fitted, tested, open }, fitted + tested)
    }

    /// The value of `position`, with 1 for won and 0 for lost. `None` if it is open, is below those
    /// seen, or overflows. It takes a step for each recursive call.
    ///
    /// ```
    /// let formula = game_formula::find(1..60, |n| n / 3).unwrap().unproved();
    /// assert_eq!([formula.get(3000), formula.get(0)], [Some(1000), None]);
    /// ```
    pub fn get(&self, position: P) -> Option<usize> {
        let mut point = Point::new(&position);
        while self.domain.contains(&point) {
            match self.cases[Case::select(&self.cases, &point)?].answer.as_ref()? {
                Answer::Value(expr) => return expr.eval(&point),
                Answer::Earlier(at, expr) => point = point.lowered(*at, expr.eval(&point)?)?,
            }
        }
        None
    }

    /// The outcome for the player to move, who loses where [`get`](Self::get) is 0.
    ///
    /// ```
    /// let formula = game_formula::find(0..60, |n| n % 3 != 0).unwrap().unproved();
    /// assert_eq!(formula.outcome(999), Some(game_formula::Outcome::Lose));
    /// ```
    pub fn outcome(&self, position: P) -> Option<Outcome> {
        self.get(position).map(|value| Outcome::win_if(value != 0))
    }

    /// The given positions that have no value, smallest first. A whole rule leaves none.
    ///
    /// ```
    /// let mut rng = rng::Rng::new(1);
    /// let half_noise = |n: usize| if n % 2 == 0 { n / 2 } else { rng.range(0..1000) };
    /// let formula = game_formula::find(0..60, half_noise).unwrap().unproved();
    /// assert_eq!(formula.open()[..3], [1, 3, 5]);
    /// ```
    pub fn open(&self) -> &[P] {
        &self.open
    }

    /// Prints the position's numbers under these `names`. Panics unless each number gets one, or if
    /// the function needs a name for itself, as it does `heaps`.
    ///
    /// ```
    /// let positions = game_lab::tuples([1..9, 0..30]);
    /// let formula = game_formula::find(positions, |[k, n]| n % (k + 1)).unwrap().unproved();
    /// assert!(formula.named(&["k", "n"]).to_string().contains("n % (k + 1)"));
    /// ```
    #[must_use]
    #[track_caller]
    pub fn named(self, names: &[&str]) -> Self {
        let count = self.names.len();
        assert!(names.len() == count, "game-formula: give a name for each number, {count} in all");
        for name in names {
            assert!(!print::RESERVED.contains(name), "game-formula: the name `{name}` is taken");
        }
        Self { names: names.iter().map(|name| name.to_string()).collect(), ..self }
    }
}

impl<P: Position> fmt::Display for Formula<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fitted, tested, open, .. } = self;
        writeln!(f, "// Unproved: fitted to {fitted} positions, tested on {tested} larger ones.")?;
        if !open.is_empty() {
            let (count, first) = (open.len(), &open[..open.len().min(4)]);
            writeln!(f, "// Partial: `None` for {count} other positions. The first: {first:?}")?;
        }
        f.write_str(&print::code(&self.cases, &self.domain, &self.names, self.outcomes))
    }
}
