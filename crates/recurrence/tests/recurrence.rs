//! Jumps against single steps, and the shortest recurrence against a search of a small field.

use modint::{Mod, Mod1000000007 as Mint, ModInt, Modulus};
use rng::Rng;

fn next<M: Modulus>(terms: &[ModInt<M>], coefficients: &[ModInt<M>]) -> ModInt<M> {
    coefficients.iter().zip(terms.iter().rev()).map(|(a, b)| a * b).sum()
}

#[test]
fn terms_agree_with_stepping_and_give_their_recurrence_back() {
    let mut rng = Rng::new(1);
    for d in (0..12).chain([60]) {
        let [mut terms, coefficients] =
            [(); 2].map(|()| Vec::from_iter((0..d).map(|_| Mint::new(rng.bits()))));
        while terms.len() < 2 * d + 20 {
            terms.push(next(&terms, &coefficients));
        }
        assert!((0..).zip(&terms).all(|(index, &it)| recurrence::term(
            &terms,
            &coefficients,
            index
        ) == it));
        assert_eq!(recurrence::find(&terms[..2 * d]), coefficients);
    }
    assert!(
        recurrence::term(&[0, 1].map(Mint::new), &[2, -1].map(Mint::new), u64::MAX).is(u64::MAX)
    );
}

#[test]
fn no_shorter_recurrence_fits() {
    let digits = |code: u32, len: u32| {
        Vec::from_iter((0..len).map(|at| Mod::<3>::new(code / 3_u32.pow(at))))
    };
    let lists = |len: u32| (0..3_u32.pow(len)).map(move |code| digits(code, len));
    for terms in (0..=6).flat_map(lists) {
        let fits =
            |it: &[Mod<3>]| (it.len()..terms.len()).all(|i| terms[i] == next(&terms[..i], it));
        let found = recurrence::find(&terms);
        assert!(fits(&found));
        assert_eq!((0..=6).flat_map(lists).find(|it| fits(it)).unwrap().len(), found.len());
    }
}

#[test]
fn a_quotient_times_its_denominator_is_the_numerator() {
    let mut rng = Rng::new(2);
    for _ in 0..60 {
        let [p, q] = [0..9, 1..6]
            .map(|lens| Vec::from_iter((0..rng.range(lens)).map(|_| Mint::new(rng.bits()))));
        let series = Vec::from_iter((0..15).map(|index| recurrence::quotient_term(&p, &q, index)));
        assert!((0..15).all(|k| next(&series[..=k], &q) == p.get(k).copied().unwrap_or_default()));
    }
}
