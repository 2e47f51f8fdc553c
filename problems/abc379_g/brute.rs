//! Lists every colouring, one at a time.

use fastio::{Bytes, Input};

fn count(cells: &[u8], width: usize, done: &mut Vec<u8>) -> u64 {
    let i = done.len();
    let Some(&cell) = cells.get(i) else { return 1 };
    let mut total = 0;
    for digit in b'1'..=b'3' {
        let clash =
            (i % width > 0 && done[i - 1] == digit) || (i >= width && done[i - width] == digit);
        if !clash && (cell == b'?' || cell == digit) {
            done.push(digit);
            total += count(cells, width, done);
            done.pop();
        }
    }
    total
}

fn main() {
    let mut input = Input::stdin();
    let (height, width) = input.read();
    let rows: Vec<Bytes> = input.vec(height);
    println!("{}", count(&rows.concat(), width, &mut Vec::new()) % 998_244_353);
}
