//! Games in which the moves lead to a range of positions.

use std::ops::Range;

use game_dp::{bottom_up, BottomUp};

use super::sums::{narrow, numbers, Grundy};

/// Like [`numbers`] on `0..n`, for moves that lead to a range of smaller positions. It takes
/// O(n log n) time however long the ranges are. Finding a move goes through one range.
///
/// # Panics
///
/// If a range holds a position that is not smaller.
///
/// ```
/// // Take at most half of the stones of one heap.
/// let mut game = grundy::over_range(10_001, |n| n - n / 2..n);
/// assert_eq!(game.get(10_000), 5_000);
/// assert_eq!(game.winning_move([6, 4]), Some((0, 4)));
/// ```
pub fn over_range<F: Fn(usize) -> Range<usize>>(
    n: usize,
    moves: F,
) -> Grundy<BottomUp<usize>, usize, F, impl Fn(usize) -> [usize; 1]> {
    let ranges = (0..n).map(|from| (from, moves(from))).filter(|(_, range)| !range.is_empty());
    let mut ranges = Vec::from_iter(ranges);
    ranges.sort_unstable_by_key(|(_, range)| range.end);
    // A position is solved when the sweep reaches the end of its range, so before its own turn.
    let (mut solved, mut latest, mut swept) = (vec![0; n], Latest::new(n + 1), 0);
    for (from, Range { start, end }) in ranges {
        assert!(end <= from, "grundy: {from} has a move to {}, which is not smaller", end - 1);
        (swept..end).for_each(|position| latest.record(solved[position] as usize, position));
        (solved[from], swept) = (narrow(latest.mex_since(start)), end);
    }
    let mut game = numbers(bottom_up(n), moves);
    game.numbers = solved.into();
    game
}

/// A tree of minima. The leaf of a number is the position after the latest one that has it, or 0.
struct Latest {
    leaves: usize,
    ends: Vec<usize>,
}

impl Latest {
    fn new(numbers: usize) -> Self {
        let leaves = numbers.next_power_of_two();
        Self { leaves, ends: vec![0; 2 * leaves] }
    }

    fn record(&mut self, number: usize, position: usize) {
        let mut node = self.leaves + number;
        self.ends[node] = position + 1;
        while node > 1 {
            node /= 2;
            self.ends[node] = self.ends[2 * node].min(self.ends[2 * node + 1]);
        }
    }

    fn mex_since(&self, start: usize) -> usize {
        let mut node = 1;
        while node < self.leaves {
            node = 2 * node + usize::from(self.ends[2 * node] > start);
        }
        node - self.leaves
    }
}
