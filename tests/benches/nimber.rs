//! The nim product against Karatsuba over 16-bit logarithm tables.

use std::hint::black_box;

use sente_tests::bench;

const PRODUCTS: usize = 1_000_000;

fn main() {
    let mut rng = rng::Rng::new(64);
    let pairs: Vec<_> = (0..PRODUCTS).map(|_| (rng.bits(), rng.bits())).collect();
    let peer = Logarithms::new();
    bench::print_table(&[
        bench::closures(
            "10^6 independent nim products / Karatsuba",
            || independent(&pairs, nimber::product),
            || independent(&pairs, |a, b| peer.product(a, b)),
        ),
        bench::closures(
            "10^6 chained nim products / Karatsuba",
            || chained(&pairs, nimber::product),
            || chained(&pairs, |a, b| peer.product(a, b)),
        ),
    ]);
}

fn independent(pairs: &[(u64, u64)], product: impl Fn(u64, u64) -> u64) -> u64 {
    black_box(pairs).iter().fold(0, |sum, &(a, b)| sum.wrapping_add(product(a, b)))
}

/// Each product waits for the one before, as in a rolling hash.
fn chained(pairs: &[(u64, u64)], product: impl Fn(u64, u64) -> u64) -> u64 {
    black_box(pairs).iter().fold(0, |hash, &(a, b)| product(hash ^ a, b))
}

/// The number of non-zero 16-bit nimbers.
const ORDER: usize = 65_535;

/// The tables are long enough that an index needs neither a remainder nor a bounds check.
struct Logarithms {
    logs: Box<[u16; ORDER + 1]>,
    powers: Box<[u16; 2 * ORDER + 8]>,
}

impl Logarithms {
    /// A generator whose cube is 2^15, so that a product with 2^15 adds 3 to a logarithm.
    const GENERATOR: u64 = 10_279;

    fn new() -> Self {
        let (mut logs, mut powers) = (Box::new([0; ORDER + 1]), Box::new([0; 2 * ORDER + 8]));
        let mut power = 1;
        for (log, entry) in powers.iter_mut().enumerate() {
            (*entry, logs[power as usize]) = (power as u16, (log % ORDER) as u16);
            power = nimber::product(power, Self::GENERATOR);
        }
        assert_eq!(logs[1 << 15], 3);
        Self { logs, powers }
    }

    /// The product of `a`, `b` and the generator to the power `shift`.
    #[inline(always)]
    fn product_16(&self, a: u16, b: u16, shift: usize) -> u16 {
        let log = |x: u16| usize::from(self.logs[usize::from(x)]);
        if a == 0 || b == 0 { 0 } else { self.powers[log(a) + log(b) + shift] }
    }

    #[inline(always)]
    fn product_32(&self, a: u32, b: u32) -> u32 {
        let (a1, a0, b1, b0) = ((a >> 16) as u16, a as u16, (b >> 16) as u16, b as u16);
        let low = self.product_16(a0, b0, 0);
        let high = self.product_16(a0 ^ a1, b0 ^ b1, 0) ^ low;
        u32::from(high) << 16 | u32::from(low ^ self.product_16(a1, b1, 3))
    }

    /// The product of `a`, `b` and 2^31, with the constant folded into the logarithms.
    #[inline(always)]
    fn product_32_with_top_bit(&self, a: u32, b: u32) -> u32 {
        let (a1, a0, b1, b0) = ((a >> 16) as u16, a as u16, (b >> 16) as u16, b as u16);
        let high = self.product_16(a0 ^ a1, b0 ^ b1, 3) ^ self.product_16(a1, b1, 6);
        let low = self.product_16(a0 ^ a1, b0 ^ b1, 6) ^ self.product_16(a0, b0, 6);
        u32::from(high) << 16 | u32::from(low)
    }

    #[inline(always)]
    fn product(&self, a: u64, b: u64) -> u64 {
        let (a1, a0, b1, b0) = ((a >> 32) as u32, a as u32, (b >> 32) as u32, b as u32);
        let low = self.product_32(a0, b0);
        let high = self.product_32(a0 ^ a1, b0 ^ b1) ^ low;
        u64::from(high) << 32 | u64::from(low ^ self.product_32_with_top_bit(a1, b1))
    }
}
