//! A slot for every state that is reached.

use std::hash::{BuildHasher, Hash, Hasher};

use fasthash::{FastHasher, FastState};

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
    /// Linear probing. A bucket is `EMPTY`, or 32 bits of hash above the number of a slot.
    buckets: Vec<u64>,
    slots: Vec<(K, Option<V>)>,
}

/// Not 0: a page of zeros that is read before it is written faults twice.
const EMPTY: u64 = !0;
const HASH_BITS: u64 = !0 << 32;
const GROUP: u64 = 8;

impl<K: Hash + Eq + Clone> States<K> for Hashed {
    type Store<V> = Sparse<K, V>;

    fn store<V>(self) -> Sparse<K, V> {
        Sparse { hasher: FastState::default(), buckets: vec![EMPTY; 16], slots: Vec::new() }
    }
}

/// States that differ only in the lowest bits of their last number are a group, and get adjacent
/// buckets. A DP tends to ask for them together, and cache misses are most of the cost of a table.
struct GroupHasher {
    rest: FastHasher,
    /// The lowest bits of the latest number, held back from `rest` until another follows.
    member: u64,
}

impl Hasher for GroupHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.rest.write_u64(word & !(GROUP - 1) | self.member);
        self.member = word % GROUP;
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (head, last) = bytes.split_at(bytes.len().saturating_sub(8));
        match last.try_into() {
            Ok(last) => {
                self.rest.write(head);
                self.write_u64(u64::from_le_bytes(last));
            }
            Err(_) => self.rest.write(bytes),
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.rest.finish() ^ (self.member << 32)
    }
}

/// The first bucket for `hash` that is empty or `matches`. Buckets follow the order of the hashes,
/// so that growing the table reads and writes it from front to back.
#[inline]
fn probe(buckets: &[u64], hash: u64, matches: impl Fn(u64) -> bool) -> usize {
    let hash = hash >> 32;
    let mut at = ((hash * buckets.len() as u64) >> 32 ^ (hash % GROUP)) as usize;
    while buckets[at] != EMPTY && !matches(buckets[at]) {
        at = (at + 1) & (buckets.len() - 1);
    }
    at
}

#[cold]
fn doubled(buckets: &[u64]) -> Vec<u64> {
    assert!(buckets.len() < 1 << 31, "memo: more than 2^30 hashed states");
    let mut doubled = vec![EMPTY; 2 * buckets.len()];
    for &bucket in buckets.iter().filter(|&&bucket| bucket != EMPTY) {
        let at = probe(&doubled, bucket, |_| false);
        doubled[at] = bucket;
    }
    doubled
}

impl<K: Hash + Eq + Clone, V> Store<K, V> for Sparse<K, V> {
    #[inline]
    fn entry(&mut self, state: &K) -> Entry<'_, V> {
        let mut hasher = GroupHasher { rest: self.hasher.build_hasher(), member: 0 };
        state.hash(&mut hasher);
        let hash = hasher.finish() & HASH_BITS;
        let slot_of = |bucket: u64| bucket as u32 as usize;
        let at = probe(&self.buckets, hash, |bucket| {
            bucket & HASH_BITS == hash && self.slots[slot_of(bucket)].0 == *state
        });
        if self.buckets[at] != EMPTY {
            let (_, value) = &self.slots[slot_of(self.buckets[at])];
            return value.as_ref().map_or(Entry::Pending, Entry::Known);
        }
        let slot = self.slots.len();
        self.slots.push((state.clone(), None));
        self.buckets[at] = hash | slot as u64;
        if slot >= self.buckets.len() / 4 * 3 {
            self.buckets = doubled(&self.buckets);
        }
        Entry::New(slot)
    }

    #[inline]
    fn fill(&mut self, slot: usize, value: V) {
        self.slots[slot].1 = Some(value);
    }
}
