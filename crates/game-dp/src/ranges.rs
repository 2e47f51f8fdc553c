//! Games in which the moves lead to whole ranges of positions.

use std::ops::Range;

use game_outcome::Outcome;

use super::table::not_earlier;

/// Solves an [`impartial`](super::impartial) game on `0..n` whose moves lead to a range of smaller
/// positions, in O(n) time however long the ranges are.
///
/// # Panics
///
/// If a range holds a position that is not smaller.
///
/// ```
/// // Take at most half of the stones.
/// let game = game_dp::over_range(100_000, |n| n - n / 2..n);
/// assert_eq!(game.winning_move(99_999), Some(65_535));
/// ```
pub fn over_range(n: usize, moves: impl Fn(usize) -> Range<usize>) -> OverRanges {
    over_ranges(n, |from| Some(moves(from)))
}

/// Like [`over_range`], with any number of ranges, each in O(1) time.
///
/// ```
/// // Take 1 or 2 stones, or 10 to 19.
/// let game = game_dp::over_ranges(100, |n| {
///     [(1, 2), (10, 19)].map(|(min, max)| n.saturating_sub(max)..(n + 1).saturating_sub(min))
/// });
/// assert_eq!(game.winning_move(12), Some(0));
/// ```
pub fn over_ranges<M>(n: usize, moves: impl Fn(usize) -> M) -> OverRanges
where
    M: IntoIterator<Item = Range<usize>>,
{
    let mut winning_moves = Vec::with_capacity(n);
    // For each position, the greatest lost one up to it. Position 0 has no move, and is lost.
    let mut last_lost: Vec<usize> = Vec::with_capacity(n);
    for from in 0..n {
        let mut found = None;
        for range in moves(from).into_iter().filter(|range| !range.is_empty()) {
            let Some(&lost) = last_lost.get(range.end - 1) else {
                not_earlier(from, range.end - 1)
            };
            found = found.or((lost >= range.start).then_some(lost));
        }
        last_lost.push(if found.is_some() { last_lost[from - 1] } else { from });
        winning_moves.push(found.unwrap_or(from));
    }
    OverRanges { winning_moves }
}

/// The solved game that [`over_range`] and [`over_ranges`] return.
#[derive(Clone, Debug)]
pub struct OverRanges {
    /// A lost position holds itself.
    winning_moves: Vec<usize>,
}

impl OverRanges {
    /// `Win` or `Lose`, for the player to move.
    ///
    /// ```
    /// assert!(!game_dp::over_range(9, |n| n.saturating_sub(3)..n).outcome(8).is_win());
    /// ```
    #[track_caller]
    pub fn outcome(&self, position: usize) -> Outcome {
        Outcome::win_if(self.winning_move(position).is_some())
    }

    /// The greatest lost position in the first range that has one, or `None` if `position` is lost.
    ///
    /// ```
    /// assert_eq!(game_dp::over_range(9, |n| n.saturating_sub(3)..n).winning_move(7), Some(4));
    /// ```
    #[track_caller]
    pub fn winning_move(&self, position: usize) -> Option<usize> {
        let n = self.winning_moves.len();
        assert!(position < n, "game-dp: {position} is outside the shape {n}");
        Some(self.winning_moves[position]).filter(|&next| next != position)
    }
}
