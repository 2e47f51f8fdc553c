//! ABC379 G, Count Grid 3-coloring: colour cell by cell, and keep only a short boundary.
//!
//! Of the coloured cells, only the last `width` touch an uncoloured one, so colourings that agree
//! on those merge. Turned to be narrow, the grid has a width of at most 14. Neighbours on the
//! boundary differ, save across the row's end, so it has at most 9 · 2¹² colourings, not 3¹⁴.
//! Moving it by a cell, not a row, leaves three transitions each. O(HW · 2^min(H, W)).

use fasthash::FastMap;
use fastio::{Bytes, Input};
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let (height, width): (usize, usize) = input.read();
    let mut rows: Vec<Bytes> = input.vec(height);
    if width > height {
        rows = (0..width).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
    }

    // A boundary has two bits for each column: its last colour, or 0 before the first row.
    let mut ways = FastMap::from_iter([(0_u32, Mint::new(1))]);
    let mut next = FastMap::default();
    for (x, &cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        let colours = if cell == b'?' { 1..=3 } else { cell - b'0'..=cell - b'0' };
        for (boundary, count) in ways.drain() {
            let above = (boundary >> (2 * x)) & 3;
            let left = if x > 0 { (boundary >> (2 * x - 2)) & 3 } else { 0 };
            for colour in colours.clone().map(u32::from).filter(|&c| c != above && c != left) {
                *next.entry(boundary ^ ((above ^ colour) << (2 * x))).or_default() += count;
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    println!("{}", ways.values().sum::<Mint>());
}
