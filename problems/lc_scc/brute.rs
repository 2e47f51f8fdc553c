//! Takes the transitive closure. An earlier component reaches more vertices than any it leads to.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let mut reaches: Vec<Vec<bool>> = (0..n).map(|u| (0..n).map(|v| u == v).collect()).collect();
    for (u, v) in input.vec::<(usize, usize)>(m) {
        reaches[u][v] = true;
    }
    for via in 0..n {
        let onward = reaches[via].clone();
        for row in reaches.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(&onward).for_each(|(cell, &more)| *cell |= more);
        }
    }
    let mut components: Vec<Vec<usize>> =
        (0..n).map(|u| (0..n).filter(|&v| reaches[u][v] && reaches[v][u]).collect()).collect();
    components.sort();
    components.dedup();
    components.sort_by_key(|members| reaches[members[0]].iter().filter(|&&cell| !cell).count());
    let mut out = Output::stdout();
    out.line(components.len());
    out.lines(components.iter().map(|members| (members.len(), members)));
}
