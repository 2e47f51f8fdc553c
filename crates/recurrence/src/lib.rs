//! Sequences in which each term is a fixed combination of the d before it. Every DP that repeats one
//! linear step on d states gives one, so 2d terms from a slow program are enough to jump ahead.
//!
//! ```
//! use modint::Mod998244353 as Mint;
//!
//! let terms = [0, 1, 1, 2, 3, 5].map(Mint::new);
//! let coefficients = recurrence::find(&terms);
//! assert_eq!(coefficients, [1, 1].map(Mint::new));
//! assert_eq!(recurrence::term(&terms, &coefficients, 30), Mint::new(832_040));
//! ```

use convolution::convolve;
use modint::{ModInt, Modulus};

/// The fewest coefficients `c` with `terms[i] == c[0] * terms[i - 1] + c[1] * terms[i - 2] + ...` for
/// every `i` from their number on, by Berlekamp and Massey in O(n²). To trust d of them, give more
/// than 2d terms. The modulus must be prime, or this may panic.
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert_eq!(recurrence::find(&[1, 4, 9, 16, 25, 36, 49].map(new)), [3, -3, 1].map(new));
/// ```
pub fn find<M: Modulus>(terms: &[ModInt<M>]) -> Vec<ModInt<M>> {
    let one = ModInt::<M>::new(1);
    // Polynomials whose product with the terms vanishes: up to now, and up to the last lengthening,
    // which was `gap` terms ago. The latter is scaled so that it missed by 1 there.
    let (mut current, mut earlier, mut gap) = (vec![one], vec![one], 0);
    for end in 1..=terms.len() {
        gap += 1;
        let miss: ModInt<M> =
            current.iter().zip(terms[..end].iter().rev()).map(|(a, b)| a * b).sum();
        if miss.is(0) {
            continue;
        }
        let outgrown = (earlier.len() + gap > current.len()).then(|| current.clone());
        current.resize(current.len().max(earlier.len() + gap), ModInt::default());
        current[gap..].iter_mut().zip(&earlier).for_each(|(it, fix)| *it -= fix * miss);
        if let Some(outgrown) = outgrown {
            let inverse = one / miss;
            (earlier, gap) = (outgrown.into_iter().map(|it| it * inverse).collect(), 0);
        }
    }
    current[1..].iter().map(|it| -it).collect()
}

/// The term at `index`, counted from 0, of the sequence that starts with `first` and has d
/// `coefficients` as [`find`] gives them. O(d log d log index). Only d first terms are read, and it
/// panics if there are fewer.
///
/// ```
/// let new = modint::Mod1000000007::new;
/// assert_eq!(recurrence::term(&[new(3)], &[new(2)], 1 << 40), new(2).pow(1_u64 << 40) * 3);
/// ```
#[track_caller]
pub fn term<M: Modulus>(first: &[ModInt<M>], coefficients: &[ModInt<M>], index: u64) -> ModInt<M> {
    let d = coefficients.len();
    assert!(first.len() >= d, "recurrence: {d} coefficients need as many first terms");
    let denominator =
        Vec::from_iter([ModInt::new(1)].into_iter().chain(coefficients.iter().map(|it| -it)));
    quotient_term(&convolve(&first[..d], &denominator)[..d], &denominator, index)
}

/// The coefficient of x^`index` in the series `numerator / denominator`, by Bostan and Mori in
/// O(d log d log index) for d terms. Panics if the denominator's constant term has no inverse.
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert!(recurrence::quotient_term(&[new(1)], &[1, -2, 1].map(new), 99).is(100));
/// ```
#[track_caller]
pub fn quotient_term<M: Modulus>(
    numerator: &[ModInt<M>],
    denominator: &[ModInt<M>],
    mut index: u64,
) -> ModInt<M> {
    let (mut p, mut q) = (numerator.to_vec(), denominator.to_vec());
    while index > 0 {
        // Times q(-x), the denominator is even, so half of the numerator's terms do not matter.
        let mut mirrored = q.clone();
        mirrored.iter_mut().skip(1).step_by(2).for_each(|it| *it = -*it);
        let half =
            |f, first| Vec::from_iter(convolve(f, &mirrored).into_iter().skip(first).step_by(2));
        (p, q, index) = (half(&p, index as usize % 2), half(&q, 0), index / 2);
    }
    let inverse = q.first().and_then(|it| it.inverse());
    inverse.expect("recurrence: the denominator's constant term has no inverse")
        * p.first().copied().unwrap_or_default()
}
