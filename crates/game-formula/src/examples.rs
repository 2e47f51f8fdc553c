//! The solved positions, and which of them the search may see.

use std::collections::{BTreeMap, BTreeSet};

use super::position::{Domain, Point, Position};
use super::{bits::Bits, Outcome, Value};

pub(super) struct Example {
    pub point: Point,
    /// 1 and 0 for won and lost. `None` for a draw or a negative number, which no formula gives.
    pub value: Option<usize>,
    /// The information in the value, in bits: -log₂ of the share of positions that have it.
    pub surprise: f64,
    /// Hidden from the search, to test what it finds. A rule may differ for a few heaps, so the
    /// largest quarter is held out for each count of heaps separately.
    pub held_out: bool,
    /// In the smaller half of the positions with as many heaps.
    pub small: bool,
}

/// The examples by number of heaps and then by total, so that a lowered position comes earlier.
pub(super) struct Examples {
    pub all: Vec<Example>,
    pub domain: Domain,
    /// Whether the values are outcomes, not numbers.
    pub outcomes: bool,
}

fn order(point: &Point) -> (usize, u128, &Point) {
    (point.list().len(), point.total(), point)
}

/// For each value, its information in bits: -log₂ of the share of `values` that equal it.
pub(super) fn surprises(values: &[Option<usize>]) -> Vec<f64> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0.0) += 1.0;
    }
    values.iter().map(|value| (values.len() as f64 / counts[value]).log2()).collect()
}

impl Examples {
    /// Also returns the distinct positions, in the examples' order. `None` if there is none.
    pub fn new<P: Position, V: Value>(mut solved: Vec<(Point, P, V)>) -> Option<(Self, Vec<P>)> {
        solved.retain(|it| it.2.outcome().is_some());
        solved.sort_by(|a, b| order(&a.0).cmp(&order(&b.0)));
        solved.dedup_by(|a, b| a.0 == b.0);
        let domain = Domain::new(solved.iter().map(|it| &it.0))?;
        let outcomes = solved.iter().any(|it| it.2.number().is_none());
        let read = |value: &V| match value.outcome()? {
            Outcome::Draw => None,
            outcome if outcomes => Some(outcome.is_win().into()),
            _ => value.number()?.try_into().ok(),
        };
        let values: Vec<_> = solved.iter().map(|it| read(&it.2)).collect();
        let lens: Vec<_> = solved.iter().map(|it| it.0.list().len()).collect();
        let surprises = surprises(&values);
        let example = |(at, (point, position, _))| {
            let start = lens.partition_point(|len| len < &lens[at]);
            let end = lens.partition_point(|len| len <= &lens[at]);
            let (held_out, small) = (at >= end - (end - start) / 4, 2 * at < start + end);
            let (value, surprise) = (values[at], surprises[at]);
            (Example { point, value, surprise, held_out, small }, position)
        };
        let (all, positions) = solved.into_iter().enumerate().map(example).unzip();
        let mut examples = Self { all, domain, outcomes };
        for index in 0..examples.domain.numbers.len() {
            examples.hold_out_largest(5, |it| it.numbers[index]);
        }
        examples.hold_out_largest(6, |it| it.list().len());
        examples.hold_out_largest(5, |it| *it.heaps.iter().flatten().max().unwrap_or(&0));
        Some((examples, positions))
    }

    /// Holds out the positions where `read` is largest, if it takes at least `least_values`
    /// different values and enough positions are left. That exposes a rule which merely lists the
    /// values that a parameter was seen to take.
    fn hold_out_largest(&mut self, least_values: usize, read: impl Fn(&Point) -> usize) {
        let values: BTreeSet<_> = self.all.iter().map(|example| read(&example.point)).collect();
        let is_largest = |example: &Example| values.last() == Some(&read(&example.point));
        let left = self.all.iter().filter(|it| !it.held_out && !is_largest(it)).count();
        if values.len() >= least_values && left >= Bits::CAPACITY.min(self.all.len() / 8) {
            for example in &mut self.all {
                example.held_out |= is_largest(example);
            }
        }
    }

    pub fn index_of(&self, point: &Point) -> Option<usize> {
        let key = order(point);
        self.all.binary_search_by(|example| order(&example.point).cmp(&key)).ok()
    }

    /// Whether the position is, or acts like, a list of heaps.
    pub fn are_lists(&self) -> bool {
        let same_when_sorted = |example: &Example| {
            let mut sorted = example.point.clone();
            sorted.numbers.sort_unstable();
            self.index_of(&sorted).is_some_and(|index| self.all[index].value == example.value)
        };
        let count = self.domain.numbers.len();
        let mut seen = self.all.iter().filter(|it| !it.held_out);
        self.domain.has_heaps || count > 3 || count > 1 && seen.all(same_when_sorted)
    }

    /// The indices of the examples that are not held out, in an order whose every prefix is a good
    /// sample: even between the numbers of heaps, between lost and won, and between the smallest
    /// positions and the rest.
    pub fn sampling_order(&self) -> Vec<usize> {
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for (index, example) in self.all.iter().enumerate().filter(|(_, it)| !it.held_out) {
            let kind = (example.point.list().len(), example.value == Some(0));
            groups.entry(kind).or_default().push(index);
        }
        let mut turns = Vec::new();
        for group in groups.into_values() {
            let mut ranks = Vec::from_iter(0..group.len());
            ranks.sort_by_key(|&rank| scramble(group[rank] as u64));
            turns.extend(ranks.iter().zip(0..).map(|(&it, nth)| ((3 * it).min(nth), group[it])));
        }
        turns.sort_unstable();
        turns.into_iter().map(|(_, index)| index).collect()
    }
}

/// A fixed hash, so that the same table always gives the same guess.
pub(super) fn scramble(word: u64) -> u64 {
    let product = (word as u128 ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
