//! Exact products, from those modulo several primes, by the Chinese remainder theorem.

use super::ring::Ring;
use super::transform::Transform;

/// Each lies between 2²⁹ and 2³⁰, and is one more than a multiple of 2²³.
const PRIMES: [u32; 6] =
    [998_244_353, 897_581_057, 880_803_841, 754_974_721, 645_922_817, 595_591_169];

/// A polynomial with each coefficient written as d₀ + p₀·(d₁ + p₁·(d₂ + …)), where the p are
/// [`PRIMES`] and |dᵢ| < pᵢ / 2.
pub(super) struct MixedRadix {
    /// For each prime, that digit of every coefficient.
    digits: Vec<Vec<i32>>,
}

impl MixedRadix {
    /// The product of two polynomials that are not empty, given a bound on the magnitude of its
    /// coefficients. `residue` reduces a term modulo a prime.
    pub(super) fn multiply<T: Copy>(
        a: &[T],
        b: &[T],
        bound: f64,
        residue: impl Fn(T, u32) -> u32,
    ) -> Self {
        let mut product = Self { digits: Vec::new() };
        let mut range = 1.0;
        for prime in PRIMES {
            let multiply =
                |transform: &mut Transform| transform.multiply(a, b, |term| residue(term, prime));
            let residues = Transform::with(prime, a.len() + b.len() - 1, multiply);
            product.push(prime, residues.expect("convolution: the product has over 2^26 terms"));
            range *= f64::from(prime);
            // Twice for the sign, and a little more for rounding.
            if range > 2.001 * bound {
                return product;
            }
        }
        panic!("convolution: the coefficients are too large");
    }

    /// Garner's step: strips the known digits from the residues, which leaves the next.
    fn push(&mut self, prime: u32, mut residues: Vec<u32>) {
        let ring = Ring { modulus: prime };
        for (digits, radix) in self.digits.iter().zip(PRIMES) {
            let inverse = ring.factor(ring.pow(radix, prime - 2));
            for (residue, &digit) in residues.iter_mut().zip(digits) {
                *residue = ring.scale((*residue + prime).wrapping_add_signed(-digit), inverse);
            }
        }
        let centre = |digit: u32| digit as i32 - if digit > prime / 2 { prime as i32 } else { 0 };
        self.digits.push(residues.into_iter().map(centre).collect());
    }

    /// The coefficients by Horner's rule, where `step` computes `high * radix + digit`.
    pub(super) fn evaluate<T: Copy>(self, zero: T, step: impl Fn(T, u32, i32) -> T) -> Vec<T> {
        let mut values = vec![zero; self.digits[0].len()];
        for (digits, radix) in self.digits.into_iter().zip(PRIMES).rev() {
            for (value, digit) in values.iter_mut().zip(digits) {
                *value = step(*value, radix, digit);
            }
        }
        values
    }
}
