//! Arithmetic on integers that is easy to get wrong near the ends of their types.
//!
//! ```
//! use number_theory::{crt, gcd, isqrt, pow_mod};
//!
//! assert_eq!((gcd(12, -18), pow_mod(2, 100, 1_000_000_007)), (6, 976_371_285));
//! assert_eq!(crt([(2, 3), (3, 5)]), Some((8, 15)));
//! assert_eq!(isqrt(u64::MAX), u64::from(u32::MAX));
//! ```
//!
//! Every function takes any integer type, and works in 128 bits inside. A result is exact, and if it
//! does not fit the type, the function panics. For many operations with one modulus, use `modint`.

mod divisibility;
mod floors;
mod modular;

pub use self::divisibility::{checked_lcm, extended_gcd, gcd, lcm};
pub use self::floors::{floor_sum, iroot, isqrt, quotients};
pub use self::modular::{crt, inverse_mod, pow_mod};

/// Any integer type. A `u128` must be below 2¹²⁷.
///
/// ```
/// fn are_coprime<T: number_theory::Integer + PartialEq + From<u8>>(a: T, b: T) -> bool {
///     number_theory::gcd(a, b) == T::from(1)
/// }
/// assert!(are_coprime(8_usize, 9));
/// ```
pub trait Integer: Copy + TryInto<i128> + TryFrom<i128> {}

impl<T: Copy + TryInto<i128> + TryFrom<i128>> Integer for T {}

#[inline]
#[track_caller]
fn widen<T: Integer>(number: T) -> i128 {
    let Ok(wide) = number.try_into() else { panic!("number-theory: a number is 2^127 or more") };
    wide
}

/// `None` stands for a result that overflows even 128 bits.
#[inline]
#[track_caller]
fn narrow<T: Integer>(result: impl Into<Option<i128>>) -> T {
    let result = result.into().and_then(|it| T::try_from(it).ok());
    result.expect("number-theory: the result overflows its type")
}
