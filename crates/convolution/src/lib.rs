//! Products of polynomials in O(n log n): reach for it when the answer for `k` is a sum of
//! `a[i] * b[j]` over `i + j == k`.
//!
//! ```
//! use modint::Mod998244353 as Mint;
//!
//! let die = [0, 1, 1, 1, 1, 1, 1].map(Mint::new);
//! assert_eq!(convolution::convolve(&die, &die)[7].value(), 6);
//! assert_eq!(convolution::product([die; 3])[10].value(), 27);
//! ```
//!
//! A polynomial is its coefficients, constant term first, and an empty one is zero. A product may
//! have up to 2²⁶ terms.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod crt;
mod kernel;
mod lanes;
mod ring;
#[cfg(test)]
mod tests;
mod transform;

use modint::{ModInt, Modulus};

use self::crt::MixedRadix;
use self::transform::Transform;

/// Up to this many terms in the shorter factor, the schoolbook method beats one transform.
const SHORT: usize = 12;
/// The most terms that a product of short factors grows to before it joins the others.
const GATHERED: usize = 17;

/// The product of two polynomials: `a.len() + b.len() - 1` terms, or none if either is empty.
///
/// O(n log n) for any modulus. A prime below 2³⁰ that is one more than a multiple of a large power
/// of two, such as 998244353, needs one transform. Others need up to three, or four for factors of
/// over 2²⁴ terms.
///
/// ```
/// use modint::Mod1000000007 as Mint;
///
/// let product = convolution::convolve(&[1, 2].map(Mint::new), &[3, -4].map(Mint::new));
/// assert_eq!(product, [3, 2, -8].map(Mint::new));
/// ```
pub fn convolve<M: Modulus>(a: &[ModInt<M>], b: &[ModInt<M>]) -> Vec<ModInt<M>> {
    let shorter = a.len().min(b.len());
    if shorter <= SHORT {
        return schoolbook(a, b);
    }
    let multiply = |transform: &mut Transform| transform.multiply(a, b, ModInt::value);
    if let Some(product) = Transform::with(M::get(), a.len() + b.len() - 1, multiply) {
        return product.into_iter().map(ModInt::new).collect();
    }
    if shorter <= 4 * SHORT {
        return schoolbook(a, b);
    }
    let bound = shorter as f64 * f64::from(M::get()).powi(2);
    let product = MixedRadix::multiply(a, b, bound, |term, prime| term.value() % prime);
    product.evaluate(ModInt::default(), |high, radix, digit| high * radix + digit)
}

/// The exact product of two polynomials over any integer type, in O(n log n). Small coefficients
/// need fewer transforms.
///
/// Panics if a coefficient of the product does not fit both that type and `i128`. With 128-bit
/// types it may also panic if the greatest magnitudes in `a` and `b` multiply to over 2¹⁵⁰.
///
/// ```
/// let product = convolution::convolve_integers(&[1, 1_000_000_000_i64], &[-1, 1_000_000_000]);
/// assert_eq!(product, [-1, 0, 1_000_000_000_000_000_000]);
/// ```
pub fn convolve_integers<T: Copy + TryInto<i128> + TryFrom<i128>>(a: &[T], b: &[T]) -> Vec<T> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let overflow = || -> ! { panic!("convolution: a coefficient overflows the integer type") };
    let widen = |term: T| -> i128 { term.try_into().unwrap_or_else(|_| overflow()) };
    let greatest =
        |terms: &[T]| terms.iter().map(|&term| widen(term).unsigned_abs()).fold(0, u128::max);
    let bound = a.len().min(b.len()) as f64 * greatest(a) as f64 * greatest(b) as f64;
    let product = MixedRadix::multiply(a, b, bound, |term, prime| {
        // Division is far slower in 128 bits.
        match i64::try_from(widen(term)) {
            Ok(narrow) => narrow.rem_euclid(prime.into()) as u32,
            Err(_) => widen(term).rem_euclid(prime.into()) as u32,
        }
    });
    let wide = product.evaluate(0_i128, |high, radix, digit| {
        // Borrowing one gives both parts the same sign, so only a result too large overflows.
        let (radix, digit) = (i128::from(radix), i128::from(digit));
        let (high, digit) = (high - high.signum(), digit + high.signum() * radix);
        high.checked_mul(radix)
            .and_then(|high| high.checked_add(digit))
            .unwrap_or_else(|| overflow())
    });
    wide.into_iter().map(|term| T::try_from(term).unwrap_or_else(|_| overflow())).collect()
}

/// The product of many polynomials, small ones first: O(n + d log² d) for `n` factors whose degrees
/// total `d`. The product of none is `[1]`.
///
/// ```
/// use modint::Mod998244353 as Mint;
///
/// let binomials = convolution::product((0..4).map(|_| [Mint::new(1); 2]));
/// assert_eq!(binomials, [1, 4, 6, 4, 1].map(Mint::new));
/// ```
pub fn product<M: Modulus>(
    factors: impl IntoIterator<Item = impl AsRef<[ModInt<M>]>>,
) -> Vec<ModInt<M>> {
    // A factor waits for another whose degree has as many bits, and their product carries over as
    // in a binary counter. So a factor meets only its equals, and O(d) terms are held at a time.
    let rank = |terms: &[ModInt<M>]| {
        (usize::BITS - terms.len().saturating_sub(1).leading_zeros()) as usize
    };
    let mut waiting: Vec<Option<Vec<ModInt<M>>>> = vec![None; usize::BITS as usize];
    let mut add = |mut carry: Vec<ModInt<M>>| {
        while let Some(equal) = waiting[rank(&carry)].take() {
            carry = convolve(&equal, &carry);
        }
        let slot = rank(&carry);
        waiting[slot] = Some(carry);
    };
    // Short factors are gathered in place first, as each product of its own costs an allocation.
    let mut gathered = vec![ModInt::new(1)];
    for factor in factors {
        match factor.as_ref() {
            short if !(1..=SHORT).contains(&short.len()) => add(short.to_vec()),
            short if gathered.len() + short.len() <= GATHERED + 1 => {
                multiply_in_place(&mut gathered, short)
            }
            short => {
                add(gathered.clone());
                short.clone_into(&mut gathered);
            }
        }
    }
    add(gathered);
    let leftovers = waiting.into_iter().flatten();
    leftovers.reduce(|small, large| convolve(&small, &large)).unwrap_or_default()
}

fn schoolbook<M: Modulus>(a: &[ModInt<M>], b: &[ModInt<M>]) -> Vec<ModInt<M>> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut product = Vec::with_capacity(a.len() + b.len());
    if !short.is_empty() {
        product.extend_from_slice(long);
        multiply_in_place(&mut product, short);
    }
    product
}

/// Neither is empty. It goes from the top down, as a coefficient needs only terms up to its own.
fn multiply_in_place<M: Modulus>(terms: &mut Vec<ModInt<M>>, factor: &[ModInt<M>]) {
    let wide = |x: &ModInt<M>, y: &ModInt<M>| u64::from(x.value()) * u64::from(y.value());
    let len = terms.len() + factor.len() - 1;
    if len <= GATHERED && M::get() < 1 << 30 {
        // So few products of 60 bits fit in 64, and rows of them need no branch.
        let mut sums = [0; GATHERED];
        for (start, y) in factor.iter().enumerate() {
            sums[start..].iter_mut().zip(&*terms).for_each(|(sum, x)| *sum += wide(x, y));
        }
        terms.clear();
        return terms.extend(sums[..len].iter().map(|&sum: &u64| ModInt::new(sum)));
    }
    terms.resize(len, ModInt::default());
    for k in (0..terms.len()).rev() {
        let pairs = terms[..=k].iter().rev().zip(factor);
        terms[k] = ModInt::new(pairs.map(|(x, y)| u128::from(wide(x, y))).sum::<u128>());
    }
}
