//! Codeforces 375D, Tree and Queries: keep how many colours occur at least k times. That takes a
//! step for each vertex moved, so the small side is the one with fewer vertices, not fewer colours.

use fasthash::FastMap;
use fastio::{Input, Output};
use graph::Tree;

#[derive(Default)]
struct Tally {
    counts: FastMap<u32, usize>,
    /// At `k`, the number of colours that occur more than `k` times.
    more_than: Vec<u32>,
}

impl Tally {
    fn add(&mut self, colour: u32, times: usize) {
        let count = self.counts.entry(colour).or_default();
        let passed = *count..*count + times;
        *count += times;
        self.more_than.resize(self.more_than.len().max(*count), 0);
        self.more_than[passed].iter_mut().for_each(|colours| *colours += 1);
    }

    fn absorb(&mut self, small: Self) {
        small.counts.into_iter().for_each(|(colour, times)| self.add(colour, times));
    }
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = input.read();
    let colours = input.vec(n);
    let tree = Tree::new(n, &input.edges(n - 1));
    let mut queries = vec![vec![]; n];
    for query in 0..m {
        queries[input.index()].push((query, input.read::<usize>()));
    }
    let mut answers = vec![0; m];
    small_to_large::fold(&tree, Tally::default, Tally::absorb, |tally, v| {
        tally.add(colours[v], 1);
        for &(query, k) in &queries[v] {
            answers[query] = tally.more_than.get(k - 1).copied().unwrap_or(0);
        }
    });
    Output::stdout().lines(answers);
}
