//! Integers modulo any number from 1 to 2³² − 1, for answers "modulo 998244353" and the like.
//!
//! ```
//! use modint::Mod998244353 as Mint;
//!
//! let factorial: Mint = (1..=20).map(Mint::new).product();
//! assert_eq!(factorial, Mint::new(2_432_902_008_176_640_000_u64));
//! assert_eq!((Mint::new(1) / 2).value(), 499_122_177);
//! assert_eq!((Mint::new(2).pow(10) - 1025).to_string(), "998244352");
//! ```
//!
//! The right side of an arithmetic operator may be any integer; to compare with one, write
//! `x.is(1)`. `fastio` reads and writes these numbers directly. For a modulus that comes with the
//! input, see [`ModRuntime`].

mod affine;
mod convert;
mod modulus;
mod ops;

use std::marker::PhantomData;

pub use self::affine::Affine;
pub use self::convert::ParseError;
pub use self::modulus::{Fixed, Modulus, Runtime};

/// An integer modulo the constant `M`.
///
/// ```
/// assert_eq!(modint::Mod::<10>::new(-3).value(), 7);
/// ```
pub type Mod<const M: u32> = ModInt<Fixed<M>>;

/// An integer modulo the prime 998,244,353.
pub type Mod998244353 = Mod<998_244_353>;

/// An integer modulo the prime 10⁹ + 7.
pub type Mod1000000007 = Mod<1_000_000_007>;

/// An integer modulo the number that this thread last gave to [`ModRuntime::set_modulus`].
///
/// ```
/// use modint::ModRuntime as Mint;
///
/// Mint::set_modulus(100);
/// assert_eq!(Mint::new(2).pow(10).value(), 24);
/// ```
pub type ModRuntime = ModInt<Runtime>;

/// An integer modulo `M`. Solutions use an alias; code for every modulus names this type.
///
/// Division panics if the divisor has no [`inverse`](Self::inverse). The default is zero.
///
/// ```
/// use modint::{Mod, ModInt, Modulus};
///
/// fn factorial<M: Modulus>(n: usize) -> ModInt<M> {
///     (1..=n).map(ModInt::new).product()
/// }
/// assert_eq!(factorial(6), Mod::<7>::new(-1));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ModInt<M> {
    value: u32,
    modulus: PhantomData<M>,
}

impl<M: Modulus> ModInt<M> {
    /// The remainder of an integer of any type, which may be negative.
    ///
    /// ```
    /// assert_eq!(modint::Mod1000000007::new(-1).value(), 1_000_000_006);
    /// ```
    #[inline]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    /// The modulus.
    ///
    /// ```
    /// assert_eq!(modint::Mod998244353::modulus(), 998_244_353);
    /// ```
    #[inline]
    pub fn modulus() -> u32 {
        M::get()
    }

    /// The remainder, in `0..modulus`.
    ///
    /// ```
    /// assert_eq!(modint::Mod::<7>::new(23).value(), 2);
    /// ```
    #[inline]
    pub fn value(self) -> u32 {
        self.value
    }

    /// Whether this is congruent to an integer of any type. `==` takes only another `ModInt`.
    ///
    /// ```
    /// let six = modint::Mod::<7>::new(6);
    /// assert!(six.is(-1) && (six * six).is(1) && !six.is(0));
    /// ```
    #[inline]
    pub fn is(self, value: impl Into<Self>) -> bool {
        self.value == Self::new(value).value
    }

    /// Raises to a power of any integer type, in O(log exponent). Zero to the power zero is one.
    ///
    /// Panics if the exponent is negative and there is no inverse.
    ///
    /// ```
    /// let three = modint::Mod::<7>::new(3);
    /// assert_eq!([three.pow(2).value(), three.pow(-1).value()], [2, 5]);
    /// ```
    #[must_use]
    #[track_caller]
    pub fn pow(self, exponent: impl TryInto<i128> + TryInto<u128> + Copy) -> Self {
        let (mut base, mut rest) = match (exponent.try_into(), exponent.try_into()) {
            (Ok(exponent), _) => (self, exponent),
            (_, Ok(negative)) => (Self::new(1) / self, i128::unsigned_abs(negative)),
            _ => panic!("modint: the exponent does not fit in 128 bits"),
        };
        let mut power = Self::new(1);
        while rest > 0 {
            if rest % 2 == 1 {
                power *= base;
            }
            base *= base;
            rest /= 2;
        }
        power
    }

    /// The number whose product with this one is 1, if this one is coprime to the modulus.
    /// O(log modulus).
    ///
    /// ```
    /// use modint::Mod;
    ///
    /// assert_eq!(Mod::<10>::new(3).inverse(), Some(Mod::new(7)));
    /// assert_eq!(Mod::<10>::new(4).inverse(), None);
    /// ```
    pub fn inverse(self) -> Option<Self> {
        // Euclid's algorithm, keeping a ≡ x · self and b ≡ y · self.
        let (mut a, mut b) = (M::get(), self.value);
        let (mut x, mut y) = (0_i64, 1_i64);
        while b != 0 {
            (x, y) = (y, x - i64::from(a / b) * y);
            (a, b) = (b, a % b);
        }
        (a == 1).then(|| Self::new(x))
    }

    #[inline]
    fn from_reduced(value: u32) -> Self {
        Self { value, modulus: PhantomData }
    }
}
