use game_lab::{grid, table, Outcome};

fn lines(picture: impl ToString) -> Vec<String> {
    picture.to_string().lines().map(String::from).collect()
}

#[test]
fn a_table_wraps_and_aligns_its_widest_value() {
    let picture = ["   |  0  1  2", "---+---------", " 8 |  8  9 10", "11 | 11"];
    assert_eq!(lines(table(8..12, |n| n).wrap(3)), picture);
}

#[test]
fn a_grid_writes_column_numbers_downwards_and_leaves_blanks() {
    let outcomes = [Some(Outcome::Lose), Some(Outcome::Draw), Some(Outcome::Win), None];
    let grid = grid(1..3, 9..12, |[i, j]| outcomes[(i + j) % 4]);
    assert_eq!(lines(&grid), ["  |   1 1", "  | 9 0 1", "--+------", "1 | .   L", "2 |   L D"]);
    assert_eq!(grid.losses(), [[1, 11], [2, 10]]);
    assert_eq!(grid.row(2).losses(), [10]);
}

#[test]
fn empty_tables_are_drawn_and_give_no_guess() {
    assert_eq!(lines(table(0..0, |n| n)), ["  |", "--+"]);
    assert_eq!(lines(grid(0..1, 0..0, |[i, _]| i)), ["  |", "--+", "0 |"]);
    assert_eq!(table(0..0, |n| n).guesses(), "no guess");
}

#[test]
#[should_panic(expected = "game-lab: a line must hold at least one position")]
fn a_width_of_zero_is_refused() {
    let _ = table(0..3, |n| n).wrap(0);
}

#[test]
#[should_panic(expected = "game-lab: row 0 is outside 1..3")]
fn a_missing_row_is_refused() {
    grid(1..3, 0..3, |[i, _]| i).row(0);
}
