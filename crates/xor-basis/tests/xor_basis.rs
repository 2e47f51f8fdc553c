//! The basis against the whole span.

use std::collections::BTreeSet;

use rng::Rng;
use xor_basis::XorBasis;

#[test]
fn agrees_with_listing_the_span() {
    let mut rng = Rng::new(1);
    for bits in [0b11, 0b11_1111, 1 << 63 | 1 << 40 | 7, u64::MAX].repeat(40) {
        let (mut basis, mut numbers, mut span) = (XorBasis::new(), Vec::new(), BTreeSet::from([0]));
        for _ in 0..7 {
            let (number, mask) = (rng.bits() & bits, rng.bits() & bits);
            let xors = BTreeSet::from_iter(span.iter().map(|it| it ^ mask));
            assert!((0..).map_while(|k| basis.kth_xor(mask, k)).eq(xors.iter().copied()));
            assert_eq!(
                (xors.first(), xors.last()),
                (Some(&basis.min_xor(mask)), Some(&basis.max_xor(mask)))
            );
            assert_eq!(
                (basis.contains(mask), 1 << basis.rank()),
                (span.contains(&mask), span.len())
            );
            for &wanted in span.iter().chain([&mask]) {
                let made = basis
                    .subset_for(wanted)
                    .map(|it| it.iter().fold(0, |xor, &at| xor ^ numbers[at]));
                assert_eq!(made, span.get(&wanted).copied());
            }
            assert!(basis.vectors().eq(XorBasis::from_iter(span.iter().copied().rev()).vectors()));
            assert_eq!(basis.insert(number), !span.contains(&number));
            span.extend(span.clone().into_iter().map(|it| it ^ number));
            numbers.push(number);
        }
    }
}

#[test]
fn a_full_basis_makes_everything() {
    let numbers = Rng::new(2).vec(100, ..);
    let basis = XorBasis::from_iter(numbers.clone());
    assert_eq!((basis.rank(), basis.kth_xor(5, u64::MAX)), (64, Some(u64::MAX)));
    let subset = basis.subset_for(u64::MAX).unwrap();
    assert_eq!(subset.into_iter().fold(0, |xor, at| xor ^ numbers[at]), u64::MAX);
}
