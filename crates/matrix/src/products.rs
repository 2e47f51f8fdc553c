//! Products and powers.

use modint::{ModInt, Modulus};

use super::{kernel, to_rows, width};

/// The product of an n × m and an m × k matrix, in O(nmk).
///
/// ```
/// let [a, b] = [[[1, 2]], [[3, 4]]].map(|rows| rows.map(|row| row.map(modint::Mod::<7>::new)));
/// let column = b[0].map(|entry| [entry]);
/// assert!(matrix::product(&a, &column)[0][0].is(11));
/// ```
#[track_caller]
pub fn product<M: Modulus>(
    a: &[impl AsRef<[ModInt<M>]>],
    b: &[impl AsRef<[ModInt<M>]>],
) -> Vec<Vec<ModInt<M>>> {
    width(a, Some(b.len()));
    kernel::product(a, b, width(b, None), kernel::fastest())
}

/// A square matrix to the power `exponent`, in O(n³ log exponent).
///
/// ```
/// assert!(matrix::pow(&[[modint::Mod::<1000>::new(2)]], 10)[0][0].is(24));
/// ```
#[track_caller]
pub fn pow<M: Modulus>(a: &[impl AsRef<[ModInt<M>]>], exponent: u64) -> Vec<Vec<ModInt<M>>> {
    raise(a, exponent, [0, 1].map(ModInt::new), |a, b| product(a, b))
}

/// The product of a matrix and a column `vector`, in O(nm).
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert_eq!(matrix::apply(&[[1, 2].map(new), [0, 1].map(new)], &[5, 7].map(new)), [19, 7].map(new));
/// ```
#[track_caller]
pub fn apply<M: Modulus>(a: &[impl AsRef<[ModInt<M>]>], vector: &[ModInt<M>]) -> Vec<ModInt<M>> {
    apply_by(a, vector, ModInt::default(), |x, y| x + y, |x, y| x * y)
}

/// Like [`apply`], in the terms of [`product_by`].
///
/// ```
/// let moves = [[false, true], [false, false]];
/// assert_eq!(matrix::apply_by(&moves, &[false, true], false, |a, b| a | b, |a, b| a & b), [true, false]);
/// ```
#[track_caller]
pub fn apply_by<T: Copy>(
    a: &[impl AsRef<[T]>],
    vector: &[T],
    zero: T,
    add: impl Fn(T, T) -> T,
    multiply: impl Fn(T, T) -> T,
) -> Vec<T> {
    width(a, Some(vector.len()));
    let dot = |row: &[T]| row.iter().zip(vector).map(|(&x, &y)| multiply(x, y)).fold(zero, &add);
    a.iter().map(|row| dot(row.as_ref())).collect()
}

/// Like [`product`], for any entries, with `add` and `multiply` in place of `+` and `*`. `zero` is
/// the sum of nothing.
///
/// ```
/// let lengths = [[0, 1, 9], [9, 0, 2], [9, 9, 0]];
/// let two_steps = matrix::product_by(&lengths, &lengths, u64::MAX, u64::min, u64::saturating_add);
/// assert_eq!(two_steps[0][2], 3);
/// ```
#[track_caller]
pub fn product_by<T: Copy>(
    a: &[impl AsRef<[T]>],
    b: &[impl AsRef<[T]>],
    zero: T,
    add: impl Fn(T, T) -> T,
    multiply: impl Fn(T, T) -> T,
) -> Vec<Vec<T>> {
    width(a, Some(b.len()));
    let mut rows = vec![vec![zero; width(b, None)]; a.len()];
    for (sums, a_row) in rows.iter_mut().zip(a) {
        for (&x, b_row) in a_row.as_ref().iter().zip(b) {
            sums.iter_mut()
                .zip(b_row.as_ref())
                .for_each(|(sum, &y)| *sum = add(*sum, multiply(x, y)));
        }
    }
    rows
}

/// Like [`pow`], in the terms of [`product_by`]. `one` is the product of nothing, and `multiply`
/// must distribute over `add`.
///
/// ```
/// let weather = [[0.5, 0.5], [0.25, 0.75]];
/// assert_eq!(matrix::pow_by(&weather, 2, 0.0, 1.0, |a, b| a + b, |a, b| a * b)[0], [0.375, 0.625]);
/// ```
#[track_caller]
pub fn pow_by<T: Copy>(
    a: &[impl AsRef<[T]>],
    exponent: u64,
    zero: T,
    one: T,
    add: impl Fn(T, T) -> T,
    multiply: impl Fn(T, T) -> T,
) -> Vec<Vec<T>> {
    raise(a, exponent, [zero, one], |a, b| product_by(a, b, zero, &add, &multiply))
}

/// From the highest bit down, so that no power is made that exceeds the one asked for.
#[track_caller]
fn raise<T: Copy>(
    a: &[impl AsRef<[T]>],
    exponent: u64,
    zero_and_one: [T; 2],
    multiply: impl Fn(&[Vec<T>], &[Vec<T>]) -> Vec<Vec<T>>,
) -> Vec<Vec<T>> {
    let (n, base) = (width(a, Some(a.len())), to_rows(a));
    let Some(top) = exponent.checked_ilog2() else {
        return (0..n)
            .map(|i| (0..n).map(|j| zero_and_one[usize::from(i == j)]).collect())
            .collect();
    };
    (0..top).rev().fold(base.clone(), |power, bit| {
        let square = multiply(&power, &power);
        if exponent >> bit & 1 == 1 {
            multiply(&square, &base)
        } else {
            square
        }
    })
}
