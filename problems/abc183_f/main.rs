//! ABC183 F, Confluence: each group counts its classes, and the smaller map joins the larger.

use dsu::Dsu;
use fasthash::FastMap;
use fastio::{Input, Output};
use small_to_large::merge_maps;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, q) = input.read();
    let alone = |class| FastMap::from_iter([(class, 1)]);
    let mut groups = Dsu::with_values(input.indices(n).into_iter().map(alone));
    for _ in 0..q {
        let kind: u32 = input.read();
        if kind == 1 {
            groups.merge_with(input.index(), input.index(), |counts, others| {
                merge_maps(counts, others, |_, count, other| *count += other);
            });
        } else {
            let (student, class) = (input.index(), input.index());
            out.line(groups.value(student).get(&class).unwrap_or(&0));
        }
    }
}
