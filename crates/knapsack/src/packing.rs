//! The chosen items, rebuilt without keeping a table for each.
//!
//! The tables of the two halves of the items show how a best packing shares the capacity between
//! them, and each half is then packed on its own. The tables at one depth are together as long as
//! one at the top and see half as many items as those above, so the time only doubles.

use super::{worth, ByValue, ByWeight, Item};

/// A choice of items with the greatest value, and among those the least weight.
///
/// ```
/// let packing = knapsack::by_weight(9, &[(9, 5), (3, 2), (4, 3)]);
/// assert_eq!(packing, knapsack::Packing { value: 5, weight: 7, counts: vec![0, 1, 1] });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packing {
    /// The total value.
    pub value: u64,
    /// The total weight.
    pub weight: u64,
    /// How many copies of each item are taken.
    pub counts: Vec<u64>,
}

impl Packing {
    /// The indices of the items that are taken at least once, in increasing order.
    ///
    /// ```
    /// assert_eq!(knapsack::by_weight(9, &[(9, 5), (3, 2), (4, 3)]).chosen(), [1, 2]);
    /// ```
    pub fn chosen(&self) -> Vec<usize> {
        (0..self.counts.len()).filter(|&item| self.counts[item] > 0).collect()
    }
}

/// The best packing in O(n × W) time and O(n + W) memory, where W is the capacity or the total
/// weight, whichever is less.
///
/// ```
/// assert_eq!(knapsack::by_weight(8, &[(3, 1 << 40, 5), (2, 1, 5)]).counts, [2, 1]);
/// ```
pub fn by_weight(capacity: u64, items: &[impl Into<Item> + Copy]) -> Packing {
    pack(capacity, items, share_by_weight)
}

/// The best packing in O(n × V) time and O(n + V) memory, where V is its value. A bounded item
/// counts as log(copies) items.
///
/// ```
/// assert_eq!(knapsack::by_value(u64::MAX, &[(1 << 63, 4), (1 << 63, 5), (7, 1)]).value, 6);
/// ```
pub fn by_value(capacity: u64, items: &[impl Into<Item> + Copy]) -> Packing {
    pack(capacity, items, share_by_value)
}

/// The weights of the two halves in a lightest best packing.
type Share = fn(u64, [&[Item]; 2]) -> [u64; 2];

fn share_by_weight(capacity: u64, halves: [&[Item]; 2]) -> [u64; 2] {
    let weights = halves.into_iter().flatten().map(|it| it.useful_copies(capacity) * it.weight);
    let capacity = weights.fold(0, u64::saturating_add).min(capacity);
    let [left, right] = halves.map(|half| {
        let mut table = ByWeight::new(capacity);
        table.extend(half.iter().copied());
        table
    });
    let mut rest = capacity;
    let shares = (0..=capacity).map(|weight| {
        rest = rest.min(capacity - weight);
        while rest > 0 && right.best_within(rest - 1) == right.best_within(rest) {
            rest -= 1;
        }
        (worth(left.best_within(weight), 1, right.best_within(rest)), [weight, rest])
    });
    best_share(shares)
}

fn share_by_value(capacity: u64, halves: [&[Item]; 2]) -> [u64; 2] {
    let [left, right] = halves.map(|half| {
        let mut table = ByValue::new(capacity);
        table.extend(half.iter().copied());
        table.lightest
    });
    let mut rest = right.len() - 1;
    let shares = left.iter().enumerate().map(|(value, &weight)| {
        while right[rest] > capacity - weight {
            rest -= 1;
        }
        ((value + rest) as u64, [weight, right[rest]])
    });
    best_share(shares)
}

fn best_share(shares: impl Iterator<Item = (u64, [u64; 2])>) -> [u64; 2] {
    let best = shares.min_by_key(|&(value, [left, right])| (u64::MAX - value, left + right));
    best.map_or([0, 0], |(_, weights)| weights)
}

fn pack(capacity: u64, items: &[impl Into<Item> + Copy], share: Share) -> Packing {
    let items: Vec<Item> = items.iter().map(|&item| item.into()).collect();
    let mut packing = Packing { value: 0, weight: 0, counts: Vec::with_capacity(items.len()) };
    let mut parts = vec![(capacity, items.as_slice())];
    while let Some((capacity, items)) = parts.pop() {
        match items {
            [] => {}
            [item] => {
                let copies = item.useful_copies(capacity);
                packing.value = worth(packing.value, copies, item.value);
                packing.weight += copies * item.weight;
                packing.counts.push(copies);
            }
            _ => {
                let (left, right) = items.split_at(items.len() / 2);
                let [left_weight, right_weight] = share(capacity, [left, right]);
                parts.extend([(right_weight, right), (left_weight, left)]);
            }
        }
    }
    packing
}
