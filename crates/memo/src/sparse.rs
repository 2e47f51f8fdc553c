//! A slot for every state that is reached.

use std::hash::{BuildHasher, Hash, Hasher};

use fasthash::FastState;

use super::store::{Entry, States, Store};

/// Stands in for a table's shape when the states are not small indices, or few are reached.
///
/// ```
/// let mut steps = memo::table(memo::Hashed, |f, n: u64| if n == 1 { 0 } else { 1 + f(n / 2) });
/// assert_eq!(steps.get(1 << 60), 60);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Hashed;

/// Slots never move, so a state is hashed once. They lie in the order of first visit, which keeps
/// the states that a recursion asks for together close in memory.
pub struct Sparse<K, V> {
    hasher: FastState,
    /// Linear probing. A bucket is 0, or 32 bits of hash above the number of a slot plus 1.
    buckets: Vec<u64>,
    slots: Vec<(K, Option<V>)>,
}

const HASH_BITS: u64 = !0 << 32;

impl<K: Hash + Eq + Clone + Send> States<K> for Hashed {
    type Store<V: Send> = Sparse<K, V>;

    fn store<V: Send>(self) -> Sparse<K, V> {
        Sparse { hasher: FastState::default(), buckets: vec![0; 16], slots: Vec::new() }
    }
}

/// The first bucket for `hash` that is empty or `matches`. Buckets follow the order of the hashes,
/// so that growing the table reads and writes it from front to back.
#[inline]
fn probe(buckets: &[u64], hash: u64, matches: impl Fn(u64) -> bool) -> usize {
    let mut at = (((hash >> 32) * buckets.len() as u64) >> 32) as usize;
    while buckets[at] != 0 && !matches(buckets[at]) {
        at = (at + 1) & (buckets.len() - 1);
    }
    at
}

#[cold]
fn doubled(buckets: &[u64]) -> Vec<u64> {
    assert!(buckets.len() < 1 << 31, "memo: more than 2^30 hashed states");
    let mut doubled = vec![0; 2 * buckets.len()];
    for &bucket in buckets.iter().filter(|&&bucket| bucket != 0) {
        let at = probe(&doubled, bucket, |_| false);
        doubled[at] = bucket;
    }
    doubled
}

impl<K: Hash + Eq + Clone, V> Store<K, V> for Sparse<K, V> {
    #[inline]
    fn entry(&mut self, state: &K) -> Entry<'_, V> {
        let mut hasher = self.hasher.build_hasher();
        state.hash(&mut hasher);
        let hash = hasher.finish() & HASH_BITS;
        let slot_of = |bucket: u64| bucket as u32 as usize - 1;
        let at = probe(&self.buckets, hash, |bucket| {
            bucket & HASH_BITS == hash && self.slots[slot_of(bucket)].0 == *state
        });
        if self.buckets[at] != 0 {
            let (_, value) = &self.slots[slot_of(self.buckets[at])];
            return value.as_ref().map_or(Entry::Pending, Entry::Known);
        }
        self.slots.push((state.clone(), None));
        self.buckets[at] = hash | self.slots.len() as u64;
        if self.slots.len() > self.buckets.len() / 4 * 3 {
            self.buckets = doubled(&self.buckets);
        }
        Entry::New(self.slots.len() - 1)
    }

    #[inline]
    fn fill(&mut self, slot: usize, value: V) {
        self.slots[slot].1 = Some(value);
    }
}
