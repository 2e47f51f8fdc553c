//! Extends the best subsequence that ends at each earlier, smaller value.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let (values, mut ending_at) = (input.vec::<u32>(n), Vec::<Vec<usize>>::new());
    for last in 0..n {
        let before = (0..last).filter(|&it| values[it] < values[last]).map(|it| &ending_at[it][..]);
        ending_at.push([before.max_by_key(|it| it.len()).unwrap_or(&[]), &[last]].concat());
    }
    let best = ending_at.into_iter().max_by_key(Vec::len).unwrap();
    out.line(best.len());
    out.words(best);
}
