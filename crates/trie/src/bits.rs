//! A trie of the bits of numbers, from the highest.

const ROOT: usize = 1;

/// A multiset of numbers that can be searched as if each were XORed with a given one. A step takes
/// O(bits) time, and an insertion up to 12 bytes a bit. A method panics on a number with more bits.
///
/// ```
/// let mut numbers = trie::BitTrie::new(30);
/// numbers.insert(5);
/// assert_eq!(numbers.max_xor(2), Some(7));
/// ```
#[derive(Clone, Debug)]
pub struct BitTrie {
    bits: u32,
    /// The children, and how many numbers lie below. Node 0 stands for every missing one.
    nodes: Vec<([u32; 2], u32)>,
}

impl BitTrie {
    /// An empty multiset of numbers below 2^`bits`. Panics if `bits` exceeds 64.
    ///
    /// ```
    /// assert_eq!(trie::BitTrie::new(64).min_xor(u64::MAX), None);
    /// ```
    #[track_caller]
    pub fn new(bits: u32) -> Self {
        assert!(bits <= u64::BITS, "trie: a number has no room for {bits} bits");
        Self { bits, nodes: vec![([0; 2], 0); 2] }
    }

    /// The number of members, repeats included.
    ///
    /// ```
    /// assert_eq!(trie::BitTrie::new(8).len(), 0);
    /// ```
    pub fn len(&self) -> usize {
        self.size(ROOT)
    }

    /// Whether there is no member.
    ///
    /// ```
    /// assert!(trie::BitTrie::new(8).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds one copy of `number`. Panics at 2^32 members or nodes.
    ///
    /// ```
    /// let mut numbers = trie::BitTrie::new(8);
    /// numbers.insert(7);
    /// numbers.insert(7);
    /// assert_eq!(numbers.count(7), 2);
    /// ```
    #[track_caller]
    pub fn insert(&mut self, number: u64) {
        self.change(number, 1);
    }

    /// Removes one copy of `number`, and tells whether there was one.
    ///
    /// ```
    /// let mut numbers = trie::BitTrie::new(8);
    /// numbers.insert(7);
    /// assert!(numbers.remove(7) && !numbers.remove(7));
    /// ```
    #[track_caller]
    pub fn remove(&mut self, number: u64) -> bool {
        let is_member = self.count(number) > 0;
        if is_member {
            self.change(number, -1);
        }
        is_member
    }

    /// The number of copies of `number`.
    ///
    /// ```
    /// assert_eq!(trie::BitTrie::new(8).count(7), 0);
    /// ```
    #[track_caller]
    pub fn count(&self, number: u64) -> usize {
        self.size(digits(self.bits, number).fold(ROOT, |node, digit| self.child(node, digit)))
    }

    /// The least `member ^ mask`, if there is a member.
    ///
    /// ```
    /// let mut numbers = trie::BitTrie::new(3);
    /// [1, 6].into_iter().for_each(|it| numbers.insert(it));
    /// assert_eq!(numbers.min_xor(7), Some(1));
    /// ```
    #[track_caller]
    pub fn min_xor(&self, mask: u64) -> Option<u64> {
        self.kth_xor(mask, 0)
    }

    /// The greatest `member ^ mask`, if there is a member.
    ///
    /// ```
    /// let mut numbers = trie::BitTrie::new(3);
    /// [1, 6].into_iter().for_each(|it| numbers.insert(it));
    /// assert_eq!(numbers.max_xor(7), Some(6));
    /// ```
    #[track_caller]
    pub fn max_xor(&self, mask: u64) -> Option<u64> {
        self.kth_xor(mask, self.len().saturating_sub(1))
    }

    /// The `k`-th smallest `member ^ mask`, counted from 0, if there are so many members.
    ///
    /// ```
    /// let mut numbers = trie::BitTrie::new(3);
    /// [1, 6, 4].into_iter().for_each(|it| numbers.insert(it));
    /// assert_eq!([1, 3].map(|k| numbers.kth_xor(0, k)), [Some(4), None]);
    /// ```
    #[track_caller]
    pub fn kth_xor(&self, mask: u64, mut k: usize) -> Option<u64> {
        let (mut node, mut result) = (ROOT, 0);
        for digit in digits(self.bits, mask) {
            let lower = self.size(self.child(node, digit));
            let bit = usize::from(k >= lower);
            (node, k, result) =
                (self.child(node, digit ^ bit), k - bit * lower, result << 1 | bit as u64);
        }
        (k < self.size(node)).then_some(result)
    }

    /// How many members have `member ^ mask < limit`. The limit may have any number of bits.
    ///
    /// ```
    /// let mut numbers = trie::BitTrie::new(3);
    /// [1, 6, 4].into_iter().for_each(|it| numbers.insert(it));
    /// assert_eq!([3, 99].map(|limit| numbers.count_xor_below(4, limit)), [2, 3]);
    /// ```
    #[track_caller]
    pub fn count_xor_below(&self, mask: u64, limit: u64) -> usize {
        let (masks, mut node, mut count) = (digits(self.bits, mask), ROOT, 0);
        if !fits(self.bits, limit) {
            return self.len();
        }
        for (digit, bit) in masks.zip(digits(self.bits, limit)) {
            count += bit * self.size(self.child(node, digit));
            node = self.child(node, digit ^ bit);
        }
        count
    }

    #[track_caller]
    fn change(&mut self, number: u64, by: i32) {
        let mut node = ROOT;
        let path = digits(self.bits, number);
        self.nodes[ROOT].1 =
            self.nodes[ROOT].1.checked_add_signed(by).expect("trie: too many members");
        for digit in path {
            if self.child(node, digit) == 0 {
                self.nodes[node].0[digit] =
                    self.nodes.len().try_into().expect("trie: too many nodes");
                self.nodes.push(([0; 2], 0));
            }
            node = self.child(node, digit);
            self.nodes[node].1 = self.nodes[node].1.wrapping_add_signed(by);
        }
    }

    fn child(&self, node: usize, digit: usize) -> usize {
        self.nodes[node].0[digit] as usize
    }

    fn size(&self, node: usize) -> usize {
        self.nodes[node].1 as usize
    }
}

#[track_caller]
fn digits(bits: u32, number: u64) -> impl Iterator<Item = usize> {
    assert!(fits(bits, number), "trie: {number} has more than {bits} bits");
    (0..bits).rev().map(move |bit| (number >> bit & 1) as usize)
}

fn fits(bits: u32, number: u64) -> bool {
    u64::BITS - number.leading_zeros() <= bits
}
