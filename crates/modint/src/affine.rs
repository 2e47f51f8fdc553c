//! Maps of the form `a * x + b`, the usual updates and values of segment trees.

use fastio::{Input, Readable};

use super::{ModInt, Modulus};

/// The map from `x` to `slope * x + intercept`. Its methods reduce less often than the same formulas
/// would. `fastio` reads it as those two numbers.
///
/// ```
/// use modint::{Affine, Mod998244353 as Mint};
///
/// let double_and_add_one = Affine { slope: Mint::new(2), intercept: Mint::new(1) };
/// assert!(double_and_add_one.then(double_and_add_one).apply(Mint::new(5)).is(23));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Affine<T> {
    /// The factor.
    pub slope: T,
    /// What is added after it.
    pub intercept: T,
}

impl<M: Modulus> Affine<ModInt<M>> {
    /// The map that changes nothing.
    ///
    /// ```
    /// assert!(modint::Affine::identity().apply(modint::Mod::<7>::new(3)).is(3));
    /// ```
    pub fn identity() -> Self {
        Self { slope: ModInt::new(1), intercept: ModInt::new(0) }
    }

    /// The image of `x`.
    ///
    /// ```
    /// let [slope, intercept, x] = [2, 1, 4].map(modint::Mod::<7>::new);
    /// assert!(modint::Affine { slope, intercept }.apply(x).is(9));
    /// ```
    #[inline]
    pub fn apply(self, x: ModInt<M>) -> ModInt<M> {
        // A product of two remainders leaves room for one more.
        ModInt::from_reduced(M::reduce(wide(self.slope) * wide(x) + wide(self.intercept)))
    }

    /// The sum of the images of `count` numbers, given their `sum`.
    ///
    /// ```
    /// let [slope, intercept, sum] = [2, 1, 10].map(modint::Mod998244353::new);
    /// assert!(modint::Affine { slope, intercept }.apply_to_sum(sum, 3).is(23));
    /// ```
    #[inline]
    pub fn apply_to_sum(self, sum: ModInt<M>, count: usize) -> ModInt<M> {
        if M::get() >> 31 != 0 || count >> 31 != 0 {
            return self.slope * sum + self.intercept * count;
        }
        ModInt::from_reduced(M::reduce(
            wide(self.slope) * wide(sum) + wide(self.intercept) * count as u64,
        ))
    }

    /// This map, and after it `next`.
    ///
    /// ```
    /// let [slope, intercept] = [2, 1].map(modint::Mod::<7>::new);
    /// let map = modint::Affine { slope, intercept };
    /// assert_eq!(map.then(modint::Affine::identity()), map);
    /// ```
    #[inline]
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self { slope: next.slope * self.slope, intercept: next.apply(self.intercept) }
    }
}

impl<T: Readable> Readable for Affine<T> {
    #[inline]
    fn read_from(input: &mut Input) -> Self {
        Self { slope: input.read(), intercept: input.read() }
    }
}

#[inline]
fn wide<M>(number: ModInt<M>) -> u64 {
    number.value.into()
}
