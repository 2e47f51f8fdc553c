//! Newton's steps against recurrences that find one term at a time.

use modint::ModRuntime as Mint;
use power_series::{exp, inverse, log, pow};
use rng::Rng;

fn multiply(f: &[Mint], g: &[Mint], len: usize) -> Vec<Mint> {
    let term = |k: usize| (0..=k).filter_map(|i| Some(f.get(i)? * g.get(k - i)?)).sum();
    (0..len).map(term).collect()
}

/// A series and a length, under moduli that take one transform and several.
fn for_each_case(mut check: impl FnMut(&mut Rng, Vec<Mint>, usize)) {
    let mut rng = Rng::new(1);
    for modulus in [998_244_353, 1_000_000_007, 307] {
        Mint::set_modulus(modulus);
        for len in (0..20).chain([31, 32, 33, 64, 65, 100, 129, 200, 256, 307]) {
            for given in [1, len / 2 + 1, len + 3] {
                let f = (0..given).map(|_| Mint::new(rng.range(1..modulus))).collect();
                check(&mut rng, f, len);
            }
        }
    }
}

#[test]
fn the_inverse_gives_one() {
    for_each_case(|_, f, len| {
        let g = inverse(&f, len).unwrap();
        assert_eq!(g.len(), len);
        assert!(multiply(&f, &g, len).iter().enumerate().all(|(k, it)| it.is(usize::from(k == 0))));
    });
    assert_eq!(inverse::<modint::Fixed<7>>(&[], 3), None);
}

#[test]
fn the_exponential_solves_its_equation_and_the_logarithm_undoes_it() {
    for_each_case(|_, mut f, len| {
        f[0] = Mint::new(0);
        let g = exp(&f, len);
        f.resize(len, Mint::new(0));
        let mut expected = vec![Mint::new(1); len];
        for k in 1..len {
            expected[k] = (1..=k).map(|i| f[i] * i * expected[k - i]).sum::<Mint>() / k;
        }
        assert_eq!(g, expected);
        assert!(len == 0 || log(&g, len) == f);
    });
}

#[test]
fn powers_agree_with_squaring() {
    for_each_case(|rng, mut f, len| {
        let (len, zeros) = (len.min(40), rng.range(0..3).min(f.len()));
        f[..zeros].fill(Mint::new(0));
        for exponent in [0, 1, 2, 5, Mint::modulus().into(), 1 << 63, u64::MAX] {
            let expected = (0..64).rev().fold(vec![Mint::new(1)], |it, bit| {
                let square = multiply(&it, &it, len);
                if exponent >> bit & 1 == 1 {
                    multiply(&square, &f, len)
                } else {
                    square
                }
            });
            assert_eq!(pow(&f, exponent, len), expected);
        }
    });
}

#[test]
#[should_panic(expected = "power-series: the modulus has too small a factor")]
fn a_small_modulus_is_refused() {
    exp(&[0, 1].map(modint::Mod::<7>::new), 8);
}
