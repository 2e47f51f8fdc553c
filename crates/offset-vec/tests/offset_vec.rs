//! `OffsetVec` against `BTreeMap`, round zero and at both ends of `i64`.

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use offset_vec::OffsetVec;
use rng::Rng;

#[test]
fn agrees_with_a_map() {
    let mut rng = Rng::new(1);
    for start in [i64::MIN, -30, -5, 0, 7, i64::MAX - 12] {
        for end in start..=start + 12 {
            let mut ours = OffsetVec::from_fn(start..end, |index| index % 10);
            let mut plain = BTreeMap::from_iter((start..end).map(|index| (index, index % 10)));
            for _ in 0..100 {
                let near = start.saturating_add(rng.range(-3..16));
                let index = rng.pick(&[near, near, i64::MIN, i64::MAX, 0]);
                assert_eq!(ours.get(index), plain.get(&index));
                assert_eq!(ours.get_mut(index), plain.get_mut(&index));
                if let Some(value) = plain.get_mut(&index) {
                    *value += 1;
                    ours[index] += 1;
                    assert_eq!(ours[index], *value);
                }
            }
            assert_eq!(ours.indices(), start..end);
            assert_eq!(format!("{ours:?}"), format!("{plain:?}"));
            assert!(ours.values().iter().eq(plain.values()));
            let distance = -(start / 2);
            ours.shift(distance);
            assert!(ours.iter().eq(plain.iter().map(|(index, value)| (index + distance, value))));
        }
    }
}

#[test]
fn a_broken_precondition_is_named() {
    let message = |run: fn()| *catch_unwind(run).unwrap_err().downcast::<String>().unwrap();
    assert_eq!(
        message(|| OffsetVec::new(-2..=2, 0)[-3] = 1),
        "offset-vec: index -3 is outside -2..3"
    );
    assert!(message(|| OffsetVec::new(0..2, 0).shift(i64::MAX - 1)).ends_with("overflows i64"));
    assert!(message(|| drop(OffsetVec::new(i64::MIN..i64::MAX, 0))).ends_with("is too long"));
    assert!(message(|| drop(OffsetVec::new(std::ops::Range { start: 2, end: 1 }, 0)))
        .ends_with("is reversed"));
}

#[test]
#[should_panic(expected = "offset-vec: the range needs two ends")]
fn an_open_range_is_refused() {
    OffsetVec::new(0.., 0);
}
