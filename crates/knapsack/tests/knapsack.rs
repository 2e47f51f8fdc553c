//! Every table and packing against a list of all choices.

use std::cmp::Reverse;

use knapsack::{by_value, by_weight, ByValue, ByWeight, Item, Packing};
use rng::Rng;

const MAX: u64 = u64::MAX;

/// Weight, value and copies.
type Triple = (u64, u64, u64);

/// The weight and value of every choice that fits.
fn choices(capacity: u64, items: &[Triple]) -> Vec<(u64, u64)> {
    let mut all = vec![(0_u64, 0)];
    for &(weight, value, copies) in items {
        let mut last = all.clone();
        for _ in 0..copies {
            last.retain(|&(total, _)| weight <= capacity - total);
            if last.is_empty() {
                break;
            }
            last.iter_mut().for_each(|sum| *sum = (sum.0 + weight, sum.1 + value));
            all.extend(&last);
        }
        all.sort_unstable();
        all.dedup();
    }
    all
}

fn best_within(choices: &[(u64, u64)], limit: u64) -> u64 {
    choices.iter().filter(|choice| choice.0 <= limit).map(|choice| choice.1).max().unwrap()
}

fn check(packing: &Packing, items: &[Triple], choices: &[(u64, u64)]) {
    assert_eq!(packing.counts.len(), items.len());
    let (mut weight, mut value) = (0, 0);
    for (index, (&count, item)) in packing.counts.iter().zip(items).enumerate() {
        assert!(count <= item.2, "{items:?}");
        assert_eq!(packing.chosen().contains(&index), count > 0);
        weight += count * item.0;
        value += count * item.1;
    }
    assert_eq!((packing.weight, packing.value), (weight, value), "{items:?}");
    let best = choices.iter().min_by_key(|&&(weight, value)| (Reverse(value), weight));
    assert_eq!(Some(&(weight, value)), best, "{items:?}");
}

fn check_by_weight(capacity: u64, items: &[Triple]) {
    let choices = choices(capacity, items);
    check(&by_weight(capacity, items), items, &choices);
    let mut table = ByWeight::new(capacity);
    table.extend(items.iter().copied());
    assert_eq!(table.best(), best_within(&choices, capacity));
    for limit in 0..=capacity {
        assert_eq!(table.best_within(limit), best_within(&choices, limit), "{items:?}");
    }
}

fn check_by_value(capacity: u64, items: &[Triple]) {
    let choices = choices(capacity, items);
    check(&by_value(capacity, items), items, &choices);
    let mut table = ByValue::new(capacity);
    table.extend(items.iter().copied());
    assert_eq!(table.best(), best_within(&choices, capacity), "{items:?}");
    assert_eq!(table.best_within(capacity / 2), best_within(&choices, capacity / 2));
    for value in (0..table.best() + 2).chain([MAX]) {
        let enough = choices.iter().filter(|choice| choice.1 >= value);
        assert_eq!(table.lightest(value), enough.map(|choice| choice.0).min(), "{items:?}");
    }
}

#[test]
fn mixed_items_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let items: Vec<_> = (0..rng.range(0..8))
            .map(|_| {
                let (weight, value) = (rng.range(0..10), rng.range(0..10));
                let plenty = if weight > 0 { MAX } else { 9 };
                (weight, value, rng.pick(&[0, 1, 1, 1, 2, 3, 6, plenty]))
            })
            .collect();
        let capacity = rng.range(0..30);
        check_by_weight(capacity, &items);
        check_by_value(capacity, &items);
    }
}

#[test]
fn weights_reach_the_end_of_u64() {
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let weights = [MAX, MAX - 1, MAX / 2, MAX / 2 + 1, MAX / 3, MAX / 5, MAX / 15];
        let items: Vec<_> = (0..rng.range(0..6))
            .map(|_| (rng.pick(&weights), rng.range(0..10), rng.pick(&[1, 2, 4, MAX])))
            .collect();
        check_by_value(MAX - rng.range(0..2), &items);
        check_by_weight(3, &items);
    }
}

#[test]
fn values_reach_the_end_of_u64() {
    let mut rng = Rng::new(3);
    for _ in 0..1000 {
        let items: Vec<_> = (0..rng.range(0..6))
            .map(|_| {
                let weight = rng.range(1..6);
                (weight, weight * (MAX / 15) - rng.range(0..2), rng.pick(&[1, 2, 4, MAX]))
            })
            .collect();
        check_by_weight(15, &items);
    }
    check_by_weight(1, &[(1, MAX, MAX), (1, MAX, 1)]);
    check_by_value(1, &[(2, MAX, MAX), (1, 1, 1)]);
    assert_eq!(by_weight(0, &[(0, 1, MAX), (1, 1, 1)]).counts, [MAX, 0]);
}

#[test]
fn a_capacity_beyond_the_total_weight_costs_nothing() {
    assert_eq!(by_weight(MAX, &[(3, 4), (5, 6)]).counts, [1, 1]);
}

#[test]
fn a_broken_precondition_is_named() {
    let cases: [(fn(), &str); 10] = [
        (|| drop(by_weight(2, &[(1, MAX), (1, 1)])), "exceeds u64::MAX"),
        (|| ByWeight::new(2).extend([(1, MAX), (1, 1)]), "exceeds u64::MAX"),
        (|| ByWeight::new(9).add((1, MAX / 2, 3)), "exceeds u64::MAX"),
        (|| ByWeight::new(9).add(Item::unbounded(1, MAX / 8)), "exceeds u64::MAX"),
        (|| ByWeight::new(9).add((0, 2, MAX)), "exceeds u64::MAX"),
        (|| ByWeight::new(9).add(Item::unbounded(0, 1)), "no weight"),
        (|| drop(ByWeight::new(MAX)), "too long"),
        (|| ByValue::new(9).add((1, MAX)), "too long"),
        (|| _ = ByWeight::new(9).best_within(10), "exceeds the capacity"),
        (|| _ = ByValue::new(9).best_within(10), "exceeds the capacity"),
    ];
    for (case, cause) in cases {
        let message = std::panic::catch_unwind(case).unwrap_err();
        let text = message.downcast_ref::<String>().map(String::as_str);
        let text = text.or(message.downcast_ref::<&str>().copied()).unwrap();
        assert!(text.starts_with("knapsack: ") && text.contains(cause), "{text}");
    }
}
