//! Multiplication modulo one number that has enough roots of unity.

use std::cell::RefCell;
use std::slice;

use super::kernel::{self, Task, Windows, TILE};
use super::lanes::{Block, Window};
use super::ring::{Ring, Roots};

/// The fewest terms that the kernel takes: two halves of two blocks.
const MIN_SIZE: usize = 32;

/// How many moduli a thread keeps the roots of.
const KEPT: usize = 8;

thread_local!(static RECENT: RefCell<Vec<Transform>> = const { RefCell::new(Vec::new()) });

pub(super) struct Transform {
    pub(super) roots: Roots,
    pub(super) kernel: kernel::Run,
    windows: Box<Windows>,
}

impl Transform {
    /// Lends a transform for products of up to `len` terms, if the modulus allows one.
    pub(super) fn with<R>(
        modulus: u32,
        len: usize,
        work: impl FnOnce(&mut Self) -> R,
    ) -> Option<R> {
        let blocks = len.next_power_of_two().max(MIN_SIZE) / 8;
        if !(2..1 << 30).contains(&modulus) || (modulus as usize - 1) & (blocks - 1) != 0 {
            return None;
        }
        RECENT.with(|recent| {
            let mut recent = recent.borrow_mut();
            if let Some(known) = recent.iter_mut().find(|known| known.roots.ring.modulus == modulus)
            {
                return Some(work(known));
            }
            let roots = Roots::new(Ring { modulus })?;
            recent.truncate(KEPT - 1);
            let windows = Box::new([Window([0; 16]); TILE]);
            recent.insert(0, Self { roots, kernel: fastest_kernel(), windows });
            Some(work(&mut recent[0]))
        })
    }

    /// The product of two polynomials that are not empty. `residue` must reduce a term fully.
    pub(super) fn multiply<T: Copy>(
        &mut self,
        a: &[T],
        b: &[T],
        residue: impl Fn(T) -> u32 + Copy,
    ) -> Vec<u32> {
        let ring = self.roots.ring;
        if let (&[a], &[b]) = (a, b) {
            return vec![ring.mul(residue(a), residue(b))];
        }
        // Rather than double the size for a few terms, let them wrap round, and find them apart.
        let len = a.len() + b.len() - 1;
        let size = (len - len / 5).next_power_of_two().max(MIN_SIZE);
        let excess = len.saturating_sub(size);
        let mut product = self.multiply_cyclic(a, b, size, excess, residue);
        if excess > 0 {
            let top = self.multiply(last(a, excess), last(b, excess), residue);
            for (term, &wrapped) in product.iter_mut().zip(last(&top, excess)) {
                *term = ring.shrink(*term + ring.modulus - wrapped);
            }
            product.extend_from_slice(last(&top, excess));
        }
        product.truncate(len);
        product
    }

    /// The product modulo x^`size` − 1, with room for `spare` more terms.
    fn multiply_cyclic<T: Copy>(
        &mut self,
        a: &[T],
        b: &[T],
        size: usize,
        spare: usize,
        residue: impl Fn(T) -> u32 + Copy,
    ) -> Vec<u32> {
        let (ring, blocks) = (self.roots.ring, size / 8);
        self.roots.grow(blocks);
        let (mut product, mut scratch) = (vec![0; size + spare], vec![0; size / 2]);
        product.truncate(size);
        let (low, high) = product.split_at_mut(size / 2);
        // One half at a time, so that `b` needs half the memory.
        for (node, half) in [&mut *low, &mut *high].into_iter().enumerate() {
            fold(ring, a, half, node == 1, residue);
            fold(ring, b, &mut scratch, node == 1, residue);
            let (a, b) = (as_blocks(half), as_blocks(&mut scratch));
            let task = Task::Multiply { a, b, node, windows: &mut self.windows };
            (self.kernel)(&self.roots, task);
        }
        // The kernel leaves a factor of `blocks` / 2³², and `blocks` divides `modulus - 1`.
        let inverse = ring.modulus - (ring.modulus - 1) / blocks as u32;
        let scale = ring.factor(ring.mul(inverse, ring.modulus.wrapping_neg()));
        (self.kernel)(
            &self.roots,
            Task::Finish { low: as_blocks(low), high: as_blocks(high), scale },
        );
        product
    }
}

fn fastest_kernel() -> kernel::Run {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = super::avx2::detect() {
        return kernel;
    }
    kernel::run::<[u32; 8]>
}

/// Fills `rest`, of length n, with the remainder of `terms` modulo xⁿ − 1, or xⁿ + 1 if `negate`.
/// There are at most 3n terms, so the sums stay within the kernel's bound.
fn fold<T: Copy>(
    ring: Ring,
    terms: &[T],
    rest: &mut [u32],
    negate: bool,
    residue: impl Fn(T) -> u32,
) {
    let (head, tail) = terms.split_at(terms.len().min(rest.len()));
    rest.iter_mut().zip(head).for_each(|(sum, &term)| *sum = residue(term));
    rest[head.len()..].fill(0);
    for (index, chunk) in tail.chunks(rest.len()).enumerate() {
        let subtract = negate && index % 2 == 0;
        for (sum, &term) in rest.iter_mut().zip(chunk) {
            *sum += if subtract { ring.modulus - residue(term) } else { residue(term) };
        }
    }
}

/// The last `count` terms, or all if there are fewer.
fn last<T>(terms: &[T], count: usize) -> &[T] {
    &terms[terms.len().saturating_sub(count)..]
}

/// Lets the kernel work inside the vector that is returned, which saves a copy and its page faults.
fn as_blocks(terms: &mut [u32]) -> &mut [Block] {
    // SAFETY: a block has the size and alignment of `[u32; 8]`, and the blocks lie within `terms`.
    unsafe { slice::from_raw_parts_mut(terms.as_mut_ptr().cast(), terms.len() / 8) }
}
