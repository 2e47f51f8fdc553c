//! Compares modular arithmetic with that of wide integers.

use fastio::{Input, Writable};
use modint::{Mod, Mod1000000007, Mod998244353, ModInt, ModRuntime, Modulus};
use rng::Rng;

fn agrees_with_wide_integers<M: Modulus>(_: ModInt<M>) {
    let modulus = i128::from(M::get());
    let check = |ours: ModInt<M>, wide: i128| {
        assert_eq!(i128::from(ours.value()), wide.rem_euclid(modulus), "modulo {modulus}");
    };
    let mut rng = Rng::new(1);
    let mut values = vec![0, 1, -1, modulus - 1, modulus, i64::MIN.into(), i64::MAX.into()];
    values.extend((0..20).map(|_| i128::from(rng.bits() as i64)));
    for &a in &values {
        let x = ModInt::<M>::new(a);
        check(-x, -a);
        check(a.to_string().parse().unwrap(), a);
        check(ModInt::new(a as u64), (a as u64).into());
        check(ModInt::new(a as i8), (a as i8).into());
        (0..10).fold(1, |power, exponent| {
            check(x.pow(exponent), power);
            power * a % modulus
        });
        for &b in &values {
            check(x + b, a + b);
            check(x - b, a - b);
            check(x * b, a * b);
        }
        if let Some(inverse) = x.inverse() {
            check(x * inverse, 1);
            check(x.pow(-3) * x * x * x, 1);
            check(x * 5 / x, 5);
        }
    }
    check(ModInt::new(i128::MIN), i128::MIN);
    check(values.iter().sum(), values.iter().sum());
    check((1..30).product(), (1..30).product());
}

#[test]
fn fixed_moduli() {
    agrees_with_wide_integers(Mod::<1>::default());
    agrees_with_wide_integers(Mod::<{ u32::MAX }>::default());
    agrees_with_wide_integers(Mod998244353::default());
    agrees_with_wide_integers(Mod1000000007::default());
}

#[test]
fn moduli_chosen_at_run_time() {
    let mut rng = Rng::new(2);
    for modulus in (1..20).chain([1 << 31, u32::MAX]).chain(rng.vec(50, 1..=u32::MAX)) {
        ModRuntime::set_modulus(modulus);
        agrees_with_wide_integers(ModRuntime::default());
    }
}

#[test]
fn finds_every_inverse_that_exists() {
    for modulus in 1..50 {
        ModRuntime::set_modulus(modulus);
        for a in 0..modulus {
            let expected = (0..modulus).find(|b| a * b % modulus == 1 % modulus);
            assert_eq!(ModRuntime::new(a).inverse().map(ModInt::value), expected);
        }
    }
}

#[test]
fn exponents_use_all_128_bits() {
    let three = Mod998244353::new(3);
    assert_eq!(three.pow(u128::MAX), three.pow(u128::MAX % 998_244_352));
    assert_eq!(three.pow(i128::MIN), three.pow(i128::MIN.rem_euclid(998_244_352)));
}

#[test]
fn reads_and_writes_text() {
    let values: Vec<Mod<7>> = Input::new("3 -1 700000000002".as_bytes()).vec(3);
    let mut text = Vec::new();
    values.write_to(&mut text);
    assert_eq!(text, b"3 6 2");
    assert_eq!(format!("{values:?} {:>2}", values[0]), "[3, 6, 2]  3");
    assert_eq!(format!("1{}", "0".repeat(99)).parse(), Ok(Mod998244353::new(10).pow(99)));
    for bad in ["", "-", "--1", "1 ", "x"] {
        assert!(bad.parse::<Mod<7>>().is_err(), "{bad:?}");
    }
}

#[test]
#[should_panic(expected = "modint: 4 has no inverse modulo 10")]
fn division_needs_an_inverse() {
    let _ = Mod::<10>::new(8) / 4;
}

#[test]
#[should_panic(expected = "modint: this thread has not called `set_modulus`")]
fn the_modulus_must_be_set() {
    ModRuntime::new(1);
}

#[test]
#[should_panic(expected = "modint: the modulus is 0")]
fn the_modulus_must_be_positive() {
    ModRuntime::set_modulus(0);
}

#[test]
fn is_compares_remainders() {
    for (a, b) in (-20..20).flat_map(|a| (-20..20).map(move |b| (a, b))) {
        assert_eq!(Mod::<7>::new(a).is(b), (a - b) % 7 == 0);
        assert!(Mod::<1>::new(a).is(b));
    }
}

/// None of these would compile if `ModInt` had a second `PartialEq`, for integers.
#[test]
fn the_right_side_of_a_comparison_is_inferred() {
    let one = Mod998244353::new(1);
    assert!(one == 1.into());
    assert!(one == [3, -2].iter().sum());
    assert!(one == Input::new("1".as_bytes()).read());
    assert!(one != Default::default());
}

#[test]
fn affine_maps_agree_with_their_formulas() {
    use modint::{Affine, ModRuntime as Mint};

    for modulus in [1, 7, 998_244_353, (1 << 31) - 1, 1 << 31, u32::MAX] {
        Mint::set_modulus(modulus);
        for [a, b, c, d, x] in
            [[-1; 5], [2, 3, 5, 7, 11], [-3, 0, 1 << 30, -2, 1]].map(|it| it.map(Mint::new))
        {
            let (first, second) =
                (Affine { slope: a, intercept: b }, Affine { slope: c, intercept: d });
            assert_eq!(first.then(second).apply(x), c * (a * x + b) + d);
            for count in [0, 3, (1 << 31) - 1, 1 << 31, usize::MAX] {
                assert_eq!(first.apply_to_sum(x, count), a * x + b * count);
            }
        }
    }
}
