//! Codeforces 600E, Lomsat gelral: merge the subtrees' counts of colours, small into large.
//! Counts only grow, so the leading colours are easy to follow.

use fasthash::FastMap;
use fastio::{Input, Output};
use graph::Tree;

#[derive(Default)]
struct Tally {
    counts: FastMap<u32, u32>,
    most: u32,
    sum_of_leaders: u64,
}

impl Tally {
    fn add(&mut self, colour: u32, times: u32) {
        let count = self.counts.entry(colour).or_default();
        *count += times;
        if *count > self.most {
            (self.most, self.sum_of_leaders) = (*count, 0);
        }
        if *count == self.most {
            self.sum_of_leaders += u64::from(colour);
        }
    }

    fn absorb(&mut self, small: Self) {
        small.counts.into_iter().for_each(|(colour, times)| self.add(colour, times));
    }
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let colours = input.vec(n);
    let tree = Tree::new(n, &input.edges(n - 1));
    let mut sums = vec![0; n];
    small_to_large::fold(&tree, Tally::default, Tally::absorb, |tally, v| {
        tally.add(colours[v], 1);
        sums[v] = tally.sum_of_leaders;
    });
    Output::stdout().line(sums);
}
