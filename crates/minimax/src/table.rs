//! The transposition table. It doubles until it reaches its limit, and then forgets cheap results.

use std::hash::{BuildHasher, Hash, Hasher};

use fasthash::FastState;

const FIRST_BUCKETS: usize = 64;

/// The value of `position`, searched to `depth`, lies in `low..=high`.
pub struct Entry<P, V> {
    pub position: P,
    pub depth: u32,
    pub low: V,
    pub high: V,
    /// The index of the move that did best, modulo 256. It is only a hint.
    pub best: u8,
    /// The number of bits in the count of nodes searched.
    pub work: u8,
    /// Whether the bounds may depend on the evaluation.
    pub guessed: bool,
}

type Bucket<P, V> = [Option<Entry<P, V>>; 2];

pub struct Table<P, V> {
    /// A power of two in length.
    buckets: Vec<Bucket<P, V>>,
    most_buckets: usize,
    len: usize,
    state: FastState,
}

impl<P, V> Table<P, V> {
    pub fn new(bytes: usize) -> Self {
        let bucket = std::alloc::Layout::new::<Bucket<P, V>>().size();
        let most_buckets = 1 << (bytes / bucket).max(1).ilog2();
        let mut table =
            Self { buckets: Vec::new(), most_buckets, len: 0, state: FastState::default() };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize_with(FIRST_BUCKETS.min(self.most_buckets), || [None, None]);
        self.len = 0;
    }
}

impl<P: Eq + Hash, V: Copy + Ord> Table<P, V> {
    #[inline]
    pub fn hash(&self, position: &P, depth: u32) -> usize {
        let mut hasher = self.state.build_hasher();
        position.hash(&mut hasher);
        hasher.finish().wrapping_add(depth.into()) as usize
    }

    #[inline]
    pub fn find(&self, hash: usize, position: &P, depth: u32) -> Option<&Entry<P, V>> {
        let mut entries = self.buckets[hash & (self.buckets.len() - 1)].iter().flatten();
        entries.find(|entry| entry.position == *position && entry.depth == depth)
    }

    /// Merges `new` with what is known, or puts it in place of the entry that took less work.
    #[inline]
    pub fn insert(&mut self, hash: usize, new: Entry<P, V>) {
        let index = hash & (self.buckets.len() - 1);
        let bucket = &mut self.buckets[index];
        for old in bucket.iter_mut().flatten() {
            if old.position == new.position && old.depth == new.depth {
                let (low, high) = (old.low.max(new.low), old.high.min(new.high));
                let (work, guessed) = (old.work.max(new.work), old.guessed || new.guessed);
                *old = Entry { low, high, work, guessed, ..new };
                return;
            }
        }
        let work = |slot: usize| bucket[slot].as_ref().map(|entry| entry.work);
        let slot = usize::from(work(1) < work(0));
        self.len += usize::from(bucket[slot].replace(new).is_none());
    }

    #[inline]
    pub fn wants_to_grow(&self) -> bool {
        self.len > self.buckets.len() / 2 && self.buckets.len() < self.most_buckets
    }

    /// Splits each bucket in two by the next bit of the hash.
    #[cold]
    pub fn grow(&mut self) {
        let half = self.buckets.len();
        self.buckets.reserve_exact(half);
        for index in 0..half {
            let moves = |entry: &Entry<P, V>| self.hash(&entry.position, entry.depth) & half != 0;
            let moving = [0, 1].map(|slot| self.buckets[index][slot].as_ref().is_some_and(moves));
            let old = &mut self.buckets[index];
            let new = [0, 1].map(|slot| if moving[slot] { old[slot].take() } else { None });
            self.buckets.push(new);
        }
    }
}
