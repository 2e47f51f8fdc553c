//! What can be packed.

/// A weight, a value and a supply. Wherever an item is expected, `(weight, value)` stands for
/// [`once`](Self::once) and `(weight, value, copies)` for [`bounded`](Self::bounded).
///
/// ```
/// use knapsack::Item;
/// let items = [Item::once(5, 20), Item::bounded(2, 5, 2), Item::unbounded(1, 1)];
/// assert_eq!(knapsack::by_weight(12, &items).counts, [1, 2, 3]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub(super) weight: u64,
    pub(super) value: u64,
    copies: u64,
}

impl Item {
    /// An item to take or leave.
    ///
    /// ```
    /// assert_eq!(knapsack::by_weight(10, &[knapsack::Item::once(3, 7)]).value, 7);
    /// ```
    pub fn once(weight: u64, value: u64) -> Self {
        Self::bounded(weight, value, 1)
    }

    /// An item to take at most `copies` times.
    ///
    /// ```
    /// assert_eq!(knapsack::by_weight(10, &[knapsack::Item::bounded(3, 7, 2)]).value, 14);
    /// ```
    pub fn bounded(weight: u64, value: u64, copies: u64) -> Self {
        Self { weight, value, copies }
    }

    /// An item to take any number of times. Panics if it has a value but no weight.
    ///
    /// ```
    /// assert_eq!(knapsack::by_weight(10, &[knapsack::Item::unbounded(3, 7)]).value, 21);
    /// ```
    #[track_caller]
    pub fn unbounded(weight: u64, value: u64) -> Self {
        assert!(weight > 0 || value == 0, "knapsack: an unbounded item has a value but no weight");
        Self::bounded(weight, value, u64::MAX)
    }

    /// How many copies to take if there is nothing else to pack.
    pub(super) fn useful_copies(self, capacity: u64) -> u64 {
        if self.value == 0 {
            return 0;
        }
        capacity.checked_div(self.weight).map_or(self.copies, |room| room.min(self.copies))
    }

    /// Whether the capacity runs out no later than the supply.
    pub(super) fn fills(self, capacity: u64) -> bool {
        self.weight > 0 && self.copies >= capacity / self.weight
    }
}

impl From<(u64, u64)> for Item {
    fn from((weight, value): (u64, u64)) -> Self {
        Self::once(weight, value)
    }
}

impl From<(u64, u64, u64)> for Item {
    fn from((weight, value, copies): (u64, u64, u64)) -> Self {
        Self::bounded(weight, value, copies)
    }
}
