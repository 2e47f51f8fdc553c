//! Joins conditions and answers into the chain of cases that describes a sample most briefly.
//!
//! It is a beam search. A chain's length is that of its cases, plus the bits that it would take to
//! list the values that it leaves open.

use std::{collections::HashSet, rc::Rc};

use super::examples::{surprises, Example};
use super::expr::{in_bits, Answer, Case, Cost, Expr};
use super::pool::{Entry, Pool};
use super::{bits::Bits, trial::MOST_PARTIAL_CASES};

const MOST_CASES: usize = 7;
const BEAM: usize = 6;
/// From each chain, the search tries so many of the best answers and of the cheapest conditions.
const ANSWERS_TRIED: usize = 20;
const CONDITIONS_TRIED: usize = 40;
/// How many answers are searched for one that fits a given condition.
const ANSWERS_SEARCHED: usize = 30_000;
/// How many chains of each length are offered a last case.
const ENDINGS_TRIED: usize = 120;
/// A chain stays in the search even if it takes this many bits more than listing all the values, in
/// the hope that its next case makes up for them.
const SLACK: f64 = 20.0;

/// The shortest chain found that covers the `sample`, and the shortest that leaves some of it open.
pub(super) fn chains(pool: &Pool, sample: &[&Example]) -> [Option<Vec<Case>>; 2] {
    let surprises = surprises(&sample.iter().map(|it| it.value).collect::<Vec<_>>());
    let surprise = |set: Bits| -> f64 {
        (0..sample.len()).filter(|&at| set.contains(at)).map(|at| surprises[at]).sum()
    };
    let open = Bits::from_fn(sample.len(), |_| true);
    let mut partial = Chain { cases: Vec::new(), open, cost: 0, length: surprise(open) };
    let (mut chains, limit) = (vec![partial.clone()], partial.length + SLACK);
    let (mut whole, mut whole_cost) = (None, Cost::MAX);
    for depth in 1..=MOST_CASES {
        for chain in chains.iter().take(ENDINGS_TRIED) {
            let mut cheaper =
                pool.answers.iter().take_while(|it| chain.cost + it.cost < whole_cost);
            if let Some(last) = cheaper.find(|answer| chain.open.is_subset(answer.set)) {
                (whole, whole_cost) = (Some(chain.and(None, 0, last)), chain.cost + last.cost);
            }
        }
        let mut longer = Vec::new();
        for chain in chains.iter().take(if depth < MOST_CASES { BEAM } else { 0 }) {
            let bits_each = surprise(chain.open) / f64::from(chain.open.len());
            let mut steps = steps_from_conditions(pool, chain.open);
            for answer in best_answers(pool, chain.open, bits_each) {
                steps.extend(steps_from_answer(pool, chain.open, answer, bits_each));
            }
            for (condition, taken, answer) in steps {
                let (open, cost) = (chain.open - taken, chain.cost + condition.cost + answer.cost);
                let length = in_bits(cost) + surprise(open);
                if open != Bits::EMPTY && length < limit && cost + 1 < whole_cost {
                    let item = &condition.item;
                    let test =
                        if taken.is_subset(condition.set) { item.clone() } else { item.negated() };
                    let cases = chain.and(Some(test), condition.cost, answer);
                    longer.push(Chain { cases, open, cost, length });
                }
            }
        }
        longer.sort_by(|a, b| a.length.total_cmp(&b.length));
        let mut seen = HashSet::new();
        chains = longer.into_iter().filter(|chain| seen.insert(chain.open)).collect();
        let best = chains.first().filter(|it| it.length < partial.length);
        partial = best.filter(|_| depth <= MOST_PARTIAL_CASES).cloned().unwrap_or(partial);
    }
    partial.cases.push(Case::default());
    [whole, (partial.cost > 0).then_some(partial.cases)]
}

#[derive(Clone)]
struct Chain {
    cases: Vec<Case>,
    open: Bits,
    cost: Cost,
    length: f64,
}

impl Chain {
    /// Its cases and one more.
    fn and(&self, condition: Option<Rc<Expr>>, cost: Cost, answer: &Entry<Answer>) -> Vec<Case> {
        let (answer, answer_cost) = (Some(answer.item.clone()), answer.cost);
        let last = Case { condition, answer, cost: cost + answer_cost, answer_cost };
        [&self.cases[..], &[last]].concat()
    }
}

/// A condition, the open positions on one side of it, and an answer that is right on those.
type Step<'a> = (&'a Entry<Rc<Expr>>, Bits, &'a Entry<Answer>);

/// For each simple way to split what is open, the cheapest answer that fits one side.
fn steps_from_conditions(pool: &Pool, open: Bits) -> Vec<Step<'_>> {
    let mut seen = HashSet::from([Bits::EMPTY, open]);
    let sides = pool.conditions.iter().flat_map(|it| [(it, open & it.set), (it, open - it.set)]);
    let tried = sides.filter(|&(_, side)| seen.insert(side)).take(2 * CONDITIONS_TRIED);
    let answers = || pool.answers.iter().take(ANSWERS_SEARCHED);
    let fitting = |side: Bits| answers().find(|answer| side.is_subset(answer.set));
    tried.filter_map(|(condition, side)| Some((condition, side, fitting(side)?))).collect()
}

/// The few cheapest answers, and those that are right most often for their cost.
fn best_answers(pool: &Pool, open: Bits, bits_each: f64) -> Vec<&Entry<Answer>> {
    let mut best: Vec<(f64, Bits, _)> = Vec::new();
    for answer in &pool.answers {
        let right = answer.set & open;
        let gain = f64::from(right.len()) * bits_each - in_bits(answer.cost);
        let good = best.len() < ANSWERS_TRIED || gain > best[ANSWERS_TRIED - 1].0;
        if good && best.iter().all(|other| other.1 != right) {
            best.insert(best.partition_point(|other| other.0 >= gain), (gain, right, answer));
            best.truncate(ANSWERS_TRIED);
        }
    }
    pool.answers.iter().take(6).chain(best.into_iter().map(|it| it.2)).collect()
}

/// Up to three conditions under which `answer` is always right. The conditions are tried cheapest
/// first, and the last three that improve on the gain so far are kept, since the very best may owe
/// its lead to luck.
fn steps_from_answer<'a>(
    pool: &'a Pool,
    open: Bits,
    answer: &'a Entry<Answer>,
    bits_each: f64,
) -> Vec<Step<'a>> {
    let (mut steps, mut record) = (Vec::new(), f64::MIN);
    let wrong = open - answer.set;
    for condition in &pool.conditions {
        let set = condition.set;
        let side = if wrong.is_subset(set) { open - set } else { open & set };
        if side.is_subset(answer.set) && side != Bits::EMPTY {
            let gain = f64::from(side.len()) * bits_each - in_bits(condition.cost);
            if gain > record {
                record = gain;
                steps.push((condition, side, answer));
            }
        }
    }
    steps.split_off(steps.len().saturating_sub(3))
}
