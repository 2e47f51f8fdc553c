//! Sorts heaps into common and rare, so that a split into two common heaps has a rare number.
//!
//! A heap is common if its number has an odd count of the bits of a mask. Only the few splits with
//! a rare part can then reach a common number. The sorting affects the speed, never the numbers.

/// A mask, and the heaps that are rare under it.
pub(super) struct SparseSpace {
    /// Applies to a [`key`].
    mask: usize,
    /// The least amount that a splitting move takes.
    amount: usize,
    /// The non-empty rare heaps in increasing order, with their numbers.
    rare: Vec<(usize, usize)>,
    /// A ring of counts of stones, each with the numbers of its splits that have a rare part. Every
    /// amount leaves the same count in turn, so only the first has to work them out.
    recent: Vec<(usize, Vec<bool>)>,
}

impl SparseSpace {
    /// The space with the fewest rare heaps, if they are few enough to save time. All `numbers` are
    /// below `bound`, a power of two, and `splitting` has the amounts that splitting moves take.
    pub(super) fn find(numbers: &[usize], bound: usize, splitting: &[usize]) -> Option<Self> {
        let amount = *splitting.first()?;
        let mut excess_of_rare = vec![0; 2 * bound];
        for (heap, &number) in numbers.iter().enumerate() {
            excess_of_rare[key(heap, number, amount)] += 1;
        }
        walsh_hadamard(&mut excess_of_rare);
        // The parts' parities fix the heap's only if all amounts have one parity.
        let step = if splitting.iter().all(|other| other % 2 == amount % 2) { 1 } else { 2 };
        let mask = (0..2 * bound).step_by(step).min_by_key(|&mask| excess_of_rare[mask])?;
        let recent = vec![(0, Vec::new()); (splitting.last()? - amount + 1).next_power_of_two()];
        let mut space = Self { mask, amount, rare: Vec::new(), recent };
        for (heap, &number) in numbers.iter().enumerate().skip(1) {
            space.record(heap, number);
        }
        (space.rare.len() < numbers.len() / 8).then_some(space)
    }

    pub(super) fn is_common(&self, heap: usize, number: usize) -> bool {
        (key(heap, number, self.amount) & self.mask).count_ones() % 2 == 1
    }

    pub(super) fn record(&mut self, heap: usize, number: usize) {
        if !self.is_common(heap, number) {
            self.rare.push((heap, number));
        }
    }

    /// Marks the numbers of the splits of `rest` stones that have a rare part.
    pub(super) fn mark_rare_splits(
        &mut self,
        numbers: &[usize],
        rest: usize,
        reached: &mut [bool],
    ) {
        let slot = rest & (self.recent.len() - 1);
        let (stones, marks) = &mut self.recent[slot];
        if *stones != rest {
            *stones = rest;
            marks.clear();
            marks.resize(reached.len(), false);
            let too_large = self.rare.iter().rev().take_while(|&&(part, _)| part >= rest).count();
            let marks = &mut marks[..];
            for &(part, number) in &self.rare[..self.rare.len() - too_large] {
                marks[number ^ numbers[rest - part]] = true;
            }
        }
        for (reached, &mark) in reached.iter_mut().zip(&*marks) {
            *reached |= mark;
        }
    }
}

/// A number with its heap's parity, because some games swap rare and common from heap to heap.
/// With the parity shifted by `amount`, a split's key is the XOR of its parts' keys.
fn key(heap: usize, number: usize, amount: usize) -> usize {
    (number << 1) | ((heap ^ amount) & 1)
}

/// Turns a count for each key into, for each mask, the keys with an even count of its bits less
/// those with an odd count.
fn walsh_hadamard(counts: &mut [isize]) {
    for half in (0..counts.len().ilog2()).map(|level| 1 << level) {
        for chunk in counts.chunks_exact_mut(2 * half) {
            let (low, high) = chunk.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}
