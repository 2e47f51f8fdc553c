//! Connect Four and tic-tac-toe.

mod connect_four;

use std::collections::{BTreeMap, BTreeSet};

use minimax::{Outcome, Turn};
use sente_tests::tables::rows;

fn check_connect_four(set: &str, count: usize) {
    let rows = rows("connect_four");
    let rows: Vec<_> = rows.iter().filter(|row| row.text("set") == set).collect();
    for row in &rows[..count] {
        assert_eq!(connect_four::solve(row.text("moves")).0, row.get::<i8>("score"), "{row:?}");
    }
}

pub fn connect_four_quick_rows() {
    check_connect_four("end-easy", 1000);
    check_connect_four("middle-easy", 100);
    check_connect_four("middle-medium", 10);
}

/// This searches tens of millions of nodes.
pub fn connect_four_middle_games() {
    check_connect_four("middle-easy", 1000);
    check_connect_four("middle-medium", 1000);
}

/// A cell holds 1 for the first player and -1 for the second.
type Board = [i8; 9];

fn tic_tac_toe(board: Board) -> Turn<Vec<Board>, Outcome> {
    let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
    let mover = 1 - 2 * board.iter().sum::<i8>();
    if lines.iter().any(|&(start, step)| (0..3).all(|k| board[start + k * step] == -mover)) {
        return Turn::End(Outcome::win_if(mover == -1));
    }
    let play = |cell| std::array::from_fn(|i| if i == cell { mover } else { board[i] });
    let moves: Vec<_> = (0..9).filter(|&cell| board[cell] == 0).map(play).collect();
    match mover {
        _ if moves.is_empty() => Turn::End(Outcome::Draw),
        1 => Turn::First(moves),
        _ => Turn::Second(moves),
    }
}

fn least_image(board: Board) -> Board {
    let transpose = |b: Board| std::array::from_fn(|i| b[i % 3 * 3 + i / 3]);
    let flip = |b: Board| std::array::from_fn(|i| b[i / 3 * 3 + 2 - i % 3]);
    let images = (0..8).scan(board, |image, step| {
        *image = if step % 2 == 0 { transpose(*image) } else { flip(*image) };
        Some(*image)
    });
    images.min().unwrap()
}

/// The published counts confirm that the rules here are right. The value of every position is then
/// compared with that from `game_dp`.
pub fn tic_tac_toe_has_the_published_counts_and_is_a_draw() {
    let rows = rows("tic_tac_toe");
    let mut search = minimax::alpha_beta(tic_tac_toe);
    let mut plain = game_dp::by_turns(game_dp::Hashed, tic_tac_toe);
    let (mut ways, mut games) = (BTreeMap::from([([0; 9], 1)]), 0);
    for row in rows {
        let classes: BTreeSet<_> = ways.keys().copied().map(least_image).collect();
        assert_eq!(classes.len(), row.get::<usize>("positions_up_to_symmetry"), "{row:?}");
        let mut won = 0;
        for (board, count) in std::mem::take(&mut ways) {
            assert_eq!(search.value(board), plain.value(board));
            match tic_tac_toe(board) {
                Turn::First(moves) | Turn::Second(moves) => {
                    moves.into_iter().for_each(|next| *ways.entry(next).or_insert(0) += count);
                }
                Turn::End(outcome) => {
                    games += count;
                    won += if outcome == Outcome::Draw { 0 } else { count };
                }
            }
        }
        assert_eq!(won.to_string(), row.text("games_won_at_this_ply").replace('-', "0"), "{row:?}");
    }
    assert_eq!(games, 255_168);
    assert_eq!((search.value([0; 9]), search.best_line([0; 9]).len()), (Outcome::Draw, 9));
}
