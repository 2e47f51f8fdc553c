//! Small numbers against searches, and large ones against the definitions.

use number_theory::{checked_lcm, crt, extended_gcd, floor_sum, gcd, inverse_mod, iroot, pow_mod};
use rng::Rng;

#[test]
fn divisors_and_multiples_agree_with_a_search() {
    for (a, b) in (-30..=30_i8).flat_map(|a| (-30..=30_i8).map(move |b| (a, b))) {
        let divisor = (1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0).unwrap_or(0);
        let (g, x, y) = extended_gcd(a, b);
        assert_eq!((gcd(a, b), g), (divisor, divisor));
        assert_eq!(i32::from(a) * i32::from(x) + i32::from(b) * i32::from(y), g.into());
        let multiple =
            if a == 0 || b == 0 { Some(0) } else { (1..=127).find(|m| m % a == 0 && m % b == 0) };
        assert_eq!(checked_lcm(a, b), multiple);
    }
}

#[test]
fn remainders_agree_with_a_search() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let (a, m, exponent) = (rng.range(-50..50_i64), rng.range(1..30), rng.range(0..10));
        assert_eq!(pow_mod(a, exponent, m), a.pow(exponent).rem_euclid(m));
        assert_eq!(inverse_mod(a, m), (0..m).find(|x| (a * x - 1) % m == 0));
        let pairs =
            Vec::from_iter((0..rng.range(0..4)).map(|_| (rng.range(-20..20), rng.range(1..13))));
        let period = (1..).find(|x| pairs.iter().all(|it| x % it.1 == 0)).unwrap();
        let least = (0..period).find(|x| pairs.iter().all(|it| (x - it.0) % it.1 == 0));
        assert_eq!(crt(pairs), least.map(|x| (x, period)));
    }
}

#[test]
fn floors_agree_with_a_loop() {
    let mut rng = Rng::new(2);
    for n in (0..60_i64).cycle().take(3000) {
        let (m, a, b) = (rng.range(1..40), rng.range(-99..99), rng.range(-99..99));
        assert_eq!(floor_sum(n, m, a, b), (0..n).map(|i| (a * i + b).div_euclid(m)).sum());
    }
    for n in 0..200 {
        let blocks = Vec::from_iter(number_theory::quotients(n));
        let spread = blocks
            .iter()
            .flat_map(|&(quotient, first, last)| (first..=last).map(move |d| (d, quotient)));
        assert!(
            spread.eq((1..=n).map(|d| (d, n / d))) && blocks.windows(2).all(|it| it[0].0 > it[1].0)
        );
    }
}

#[test]
fn roots_are_exact_around_every_kind_of_power() {
    let mut rng = Rng::new(3);
    for k in (1..=130).chain([2; 500]).chain([3; 100]) {
        let wide =
            (i128::from(rng.bits() >> 1) << 64 | i128::from(rng.bits())) >> rng.range(0..127);
        let power = iroot(wide, k).pow(k);
        for n in [0, 1, wide, power, (power - 1).max(0), u64::MAX.into(), i128::MAX] {
            let root = iroot(n, k);
            let next = root.checked_add(1).and_then(|it| it.checked_pow(k));
            assert!(
                root.pow(k) <= n && next.unwrap_or(i128::MAX) > n.min(i128::MAX - 1),
                "{n} {k}"
            );
        }
    }
}

#[test]
fn the_ends_of_the_types_work() {
    const PRIME: u64 = u64::MAX - 58;
    let mut rng = Rng::new(4);
    for _ in 0..100 {
        let (a, b) = (rng.range(1..PRIME), rng.bits());
        assert_eq!(inverse_mod(a, PRIME), Some(pow_mod(a, PRIME - 2, PRIME)));
        let (a, b, other) = (i128::from(a), i128::from(b), i128::from(i64::MAX));
        assert_eq!(gcd(a * other, b * other), extended_gcd(a, b).0 * other);
        let (x, _) = crt([(a, PRIME.into()), (b, other)]).unwrap();
        assert_eq!((x % i128::from(PRIME), x % other), (a, b % other));
    }
    assert_eq!((gcd(i64::MIN, 6), gcd(u64::MAX, 0)), (2, u64::MAX));
    assert_eq!(extended_gcd(i64::MIN, i64::MAX), (1, -1, -1));
    assert_eq!(floor_sum(u64::MAX, u64::MAX, 1, 1), 1);
    assert_eq!(number_theory::quotients(u64::MAX).next(), Some((u64::MAX, 1, 1)));
}

#[test]
#[should_panic(expected = "number-theory: the result overflows its type")]
fn a_multiple_that_is_too_large_panics() {
    number_theory::lcm(i64::MAX, 2);
}
