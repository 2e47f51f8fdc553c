//! ABC255 G, Constrained Nim: a heap gets a new Grundy number, one above all so far, unless its
//! bans hide every smaller heap of some number. Then it repeats the least such number.

use std::collections::BTreeMap;

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = input.read();
    let heaps: Vec<u64> = input.vec(n);
    let mut bans: BTreeMap<u64, Vec<u64>> = BTreeMap::new();
    for (heap, take) in input.vec::<(u64, u64)>(m) {
        bans.entry(heap).or_default().push(heap - take);
    }

    // The heaps that repeat a number, in increasing order, each with that number.
    let mut repeats = Vec::new();
    let number = |repeats: &[(u64, u64)], heap| match repeats.binary_search_by_key(&heap, |r| r.0) {
        Ok(i) => repeats[i].1,
        Err(smaller) => heap - smaller as u64,
    };
    let mut copies = BTreeMap::new();
    for (heap, banned) in bans {
        let mut hidden = BTreeMap::new();
        for next in banned {
            *hidden.entry(number(&repeats, next)).or_insert(0) += 1;
        }
        if let Some((&least, _)) = hidden.iter().find(|&(g, n)| n == copies.get(g).unwrap_or(&1)) {
            repeats.push((heap, least));
            *copies.entry(least).or_insert(1) += 1;
        }
    }
    let sum = heaps.iter().fold(0, |sum, &heap| sum ^ number(&repeats, heap));
    println!("{}", if sum != 0 { "Takahashi" } else { "Aoki" });
}
