//! The table indexed by value.

use super::{table_len, worth, Item};

/// The least weight for every value that fits a capacity. The table grows with the best value, so
/// it needs no bound in advance, and the capacity may be huge.
///
/// ```
/// let mut sack = knapsack::ByValue::new(1_000_000_000);
/// sack.extend([(600_000_000, 5), (500_000_000, 3), (400_000_000, 2)]);
/// assert_eq!((sack.best(), sack.lightest(4)), (7, Some(600_000_000)));
/// ```
#[derive(Clone, Debug)]
pub struct ByValue {
    capacity: u64,
    /// `lightest[v]` is the least weight worth at least `v`, so it never decreases. It ends where
    /// it would pass the capacity.
    pub(super) lightest: Vec<u64>,
}

impl ByValue {
    /// A table of no items.
    ///
    /// ```
    /// assert_eq!(knapsack::ByValue::new(u64::MAX).best(), 0);
    /// ```
    pub fn new(capacity: u64) -> Self {
        Self { capacity, lightest: vec![0] }
    }

    /// Offers one more item, in O(best value) time, or O(best value × log copies) if it is bounded.
    ///
    /// ```
    /// let mut sack = knapsack::ByValue::new(10);
    /// sack.add((3, 7, 2));
    /// sack.add(knapsack::Item::unbounded(1, 1));
    /// assert_eq!(sack.best(), 18);
    /// ```
    pub fn add(&mut self, item: impl Into<Item>) {
        let item = item.into();
        let mut copies = item.useful_copies(self.capacity);
        if copies > 1 && item.fills(self.capacity) {
            return self.add_unbounded(item);
        }
        // Lots of 1, 2, 4, ... and the rest make up every count from 0 to `copies`.
        let mut lot = 1;
        while copies > 0 {
            self.add_once(lot * item.weight, worth(0, lot, item.value));
            copies -= lot;
            lot = copies.min(2 * lot);
        }
    }

    /// The greatest value within the capacity.
    ///
    /// ```
    /// let mut sack = knapsack::ByValue::new(4);
    /// sack.extend([(3, 5), (2, 4)]);
    /// assert_eq!(sack.best(), 5);
    /// ```
    pub fn best(&self) -> u64 {
        self.lightest.len() as u64 - 1
    }

    /// The greatest value that weighs at most `limit`, in O(log best value) time. Panics if the
    /// limit exceeds the capacity.
    ///
    /// ```
    /// let mut sack = knapsack::ByValue::new(4);
    /// sack.extend([(3, 5), (2, 4)]);
    /// assert_eq!(sack.best_within(2), 4);
    /// ```
    #[track_caller]
    pub fn best_within(&self, limit: u64) -> u64 {
        assert!(limit <= self.capacity, "knapsack: the limit {limit} exceeds the capacity");
        self.lightest.partition_point(|&weight| weight <= limit) as u64 - 1
    }

    /// The least weight that is worth at least `value`, if it is within the capacity.
    ///
    /// ```
    /// let mut sack = knapsack::ByValue::new(4);
    /// sack.extend([(3, 5), (2, 4)]);
    /// assert_eq!((sack.lightest(1), sack.lightest(6)), (Some(2), None));
    /// ```
    pub fn lightest(&self, value: u64) -> Option<u64> {
        self.lightest.get(usize::try_from(value).ok()?).copied()
    }

    fn add_once(&mut self, weight: u64, value: u64) {
        let end = self.grow(worth(self.best_within(self.capacity - weight), 1, value));
        let lightest = &mut self.lightest[..end];
        for target in (1..end).rev() {
            let rest = lightest[target.saturating_sub(value as usize)];
            lightest[target] = lightest[target].min(rest + weight);
        }
    }

    fn add_unbounded(&mut self, item: Item) {
        self.grow(worth(0, item.useful_copies(self.capacity), item.value));
        let room = self.capacity - item.weight;
        for target in 1_usize.. {
            let rest = self.lightest[target.saturating_sub(item.value as usize)];
            if rest > room {
                break;
            }
            match self.lightest.get_mut(target) {
                Some(lightest) => *lightest = (rest + item.weight).min(*lightest),
                None => self.lightest.push(rest + item.weight),
            }
        }
    }

    /// Makes room for `0..=value`, and returns that length. The caller knows that `value` fits, so
    /// the capacity serves as infinity.
    fn grow(&mut self, value: u64) -> usize {
        let len = table_len(value);
        self.lightest.resize(len.max(self.lightest.len()), self.capacity);
        len
    }
}

impl<I: Into<Item>> Extend<I> for ByValue {
    fn extend<T: IntoIterator<Item = I>>(&mut self, items: T) {
        items.into_iter().for_each(|item| self.add(item));
    }
}
