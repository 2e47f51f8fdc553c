//! What can be made by XORing some of the given numbers. At most 64 of them suffice to make it all.
//!
//! ```
//! let basis = xor_basis::XorBasis::from_iter([0b110, 0b011, 0b101]);
//! assert_eq!((basis.rank(), basis.max_xor(0)), (2, 0b110));
//! assert_eq!(basis.subset_for(0b101), Some(vec![0, 1]));
//! assert!(!basis.contains(0b001));
//! ```

/// The *span* of the numbers inserted: the XORs of all their subsets. Each operation takes O(rank).
///
/// ```
/// assert!(xor_basis::XorBasis::new().contains(0));
/// ```
#[derive(Clone, Debug, Default)]
pub struct XorBasis {
    /// In increasing order, and each alone has its highest bit. With each comes the set of the
    /// `sources` that make it.
    rows: Vec<(u64, u64)>,
    /// The indices of the insertions that widened the span.
    sources: Vec<usize>,
    insertions: usize,
}

impl XorBasis {
    /// The span of nothing, which holds only 0.
    ///
    /// ```
    /// assert_eq!(xor_basis::XorBasis::new().rank(), 0);
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a number, and tells whether that widened the span.
    ///
    /// ```
    /// let mut basis = xor_basis::XorBasis::new();
    /// assert_eq!([1, 2, 3].map(|number| basis.insert(number)), [true, true, false]);
    /// ```
    pub fn insert(&mut self, number: u64) -> bool {
        self.insertions += 1;
        let (rest, used) = self.reduce(number);
        if rest == 0 {
            return false;
        }
        let used = used | 1 << self.sources.len();
        self.sources.push(self.insertions - 1);
        for row in self.rows.iter_mut().filter(|row| row.0 ^ rest < row.0) {
            *row = (row.0 ^ rest, row.1 ^ used);
        }
        self.rows.insert(self.rows.partition_point(|row| row.0 < rest), (rest, used));
        true
    }

    /// The dimension. The span has 2^rank numbers, each the XOR of equally many subsets.
    ///
    /// ```
    /// assert_eq!(xor_basis::XorBasis::from_iter([5, 5, 0]).rank(), 1);
    /// ```
    pub fn rank(&self) -> usize {
        self.rows.len()
    }

    /// The reduced basis, in increasing order. Equal spans have the same one.
    ///
    /// ```
    /// assert!(xor_basis::XorBasis::from_iter([0b11, 0b10]).vectors().eq([0b01, 0b10]));
    /// ```
    pub fn vectors(&self) -> impl DoubleEndedIterator<Item = u64> + Clone + '_ {
        self.rows.iter().map(|row| row.0)
    }

    /// Whether `number` is in the span.
    ///
    /// ```
    /// assert!(xor_basis::XorBasis::from_iter([1, 2]).contains(3));
    /// ```
    pub fn contains(&self, number: u64) -> bool {
        self.min_xor(number) == 0
    }

    /// The indices of some insertions whose XOR is `number`, in increasing order, if it is in the span.
    ///
    /// ```
    /// assert_eq!(xor_basis::XorBasis::from_iter([1, 1, 2]).subset_for(3), Some(vec![0, 2]));
    /// ```
    pub fn subset_for(&self, number: u64) -> Option<Vec<usize>> {
        let (rest, used) = self.reduce(number);
        let chosen = self.sources.iter().enumerate().filter(|(bit, _)| used >> bit & 1 == 1);
        (rest == 0).then(|| chosen.map(|(_, &index)| index).collect())
    }

    /// The least `member ^ mask` over the span.
    ///
    /// ```
    /// assert_eq!(xor_basis::XorBasis::from_iter([0b110]).min_xor(0b101), 0b011);
    /// ```
    pub fn min_xor(&self, mask: u64) -> u64 {
        self.reduce(mask).0
    }

    /// The greatest `member ^ mask` over the span.
    ///
    /// ```
    /// assert_eq!(xor_basis::XorBasis::from_iter([0b110]).max_xor(0b011), 0b101);
    /// ```
    pub fn max_xor(&self, mask: u64) -> u64 {
        !self.min_xor(!mask)
    }

    /// The `k`-th smallest distinct `member ^ mask`, counted from 0, if `k` is below 2^rank.
    ///
    /// ```
    /// let basis = xor_basis::XorBasis::from_iter([0b101, 0b100]);
    /// assert_eq!([2, 4].map(|k| basis.kth_xor(0, k)), [Some(0b100), None]);
    /// ```
    pub fn kth_xor(&self, mask: u64, k: u64) -> Option<u64> {
        let chosen = self.vectors().enumerate().filter(|(bit, _)| k >> bit & 1 == 1);
        (u128::from(k) >> self.rank() == 0)
            .then(|| chosen.fold(self.min_xor(mask), |xor, it| xor ^ it.1))
    }

    /// The least that `number` can be made, and the sources that make it so.
    fn reduce(&self, number: u64) -> (u64, u64) {
        let lower = self.rows.iter().filter(|row| number ^ row.0 < number);
        lower.fold((number, 0), |(rest, used), row| (rest ^ row.0, used ^ row.1))
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        let mut basis = Self::new();
        for number in numbers {
            basis.insert(number);
        }
        basis
    }
}
