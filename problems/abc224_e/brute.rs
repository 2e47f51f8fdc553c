//! Follows every sequence of jumps.

use fastio::Input;

type Cell = (u32, u32, u32);

fn longest(cells: &[Cell], (row, column, number): Cell) -> u32 {
    let targets = cells.iter().filter(|to| (to.0 == row || to.1 == column) && to.2 > number);
    targets.map(|&to| 1 + longest(cells, to)).max().unwrap_or(0)
}

fn main() {
    let mut input = Input::stdin();
    let (_, _, n): (usize, usize, usize) = input.read();
    let cells = input.vec(n);
    for &cell in &cells {
        println!("{}", longest(&cells, cell));
    }
}
