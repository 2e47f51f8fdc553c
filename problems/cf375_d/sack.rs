//! Codeforces 375D, Tree and Queries, by sack: a colour whose count reaches k joins those that
//! occur at least k times.

use fastio::{Input, Output};
use graph::Tree;

const MAX: usize = 100_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = input.read();
    let colours = input.indices(n);
    let tree = Tree::new(n, &input.edges(n - 1));
    let mut queries = vec![vec![]; n];
    for query in 0..m {
        queries[input.index()].push((query, input.read::<usize>()));
    }
    let mut answers = vec![0; m];
    sack::subtrees(
        &tree,
        (vec![0; MAX], vec![0; MAX + 1]),
        |(counts, at_least), v| {
            counts[colours[v]] += 1;
            at_least[counts[colours[v]]] += 1;
        },
        |(counts, at_least), v| {
            at_least[counts[colours[v]]] -= 1;
            counts[colours[v]] -= 1;
        },
        |(_, at_least), v| queries[v].iter().for_each(|&(query, k)| answers[query] = at_least[k]),
    );
    Output::stdout().lines(answers);
}
