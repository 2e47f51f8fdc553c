//! ABC224 E, Integers on Grid: only the next larger number of a row or column is worth a jump.
//!
//! A jump past that number can stop there first, which only makes the path longer. So go from the
//! largest number down, and let each line remember the best jump to its latest number. Equal cells
//! cannot reach one another, so all of them read before any of them writes.

use std::collections::BTreeMap;

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (height, width, n): (usize, usize, usize) = input.read();
    let mut cells_with = BTreeMap::<u32, Vec<_>>::new();
    for cell in 0..n {
        let (row, column) = (input.index(), input.index());
        cells_with.entry(input.read()).or_default().push((cell, row, column));
    }
    let (mut along_row, mut along_column) = (vec![0; height], vec![0; width]);
    let mut jumps = vec![0; n];
    for equal in cells_with.values().rev() {
        for &(cell, row, column) in equal {
            jumps[cell] = along_row[row].max(along_column[column]);
        }
        for &(cell, row, column) in equal {
            along_row[row] = along_row[row].max(jumps[cell] + 1);
            along_column[column] = along_column[column].max(jumps[cell] + 1);
        }
    }
    Output::stdout().lines(jumps);
}
