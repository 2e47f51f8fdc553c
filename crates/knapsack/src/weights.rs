//! The table indexed by weight.

use std::collections::VecDeque;

use super::{table_len, worth, Item};

/// The best value for every weight limit up to a capacity, in O(capacity) memory.
///
/// ```
/// let mut sack = knapsack::ByWeight::new(10);
/// sack.extend([(6, 50), (5, 30), (4, 25)]);
/// assert_eq!((sack.best(), sack.best_within(9)), (75, 55));
/// ```
#[derive(Clone, Debug)]
pub struct ByWeight {
    /// `best[w]` is the greatest value that weighs at most `w`, so it never decreases.
    best: Vec<u64>,
}

impl ByWeight {
    /// A table of no items.
    ///
    /// ```
    /// assert_eq!(knapsack::ByWeight::new(10).best(), 0);
    /// ```
    pub fn new(capacity: u64) -> Self {
        Self { best: vec![0; table_len(capacity)] }
    }

    /// Offers one more item, in O(capacity) time however many copies it has.
    ///
    /// ```
    /// let mut sack = knapsack::ByWeight::new(10);
    /// sack.add((3, 7, 2));
    /// sack.add(knapsack::Item::unbounded(1, 1));
    /// assert_eq!(sack.best(), 18);
    /// ```
    pub fn add(&mut self, item: impl Into<Item>) {
        let item = item.into();
        let capacity = self.best.len() as u64 - 1;
        // The weight is used only if a copy fits, and then the cast is exact.
        let (weight, value) = (item.weight as usize, item.value);
        match item.useful_copies(capacity) {
            0 => {}
            copies if weight == 0 => {
                self.best.iter_mut().for_each(|best| *best = worth(*best, copies, value));
            }
            // Downwards, an entry is read before this item changes it; upwards, after.
            1 => self.relax((weight..self.best.len()).rev(), weight, value),
            _ if item.fills(capacity) => self.relax(weight..self.best.len(), weight, value),
            copies => self.add_bounded(weight, value, copies as usize),
        }
    }

    /// The greatest value within the capacity.
    ///
    /// ```
    /// let mut sack = knapsack::ByWeight::new(4);
    /// sack.extend([(3, 5), (2, 4)]);
    /// assert_eq!(sack.best(), 5);
    /// ```
    pub fn best(&self) -> u64 {
        self.best[self.best.len() - 1]
    }

    /// The greatest value that weighs at most `limit`. Panics if that exceeds the capacity.
    ///
    /// ```
    /// let mut sack = knapsack::ByWeight::new(4);
    /// sack.extend([(3, 5), (2, 4)]);
    /// assert_eq!(sack.best_within(2), 4);
    /// ```
    #[track_caller]
    pub fn best_within(&self, limit: u64) -> u64 {
        assert!(limit < self.best.len() as u64, "knapsack: the limit {limit} exceeds the capacity");
        self.best[limit as usize]
    }

    fn relax(&mut self, limits: impl Iterator<Item = usize>, weight: usize, value: u64) {
        let best = self.best.as_mut_slice();
        for limit in limits {
            best[limit] = best[limit].max(worth(best[limit - weight], 1, value));
        }
    }

    /// Adds an item with a limited number of copies, by a sliding-window maximum. Among the limits
    /// that are `weight` apart, each new entry is the best of the last `copies + 1` old ones, each
    /// with the value of the copies that fill the difference.
    fn add_bounded(&mut self, weight: usize, value: u64, copies: usize) {
        // A monotone queue of steps and their old entries. Each offers more than all after it.
        let mut window = VecDeque::<(usize, u64)>::new();
        for residue in 0..weight {
            window.clear();
            for (step, best) in self.best[residue..].iter_mut().step_by(weight).enumerate() {
                let offer = |&(from, old): &(usize, u64)| worth(old, (step - from) as u64, value);
                if window.front().is_some_and(|&(from, _)| step - from > copies) {
                    window.pop_front();
                }
                while window.back().is_some_and(|last| offer(last) <= *best) {
                    window.pop_back();
                }
                window.push_back((step, *best));
                *best = offer(&window[0]);
            }
        }
    }
}

impl<I: Into<Item>> Extend<I> for ByWeight {
    fn extend<T: IntoIterator<Item = I>>(&mut self, items: T) {
        items.into_iter().for_each(|item| self.add(item));
    }
}
