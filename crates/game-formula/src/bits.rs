//! Sets of the positions in a sample.

use std::ops::{BitAnd, Sub};

/// A set of indices below [`Bits::CAPACITY`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bits(u128, u128);

impl Bits {
    pub const CAPACITY: usize = 256;
    pub const EMPTY: Self = Self(0, 0);

    /// The indices below `len` that `belong`.
    pub fn from_fn(len: usize, mut belongs: impl FnMut(usize) -> bool) -> Self {
        let mut words = [0u64; 4];
        for index in 0..len {
            words[index / 64] |= (belongs(index) as u64) << (index % 64);
        }
        let join = |low: u64, high: u64| low as u128 | (high as u128) << 64;
        Self(join(words[0], words[1]), join(words[2], words[3]))
    }

    pub fn contains(self, index: usize) -> bool {
        (if index < 128 { self.0 } else { self.1 }) >> (index % 128) & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.count_ones() + self.1.count_ones()
    }

    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0 && self.1 & !other.1 == 0
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }
}
