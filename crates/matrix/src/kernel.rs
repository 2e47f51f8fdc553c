//! The modular product, by tiles whose sums stay in registers and are reduced late.

use modint::{ModInt, Modulus};

const ROWS: usize = 2;
const COLUMNS: usize = 16;

/// The sums of products of `ROWS` rows with `COLUMNS` columns, each congruent to its entry.
type Tile = [[u64; COLUMNS]; ROWS];
pub(super) type Kernel = fn([&[u32]; ROWS], &[[u32; COLUMNS]], u32) -> Tile;

/// `b` has `width` columns, and as many rows as `a` has columns.
pub(super) fn product<M: Modulus>(
    a: &[impl AsRef<[ModInt<M>]>],
    b: &[impl AsRef<[ModInt<M>]>],
    width: usize,
    kernel: Kernel,
) -> Vec<Vec<ModInt<M>>> {
    let mut rows = vec![vec![ModInt::default(); width]; a.len()];
    let values = Vec::from_iter(a.iter().flat_map(AsRef::as_ref).map(|entry| entry.value()));
    let mut strip = vec![[0; COLUMNS]; b.len()];
    for first in (0..width).step_by(COLUMNS) {
        for (copy, row) in strip.iter_mut().zip(b) {
            copy.iter_mut().zip(&row.as_ref()[first..]).for_each(|(it, entry)| *it = entry.value());
        }
        for (top, rows) in (0..).step_by(ROWS).zip(rows.chunks_mut(ROWS)) {
            let left =
                std::array::from_fn(|i| &values[(top + i % rows.len()) * b.len()..][..b.len()]);
            for (row, sums) in rows.iter_mut().zip(kernel(left, &strip, M::get())) {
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
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(left: [&[u32]; ROWS], strip: &[[u32; COLUMNS]], modulus: u32) -> Tile {
            tile(left, strip, modulus)
        }
        // SAFETY: the processor has AVX2.
        return |left, strip, modulus| unsafe { with_avx2(left, strip, modulus) };
    }
    tile
}

#[inline(always)]
pub(super) fn tile(left: [&[u32]; ROWS], strip: &[[u32; COLUMNS]], modulus: u32) -> Tile {
    // A sum shrinks when its upper half is multiplied by 2^32, reduced. That leaves room for `run`
    // more products, which is at least 1 for every modulus.
    let (carry, greatest) = (((1 << 32) % u64::from(modulus)) as u32, u64::from(modulus - 1));
    let room = u64::MAX - u64::from(u32::MAX) * (u64::from(carry) + 1);
    let run = (room / (greatest * greatest).max(1)).min(1 << 10) as usize;
    let wide = |a: u32, b: u32| u64::from(a) * u64::from(b);
    let mut sums = [[0; COLUMNS]; ROWS];
    for (start, strip) in (0..).step_by(run).zip(strip.chunks(run)) {
        for (at, right) in (start..).zip(strip) {
            for (sums, left) in sums.iter_mut().zip(left) {
                let factor = left[at];
                sums.iter_mut().zip(right).for_each(|(sum, &it)| *sum += wide(factor, it));
            }
        }
        for sum in sums.iter_mut().flatten() {
            *sum = wide((*sum >> 32) as u32, carry) + u64::from(*sum as u32);
        }
    }
    sums
}
