//! The searches against a scan of the whole range.

use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use rng::Rng;

#[test]
fn boundaries_agree_with_a_scan() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let mut number = || {
            let any = rng.range(..);
            rng.pick(&[i8::MIN, i8::MAX, 0, any, any])
        };
        let (low, high, limit) = (number(), number(), number());
        let mut bound = |end| rng.pick(&[Included(end), Excluded(end), Unbounded]);
        let range = (bound(low), bound(high));
        let mut inside = (i8::MIN..=i8::MAX).filter(|x| range.contains(x));
        let below = |x| {
            assert!(range.contains(&x));
            x < limit
        };
        assert_eq!(bisect::first(range, |x| !below(x)), inside.clone().find(|&x| x >= limit));
        assert_eq!(bisect::last(range, below), inside.rfind(|&x| x < limit));
    }
}

#[test]
fn the_widest_types_reach_their_ends() {
    assert_eq!(bisect::last(.., |_: u128| true), Some(u128::MAX));
    assert_eq!(bisect::first(.., |_: i128| true), Some(i128::MIN));
    assert_eq!(bisect::first(..0_u64, |_| true), None);
    assert_eq!(bisect::maximum(.., |x: u128| x), Some((u128::MAX, u128::MAX)));
    assert_eq!(bisect::minimum(.., |x: i128| x.abs_diff(-7)), Some((-7, 0)));
}

#[test]
fn a_real_boundary_is_exact() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let limit = (rng.float() - 0.5) * 10_f64.powi(rng.range(-300..300));
        assert_eq!(bisect::first(.., |x| x >= limit), Some(limit));
        assert_eq!(bisect::last(-1e300..1e300, |x| x <= limit), Some(limit));
    }
    assert_eq!(bisect::last(..0.0, |_| true), Some(-f64::from_bits(1)));
}

#[test]
fn extremes_agree_with_a_scan() {
    let mut rng = Rng::new(3);
    for len in (0..30).cycle().take(900) {
        let mut slopes = rng.vec(len, -3..=3);
        slopes.sort_unstable();
        let f = |x: usize| slopes[..x].iter().sum::<i32>();
        let least = (0..len).map(|x| (x, f(x))).min_by_key(|it| it.1);
        assert_eq!(bisect::minimum(0..len, f), least);
        assert_eq!(bisect::maximum(0..len, |x| -f(x)), least.map(|(x, value)| (x, -value)));
    }
}

#[test]
fn a_real_minimum_is_found_inside_or_at_an_end() {
    let mut rng = Rng::new(4);
    for _ in 0..300 {
        let corner = (rng.float() - 0.5) * 30.0;
        let (x, _) = bisect::minimum(-9.0..=9.0, |x: f64| (x - corner).abs()).unwrap();
        assert!((x - corner.clamp(-9.0, 9.0)).abs() < 1e-12, "{x} for {corner}");
    }
    assert_eq!(bisect::minimum(2.0..=2.0, |x| x), Some((2.0, 2.0)));
}

#[test]
fn wide_ranges_and_rounded_values_do_not_mislead() {
    let gentle = |x: i64| 1e9 + (x - 900_000_000_000).abs() as f64 / 1e8;
    assert_eq!(bisect::minimum(0..=1_000_000_000_000, gentle).unwrap().1, 1e9);
    for corner in [0.0, 3.0, -1e200] {
        let (x, _) =
            bisect::minimum(f64::NEG_INFINITY..=f64::INFINITY, |x| (x - corner).abs()).unwrap();
        assert!((x - corner).abs() <= 1e-15 * f64::max(corner.abs(), 1.0), "{x} for {corner}");
    }
}

#[test]
#[should_panic(expected = "bisect: the range ends in NaN")]
fn nan_is_refused() {
    bisect::first(0.0..f64::NAN, |x| x > 1.0);
}
