//! AGC017 D, Game on Tree: Green Hackenbush, where an edge adds 1 to the number of its subtree.

use fastio::Input;
use graph::Tree;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let game = grundy::hackenbush_tree(&Tree::new(n, &input.edges(n - 1)));
    println!("{}", if game.outcome().is_win() { "Alice" } else { "Bob" });
}
