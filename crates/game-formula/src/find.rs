//! The search as a whole: fit a sample, learn from the mistakes, and try longer formulas.

use super::trial::{trial, Finding};
use super::{bits::Bits, examples::Examples, pool::Pool, position::Point};
use super::{cases, Formula, Guess, Position, Value};

/// How many expressions each stage tries, and how often it may start again with a better sample.
const STAGES: [(usize, usize); 3] = [(3_000, 4), (25_000, 3), (200_000, 2)];
/// How many of the positions that a chain gets wrong are added to the sample for the next round.
const LESSONS: usize = 16;

/// The shortest [`Formula`] found for the `value` of the `positions`, or for some of them.
///
/// Give every position up to some size, a hundred or more in all. The largest quarter or more is
/// hidden from the search: there is no guess unless it fits those too, and is shorter than a list
/// of the values. Draws and negative numbers are always left open.
///
/// It is deterministic, and takes O(n log n) time for n positions plus at most a few seconds.
///
/// ```
/// // Nim, but who takes the last stone loses.
/// let wins = |heaps: Vec<usize>| {
///     (heaps.iter().fold(0, |xor, heap| xor ^ heap) != 0) == heaps.iter().any(|&heap| heap > 1)
/// };
/// let formula = game_formula::find(game_lab::heaps(1..5, 0..6), wins).unwrap().unproved();
/// assert_eq!(formula.outcome(vec![1; 100]), Some(game_formula::Outcome::Win));
///
/// assert!(game_formula::find(0..5, |n| n % 2).is_none());
/// ```
pub fn find<P: Position, V: Value>(
    positions: impl IntoIterator<Item = P>,
    mut value: impl FnMut(P) -> V,
) -> Option<Guess<Formula<P>>> {
    let solved = positions.into_iter().map(|it| (Point::new(&it), it.clone(), value(it)));
    let (examples, positions) = Examples::new(solved.collect())?;
    let finding = search(&examples)?;
    Some(Formula::guess(examples, positions, finding))
}

/// Stops early at a whole rule that longer expressions are unlikely to shorten: one that is short
/// already, or one of three or more cases that the last stage did not improve. Two cases may yet
/// merge into one long expression, but more seldom do.
fn search(examples: &Examples) -> Option<Finding> {
    let mut order = examples.sampling_order();
    if order.is_empty() || order.len() == examples.all.len() {
        return None;
    }
    let rank = |finding: &Finding| (finding.whole, finding.saving);
    let mut best: Option<Finding> = None;
    for (budget, rounds) in STAGES {
        let to_beat = best.as_ref().filter(|it| it.whole && it.cases.len() > 2).map(|it| it.cost);
        for _ in 0..rounds {
            let mut indices = order[..order.len().min(Bits::CAPACITY)].to_vec();
            indices.sort_unstable();
            let sample: Vec<_> = indices.iter().map(|&index| &examples.all[index]).collect();
            let pool = Pool::new(examples, &sample, budget);

            let mut lessons = Vec::new();
            let chains = cases::chains(&pool, &sample).into_iter().flatten();
            for (wrong, finding) in chains.filter_map(|chain| trial(examples, chain)) {
                if lessons.is_empty() {
                    lessons.extend(order.iter().filter(|&&at| wrong[at]).take(LESSONS));
                }
                if finding.as_ref().map(rank) > best.as_ref().map(rank) {
                    best = finding;
                }
            }
            let is_final = |cost| cost <= 2 * pool.reach || Some(cost) == to_beat;
            if best.as_ref().is_some_and(|best| best.whole && is_final(best.cost)) {
                return best;
            }
            if lessons.is_empty() {
                break;
            }
            order.retain(|index| !lessons.contains(index));
            order.splice(..0, lessons);
        }
    }
    best
}
