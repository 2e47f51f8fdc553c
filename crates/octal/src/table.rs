//! Computes Grundy numbers heap by heap, looking at as few splits as it can.
//!
//! The splits with a rare part settle which common numbers a move reaches. Each rare number below
//! the least common one left needs just one split as its witness, which is mostly found early.

use super::sparse::SparseSpace;
use super::Game;

/// How many splits are tried at a time.
const BLOCK: usize = 64;

pub(super) struct Table<'a> {
    game: &'a Game,
    numbers: Vec<usize>,
    /// The numbers that moves from the next heap are known to reach. Its length is a power of two
    /// above every number so far, and so above every XOR of them.
    reached: Vec<bool>,
    space: Option<SparseSpace>,
    /// Kept while the game splits and its numbers fit.
    bytes: Option<Bytes>,
}

impl<'a> Table<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let bytes = (!game.splitting.is_empty()).then(Bytes::default);
        Self { game, numbers: Vec::new(), reached: vec![false], space: None, bytes }
    }

    pub(super) fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    pub(super) fn into_numbers(self) -> Vec<usize> {
        self.numbers
    }

    pub(super) fn extend_to(&mut self, len: usize) {
        self.numbers.reserve(len.saturating_sub(self.numbers.len()));
        for heap in self.numbers.len()..len {
            if heap.is_power_of_two() {
                let bound = self.reached.len();
                self.space = SparseSpace::find(&self.numbers, bound, &self.game.splitting);
            }
            self.mark_unsplit_and_rare(heap);
            let number = self.least_unreached(heap);
            self.push(heap, number);
        }
    }

    fn mark_unsplit_and_rare(&mut self, heap: usize) {
        let (numbers, reached) = (&self.numbers[..], &mut self.reached[..]);
        reached.fill(false);
        reached[0] = self.game.clearing.binary_search(&heap).is_ok();
        for rest in rests(&self.game.shrinking, heap) {
            reached[numbers[rest]] = true;
        }
        let Some(space) = &mut self.space else { return };
        for rest in rests(&self.game.splitting, heap) {
            space.mark_rare_splits(numbers, rest, reached);
        }
    }

    fn least_unreached(&mut self, heap: usize) -> usize {
        let (amounts, reached) = (&self.game.splitting[..], &mut self.reached[..]);
        // Whole blocks go past the middle of a heap, and must not go past its end.
        let bytes = self.bytes.as_ref().filter(|_| heap / 2 > self.game.most_taken + BLOCK);
        let mut unmarked = (1..heap / 2 + 1).step_by(BLOCK);
        for number in 0..reached.len() {
            if reached[number] {
                continue;
            }
            if self.space.as_ref().is_some_and(|space| space.is_common(heap, number)) {
                return number;
            }
            let found = match bytes {
                Some(bytes) => bytes.has_split(heap, amounts, number as u8),
                None if amounts.is_empty() => false,
                None => unmarked.any(|first| {
                    mark_block(&self.numbers, amounts, first, reached);
                    reached[number]
                }),
            };
            if !found {
                return number;
            }
        }
        reached.len()
    }

    fn push(&mut self, heap: usize, number: usize) {
        self.numbers.push(number);
        if number == self.reached.len() {
            self.reached.resize(2 * number, false);
        }
        if let Some(space) = &mut self.space {
            space.record(heap, number);
        }
        match (&mut self.bytes, u8::try_from(number)) {
            (Some(bytes), Ok(byte)) => bytes.push(byte),
            _ => self.bytes = None,
        }
    }
}

/// What is left of `heap` by each of the increasing `amounts` that leaves something.
fn rests(amounts: &[usize], heap: usize) -> impl Iterator<Item = usize> + '_ {
    amounts.iter().take_while(move |&&amount| amount < heap).map(move |amount| heap - amount)
}

/// Marks the splits of the next heap whose smaller part is in the block that starts at `first`.
fn mark_block(numbers: &[usize], amounts: &[usize], first: usize, reached: &mut [bool]) {
    for rest in rests(amounts, numbers.len()).take_while(|rest| first <= rest / 2) {
        let smaller = &numbers[first..usize::min(first + BLOCK, rest / 2 + 1)];
        for (a, b) in smaller.iter().zip(numbers[..=rest - first].iter().rev()) {
            reached[a ^ b] = true;
        }
    }
}

/// The numbers as bytes, laid out so that the compiler compares a block of splits at once.
#[derive(Default)]
struct Bytes {
    numbers: Vec<u8>,
    /// The numbers from heap 1 on, each block reversed, as one part grows when the other shrinks.
    mirrored: Vec<[u8; BLOCK]>,
}

impl Bytes {
    fn push(&mut self, number: u8) {
        self.numbers.push(number);
        let last = self.numbers.len() - 1;
        if last == BLOCK * (self.mirrored.len() + 1) {
            self.mirrored.push(std::array::from_fn(|back| self.numbers[last - back]));
        }
    }

    /// Whether a split of `heap` has `number`. The amounts take turns, as one may never give it.
    fn has_split(&self, heap: usize, amounts: &[usize], number: u8) -> bool {
        self.mirrored[..heap / 2 / BLOCK + 1].iter().enumerate().any(|(index, smaller)| {
            amounts.iter().any(|amount| {
                let larger = &self.numbers[heap - amount - BLOCK * (index + 1)..][..BLOCK];
                // An early exit would keep this from being vectorised.
                smaller.iter().zip(larger).fold(false, |found, (a, b)| found | (a ^ b == number))
            })
        })
    }
}
