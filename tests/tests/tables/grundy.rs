//! Heap games, Wythoff's game, Chomp and Cram.

use grundy::bottom_up;
use sente_tests::tables::{Row, rows};

/// Removes one of `takes` neighbouring pins from a row of `n`.
fn bowl(takes: &[usize], n: usize) -> Vec<[usize; 2]> {
    let rests = takes.iter().filter_map(|&take| n.checked_sub(take));
    rests.flat_map(|rest| (0..=rest / 2).map(move |left| [left, rest - left])).collect()
}

fn split_unequally(n: usize) -> Vec<[usize; 2]> {
    (1..n.div_ceil(2)).map(|left| [left, n - left]).collect()
}

fn take_a_square(n: usize) -> impl Iterator<Item = usize> {
    (1..=n.isqrt()).map(move |k| n - k * k)
}

fn check_values(table: &str, mut number: impl FnMut(usize) -> usize) {
    for row in rows(table) {
        assert_eq!(number(row.get("n")), row.get::<usize>("value"), "{row:?}");
    }
}

fn check_zeros(table: &str, mut is_lost: impl FnMut(usize) -> bool) {
    let rows = rows(table);
    let zeros: Vec<usize> = rows.iter().map(|row| row.get("value")).collect();
    assert_eq!(Vec::from_iter((0..=zeros[zeros.len() - 1]).filter(|&n| is_lost(n))), zeros);
}

pub fn kayles() {
    let mut table = grundy::splitting(bottom_up(200), |n| bowl(&[1, 2], n));
    check_values("kayles", |n| table.get(n));
    let mut memoised = grundy::splitting(200, |n| bowl(&[1, 2], n));
    check_values("kayles", |n| memoised.get(n));
}

pub fn subtract_square() {
    let mut game = grundy::numbers(bottom_up(200), take_a_square);
    check_values("subtract_square", |n| game.get(n));
}

pub fn subtract_square_zeros() {
    let mut game = game_dp::impartial(bottom_up(1000), take_a_square);
    check_zeros("subtract_square_zeros", |n| !game.outcome(n).is_win());
}

pub fn grundys_game_and_its_zeros() {
    let mut game = grundy::splitting(bottom_up(2000), split_unequally);
    check_values("grundys_game", |n| game.get(n));
    check_zeros("grundys_game_zeros", |n| game.get(n) == 0);
}

pub fn misere_values() {
    for row in rows("misere_values") {
        let mut game = grundy::misere_sums(|n| match row.text("game") {
            "grundy" => split_unequally(n),
            "0.77" => bowl(&[1, 2], n),
            "0.07" => bowl(&[2], n),
            other => panic!("no rules for {other}"),
        });
        assert_eq!(game.sum([row.get("n")]), row.get::<usize>("value"), "{row:?}");
    }
}

pub fn wythoff_grundy() {
    let mut game = grundy::numbers(bottom_up([20, 20]), |[a, b]| {
        let one = (0..a).map(move |a| [a, b]).chain((0..b).map(move |b| [a, b]));
        one.chain((1..=a.min(b)).map(move |take| [a - take, b - take]))
    });
    for row in rows("wythoff_grundy") {
        assert_eq!(game.get([row.get("a"), row.get("b")]), row.get::<usize>("value"), "{row:?}");
    }
}

pub fn chomp_3_rows() {
    let bites = |[a, b, c]: [usize; 3]| {
        let last = (0..c).map(move |kept| [a, b, kept]);
        let middle = (0..b).map(move |kept| [a, kept, c.min(kept)]);
        last.chain(middle).chain((0..a).map(move |kept| [kept, b.min(kept), c.min(kept)]))
    };
    let mut game = game_dp::misere([150; 3], bites);
    for row in rows("chomp_3_rows") {
        let width = row.get("width");
        let left = game.winning_move([width; 3]).expect("the first player wins Chomp");
        match row.text("rows_cut") {
            "1" => assert_eq!(left[..2], [width; 2], "{row:?}"),
            _ => assert_eq!(left, [width, row.get("kept"), row.get("kept")], "{row:?}"),
        }
    }
}

pub fn cram() {
    let recomputed = |row: &Row| row.text("recomputed") == "yes";
    for row in rows("cram").into_iter().filter(recomputed) {
        let (height, width): (usize, usize) = (row.get("rows"), row.get("cols"));
        let cells = height * width;
        let across = (0..cells).filter(|cell| cell % width + 1 < width).map(|cell| 3 << cell);
        let down = (0..cells - width).map(|cell| (1 | 1 << width) << cell);
        let dominoes: Vec<usize> = across.chain(down).collect();
        let mut game = grundy::numbers(1 << cells, |covered: usize| {
            dominoes.iter().filter(move |&domino| covered & domino == 0).map(move |d| covered | d)
        });
        assert_eq!(game.get(0), row.get::<usize>("value"), "{row:?}");
    }
}
