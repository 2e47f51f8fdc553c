//! Tries a chain of cases on every example, and keeps only the cases that the evidence supports.
//!
//! The test is minimum description length: a formula is believed only if writing it down takes
//! fewer bits than listing the values that it gives.

use std::collections::HashSet;

use super::expr::{in_bits, Answer, Case, Cost};
use super::{examples::Examples, position::Point};

/// A finding must be this many bits shorter than the values that it gives. By counting, at most
/// one random table in `2^MARGIN` has any description so short.
const MARGIN: f64 = 10.0;
/// If all the values are equal, listing them takes no bits, so no formula can be shorter. A
/// constant is accepted instead if it fits this many positions.
const LEAST_FOR_CONSTANT: usize = 20;
/// A long rule can match a game well past the positions that it was fitted to, and still be wrong.
/// So the part of its cost above this must be covered by the bits of the held-out values alone.
const SHORT_RULE: Cost = 15;
/// The most cases that a partial rule may have. Further ones tend to trace a boundary that holds
/// only for small positions.
pub(super) const MOST_PARTIAL_CASES: usize = 3;

/// Cases that are right on every example that they answer.
pub(super) struct Finding {
    pub cases: Vec<Case>,
    pub cost: Cost,
    /// The bits that listing the explained values would take, minus the bits of the cases.
    pub saving: f64,
    pub whole: bool,
    /// For each example, whether it is left without a value.
    pub open: Vec<bool>,
}

/// How well the examples that fall into one case support it.
#[derive(Clone, Default)]
struct Evidence {
    wrong: bool,
    /// The distinct inputs at its held-out positions: of its answer, or, if that is a constant, of
    /// its condition. Positions that share an input are one test, and a position that reaches the
    /// case through a recursive call is none.
    tests: HashSet<Vec<usize>>,
    /// Whether the case also applies to positions outside the smaller half.
    lasting: bool,
    surprise: f64,
}

impl Evidence {
    /// Whether it has tests enough for an expression of this `cost`: one up to a cost of 5, and two
    /// more for each further unit. That stops at 12, since only a cycle's list is much longer.
    fn tested(&self, cost: Cost) -> bool {
        self.tests.len() as Cost > 2 * (cost.clamp(5, 12) - 5)
    }
}

/// Returns, for each example, whether the `cases` get it wrong; and the cases that the evidence
/// supports, if any. `None` if a condition overflows.
///
/// A case of a partial rule was picked from many candidates, so the bits of its values must cover
/// the cost of its condition as well as that of its answer.
pub(super) fn trial(
    examples: &Examples,
    mut cases: Vec<Case>,
) -> Option<(Vec<bool>, Option<Finding>)> {
    let mut evidence = vec![Evidence::default(); cases.len()];
    let (mut wrong, mut routes, mut foretold) = (Vec::new(), Vec::new(), 0.0);
    for example in &examples.all {
        let case = Case::select(&cases, &example.point)?;
        let (claim, earlier) = claim(examples, &cases[case], &example.point);
        let missed = claim.is_none() || claim != example.value;
        wrong.push(missed && cases[case].answer.is_some());
        routes.push((case, earlier));
        foretold += if example.held_out { example.surprise } else { 0.0 };
        let own = &mut evidence[case];
        own.wrong |= missed;
        own.tests.extend(example.held_out.then(|| inputs(&cases[case], &example.point)));
        own.lasting |= !example.small;
        own.surprise += example.surprise;
    }

    let whole = is_whole(&cases, &evidence, foretold);
    let mut explained = 0.0;
    for (index, (case, own)) in cases.iter_mut().zip(&evidence).enumerate() {
        let repays = own.surprise >= in_bits(case.cost) + MARGIN;
        let tested = own.tested(if case.is_constant() { case.cost } else { case.answer_cost });
        if whole || index < MOST_PARTIAL_CASES && !own.wrong && tested && repays {
            explained += own.surprise;
        } else {
            (case.answer, case.cost) = (None, case.cost - case.answer_cost);
        }
    }
    let mut open = Vec::new();
    for (case, earlier) in routes {
        open.push(cases[case].answer.is_none() || earlier.is_some_and(|at| open[at]));
    }
    let kept = cases.iter().rposition(|case| case.answer.is_some()).map_or(0, |last| last + 1);
    if kept < cases.len() {
        cases.splice(kept.., [Case::default()]);
    }

    let cost = cases.iter().map(|case| case.cost).sum();
    let saving = explained - in_bits(cost);
    let constant = whole && explained == 0.0 && open.len() >= LEAST_FOR_CONSTANT;
    let tested = examples.all.iter().zip(&open).any(|(it, open)| it.held_out && !open);
    let finding = Finding { cases, cost, saving, whole, open };
    Some((wrong, (tested && (saving >= MARGIN || constant)).then_some(finding)))
}

fn inputs(case: &Case, point: &Point) -> Vec<usize> {
    match (&case.answer, &case.condition) {
        (_, Some(expr)) if case.is_constant() => expr.inputs(point),
        (Some(Answer::Value(expr)), _) => expr.inputs(point),
        _ => point.numbers.clone(),
    }
}

/// The value that a case gives and, if its answer is a recursive call, the example that it calls.
fn claim(examples: &Examples, case: &Case, point: &Point) -> (Option<usize>, Option<usize>) {
    match &case.answer {
        None => (None, None),
        Some(Answer::Value(expr)) => (expr.eval(point), None),
        Some(Answer::Earlier(index, expr)) => {
            let at = expr.eval(point).and_then(|to| examples.index_of(&point.lowered(*index, to)?));
            (at.and_then(|at| examples.all[at].value), at)
        }
    }
}

/// Whether the cases can be believed as a whole rule. A case that applies only to small positions
/// just has to be right. Any other must be tested by held-out positions, and its answer must be a
/// constant or shorter than the values that it gives.
fn is_whole(cases: &[Case], evidence: &[Evidence], foretold: f64) -> bool {
    let mut lasting = cases.iter().zip(evidence).filter(|(_, own)| own.lasting);
    let cost: Cost = lasting.clone().map(|(case, _)| case.cost).sum();
    let supported = lasting.all(|(case, own)| {
        let cost = if case.is_constant() { 0 } else { case.answer_cost };
        own.tested(cost) && own.surprise >= in_bits(cost)
    });
    let right = evidence.iter().all(|own| !own.wrong);
    right && supported && foretold >= in_bits(cost.saturating_sub(SHORT_RULE))
}
