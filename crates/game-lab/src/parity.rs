//! Rules that tell the lost positions by what is even and what is odd.

use std::fmt;

use super::{Guess, Outcome, Value};

/// With fewer examples on either side, some rule is likely to fit by chance.
const LEAST_EXAMPLES: usize = 4;

/// The simplest [`Parity`] rule that tells the lost `positions`, lists of heaps, from the others.
///
/// Sums have up to three terms. There is no guess unless at least four positions are lost and four
/// are not.
///
/// ```
/// let positions = game_lab::heaps(1..4, 1..6);
/// let guess = game_lab::parity(positions, |heaps| (heaps.len() + heaps[0]) % 2).unwrap();
/// assert_eq!(
///     guess.unproved().to_string(),
///     "lost exactly when the number of heaps + heap 0 is even",
/// );
/// ```
pub fn parity<P: AsRef<[usize]> + Clone, V: Value>(
    positions: impl IntoIterator<Item = P>,
    mut value: impl FnMut(P) -> V,
) -> Option<Guess<Parity>> {
    let example = |heaps: P| Some((value(heaps.clone()).outcome()? == Outcome::Lose, heaps));
    let examples: Vec<_> = positions.into_iter().filter_map(example).collect();
    let losses = examples.iter().filter(|(lost, _)| *lost).count();
    if losses.min(examples.len() - losses) < LEAST_EXAMPLES {
        return None;
    }
    let lengths = examples.iter().map(|(_, heaps)| heaps.as_ref().len());
    let fits =
        |rule: &Parity| examples.iter().all(|(lost, heaps)| rule.is_lost(heaps.as_ref()) == *lost);
    let rule = candidates(lengths.clone().min()?, lengths.max()?).into_iter().find(fits)?;
    Some(Guess::new(rule, examples.len()))
}

/// The rules for positions of `fewest` to `most` heaps, the simplest first.
fn candidates(fewest: usize, most: usize) -> Vec<Parity> {
    use Term::{EvenPlaces, Heap, Heaps, Largest, NonEmpty, OddPlaces, Smallest, Total};
    let mut terms = vec![Total, Heaps, NonEmpty, Smallest, Largest];
    terms.extend((0..fewest).map(Heap).chain([EvenPlaces, OddPlaces]));

    let mut sums = Vec::new();
    for (i, &a) in terms.iter().enumerate() {
        sums.push(vec![a]);
        for (j, &b) in terms.iter().enumerate().skip(i + 1) {
            sums.push(vec![a, b]);
            sums.extend(terms[j + 1..].iter().map(|&c| vec![a, b, c]));
        }
    }
    sums.sort_by_key(Vec::len);

    let mut rules = Vec::new();
    if most > 1 {
        rules.extend([Parity::AllEven, Parity::AllOdd, Parity::SomeEven, Parity::SomeOdd]);
    }
    rules.extend(sums.into_iter().flat_map(|sum| [Parity::Even(sum.clone()), Parity::Odd(sum)]));
    rules
}

/// The condition under which a list of heaps is lost.
///
/// ```
/// assert_eq!(game_lab::Parity::AllEven.to_string(), "lost exactly when every heap is even");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Parity {
    /// Every heap is even.
    AllEven,
    /// Every heap is odd.
    AllOdd,
    /// At least one heap is even.
    SomeEven,
    /// At least one heap is odd.
    SomeOdd,
    /// The sum of these terms is even.
    Even(Vec<Term>),
    /// The sum of these terms is odd.
    Odd(Vec<Term>),
}

impl Parity {
    /// Whether the rule calls `heaps` lost.
    ///
    /// ```
    /// assert!(game_lab::Parity::AllEven.is_lost(&[4, 0, 6]));
    /// ```
    pub fn is_lost(&self, heaps: &[usize]) -> bool {
        let odd_heaps = heaps.iter().filter(|&&heap| heap % 2 == 1).count();
        let is_odd =
            |terms: &[Term]| terms.iter().fold(false, |odd, term| odd ^ term.is_odd(heaps));
        match self {
            Self::AllEven => odd_heaps == 0,
            Self::AllOdd => odd_heaps == heaps.len(),
            Self::SomeEven => odd_heaps < heaps.len(),
            Self::SomeOdd => odd_heaps > 0,
            Self::Even(terms) => !is_odd(terms),
            Self::Odd(terms) => is_odd(terms),
        }
    }
}

impl fmt::Display for Parity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sum =
            |terms: &[Term]| terms.iter().map(Term::to_string).collect::<Vec<_>>().join(" + ");
        f.write_str("lost exactly when ")?;
        match self {
            Self::AllEven => f.write_str("every heap is even"),
            Self::AllOdd => f.write_str("every heap is odd"),
            Self::SomeEven => f.write_str("some heap is even"),
            Self::SomeOdd => f.write_str("some heap is odd"),
            Self::Even(terms) => write!(f, "{} is even", sum(terms)),
            Self::Odd(terms) => write!(f, "{} is odd", sum(terms)),
        }
    }
}

/// A number that is read off a list of heaps. A heap that is not there counts as 0.
///
/// ```
/// use game_lab::{Parity, Term};
/// assert!(Parity::Odd(vec![Term::Total, Term::Smallest]).is_lost(&[2, 3]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Term {
    /// The sum of the heaps.
    Total,
    /// The number of heaps.
    Heaps,
    /// The number of heaps that are not 0.
    NonEmpty,
    /// The smallest heap.
    Smallest,
    /// The largest heap.
    Largest,
    /// The heap at this index.
    Heap(usize),
    /// The sum of the heaps at even indices.
    EvenPlaces,
    /// The sum of the heaps at odd indices.
    OddPlaces,
}

impl Term {
    fn is_odd(self, heaps: &[usize]) -> bool {
        // XOR has the parity of the sum, and cannot overflow.
        let xor = |first, step| heaps.iter().skip(first).step_by(step).fold(0, |a, b| a ^ b);
        let number = match self {
            Self::Total => xor(0, 1),
            Self::Heaps => heaps.len(),
            Self::NonEmpty => heaps.iter().filter(|&&heap| heap > 0).count(),
            Self::Smallest => heaps.iter().copied().min().unwrap_or(0),
            Self::Largest => heaps.iter().copied().max().unwrap_or(0),
            Self::Heap(index) => heaps.get(index).copied().unwrap_or(0),
            Self::EvenPlaces => xor(0, 2),
            Self::OddPlaces => xor(1, 2),
        };
        number % 2 == 1
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total => f.write_str("the total"),
            Self::Heaps => f.write_str("the number of heaps"),
            Self::NonEmpty => f.write_str("the number of non-empty heaps"),
            Self::Smallest => f.write_str("the smallest heap"),
            Self::Largest => f.write_str("the largest heap"),
            Self::Heap(index) => write!(f, "heap {index}"),
            Self::EvenPlaces => f.write_str("the total at even indices"),
            Self::OddPlaces => f.write_str("the total at odd indices"),
        }
    }
}
