//! Connect Four for `minimax`. A win scores 22 less the stones that the winner has played.

use std::ops::RangeInclusive;

use minimax::Turn;

/// A column takes seven bits, of which the highest stays clear, so that lines cannot wrap.
const BOTTOM: u64 = ((1 << 49) - 1) / 127;
const BOARD: u64 = BOTTOM * 63;
const CENTRE_FIRST: [u32; 7] = [3, 2, 4, 1, 5, 0, 6];

/// The rules leave out every move that the opponent could answer by winning at once. So within a
/// search, the player to move never has an immediate win.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Position {
    /// The stones of the player who has just moved.
    last: u64,
    filled: u64,
}

impl Position {
    fn play(self, cell: u64) -> Self {
        Self { last: (self.last ^ self.filled) | cell, filled: self.filled | cell }
    }

    fn playable(self) -> u64 {
        (self.filled + BOTTOM) & BOARD
    }

    /// The empty cells that would complete a line for the player who has just moved.
    fn threats(self) -> u64 {
        let stones = self.last;
        let mut cells = stones << 1 & stones << 2 & stones << 3;
        for step in [6, 7, 8] {
            let (before, after) = (stones << step, stones >> step);
            cells |= before & stones << (2 * step) & (stones << (3 * step) | after);
            cells |= after & stones >> (2 * step) & (stones >> (3 * step) | before);
        }
        cells & BOARD & !self.filled
    }

    fn safe_cells(self) -> u64 {
        let (threats, playable) = (self.threats(), self.playable());
        let candidates = match playable & threats {
            0 => playable,
            forced if forced & (forced - 1) == 0 => forced,
            _ => 0,
        };
        candidates & !(threats >> 1)
    }

    /// The number of empty cells, and 1 if the first player is to move or else -1.
    fn empty_and_sign(self) -> (i8, i8) {
        let empty = 42 - self.filled.count_ones() as i8;
        (empty, 1 - 2 * (empty & 1))
    }

    fn turn(self) -> Turn<impl Iterator<Item = Self>, i8> {
        let ((empty, sign), safe) = (self.empty_and_sign(), self.safe_cells());
        let cells = CENTRE_FIRST.iter().map(move |column| safe & 63 << (7 * column));
        let moves = cells.filter(|&cell| cell != 0).map(move |cell| self.play(cell));
        match (safe, sign) {
            (0, _) => Turn::End(-sign * (empty / 2)),
            (_, 1) => Turn::First(moves),
            _ => Turn::Second(moves),
        }
    }

    /// The sooner a game ends, the larger its score.
    fn bounds(&self) -> RangeInclusive<i8> {
        let (empty, sign) = self.empty_and_sign();
        let (loss, win) = match self.safe_cells() {
            0 => (empty / 2, -(empty / 2)),
            _ => ((empty - 2) / 2, (empty - 1) / 2),
        };
        if sign == 1 { -loss..=win } else { -win..=loss }
    }

    /// A move that leaves many threats is likely to be good.
    fn promise(&self) -> i64 {
        -i64::from(self.empty_and_sign().1) * i64::from(self.threats().count_ones())
    }
}

/// The score for the mover after playing `columns`, digits from 1, and the nodes searched.
pub fn solve(columns: &str) -> (i8, u64) {
    let position = columns.bytes().fold(Position::default(), |position, digit| {
        position.play(position.playable() & 63 << (7 * (digit - b'1')))
    });
    let (empty, sign) = position.empty_and_sign();
    if position.play(0).threats() & position.playable() != 0 {
        return ((empty + 1) / 2, 0);
    }
    let game = minimax::alpha_beta(Position::turn);
    let mut game = game.with_bounds(Position::bounds).with_order(Position::promise);
    (sign * game.value(position), game.nodes())
}
