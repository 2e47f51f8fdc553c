//! Polynomials over GF(2) modulo x^64 + x^4 + x^3 + x + 1, with a coefficient in each bit.

/// A way to multiply that this processor can run.
#[derive(Clone, Copy, Default)]
pub(super) struct Multiplier {
    #[cfg(target_arch = "x86_64")]
    has_pclmulqdq: bool,
}

impl Multiplier {
    /// The default is the portable way, and this is the fastest.
    pub(super) fn fastest() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_pclmulqdq: std::is_x86_feature_detected!("pclmulqdq"),
        }
    }

    #[inline]
    pub(super) fn product(self, a: u64, b: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.has_pclmulqdq {
            // SAFETY: only `fastest` sets the flag, when it has detected the instruction.
            return unsafe { product_by_pclmulqdq(a, b) };
        }
        portable_product(a, b)
    }
}

/// The intrinsics would need a function that cannot be inlined, which costs a tenth more.
///
/// # Safety
///
/// The processor must have `pclmulqdq`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn product_by_pclmulqdq(a: u64, b: u64) -> u64 {
    let product;
    // SAFETY: the caller vouches for `pclmulqdq`, and only the named registers change.
    unsafe {
        // Folding the high half down spills three bits, which a second fold brings back.
        std::arch::asm!(
            "pclmulqdq {a}, {b}, 0",
            "movdqa {b}, {a}",
            "pclmulqdq {b}, {x_to_the_64}, 1",
            "pxor {a}, {b}",
            "pclmulqdq {b}, {x_to_the_64}, 1",
            "pxor {a}, {b}",
            a = inout(xmm_reg) a => product,
            b = inout(xmm_reg) b => _,
            x_to_the_64 = in(xmm_reg) 0b11011_u64,
            options(nomem, nostack, preserves_flags),
        );
    }
    product
}

#[inline(never)]
fn portable_product(a: u64, b: u64) -> u64 {
    /// Every fifth bit. In an integer product of such bits, a column sums to at most 13, so its
    /// carries stop short of the next column.
    const SPARSE: u128 = 0x2108_4210_8421_0842_1084_2108_4210_8421;
    let part = |x: u64, offset: usize| u128::from(x & ((SPARSE as u64) << offset));
    let mut wide = 0;
    for offset in 0..5 {
        let sum = (0..5).fold(0, |sum, i| sum ^ (part(a, i) * part(b, (5 + offset - i) % 5)));
        wide |= sum & (SPARSE << offset);
    }
    let high = (wide >> 64) as u64;
    let with_spill = high ^ (high >> 60) ^ (high >> 61);
    wide as u64 ^ with_spill ^ (with_spill << 1) ^ (with_spill << 3) ^ (with_spill << 4)
}
