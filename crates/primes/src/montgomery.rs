//! Products modulo an odd 64-bit number, with no division.

/// A remainder `x` is held as `x * 2^64`, fully reduced.
#[derive(Clone, Copy)]
pub(super) struct Montgomery {
    pub(super) modulus: u64,
    /// Of the modulus, modulo 2^64.
    inverse: u64,
    pub(super) one: u64,
}

impl Montgomery {
    pub(super) fn new(modulus: u64) -> Self {
        // Each of Newton's steps doubles the number of correct bits.
        let newton = |x: u64, _| x.wrapping_mul(2_u64.wrapping_sub(x.wrapping_mul(modulus)));
        Self {
            modulus,
            inverse: (0..5).fold(modulus, newton),
            one: modulus.wrapping_neg() % modulus,
        }
    }

    pub(super) fn convert(self, value: u64) -> u64 {
        (u128::from(value) * u128::from(self.one) % u128::from(self.modulus)) as u64
    }

    #[inline]
    pub(super) fn sub(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }

    /// `a * b - c`.
    #[inline]
    pub(super) fn mul_sub(self, a: u64, b: u64, c: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        let multiple =
            u128::from((product as u64).wrapping_mul(self.inverse)) * u128::from(self.modulus);
        self.sub(self.sub((product >> 64) as u64, c), (multiple >> 64) as u64)
    }

    #[inline]
    pub(super) fn mul(self, a: u64, b: u64) -> u64 {
        self.mul_sub(a, b, 0)
    }

    pub(super) fn pow(self, mut base: u64, mut exponent: u64) -> u64 {
        let mut power = self.one;
        while exponent > 0 {
            power = self.mul(power, if exponent % 2 == 1 { base } else { self.one });
            (base, exponent) = (self.mul(base, base), exponent / 2);
        }
        power
    }
}
