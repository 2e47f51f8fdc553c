//! The modular product, by tiles whose sums stay in registers and are reduced late.

use modint::{ModInt, Modulus};

const ROWS: usize = 4;
const COLUMNS: usize = 8;

/// The sums of products of `ROWS` rows with `COLUMNS` columns, each congruent to its entry.
type Tile = [[u64; COLUMNS]; ROWS];
/// Takes those rows and those columns, both by the place along them.
pub(super) type Kernel = fn(&[[u32; ROWS]], &[[u32; COLUMNS]], Shrinking) -> Tile;

/// A sum shrinks when its upper half is multiplied by `carry`, which is 2^32, reduced. That leaves room
/// for `run` more products, which is at least 1 for every modulus.
#[derive(Clone, Copy)]
pub(super) struct Shrinking {
    carry: u64,
    run: usize,
}

/// `b` has `width` columns, and as many rows as `a` has columns.
pub(super) fn product<M: Modulus>(
    a: &[impl AsRef<[ModInt<M>]>],
    b: &[impl AsRef<[ModInt<M>]>],
    width: usize,
    kernel: Kernel,
) -> Vec<Vec<ModInt<M>>> {
    let (carry, greatest) = ((1 << 32) % u64::from(M::get()), u64::from(M::get() - 1));
    let room = u64::MAX - u64::from(u32::MAX) * (carry + 1);
    let shrinking = Shrinking { carry, run: (room / greatest.pow(2).max(1)).min(1 << 10) as usize };
    let mut bands = vec![vec![[0; ROWS]; b.len()]; (a.len() + ROWS - 1) / ROWS];
    for (i, row) in a.iter().enumerate() {
        bands[i / ROWS].iter_mut().zip(row.as_ref()).for_each(|(it, x)| it[i % ROWS] = x.value());
    }
    let mut rows = vec![vec![ModInt::default(); width]; a.len()];
    let mut strip = vec![[0; COLUMNS]; b.len()];
    for first in (0..width).step_by(COLUMNS) {
        for (copy, row) in strip.iter_mut().zip(b) {
            copy.iter_mut().zip(&row.as_ref()[first..]).for_each(|(it, entry)| *it = entry.value());
        }
        for (band, rows) in bands.iter().zip(rows.chunks_mut(ROWS)) {
            for (row, sums) in rows.iter_mut().zip(kernel(band, &strip, shrinking)) {
                row[first..]
                    .iter_mut()
                    .zip(sums)
                    .for_each(|(entry, sum)| *entry = ModInt::new(sum));
            }
        }
    }
    rows
}

pub(super) fn fastest() -> Kernel {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return |band, strip, shrinking| unsafe { with_avx2(band, strip, shrinking) };
    }
    portable
}

pub(super) fn portable(band: &[[u32; ROWS]], strip: &[[u32; COLUMNS]], by: Shrinking) -> Tile {
    let mut tile = [[0; COLUMNS]; ROWS];
    for (band, strip) in band.chunks(by.run).zip(strip.chunks(by.run)) {
        for (left, right) in band.iter().zip(strip) {
            for (sums, &x) in tile.iter_mut().zip(left) {
                sums.iter_mut()
                    .zip(right)
                    .for_each(|(sum, &y)| *sum += u64::from(x) * u64::from(y));
            }
        }
        tile.iter_mut()
            .flatten()
            .for_each(|sum| *sum = (*sum >> 32) * by.carry + (*sum << 32 >> 32));
    }
    tile
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn with_avx2(band: &[[u32; ROWS]], strip: &[[u32; COLUMNS]], by: Shrinking) -> Tile {
    use std::arch::x86_64::*;
    // SAFETY: the caller vouches for AVX2. A load takes one whole array, and any bits are a `u64`.
    let halves: [[[u64; 4]; 2]; ROWS] = unsafe {
        // A multiplication sees only the even lanes, so the odd columns have sums of their own.
        let (zero, carry) = (_mm256_setzero_si256(), _mm256_set1_epi64x(by.carry as i64));
        let mut tile = [[zero; 2]; ROWS];
        for (band, strip) in band.chunks(by.run).zip(strip.chunks(by.run)) {
            for (left, right) in band.iter().zip(strip) {
                let even = _mm256_loadu_si256(right.as_ptr().cast());
                let odd = _mm256_srli_epi64::<32>(even);
                for (sums, &x) in tile.iter_mut().zip(left) {
                    let x = _mm256_set1_epi32(x as i32);
                    sums[0] = _mm256_add_epi64(sums[0], _mm256_mul_epu32(x, even));
                    sums[1] = _mm256_add_epi64(sums[1], _mm256_mul_epu32(x, odd));
                }
            }
            for sums in &mut tile {
                for sum in sums {
                    let upper = _mm256_mul_epu32(_mm256_srli_epi64::<32>(*sum), carry);
                    *sum = _mm256_add_epi64(upper, _mm256_blend_epi32::<0b1010_1010>(*sum, zero));
                }
            }
        }
        std::mem::transmute(tile)
    };
    halves.map(|row| std::array::from_fn(|column| row[column % 2][column / 2]))
}
