//! ABC287 F, Components: merge subtrees by a double loop, which is only quadratic in total.
//!
//! For each subtree, count the sets by their components and by whether they keep its root. A table
//! is no longer than its subtree is large, so a merge costs about the product of two sizes: a step
//! for each pair of vertices, one from either side. A pair is split like that in just one merge,
//! at its lowest common ancestor, so all the merges take O(N²), not O(N³).

use fastio::{Input, Output};
use graph::Tree;
use modint::Mod998244353 as Mint;

/// The sets that drop a subtree's root and those that keep it, by components other than the root's.
type Table = Vec<(Mint, Mint)>;

fn merge(parent: &Table, child: &Table) -> Table {
    let mut merged = vec![(Mint::new(0), Mint::new(0)); parent.len() + child.len()];
    for (j, &(child_dropped, child_kept)) in child.iter().enumerate() {
        for (i, &(dropped, kept)) in parent.iter().enumerate() {
            merged[i + j].0 += dropped * child_dropped;
            // Under a dropped parent, the child's component is complete.
            merged[i + j + 1].0 += dropped * child_kept;
            merged[i + j].1 += kept * (child_dropped + child_kept);
        }
    }
    merged
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let tree = Tree::new(n, &input.edges(n - 1));
    let leaf = vec![(Mint::new(1), Mint::new(1))];
    let mut tables = vec![leaf.clone(); n];
    for (child, parent) in tree.bottom_up() {
        let child = std::mem::take(&mut tables[child]);
        tables[parent] = merge(&tables[parent], &child);
    }
    // A dropped vertex above the root completes the last component.
    let whole = merge(&leaf, &tables[tree.root()]);
    Output::stdout().lines(whole[1..].iter().map(|(dropped, _)| dropped));
}
