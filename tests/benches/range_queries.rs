//! `fenwick` and `segtree` against those of ac-library-rs, on random changes and questions.

use std::ops::Range;

use ac_library::{Additive, FenwickTree, Max, Monoid};
use fenwick::Fenwick;
use segtree::Segtree;
use sente_tests::bench::{self, Comparison};

const STEPS: usize = 200_000;
const PRIME: u64 = 998_244_353;

fn main() {
    let mut rows = Vec::new();
    for len in [1000, 500_000] {
        let work = Work::random(len);
        rows.push(work.fenwick());
        rows.push(work.segtree::<Max<u64>>("maximum", |value| value, u64::max));
        rows.push(work.segtree::<Affine>("affine maps", |value| [value, value / 3], compose));
        rows.push(work.segtree::<Matrices>("2 × 2 matrices", |v| [v, 1, 1, v / 3], multiply));
        rows.push(work.searches());
    }
    bench::print_table(&rows);
}

fn compose([a, b]: [u64; 2], [c, d]: [u64; 2]) -> [u64; 2] {
    [a * c % PRIME, (b * c + d) % PRIME]
}

fn multiply([a, b, c, d]: [u64; 4], [e, f, g, h]: [u64; 4]) -> [u64; 4] {
    [a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h].map(|entry| entry % PRIME)
}

struct Affine;

impl Monoid for Affine {
    type S = [u64; 2];

    fn identity() -> Self::S {
        [1, 0]
    }

    fn binary_operation(a: &Self::S, b: &Self::S) -> Self::S {
        compose(*a, *b)
    }
}

struct Matrices;

impl Monoid for Matrices {
    type S = [u64; 4];

    fn identity() -> Self::S {
        [1, 0, 0, 1]
    }

    fn binary_operation(a: &Self::S, b: &Self::S) -> Self::S {
        multiply(*a, *b)
    }
}

/// The initial values, and steps that each change one value and query a range. Building the
/// structure is timed too.
struct Work {
    values: Vec<u64>,
    steps: Vec<(usize, u64, Range<usize>)>,
}

impl Work {
    fn random(len: usize) -> Self {
        let mut rng = fastrand::Rng::with_seed(19);
        let values = (0..len).map(|_| rng.u64(..PRIME)).collect();
        let step = |_| {
            let (a, b) = (rng.usize(..=len), rng.usize(..=len));
            (rng.usize(..len), rng.u64(..PRIME), a.min(b)..a.max(b))
        };
        Self { values, steps: (0..STEPS).map(step).collect() }
    }

    fn answers<T>(&self, step: impl FnMut((usize, u64, Range<usize>)) -> T) -> Vec<T> {
        self.steps.iter().cloned().map(step).collect()
    }

    /// Starts from zeros, because the peer cannot be built from values in linear time.
    fn fenwick(&self) -> Comparison {
        let len = self.values.len();
        let ours = || {
            let mut tree = Fenwick::new(len);
            self.answers(|(index, value, range)| {
                tree.add(index, value);
                tree.sum(range)
            })
        };
        let peer = || {
            let mut tree = FenwickTree::new(len, 0_u64);
            self.answers(|(index, value, range)| {
                tree.add(index, value);
                tree.sum(range)
            })
        };
        bench::closures(&format!("fenwick of {len}: add and sum"), ours, peer)
    }

    fn segtree<M: Monoid<S: PartialEq + std::fmt::Debug>>(
        &self,
        name: &str,
        lift: impl Fn(u64) -> M::S,
        operation: impl Fn(M::S, M::S) -> M::S + Copy,
    ) -> Comparison {
        let values = || self.values.iter().map(|&value| lift(value));
        let ours = || {
            let mut tree = Segtree::with_values(values(), M::identity(), operation);
            self.answers(|(index, value, range)| {
                tree.set(index, lift(value));
                tree.fold(range)
            })
        };
        let peer = || {
            let mut tree = ac_library::Segtree::<M>::from(Vec::from_iter(values()));
            self.answers(|(index, value, range)| {
                tree.set(index, lift(value));
                tree.prod(range)
            })
        };
        bench::closures(&format!("segtree of {}: {name}", self.values.len()), ours, peer)
    }

    fn searches(&self) -> Comparison {
        let budget = |value: u64| value * self.values.len() as u64 / 8;
        let ours = || {
            let tree = Segtree::with_values(self.values.iter().copied(), 0, |a, b| a + b);
            self.answers(|(index, value, _)| {
                let holds = |sum| sum <= budget(value);
                tree.min_left(index, holds)..tree.max_right(index, holds)
            })
        };
        let peer = || {
            let tree = ac_library::Segtree::<Additive<u64>>::from(self.values.clone());
            self.answers(|(index, value, _)| {
                let holds = |&sum: &u64| sum <= budget(value);
                tree.min_left(index, holds)..tree.max_right(index, holds)
            })
        };
        bench::closures(&format!("segtree of {}: binary search", self.values.len()), ours, peer)
    }
}
