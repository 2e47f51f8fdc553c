//! The kernel on AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::kernel::{self, Task};
use super::lanes::{Block, Lanes, Window};
use super::ring::Roots;

/// The kernel, if this processor can run it.
pub(super) fn detect() -> Option<kernel::Run> {
    #[target_feature(enable = "avx2")]
    unsafe fn run(roots: &Roots, task: Task<'_>) {
        kernel::run::<Avx2>(roots, task);
    }

    // SAFETY: the closure is handed out only if the processor has AVX2.
    is_x86_feature_detected!("avx2").then_some(|roots, task| unsafe { run(roots, task) })
}

/// Private, so that the only way to its methods is through [`detect`].
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(terms: [u32; 8]) -> Self {
        // SAFETY: both types are 32 bytes that may hold anything.
        Self(unsafe { transmute::<[u32; 8], __m256i>(terms) })
    }

    #[inline(always)]
    fn store(self) -> [u32; 8] {
        // SAFETY: both types are 32 bytes that may hold anything.
        unsafe { transmute::<__m256i, [u32; 8]>(self.0) }
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        // SAFETY: AVX2 is present wherever this type is used.
        Self(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: AVX2 is present wherever this type is used.
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: AVX2 is present wherever this type is used.
        Self(unsafe { _mm256_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: AVX2 is present wherever this type is used.
        Self(unsafe { _mm256_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_low(self, other: Self) -> Self {
        // SAFETY: AVX2 is present wherever this type is used.
        Self(unsafe { _mm256_mullo_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_high(self, splat: Self) -> Self {
        // SAFETY: AVX2 is present wherever this type is used.
        unsafe {
            let odd = _mm256_shuffle_epi32::<ODD_LANES>(self.0);
            upper_halves(_mm256_mul_epu32(self.0, splat.0), _mm256_mul_epu32(odd, splat.0))
        }
    }

    #[inline(always)]
    fn mul_blocks(window: &Window, block: &Block, modulus: Self, montgomery: Self) -> Self {
        // SAFETY: AVX2 is present, and each load takes 8 of the 16 terms, from index 8 at most.
        unsafe {
            let terms = window.0.as_ptr();
            let mut sums = [_mm256_setzero_si256(); 2];
            // A multiplication sees only the even lanes, and one shift's are the next shift's odd ones.
            let mut odd =
                _mm256_shuffle_epi32::<ODD_LANES>(_mm256_loadu_si256(terms.add(8).cast()));
            for (shift, &term) in block.0.iter().enumerate() {
                let even = _mm256_loadu_si256(terms.add(8 - shift).cast());
                let term = Self::splat(term).0;
                sums[0] = _mm256_add_epi64(sums[0], _mm256_mul_epu32(even, term));
                sums[1] = _mm256_add_epi64(sums[1], _mm256_mul_epu32(odd, term));
                odd = even;
            }
            for sum in &mut sums {
                let multiple = _mm256_mul_epu32(_mm256_mul_epu32(*sum, montgomery.0), modulus.0);
                *sum = _mm256_add_epi64(*sum, multiple);
            }
            upper_halves(sums[0], sums[1])
        }
    }
}

/// The shuffle that copies each odd lane to the even lane below it.
const ODD_LANES: i32 = 0b11_11_01_01;

/// Interleaves the upper halves of two sets of 64-bit numbers.
#[inline(always)]
fn upper_halves(even: __m256i, odd: __m256i) -> Avx2 {
    // SAFETY: only the methods of `Avx2` call this.
    Avx2(unsafe { _mm256_blend_epi32::<0b1010_1010>(_mm256_shuffle_epi32::<ODD_LANES>(even), odd) })
}
