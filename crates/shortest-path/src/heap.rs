//! A radix heap: a priority queue whose keys never fall below the last one taken.

pub(super) struct Heap {
    last: u64,
    /// Bucket `i` has the keys that differ from `last` in just the lowest `i` bits.
    buckets: [Vec<(u64, u32)>; 65],
    /// Bit `i` is set if bucket `i` has any.
    filled: u128,
}

impl Heap {
    pub(super) fn new() -> Self {
        Self { last: 0, buckets: std::array::from_fn(|_| Vec::new()), filled: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, key: u64, index: usize) {
        let bucket = u64::BITS - (key ^ self.last).leading_zeros();
        self.buckets[bucket as usize].push((key, index as u32));
        self.filled |= 1 << bucket;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u64, usize)> {
        let bucket = self.filled.trailing_zeros() as usize;
        if bucket > 0 {
            let mut entries = std::mem::take(self.buckets.get_mut(bucket)?);
            self.last = entries.iter().map(|entry| entry.0).min()?;
            self.filled &= self.filled - 1;
            entries.drain(..).for_each(|(key, index)| self.push(key, index as usize));
            self.buckets[bucket] = entries;
        }
        let (key, index) = self.buckets[0].pop()?;
        self.filled ^= u128::from(self.buckets[0].is_empty());
        Some((key, index as usize))
    }
}
