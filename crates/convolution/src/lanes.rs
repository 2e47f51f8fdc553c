//! The operations on eight numbers at a time that a transform needs, and their portable form.

use std::array::from_fn;

/// Eight coefficients in memory.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Block(pub(super) [u32; 8]);

/// The blocks `w·a` and `a`. Any eight consecutive terms are `a` times a power of x, modulo x⁸ − w.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Window(pub(super) [u32; 16]);

/// Eight numbers in a register. Arithmetic wraps.
pub(super) trait Lanes: Copy {
    fn load(terms: [u32; 8]) -> Self;
    fn store(self) -> [u32; 8];
    fn splat(value: u32) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn mul_low(self, other: Self) -> Self;

    /// The upper halves of the products with `splat`, whose lanes are all equal.
    fn mul_high(self, splat: Self) -> Self;

    /// The product of `window` and `block`, divided by 2³² through Montgomery's reduction. If no
    /// term exceeds the modulus, the result is below three times that.
    fn mul_blocks(window: &Window, block: &Block, modulus: Self, montgomery: Self) -> Self;
}

impl Lanes for [u32; 8] {
    #[inline(always)]
    fn load(terms: [u32; 8]) -> Self {
        terms
    }

    #[inline(always)]
    fn store(self) -> [u32; 8] {
        self
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        [value; 8]
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        from_fn(|i| self[i].wrapping_add(other[i]))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        from_fn(|i| self[i].wrapping_sub(other[i]))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        from_fn(|i| self[i].min(other[i]))
    }

    #[inline(always)]
    fn mul_low(self, other: Self) -> Self {
        from_fn(|i| self[i].wrapping_mul(other[i]))
    }

    #[inline(always)]
    fn mul_high(self, splat: Self) -> Self {
        from_fn(|i| (wide(self[i], splat[i]) >> 32) as u32)
    }

    #[inline(always)]
    fn mul_blocks(window: &Window, block: &Block, modulus: Self, montgomery: Self) -> Self {
        from_fn(|k| {
            let sum: u64 = (0..8).map(|i| wide(window.0[8 + k - i], block.0[i])).sum();
            ((sum + wide((sum as u32).wrapping_mul(montgomery[k]), modulus[k])) >> 32) as u32
        })
    }
}

#[inline(always)]
fn wide(a: u32, b: u32) -> u64 {
    u64::from(a) * u64::from(b)
}
