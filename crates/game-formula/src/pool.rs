//! Lists the formulas without cases, shortest first. Of those that agree on a sample of the
//! positions, only the first is kept.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::examples::{scramble, Example, Examples};
use super::expr::{apply, constant, constant_cost, Answer, Cost, Expr};
use super::op::{bit_length, Op, Op::*, UNARY};
use super::{bits::Bits, summary::Summary};

/// The operations on two numbers, by cost.
const BINARY: [&[Op]; 3] =
    [&[Rem, Div, Add, Sub], &[Xor, Mul, Distance, Min, Max, BitAnd], &[BitOr, Gcd]];

/// This and the limits below bound the time and the memory, whatever the input.
const MOST_COST: Cost = 12;
const MOST_OPERANDS: usize = 12_000;
const MOST_CONDITIONS: usize = 20_000;
const MOST_JOINED: usize = 60;
const LARGEST_CONSTANT: usize = 32;
const LONGEST_CYCLE: usize = 80;
const FURTHEST_BACK: usize = 1024;

/// A condition and where it holds, or an answer and where it is right.
pub(super) struct Entry<T> {
    pub item: T,
    pub cost: Cost,
    pub set: Bits,
}

/// The parts that cases are made of, the cheapest first.
pub(super) struct Pool {
    /// Each stands for its negation too.
    pub conditions: Vec<Entry<Rc<Expr>>>,
    pub answers: Vec<Entry<Answer>>,
    /// The cost at which the search stopped.
    pub reach: Cost,
}

impl Pool {
    /// Tries about `budget` expressions on the `sample`, which lists smaller positions first.
    pub fn new(examples: &Examples, sample: &[&Example], budget: usize) -> Self {
        let size = sample.iter().map(|it| it.point.total()).max().unwrap_or(0);
        let mut builder = Builder {
            examples,
            sample,
            all: Bits::from_fn(sample.len(), |_| true),
            known: Bits::from_fn(sample.len(), |at| sample[at].value.is_some()),
            targets: sample.iter().map(|it| it.value.unwrap_or(0)).collect(),
            repeats: repeats(examples, sample),
            ceiling: usize::try_from(size * 2 / 5).unwrap_or(usize::MAX).max(8),
            budget,
            fingerprints: HashSet::new(),
            levels: vec![Vec::new()],
            conditions: Cheapest(Vec::new(), HashMap::new()),
            answers: Cheapest(Vec::new(), HashMap::new()),
        };
        let seeds = seeds(examples, builder.ceiling);
        let mut reach = 0;
        while reach < MOST_COST && builder.budget > 0 {
            reach += 1;
            builder.add_level(reach, &seeds);
        }
        builder.add_conjunctions();
        let mut conditions = builder.conditions.sorted();
        builder.add_last_answers(&conditions);
        conditions.truncate(MOST_CONDITIONS);
        Self { conditions, answers: builder.answers.sorted(), reach }
    }
}

/// The expressions that longer ones are built from. They include each number's remainder by a short
/// period, counted from its least value as in `(k - 1) % 2 + 1`, for a recursive call to pass on.
fn seeds(examples: &Examples, ceiling: usize) -> Vec<(Rc<Expr>, Cost)> {
    let domain = &examples.domain;
    let mut seeds: Vec<_> =
        (0..domain.numbers.len()).map(|i| (Expr::Number(i).into(), 1)).collect();
    for (i, least) in domain.numbers.iter().map(|&n| constant(n)).enumerate() {
        let rest = apply(Sub, &seeds[i].0, &least);
        let wrap = |p| apply(Add, &apply(Rem, &rest, &constant(p)), &least);
        seeds.extend((2..=8).map(|p| (wrap(p), 3 + constant_cost(p))));
    }
    if examples.are_lists() {
        let extra = Cost::from(!domain.has_heaps);
        seeds.extend(Summary::all(domain).into_iter().map(|(expr, cost)| (expr, cost + extra)));
    }
    seeds.extend((0..=LARGEST_CONSTANT.min(ceiling)).map(|n| (constant(n), constant_cost(n))));
    seeds
}

/// At `[index][place][back]`, whether the position at that place in the sample keeps its value when
/// its number at `index` is lowered by `back`.
fn repeats(examples: &Examples, sample: &[&Example]) -> Vec<Vec<Vec<bool>>> {
    let least = &examples.domain.numbers;
    let row = |index: usize, example: &Example| {
        let number = example.point.numbers[index];
        let find = |back| examples.index_of(&example.point.lowered(index, number - back)?);
        let same = |back| find(back).is_some_and(|at| examples.all[at].value == example.value);
        (0..=FURTHEST_BACK.min(number - least[index])).map(same).collect()
    };
    let count = if examples.domain.has_heaps || least.len() > 4 { 0 } else { least.len() };
    (0..count).map(|index| sample.iter().map(|it| row(index, it)).collect()).collect()
}

/// The cheapest entry for each key, and where it is.
struct Cheapest<T>(Vec<Entry<T>>, HashMap<Bits, usize>);

impl<T> Cheapest<T> {
    fn offer(&mut self, key: Bits, set: Bits, cost: Cost, item: impl FnOnce() -> T) {
        let index = *self.1.entry(key).or_insert(self.0.len());
        match self.0.get_mut(index) {
            Some(entry) if entry.cost <= cost => {}
            Some(entry) => *entry = Entry { item: item(), cost, set },
            None => self.0.push(Entry { item: item(), cost, set }),
        }
    }

    fn sorted(&mut self) -> Vec<Entry<T>> {
        self.0.sort_by_key(|entry| entry.cost);
        self.1.clear();
        std::mem::take(&mut self.0)
    }
}

/// An expression, with its values on the sample.
struct Term {
    expr: Rc<Expr>,
    values: Vec<usize>,
}

struct Builder<'a> {
    examples: &'a Examples,
    sample: &'a [&'a Example],
    all: Bits,
    /// Where the value is one that a formula can give.
    known: Bits,
    targets: Vec<usize>,
    repeats: Vec<Vec<Vec<bool>>>,
    /// The largest constant, bound or period. One near the table's end would describe the table's
    /// size rather than the game.
    ceiling: usize,
    budget: usize,
    fingerprints: HashSet<u64>,
    /// The terms of each cost that longer ones are built from.
    levels: Vec<Vec<Rc<Term>>>,
    conditions: Cheapest<Rc<Expr>>,
    answers: Cheapest<Answer>,
}

impl Builder<'_> {
    /// Builds the expressions of this `cost`. Comparisons come first, so that the budget cannot run
    /// out before a plain one while a contrived one is already there.
    fn add_level(&mut self, cost: Cost, seeds: &[(Rc<Expr>, Cost)]) {
        self.levels.push(Vec::new());
        for (expr, _) in seeds.iter().filter(|seed| seed.1 == cost) {
            if let Some(values) = self.sample.iter().map(|it| expr.eval(&it.point)).collect() {
                self.add_term(cost, Term { expr: expr.clone(), values });
            }
        }
        for (a, b) in self.pairs(cost, false) {
            self.compare(cost + 1, &a, &b);
        }
        for a in self.levels[cost.saturating_sub(2) as usize].clone() {
            UNARY.into_iter().for_each(|op| self.combine(cost, op, &a, &a));
        }
        for (op_cost, ops) in (1..).zip(BINARY) {
            for &op in ops {
                let ordered = matches!(op, Rem | Div | Sub);
                for (a, b) in self.pairs(cost.saturating_sub(op_cost), ordered) {
                    self.combine(cost, op, &a, &b);
                }
            }
        }
    }

    /// The pairs of terms whose costs add up to `cost`, as many as the budget allows.
    fn pairs(&mut self, cost: Cost, ordered: bool) -> Vec<(Rc<Term>, Rc<Term>)> {
        let (cost, mut pairs) = (cost as usize, Vec::new());
        for right in (1..cost).filter(|right| ordered || 2 * right <= cost) {
            for (index, a) in self.levels[cost - right].iter().enumerate() {
                let skip = if !ordered && 2 * right == cost { index + 1 } else { 0 };
                let varies = |b: &&Rc<Term>| !a.expr.is_constant() || !b.expr.is_constant();
                let rights = self.levels[right][skip..].iter().filter(varies);
                let room = self.budget - pairs.len();
                pairs.extend(rights.take(room).map(|b| (a.clone(), b.clone())));
            }
        }
        self.budget -= pairs.len();
        pairs
    }

    /// Adds the term `a op b`, unless it overflows or may divide by 0. A constant minus something
    /// larger is skipped too, since it hides a case that is clearer when written out.
    fn combine(&mut self, cost: Cost, op: Op, a: &Term, b: &Term) {
        let (left, right) = (&a.values[..], &b.values[..]);
        let hides_case = op == Sub && a.expr.is_constant() && right.iter().any(|&n| n > left[0]);
        if hides_case || !b.expr.suits(op, &self.examples.domain) {
            return;
        }
        let mut values = vec![0; left.len()];
        for (at, value) in values.iter_mut().enumerate() {
            let Some(result) = op.apply(left[at], right[at]) else { return };
            *value = result;
        }
        self.add_term(cost, Term { expr: apply(op, &a.expr, &b.expr), values });
    }

    /// Skips a term that never varies: that is left to the constants, which mean the same on every
    /// position. The two commonest conditions, "is 0" and "is even", are made from every term,
    /// however long.
    fn add_term(&mut self, cost: Cost, term: Term) {
        let (expr, values) = (&term.expr, &term.values[..]);
        let varies = values.iter().any(|&value| value != values[0]);
        let fingerprint = values.iter().fold(0, |hash, &value| scramble(hash ^ value as u64));
        if !varies && !expr.is_constant() || !self.fingerprints.insert(fingerprint) {
            return;
        }
        if !self.examples.outcomes {
            self.add_value(cost, expr, |at| values[at]);
        }
        for (index, repeats) in self.repeats.iter().enumerate() {
            if expr.creeps(index, &self.sample[0].point) {
                continue;
            }
            let back = |at: usize| self.sample[at].point.numbers[index].saturating_sub(values[at]);
            let same = Bits::from_fn(values.len(), |at| repeats[at].get(back(at)) == Some(&true));
            let right = same & self.known;
            self.answers.offer(right, right, cost + 2, || Answer::Earlier(index, expr.clone()));
        }
        if self.wants_conditions() {
            let is_zero = |expr: &Rc<Expr>| apply(Eq, expr, &constant(0));
            let zero = Bits::from_fn(values.len(), |at| values[at] == 0);
            self.add_condition(cost + 1, zero, || is_zero(expr));
            let even = Bits::from_fn(values.len(), |at| values[at] % 2 == 0);
            self.add_condition(cost + 2, even, || is_zero(&apply(Rem, expr, &constant(2))));
        }
        if cost == 1 && varies {
            self.add_bounds(&term);
            self.add_cycles(&term);
        }
        if self.fingerprints.len() <= MOST_OPERANDS {
            self.levels[cost as usize].push(Rc::new(term));
        }
    }

    fn add_value(&mut self, cost: Cost, expr: &Rc<Expr>, value: impl Fn(usize) -> usize) {
        let targets = &self.targets[..];
        let right = Bits::from_fn(targets.len(), |at| value(at) == targets[at]) & self.known;
        self.answers.offer(right, right, cost, || Answer::Value(expr.clone()));
    }

    /// Compares with the values that occur, which may be beyond the listed constants.
    fn add_bounds(&mut self, Term { expr, values }: &Term) {
        let ceiling = self.ceiling;
        for &bound in values.iter().filter(|&&it| it <= ceiling) {
            for op in [Le, Eq] {
                let set = Bits::from_fn(values.len(), |at| op.apply(values[at], bound) == Some(1));
                let cost = 2 + constant_cost(bound);
                self.add_condition(cost, set, || apply(op, expr, &constant(bound)));
            }
        }
    }

    /// Offers answers that look `expr` up in a repeating list. One list is read off the largest
    /// positions, to find a period, and one off the smallest, to find a preperiod.
    fn add_cycles(&mut self, Term { expr, values }: &Term) {
        for period in 2..=LONGEST_CYCLE.min(self.ceiling) {
            let places = |rest| (0..values.len()).filter(move |&at| values[at] % period == rest);
            for pick in [Iterator::max, Iterator::min] {
                let cycle = (0..period).map(|rest| Some(self.targets[pick(places(rest))?]));
                let Some(cycle) = cycle.collect::<Option<Vec<_>>>() else { continue };
                let bits = period * bit_length(cycle.iter().fold(1, |a, b| a | b));
                let lookup = Rc::new(Expr::Cycle(cycle.clone(), expr.clone()));
                self.add_value(5 + bits as Cost / 3, &lookup, |at| cycle[values[at] % period]);
            }
        }
    }

    fn wants_conditions(&self) -> bool {
        self.examples.outcomes || self.conditions.0.len() < 2 * MOST_CONDITIONS
    }

    fn add_condition(&mut self, cost: Cost, set: Bits, condition: impl FnOnce() -> Rc<Expr>) {
        let key = if set.contains(0) { self.all - set } else { set };
        if key != Bits::EMPTY {
            self.conditions.offer(key, set, cost, condition);
        }
    }

    fn compare(&mut self, cost: Cost, a: &Term, b: &Term) {
        let (a, b) = if a.expr.is_constant() { (b, a) } else { (a, b) };
        let (left, right) = (&a.values[..], &b.values[..]);
        let less = Bits::from_fn(left.len(), |at| left[at] < right[at]);
        let equal = Bits::from_fn(left.len(), |at| left[at] == right[at]);
        for (op, set) in [(Lt, less), (Gt, self.all - less - equal), (Eq, equal)] {
            self.add_condition(cost, set, || apply(op, &a.expr, &b.expr));
        }
    }

    fn add_conjunctions(&mut self) {
        let mut cheapest = Vec::from_iter(&self.conditions.0);
        cheapest.sort_by_key(|entry| entry.cost);
        let mut parts = Vec::new();
        for &Entry { ref item, cost, set } in cheapest.into_iter().take(MOST_JOINED) {
            parts.extend([(item.clone(), cost, set), (item.negated(), cost, self.all - set)]);
        }
        for (index, (b, b_cost, b_set)) in parts.iter().enumerate() {
            for (a, a_cost, a_set) in &parts[..index] {
                self.add_condition(a_cost + b_cost + 1, *a_set & *b_set, || apply(And, a, b));
            }
        }
    }

    /// Each value that occurs is an answer; and where the values are outcomes, so is a condition.
    fn add_last_answers(&mut self, conditions: &[Entry<Rc<Expr>>]) {
        for value in self.targets.clone() {
            self.add_value(constant_cost(value), &constant(value), |_| value);
        }
        let won = Bits::from_fn(self.targets.len(), |at| self.targets[at] == 1);
        for Entry { item, cost, set } in conditions.iter().filter(|_| self.examples.outcomes) {
            let right = self.known - (*set - won) - (won - *set);
            let opposite = self.known - right;
            self.answers.offer(right, right, *cost, || Answer::Value(item.clone()));
            self.answers.offer(opposite, opposite, *cost, || Answer::Value(item.negated()));
        }
    }
}
