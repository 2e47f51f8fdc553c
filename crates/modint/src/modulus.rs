//! The two places where a modulus can live: in the type, or in the thread.

use std::cell::Cell;
use std::hash::Hash;

use super::ModInt;

/// The source of a [`ModInt`]'s modulus.
///
/// ```
/// use modint::{Fixed, Modulus};
///
/// assert_eq!((Fixed::<7>::get(), Fixed::<7>::reduce(23)), (7, 2));
/// ```
pub trait Modulus: Copy + Default + Eq + Hash + 'static {
    /// The modulus, which is at least 1.
    fn get() -> u32;

    /// The remainder of `value`.
    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

/// The modulus of [`Mod<M>`](super::Mod).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    #[inline]
    fn get() -> u32 {
        assert!(M > 0, "modint: the modulus is 0");
        M
    }
}

/// The modulus of [`ModRuntime`](super::ModRuntime).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Runtime;

thread_local! {
    /// The modulus, which is 0 until it is set, and `u64::MAX` divided by it.
    static CURRENT: Cell<(u32, u64)> = const { Cell::new((0, 0)) };
}

impl Modulus for Runtime {
    #[inline]
    fn get() -> u32 {
        let (modulus, _) = CURRENT.with(Cell::get);
        assert!(modulus > 0, "modint: this thread has not called `set_modulus`");
        modulus
    }

    #[inline]
    fn reduce(value: u64) -> u32 {
        // Barrett's method: the estimated quotient is exact or one too small.
        let (modulus, (_, reciprocal)) = (u64::from(Self::get()), CURRENT.with(Cell::get));
        let quotient = ((u128::from(value) * u128::from(reciprocal)) >> 64) as u64;
        let rest = value - quotient * modulus;
        rest.min(rest.wrapping_sub(modulus)) as u32
    }
}

impl ModInt<Runtime> {
    /// Sets the modulus for this thread. Numbers made under another modulus lose their meaning.
    ///
    /// Panics if the modulus is 0.
    ///
    /// ```
    /// modint::ModRuntime::set_modulus(1);
    /// assert_eq!(modint::ModRuntime::new(5).value(), 0);
    /// ```
    #[track_caller]
    pub fn set_modulus(modulus: u32) {
        assert!(modulus > 0, "modint: the modulus is 0");
        CURRENT.with(|current| current.set((modulus, u64::MAX / u64::from(modulus))));
    }
}
