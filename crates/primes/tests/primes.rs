//! Everything against trial division.

use primes::{factorize, is_prime, Sieve};
use rng::Rng;

fn by_trial(mut n: u64) -> Vec<(u64, u32)> {
    let mut factors = Vec::new();
    for divisor in 2.. {
        if divisor * divisor > n {
            break;
        }
        let exponent = (1..).take_while(|&it| n % divisor.pow(it) == 0).count() as u32;
        factors.extend((exponent > 0).then_some((divisor, exponent)));
        n /= divisor.pow(exponent);
    }
    factors.extend((n > 1).then_some((n, 1)));
    factors
}

#[test]
fn small_numbers_agree() {
    let sieve = Sieve::new(30_000);
    for (n, index) in (1..=30_000).zip(1..) {
        let factors = by_trial(n);
        let prime = factors == [(n, 1)];
        assert_eq!(
            (factorize(n), is_prime(n), sieve.is_prime(index)),
            (factors.clone(), prime, prime)
        );
        assert!(sieve.factorize(index).into_iter().map(|it| (it.0 as u64, it.1)).eq(factors));
    }
    for (n, index) in (1..=400).zip(1..) {
        let divisors = Vec::from_iter((1..=n).filter(|it| n % it == 0));
        assert_eq!(primes::divisors(n), divisors);
        assert!(sieve.divisors(index).into_iter().map(|it| it as u64).eq(divisors.clone()));
        let coprime = (1..=n).filter(|k| divisors[1..].iter().all(|it| k % it != 0)).count();
        assert_eq!((primes::totient(n), sieve.totient(index)), (coprime as u64, coprime));
        assert_eq!(
            divisors.iter().map(|&it| sieve.mobius(it as usize)).sum::<i64>(),
            i64::from(n == 1)
        );
    }
    assert!(!is_prime(0) && !sieve.is_prime(0));
}

#[test]
fn ranges_agree_with_the_test() {
    for end in 0..130 {
        let expected = |start| (start..=end).filter(|&n| is_prime(n));
        assert!(Sieve::new(end as usize).primes().map(|it| it as u64).eq(expected(0)));
        assert!((0..end + 3).all(|start| primes::within(start..=end).eq(expected(start))));
    }
    for range in [0..600_000, 999_999_700_001..1_000_000_001_000] {
        assert!(primes::within(range.clone()).eq(range.filter(|&n| is_prime(n))));
    }
}

#[test]
fn products_of_known_primes_come_apart() {
    let mut rng = Rng::new(1);
    for bits in (6..=32).cycle().take(270) {
        let mut prime = || {
            (1..rng.range(1 << (bits - 1)..1 << bits)).rfind(|&n| by_trial(n) == [(n, 1)]).unwrap()
        };
        let (p, q) = (prime(), prime());
        assert_eq!(
            factorize(p * q),
            if p == q { vec![(p, 2)] } else { vec![(p.min(q), 1), (p.max(q), 1)] }
        );
        let powers = (1..).map_while(|exponent| Some((p.checked_pow(exponent)?, exponent)));
        powers.for_each(|(power, exponent)| assert_eq!(factorize(power), [(p, exponent)]));
    }
}

#[test]
fn the_top_of_the_type_and_pseudoprimes_work() {
    assert_eq!((u64::MAX - 99..=u64::MAX).rfind(|&n| is_prime(n)), Some(u64::MAX - 58));
    // Strong pseudoprimes to many small bases, and divisors of the bases that are used.
    let liars = [2047, 3_215_031_751, 341_550_071_728_321, 3_825_123_056_546_413_051, 14_089];
    for n in (u64::MAX - 99..=u64::MAX).chain(liars) {
        let factors = factorize(n);
        assert_eq!(
            factors.iter().map(|&(prime, exponent)| prime.pow(exponent)).product::<u64>(),
            n
        );
        assert!(factors
            .iter()
            .all(|it| is_prime(it.0) && (it.0 > 1 << 36 || by_trial(it.0) == [(it.0, 1)])));
    }
    assert!(!liars.into_iter().any(is_prime) && is_prime(407_521) && is_prime(299_210_837));
}
