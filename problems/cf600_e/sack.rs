//! Codeforces 600E, Lomsat gelral, by sack: one array counts the colours of each subtree in turn.
//! Removals always empty the sack, so they can forget the leading colours.

use fastio::{Input, Output};
use graph::Tree;

struct Tally {
    counts: Vec<u32>,
    most: u32,
    sum_of_leaders: u64,
}

impl Tally {
    fn add(&mut self, colour: usize) {
        self.counts[colour] += 1;
        if self.counts[colour] > self.most {
            (self.most, self.sum_of_leaders) = (self.counts[colour], 0);
        }
        if self.counts[colour] == self.most {
            self.sum_of_leaders += colour as u64;
        }
    }
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let colours = input.vec(n);
    let sums = sack::subtrees(
        &Tree::new(n, &input.edges(n - 1)),
        Tally { counts: vec![0; n + 1], most: 0, sum_of_leaders: 0 },
        |tally, v| tally.add(colours[v]),
        |tally, v| (tally.counts[colours[v]], tally.most) = (0, 0),
        |tally, _| tally.sum_of_leaders,
    );
    Output::stdout().line(sums);
}
