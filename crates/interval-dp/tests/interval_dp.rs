//! The solvers against every order of merging, with their steps replayed.

use interval_dp::{intervals, knuth, maximise, minimise, table, Merging};
use rng::Rng;

type Cost<'a> = &'a dyn Fn(usize, usize, usize) -> i64;

/// The total of every order in which the inner `borders` can be removed.
fn totals(borders: &[usize], cost: Cost<'_>) -> Vec<i128> {
    if borders.len() <= 2 {
        return vec![0];
    }
    let mut all = Vec::new();
    for at in 1..borders.len() - 1 {
        let price = i128::from(cost(borders[at - 1], borders[at], borders[at + 1]));
        let rest = [&borders[..at], &borders[at + 1..]].concat();
        all.extend(totals(&rest, cost).iter().map(|total| total + price));
    }
    all
}

fn replay(merging: &Merging, start: usize, end: usize, cost: Cost<'_>) {
    let mut borders: Vec<_> = (start..=end).collect();
    let mut total = 0;
    let merges = merging.merges(start..end);
    for &(l, m, r) in &merges {
        let at = borders.windows(3).position(|three| three == [l, m, r]).expect("two neighbours");
        borders.remove(at + 1);
        total += i128::from(cost(l, m, r));
    }
    assert!(borders.len() <= 2);
    assert_eq!(total, i128::from(merging.cost(start..end)));
    assert_eq!(merging.split(start..end), merges.last().map(|last| last.1));
}

#[test]
fn merging_agrees_with_every_order() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let n = rng.range(0..8);
        let limit = rng.pick(&[1, 100, i64::MAX / 6]);
        let prices = rng.vec(512, -limit..=limit);
        let cost = |l: usize, m: usize, r: usize| prices[64 * l + 8 * m + r];
        let (least, most) = (minimise(n, cost), maximise(n, cost));
        for (l, r) in intervals(n) {
            let totals = totals(&Vec::from_iter(l..=r), &cost);
            assert_eq!(Some(&least.cost(l..r).into()), totals.iter().min());
            assert_eq!(Some(&most.cost(l..r).into()), totals.iter().max());
            replay(&least, l, r, &cost);
            replay(&most, l, r, &cost);
        }
    }
}

#[test]
fn knuth_agrees_with_trying_every_split() {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
        // Every cost that qualifies is a constant plus a sum of weights over the parts of `l..r`.
        let n = rng.range(0..16);
        let (base, density) = (rng.range(-20..20_i64), rng.float().powi(2));
        let weights = table(n, |_, _, _| if rng.chance(density) { rng.range(0..9_i64) } else { 0 });
        let costs = table(n, |_, l, r| {
            base + intervals(r - l).map(|(a, b)| weights[l + a..l + b]).sum::<i64>()
        });
        let fast = knuth(n, |l, r| costs[l..r]);
        let slow = minimise(n, |l, _, r| costs[l..r]);
        for (l, r) in intervals(n) {
            assert_eq!((fast.cost(l..r), fast.split(l..r)), (slow.cost(l..r), slow.split(l..r)));
        }
        replay(&fast, 0, n, &|l, _, r| costs[l..r]);
    }
}

#[test]
fn a_table_counts_binary_trees() {
    let trees = table::<u64>(20, |trees, l, r| {
        (l..r).map(|root| trees[l..root] * trees[root + 1..r]).sum::<u64>().max(1)
    });
    assert_eq!(intervals(20).count(), 21 * 22 / 2);
    for (l, r) in intervals(20) {
        let catalan = (0..(r - l) as u64).fold(1, |last, k| last * (4 * k + 2) / (k + 2));
        assert_eq!(trees[l..r], catalan);
    }
}

#[test]
fn only_the_best_totals_have_to_fit() {
    for end in [i64::MIN, i64::MAX] {
        let cost = |l, m, r| if (l, m, r) == (0, 1, 2) || (l, m, r) == (0, 2, 3) { end } else { 0 };
        let best = if end > 0 { minimise(3, cost) } else { maximise(3, cost) };
        assert_eq!((best.cost(0..2), best.cost(0..3)), (end, 0));
        assert_eq!(maximise(2, |_, _, _| end).cost(0..2), end);
        assert_eq!(knuth(2, |_, _| end).cost(0..2), end);
    }
}

#[test]
fn a_broken_precondition_is_named() {
    let cases: [(fn(), &str); 7] = [
        (|| drop(minimise(3, |_, _, _| i64::MAX)), "does not fit"),
        (|| drop(maximise(3, |_, _, _| i64::MIN)), "does not fit"),
        (|| drop(knuth(3, |l, r| l as i64 - r as i64)), "costs less than a part"),
        (|| drop(knuth(4, |l, r| i64::from(r - l > 2))), "quadrangle"),
        (|| drop(table::<u8>(3, |table, l, r| table[l..r])), "not solved yet"),
        (|| drop(table::<u8>(3, |table, l, r| table[l + 1..r])), "not an interval"),
        (|| drop(minimise(3, |_, _, _| 0).merges(2..4)), "not an interval"),
    ];
    for (case, cause) in cases {
        let message = std::panic::catch_unwind(case).unwrap_err();
        let text = message.downcast_ref::<String>().unwrap();
        assert!(text.starts_with("interval-dp: ") && text.contains(cause), "{text}");
    }
}
