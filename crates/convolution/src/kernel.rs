//! The transform's loops, written once for any kind of [`Lanes`].
//!
//! Both factors go down the tree of [`Roots`], two levels a pass, as far as blocks of eight terms.
//! Those are multiplied directly, and the product comes back up. Terms are reduced lazily: with
//! modulus p, they stay below 4p on the way down and below 2p on the way up.
//!
//! Everything here is inlined, and no closure touches lanes, so that all of it is compiled with
//! the processor features of the function that calls [`run`].

use super::lanes::{Block, Lanes, Window};
use super::ring::{Factor, Roots};

/// The blocks that are finished together while they are in the nearest cache. A power of four.
pub(super) const TILE: usize = 64;

/// Room for a tile's products. It is kept, as clearing it would take as long as a short product.
pub(super) type Windows = [Window; TILE];

/// A job for the kernel, on two slices whose common length is a power of two, at least 2.
pub(super) enum Task<'a> {
    /// Multiplies `a` by `b` and by `a.len()` / 2³², modulo the polynomial of `node`. Spoils `b`.
    Multiply { a: &'a mut [Block], b: &'a mut [Block], node: usize, windows: &'a mut Windows },
    /// Turns the remainders at nodes 0 and 1 into their parent's, times `2 * scale`, fully reduced.
    Finish { low: &'a mut [Block], high: &'a mut [Block], scale: Factor },
}

pub(super) type Run = fn(&Roots, Task<'_>);

#[inline(always)]
pub(super) fn run<L: Lanes>(roots: &Roots, task: Task<'_>) {
    let modulus = roots.ring.modulus;
    let kernel = Kernel { roots, modulus: L::splat(modulus), twice: L::splat(2 * modulus) };
    match task {
        Task::Multiply { a, b, node, windows } => kernel.multiply(a, b, node, windows),
        Task::Finish { low, high, scale } => kernel.finish(low, high, scale),
    }
}

struct Kernel<'a, L> {
    roots: &'a Roots,
    modulus: L,
    twice: L,
}

impl<L: Lanes> Kernel<'_, L> {
    #[inline(always)]
    fn multiply(&self, a: &mut [Block], b: &mut [Block], node: usize, windows: &mut Windows) {
        let len = a.len();
        // An odd number of levels leaves one that has no partner.
        let top = 1 << (len.ilog2() & !1);
        if top < len {
            self.split_in_two(a, node);
            self.split_in_two(b, node);
        }
        let tile = TILE.min(len);
        for start in (0..len).step_by(tile) {
            // Depth first: a node is split before its first tile, and joined after its last.
            let (end, leaf) = (start + tile, node * len + start);
            let mut size = top;
            while size >= 4 {
                if start & (size - 1) == 0 {
                    let span = start..start + size.max(tile);
                    self.split_in_four(&mut a[span.clone()], size, leaf >> size.ilog2());
                    self.split_in_four(&mut b[span], size, leaf >> size.ilog2());
                }
                size /= 4;
            }
            self.multiply_leaves(&mut a[start..end], &mut b[start..end], leaf, windows);
            size = 4;
            while size <= top && end & (size - 1) == 0 {
                self.join_four(&mut a[end - size.max(tile)..end], size, leaf >> size.ilog2());
                size *= 4;
            }
        }
        if top < len {
            self.join_two(a, node);
        }
    }

    #[inline(always)]
    fn split_in_two(&self, blocks: &mut [Block], node: usize) {
        let root = splat(self.roots.get(node));
        let (low, high) = blocks.split_at_mut(blocks.len() / 2);
        for (a, b) in low.iter_mut().zip(high) {
            let (left, right) = self.split(L::load(a.0), L::load(b.0), root);
            (a.0, b.0) = (left.store(), right.store());
        }
    }

    #[inline(always)]
    fn join_two(&self, blocks: &mut [Block], node: usize) {
        let root = splat(self.roots.negated_inverse(node));
        let (left, right) = blocks.split_at_mut(blocks.len() / 2);
        for (a, b) in left.iter_mut().zip(right) {
            let (low, high) = self.join(L::load(a.0), L::load(b.0), root);
            (a.0, b.0) = (low.store(), high.store());
        }
    }

    /// Splits the consecutive nodes from `first`, of `size` blocks each, into their grandchildren.
    #[inline(always)]
    fn split_in_four(&self, blocks: &mut [Block], size: usize, first: usize) {
        for (node, blocks) in (first..).zip(blocks.chunks_mut(size)) {
            let root = splat(self.roots.get(node));
            let left = splat(self.roots.get(2 * node));
            let right = splat(self.roots.get(2 * node + 1));
            for ((a, b), (c, d)) in quarters(blocks) {
                let (w, y) = self.split(L::load(a.0), L::load(c.0), root);
                let (x, z) = self.split(L::load(b.0), L::load(d.0), root);
                let ((w, x), (y, z)) = (self.split(w, x, left), self.split(y, z, right));
                (a.0, b.0, c.0, d.0) = (w.store(), x.store(), y.store(), z.store());
            }
        }
    }

    /// Undoes [`Self::split_in_four`], except for a factor of 4.
    #[inline(always)]
    fn join_four(&self, blocks: &mut [Block], size: usize, first: usize) {
        for (node, blocks) in (first..).zip(blocks.chunks_mut(size)) {
            let root = splat(self.roots.negated_inverse(node));
            let left = splat(self.roots.negated_inverse(2 * node));
            let right = splat(self.roots.negated_inverse(2 * node + 1));
            for ((a, b), (c, d)) in quarters(blocks) {
                let (w, x) = self.join(L::load(a.0), L::load(b.0), left);
                let (y, z) = self.join(L::load(c.0), L::load(d.0), right);
                let ((w, y), (x, z)) = (self.join(w, y, root), self.join(x, z, root));
                (a.0, b.0, c.0, d.0) = (w.store(), x.store(), y.store(), z.store());
            }
        }
    }

    #[inline(always)]
    fn multiply_leaves(
        &self,
        a: &mut [Block],
        b: &mut [Block],
        first: usize,
        windows: &mut [Window],
    ) {
        // Two loops, because a load that straddles two recent stores has to wait for them.
        for (leaf, ((a, b), window)) in (first..).zip(a.iter().zip(&mut *b).zip(&mut *windows)) {
            let terms = L::load(a.0);
            let scaled = self.scale(terms, splat(self.roots.get(leaf / 2)));
            let wrapped = if leaf % 2 == 0 { scaled } else { self.twice.sub(scaled) };
            window.0[..8].copy_from_slice(&shrink(wrapped, self.modulus).store());
            window.0[8..].copy_from_slice(&self.reduce(terms).store());
            b.0 = self.reduce(L::load(b.0)).store();
        }
        let montgomery = L::splat(self.roots.montgomery);
        for ((a, b), window) in a.iter_mut().zip(b).zip(windows) {
            a.0 = shrink(L::mul_blocks(window, b, self.modulus, montgomery), self.twice).store();
        }
    }

    #[inline(always)]
    fn finish(&self, low: &mut [Block], high: &mut [Block], scale: Factor) {
        let scale = splat(scale);
        for (a, b) in low.iter_mut().zip(high) {
            let (x, y) = (L::load(a.0), L::load(b.0));
            a.0 = shrink(self.scale(x.add(y), scale), self.modulus).store();
            b.0 = shrink(self.scale(x.add(self.twice).sub(y), scale), self.modulus).store();
        }
    }

    /// `low + root * high` and `low - root * high`.
    #[inline(always)]
    fn split(&self, low: L, high: L, root: (L, L)) -> (L, L) {
        let (low, high) = (shrink(low, self.twice), self.scale(high, root));
        (low.add(high), low.add(self.twice).sub(high))
    }

    /// Undoes [`Self::split`], except for a factor of 2.
    #[inline(always)]
    fn join(&self, left: L, right: L, negated_inverse: (L, L)) -> (L, L) {
        let difference = right.add(self.twice).sub(left);
        (shrink(left.add(right), self.twice), self.scale(difference, negated_inverse))
    }

    /// Shoup's multiplication: takes any terms, and gives terms below 2p.
    #[inline(always)]
    fn scale(&self, terms: L, (value, ratio): (L, L)) -> L {
        terms.mul_low(value).sub(terms.mul_high(ratio).mul_low(self.modulus))
    }

    /// Takes terms below 4p, and gives terms below p.
    #[inline(always)]
    fn reduce(&self, terms: L) -> L {
        shrink(shrink(terms, self.twice), self.modulus)
    }
}

/// Subtracts `bound` from the terms that reach it.
#[inline(always)]
fn shrink<L: Lanes>(terms: L, bound: L) -> L {
    terms.min(terms.sub(bound))
}

#[inline(always)]
fn splat<L: Lanes>(factor: Factor) -> (L, L) {
    (L::splat(factor.value), L::splat(factor.ratio))
}

type Pair<'a> = (&'a mut Block, &'a mut Block);

/// Walks the four quarters of `blocks` in step.
#[inline(always)]
fn quarters(blocks: &mut [Block]) -> impl Iterator<Item = (Pair<'_>, Pair<'_>)> {
    let quarter = blocks.len() / 4;
    let (low, high) = blocks.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    a.iter_mut().zip(b).zip(c.iter_mut().zip(d))
}
