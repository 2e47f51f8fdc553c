//! Formal power series, for counting with generating functions.
//!
//! ```
//! use modint::Mod998244353 as Mint;
//!
//! // 1 / (1 - x - x²) counts the ways to climb by steps of one and two.
//! let ways = power_series::inverse(&[1, -1, -1].map(Mint::new), 6).unwrap();
//! assert_eq!(ways, [1, 1, 2, 3, 5, 8].map(Mint::new));
//! ```
//!
//! A series is its first coefficients, constant term first, and the rest are zero. Each function gives
//! the first `len` of the result in O(len log len) time, for a `len` of up to 2²⁵. To multiply, use
//! `convolution`.

use convolution::convolve;
use modint::{ModInt, Modulus};

/// The first `len` terms of 1 / f, in O(len log len). `None` if the constant term has no inverse.
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert_eq!(power_series::inverse(&[new(1), new(-2)], 4), Some([1, 2, 4, 8].map(new).to_vec()));
/// assert_eq!(power_series::inverse(&[new(0), new(1)], 4), None);
/// ```
pub fn inverse<M: Modulus>(f: &[ModInt<M>], len: usize) -> Option<Vec<ModInt<M>>> {
    let mut g = vec![term(f, 0).inverse()?];
    // Newton's step: if f g = 1 + x^known e, then g (1 - x^known e) is right for twice as long.
    while g.len() < len {
        let (known, more) = (g.len(), g.len().min(len - g.len()));
        let error = multiply(f, &g, known + more).split_off(known);
        g.extend(multiply(&g, &error, more).into_iter().map(|it| -it));
    }
    g.truncate(len);
    Some(g)
}

/// The first `len` terms of log f, in O(len log len). Panics unless the constant term is 1, and the
/// modulus has no factor below `len`.
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert_eq!(power_series::log(&[new(1), new(1)], 3), [new(0), new(1), new(-1) / 2]);
/// ```
#[track_caller]
pub fn log<M: Modulus>(f: &[ModInt<M>], len: usize) -> Vec<ModInt<M>> {
    let inverse = inverse(f, len).filter(|_| term(f, 0).is(1));
    let inverse = inverse.expect("power-series: a logarithm needs a constant term of 1");
    // x (log f)' = x f' / f.
    let scaled = Vec::from_iter(f.iter().take(len).zip(0_usize..).map(|(it, degree)| it * degree));
    let mut g = multiply(&scaled, &inverse, len);
    divide_by_degrees(&mut g);
    g
}

/// The first `len` terms of exp f, in O(len log len). Panics unless the constant term is 0, and the
/// modulus has no factor below `len`.
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert_eq!(power_series::exp(&[new(0), new(1)], 4)[3], new(1) / 6);
/// ```
#[track_caller]
pub fn exp<M: Modulus>(f: &[ModInt<M>], len: usize) -> Vec<ModInt<M>> {
    assert!(term(f, 0).is(0), "power-series: an exponential needs a constant term of 0");
    let mut g = vec![ModInt::new(1)];
    // Newton's step: if f - log g = x^known e, then g (1 + x^known e) is right for twice as long.
    while g.len() < len {
        let (known, more) = (g.len(), g.len().min(len - g.len()));
        let log = log(&g, known + more);
        let error =
            Vec::from_iter((known..known + more).map(|degree| term(f, degree) - log[degree]));
        g.extend(multiply(&g, &error, more));
    }
    g.truncate(len);
    g
}

/// The first `len` terms of f to the power `exponent`, in O(len log len). Any f to the power 0 is 1.
/// The modulus must be a prime of at least `len`, or this may panic.
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert_eq!(power_series::pow(&[0, 1, 1].map(new), 2, 6), [0, 0, 1, 2, 1, 0].map(new));
/// ```
#[track_caller]
pub fn pow<M: Modulus>(f: &[ModInt<M>], exponent: u64, len: usize) -> Vec<ModInt<M>> {
    let mut g = vec![ModInt::default(); len];
    let Some(zeros) = f.iter().position(|it| !it.is(0)) else {
        g.iter_mut().take(1).for_each(|it| *it += usize::from(exponent == 0));
        return g;
    };
    // f is c x^zeros (1 + ...), and only the last factor has a logarithm.
    let shift = (zeros as u64).saturating_mul(exponent).min(len as u64) as usize;
    let (inverse, scale) = (ModInt::<M>::new(1) / f[zeros], f[zeros].pow(exponent));
    let monic = Vec::from_iter(f[zeros..].iter().map(|it| it * inverse));
    let logarithm = Vec::from_iter(log(&monic, len - shift).into_iter().map(|it| it * exponent));
    g[shift..]
        .iter_mut()
        .zip(exp(&logarithm, len - shift))
        .for_each(|(it, term)| *it = term * scale);
    g
}

fn term<M: Modulus>(f: &[ModInt<M>], degree: usize) -> ModInt<M> {
    f.get(degree).copied().unwrap_or_default()
}

/// The first `len` terms of the product.
fn multiply<M: Modulus>(f: &[ModInt<M>], g: &[ModInt<M>], len: usize) -> Vec<ModInt<M>> {
    let mut product = convolve(&f[..len.min(f.len())], &g[..len.min(g.len())]);
    product.resize(len, ModInt::default());
    product
}

/// Divides each term but the first by its degree, with one division in all.
#[track_caller]
fn divide_by_degrees<M: Modulus>(f: &mut [ModInt<M>]) {
    let mut factorial = ModInt::<M>::new(1);
    for (degree, term) in f.iter_mut().enumerate().skip(1) {
        *term *= factorial;
        factorial *= degree;
    }
    let mut inverse =
        factorial.inverse().expect("power-series: the modulus has too small a factor");
    for (degree, term) in f.iter_mut().enumerate().skip(1).rev() {
        *term *= inverse;
        inverse *= degree;
    }
}
