//! `BitSet` against `BTreeSet`, at bounds on both sides of a word's end.

use std::collections::BTreeSet;

use bitset::BitSet;
use rng::Rng;

const BOUNDS: [usize; 10] = [0, 1, 2, 63, 64, 65, 127, 128, 129, 700];

fn twins(rng: &mut Rng, bound: usize) -> (BitSet, BTreeSet<usize>) {
    let density = rng.pick(&[0.0, 0.01, 0.5, 1.0]);
    let plain = BTreeSet::from_iter((0..bound).filter(|_| rng.chance(density)));
    (BitSet::of(bound, plain.iter().copied()), plain)
}

fn for_many_sets(mut check: impl FnMut(&mut Rng, BitSet, BTreeSet<usize>)) {
    let mut rng = Rng::new(1);
    for bound in BOUNDS.repeat(20) {
        let (set, plain) = twins(&mut rng, bound);
        check(&mut rng, set, plain);
    }
}

#[track_caller]
fn assert_holds(set: BitSet, plain: BTreeSet<usize>) {
    assert_eq!(Vec::from_iter(&set), Vec::from_iter(plain.iter().copied()));
    assert_eq!((set.count(), set.is_empty()), (plain.len(), plain.is_empty()));
}

#[test]
fn members_come_and_go() {
    for_many_sets(|rng, mut set, mut plain| {
        for _ in 0..100 {
            let number = rng.range(0..set.bound() + 70);
            assert_eq!(set.contains(number), plain.contains(&number));
            assert_eq!(set.first_from(number), plain.range(number..).next().copied());
            assert_eq!(set.last_before(number), plain.range(..number).next_back().copied());
            if number < set.bound() && rng.chance(0.3) {
                assert_eq!(set.insert(number), plain.insert(number));
            } else {
                assert_eq!(set.remove(number), plain.remove(&number));
            }
        }
        assert_holds(set.clone(), plain);
        set.clear();
        assert_holds(set, BTreeSet::new());
    });
}

#[test]
fn both_ends_of_the_iterator_meet() {
    for_many_sets(|rng, set, plain| {
        let (mut ours, mut theirs) = (set.iter(), plain.iter().copied());
        for _ in 0..plain.len() + 3 {
            if rng.chance(0.5) {
                assert_eq!(ours.next(), theirs.next());
            } else {
                assert_eq!(ours.next_back(), theirs.next_back());
            }
        }
    });
}

#[test]
fn sets_combine() {
    for_many_sets(|rng, a, plain_a| {
        let (b, plain_b) = twins(rng, a.bound());
        assert_holds(&a & &b, &plain_a & &plain_b);
        assert_holds(&a | &b, &plain_a | &plain_b);
        assert_holds(&a ^ &b, &plain_a ^ &plain_b);
        assert_holds(&a - &b, &plain_a - &plain_b);
        assert_holds(!&a, &BTreeSet::from_iter(0..a.bound()) - &plain_a);
        assert_eq!(a.count_common(&b), (&plain_a & &plain_b).len());
    });
}

#[test]
fn shifts_drop_what_leaves_the_range() {
    for_many_sets(|rng, set, plain| {
        let bound = set.bound();
        for shift in [0, 1, 63, 64, 65, 128, bound, rng.range(0..=bound), usize::MAX] {
            let up = plain.iter().map(|member| member.saturating_add(shift));
            let up = BTreeSet::from_iter(up.filter(|&member| member < bound));
            let down = BTreeSet::from_iter(plain.iter().filter_map(|m| m.checked_sub(shift)));
            let (mut with_up, mut with_down) = (set.clone(), set.clone());
            with_up.or_shl(shift);
            with_down.or_shr(shift);
            assert_holds(with_up, &plain | &up);
            assert_holds(with_down, &plain | &down);
            assert_holds(&set << shift, up);
            assert_holds(&set >> shift, down);
        }
    });
}

#[test]
#[should_panic(expected = "bitset: 5 is outside 0..5")]
fn the_bound_is_no_member() {
    BitSet::new(5).insert(5);
}

#[test]
#[should_panic(expected = "bitset: the bounds 5 and 6 differ")]
fn bounds_must_agree() {
    let _ = BitSet::new(5) | BitSet::new(6);
}
