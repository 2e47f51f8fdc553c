//! CS Academy, Uniform Trees: for each value, count the forests in a subtree whose roots all have
//! it. A merge changes only the values that both sides hold.

use fasthash::FastMap;
use fastio::Input;
use graph::Tree;
use modint::Mod1000000007 as Mint;

/// The forests that are not empty.
#[derive(Default)]
struct Forests {
    by_value: FastMap<u32, Mint>,
    total: Mint,
}

impl Forests {
    fn absorb(&mut self, other: Self) {
        self.total += other.total;
        small_to_large::merge_maps(&mut self.by_value, other.by_value, |_, ours, theirs| {
            let mixed = *ours * theirs;
            *ours += theirs + mixed;
            self.total += mixed;
        });
    }
}

fn main() {
    let mut input = Input::stdin();
    let (n, _, root_value): (usize, i32, u32) = input.read();
    let (mut parents, mut values) = (vec![], vec![root_value]);
    for _ in 1..n {
        parents.push(input.index());
        values.push(input.read());
    }
    let tree = Tree::from_parents(&parents);
    let mut answer = Mint::new(0);
    small_to_large::fold(&tree, Forests::default, Forests::absorb, |forests, v| {
        let rooted_here = forests.total + 1;
        *forests.by_value.entry(values[v]).or_default() += rooted_here;
        forests.total += rooted_here;
        answer += rooted_here;
    });
    println!("{answer}");
}
