//! ARC086 E, Smuggling Marbles: only marbles of one depth ever meet. For each depth, keep the
//! chances that none or one of them arrives at a vertex, and merge subtrees by depth in O(N).

use fastio::Input;
use graph::Tree;
use modint::Mod1000000007 as Mint;

struct Chances {
    none: Mint,
    one: Mint,
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let half = Mint::new(1) / 2;
    let at_root = small_to_large::fold_by_depth(
        &Tree::from_parents(&input.vec(n)),
        |_| Chances { none: half, one: half },
        |a, b| *a = Chances { none: a.none * b.none, one: a.one * b.none + a.none * b.one },
        // Marbles that collide are discarded, which leaves none.
        |levels, _, merged| levels[merged].iter_mut().for_each(|level| level.none = -level.one + 1),
    );
    let expected: Mint = at_root.iter().map(|level| level.one).sum();
    println!("{}", expected * Mint::new(2).pow(n + 1));
}
