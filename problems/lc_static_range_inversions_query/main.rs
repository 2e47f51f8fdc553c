//! Library Checker, Static Range Inversions Query: Mo's algorithm, with the range's values in a Fenwick tree.

use fastio::{Input, Output};
use fenwick::Fenwick;
use mo::End;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries) = input.read();
    let (ranks, _) = sequence::compress(&input.vec::<u32>(n));
    let ranges = Vec::from_iter(input.vec(queries).into_iter().map(|(start, end)| start..end));
    let step = |sign: i32| {
        let ranks = &ranks;
        move |(counts, inversions): &mut (Fenwick<i32>, i64), index: usize, end| {
            let rank = ranks[index];
            let pairs = if end == End::Left { counts.sum(..rank) } else { counts.sum(rank + 1..) };
            *inversions += i64::from(sign * pairs);
            counts.add(rank, sign);
        }
    };
    out.lines(mo::ranges(&ranges, (Fenwick::new(n), 0), step(1), step(-1), |state, _| state.1));
}
