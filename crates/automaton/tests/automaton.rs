//! Every question against a listing of the candidates.

use std::ops::{Bound, RangeBounds};

use automaton::*;
use modint::Mod;
use rng::Rng;

/// Checks random sets of words, given how many accepting runs each word should have.
fn check(rng: &mut Rng, rule: impl Automaton<Symbol = usize>, runs: impl Fn(&[usize]) -> usize) {
    let len = rng.range(0..=7);
    let mut lists = vec![vec![0, 1, 2]; len];
    let mut all = vec![vec![]];
    for list in &mut lists {
        rng.shuffle(list);
        list.truncate(if rng.chance(0.02) { 0 } else { rng.range(1..=3) });
        let longer = |word: &Vec<usize>| -> Vec<_> {
            list.iter().map(|&symbol| [&word[..], &[symbol]].concat()).collect()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all.retain(|word| runs(word) > 0);
    let set = choices(lists);
    let count: usize = all.iter().map(|word| runs(word)).sum();
    assert_eq!(set.count::<usize>(&rule), count);
    assert_eq!(set.count::<Mod<7>>(&rule), Mod::new(count));
    assert_eq!(set.find(&rule).as_ref(), all.first());

    let costs = rng.vec(3 * len, -2..=2_i64);
    let cost = |i: usize, symbol: usize| costs[3 * i + symbol];
    let total = |word: &[usize]| (0..len).map(|i| cost(i, word[i])).sum::<i64>();
    let scored = all.iter().map(|word| (total(word), word.clone()));
    assert_eq!(set.minimise(&rule, cost), scored.clone().min_by_key(|best| best.0));
    assert_eq!(set.maximise(&rule, cost), scored.min_by_key(|best| -best.0));
}

fn has(word: &[usize], pattern: &[usize]) -> bool {
    (0..=word.len()).any(|start| word[start..].starts_with(pattern))
}

fn occurrences(word: &[usize], pattern: &[usize]) -> usize {
    let Some((first, rest)) = pattern.split_first() else { return 1 };
    (0..word.len()).filter(|&i| word[i] == *first).map(|i| occurrences(&word[i + 1..], rest)).sum()
}

#[test]
fn ready_made_automata_match_their_definitions() {
    let rng = &mut Rng::new(1);
    for round in 0..500 {
        let p = &rng.vec(round % 5, 0..2 + round % 2)[..];
        let (m, r) = (round % 7 + 1, rng.range(0..=round % 7));
        let sum = |word: &[usize]| word.iter().sum::<usize>();
        let value = |word: &[usize]| word.iter().fold(0, |value, digit| 3 * value + digit);
        check(rng, at_most(p), |w| (w <= p).into());
        check(rng, at_least(p), |w| (w >= p).into());
        check(rng, contains_substring(p), |w| has(w, p).into());
        check(rng, contains_subsequence(p).not(), |w| (occurrences(w, p) == 0).into());
        check(rng, digit_sum(r..m), |w| (r..m).contains(&sum(w)).into());
        check(rng, digit_sum_modulo(m, r), |w| (sum(w) % m == r).into());
        check(rng, value_modulo(3, m, r).or(at_most(p)), |w| (value(w) % m == r || w <= p).into());
        let runs = |w: &[usize]| occurrences(w, p) * occurrences(w, &[1]);
        check(rng, equals(p).subsequences().and(equals(&[1]).subsequences()), runs);
    }
}

#[test]
fn substrings_with_long_borders_are_found() {
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let (pattern, text) = (rng.vec(7, 0..2), rng.vec(60, 0..2));
        let count: u8 = fillings(&text, 9, &[]).count(contains_substring(&pattern));
        assert_eq!(count == 1, has(&text, &pattern));
    }
}

#[test]
fn numbers_match_a_listing() {
    let mut rng = Rng::new(3);
    for round in 0..2000 {
        let base = rng.pick(&[2, 8, 10, 16]);
        let write = |n: usize| match base {
            2 => format!("{n:b}"),
            8 => format!("{n:o}"),
            10 => format!("{n}"),
            _ => format!("{n:x}"),
        };
        let (low, high) = (rng.range(0..=round % 31), rng.range(0..=round % 301));
        let range = (
            rng.pick(&[Bound::Included(low), Bound::Excluded(low), Bound::Unbounded]),
            rng.pick(&[Bound::Included(high), Bound::Excluded(high)]),
        );
        let pattern = rng.string(round % 3, "001");
        let rule =
            contains_substring(&pattern.bytes().map(|b| usize::from(b - b'0')).collect::<Vec<_>>());
        let all: Vec<_> =
            (0..=high).filter(|n| range.contains(n) && write(*n).contains(&pattern)).collect();
        let set = numbers_in_base::<usize>(base, range);
        assert_eq!(set.count::<usize>(&rule), all.len());
        assert_eq!(set.sum::<usize>(&rule), all.iter().sum());
        assert_eq!(set.min(&rule), all.first().copied().map(write));
        assert_eq!(set.max(&rule), all.last().copied().map(write));
        let value = |value: &usize, place, digit| value + digit * base.pow(place as u32);
        assert_eq!(set.fold(&rule, 0, value, usize::max), all.last().copied());
        let as_text = numbers_in_base(base, format!("00{}", write(low))..write(high));
        assert_eq!(as_text.count::<usize>(digit_sum(..)), (low..high).len());
    }
}

#[test]
fn answers_at_the_end_of_a_type_fit() {
    assert_eq!(numbers(..u128::MAX).count::<u128>(digit_sum_modulo(1, 0)), u128::MAX);
    assert_eq!(numbers(u128::MAX..=u128::MAX).sum::<u128>(digit_sum(..)), u128::MAX);
    assert_eq!(words(100, b"01").count::<u8>(contains_substring(b"10").not()), 101);
    let top = usize::MAX;
    assert_eq!(words(2, &[top - 1]).count::<u8>(value_modulo(10, top, top - 11)), 1);
    let best = words(3, &[0]).maximise(digit_sum(..), |i, _| [i64::MIN, -1, 1][i]);
    assert_eq!(best, Some((i64::MIN, vec![0; 3])));
}

#[test]
fn broken_preconditions_panic() {
    let cases: [(fn(), &str); 9] = [
        (|| _ = numbers(0..256).count::<u8>(digit_sum(..)), "count overflows"),
        (|| _ = numbers(0..24).sum::<u8>(digit_sum(..)), "sum overflows"),
        (|| _ = words(2, &[0]).minimise(digit_sum(..), |_, _| i64::MAX), "overflows `i64`"),
        (|| _ = words(1, b"a").count::<u8>(equals(b"a").subsequences().not()), "one next state"),
        (|| _ = numbers(-1..5), "negative"),
        (|| _ = numbers(1..), "no end"),
        (|| _ = numbers(.."1a"), "not a number"),
        (|| _ = numbers_in_base(1, ..5), "base 1"),
        (|| _ = digit_sum_modulo(0, 0), "not a remainder"),
    ];
    for (call, cause) in cases {
        let payload = std::panic::catch_unwind(call).unwrap_err();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap();
        assert!(message.starts_with("automaton: ") && message.contains(cause), "{message}");
    }
}
