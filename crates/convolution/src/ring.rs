//! Scalar arithmetic for a transform, and its roots of unity.

/// The integers modulo an odd number below 2³⁰, which leaves room for sums of four remainders.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub(super) modulus: u32,
}

/// A factor prepared for Shoup's multiplication, which needs no division.
#[derive(Clone, Copy)]
pub(super) struct Factor {
    pub(super) value: u32,
    /// `value / modulus`, as a fraction of 2³².
    pub(super) ratio: u32,
}

impl Ring {
    pub(super) fn mul(self, a: u32, b: u32) -> u32 {
        (u64::from(a) * u64::from(b) % u64::from(self.modulus)) as u32
    }

    pub(super) fn pow(self, base: u32, exponent: u32) -> u32 {
        (0..u32::BITS - exponent.leading_zeros()).rev().fold(1, |power, bit| {
            let square = self.mul(power, power);
            if exponent >> bit & 1 == 1 {
                self.mul(square, base)
            } else {
                square
            }
        })
    }

    /// Reduces a value below twice the modulus.
    #[inline]
    pub(super) fn shrink(self, value: u32) -> u32 {
        value.min(value.wrapping_sub(self.modulus))
    }

    #[inline]
    pub(super) fn factor(self, value: u32) -> Factor {
        Factor { value, ratio: ((u64::from(value) << 32) / u64::from(self.modulus)) as u32 }
    }

    /// The reduced product of any value and a factor.
    #[inline]
    pub(super) fn scale(self, value: u32, factor: Factor) -> u32 {
        let quotient = ((u64::from(value) * u64::from(factor.ratio)) >> 32) as u32;
        let product = value.wrapping_mul(factor.value);
        self.shrink(product.wrapping_sub(quotient.wrapping_mul(self.modulus)))
    }
}

/// The roots that split xⁿ − 1 into a binary tree of factors.
///
/// On every level, node `k` stands for xᵐ − r², where r is root `k`. Its children `2k` and
/// `2k + 1` stand for x^(m/2) − r and x^(m/2) + r.
pub(super) struct Roots {
    pub(super) ring: Ring,
    /// −1 / modulus, modulo 2³², for Montgomery's reduction.
    pub(super) montgomery: u32,
    /// A root of unity whose order is the greatest power of two that divides `modulus - 1`.
    generator: u32,
    minus_one: Factor,
    table: Vec<Factor>,
}

impl Roots {
    /// Needs no proof that the modulus is prime: a root with −1 among its powers is enough.
    pub(super) fn new(ring: Ring) -> Option<Self> {
        let Ring { modulus } = ring;
        let last = modulus - 1;
        let non_square = (2..64).find(|&base| ring.pow(base, last / 2) == last)?;
        // Each of Newton's steps doubles the number of correct bits.
        let newton = |x: u32, _| x.wrapping_mul(x.wrapping_mul(modulus).wrapping_add(2));
        Some(Self {
            ring,
            montgomery: (0..5).fold(1, newton),
            generator: ring.pow(non_square, last >> last.trailing_zeros()),
            minus_one: ring.factor(last),
            table: vec![ring.factor(1)],
        })
    }

    /// Provides for a tree with so many leaves, a power of two that divides `modulus - 1`.
    pub(super) fn grow(&mut self, leaves: usize) {
        let ring = self.ring;
        let order = 1 << (ring.modulus - 1).trailing_zeros();
        self.table.reserve((leaves / 2).saturating_sub(self.table.len()));
        while self.table.len() < leaves / 2 {
            let len = self.table.len();
            let step = ring.factor(ring.pow(self.generator, order / (4 * len as u32)));
            self.table.extend_from_within(..);
            for root in &mut self.table[len..] {
                *root = ring.factor(ring.scale(root.value, step));
            }
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, node: usize) -> Factor {
        self.table[node]
    }

    /// −1 / r for the node's root r, which is its mirror image between two powers of two.
    #[inline(always)]
    pub(super) fn negated_inverse(&self, node: usize) -> Factor {
        match node.checked_ilog2() {
            Some(log) => self.table[node ^ ((1 << log) - 1)],
            None => self.minus_one,
        }
    }
}
