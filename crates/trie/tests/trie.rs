//! Both tries against a plain list.

use std::collections::BTreeMap;

use rng::Rng;
use trie::{BitTrie, Trie};

fn take<T: PartialEq>(list: &mut Vec<T>, item: &T) -> bool {
    list.iter().position(|it| it == item).map(|place| list.remove(place)).is_some()
}

#[test]
fn words_agree_with_a_list() {
    let mut rng = Rng::new(1);
    for _ in 0..40 {
        let (mut trie, mut list, mut nodes) =
            (Trie::new(), Vec::new(), BTreeMap::from([(vec![], 0)]));
        for _ in 0..100 {
            let word = Vec::from_iter((0..rng.range(0..5)).map(|_| rng.pick(&[0, b'a', 255])));
            assert_eq!(trie.count(&word), list.iter().filter(|it| **it == word).count());
            let longer = list.iter().filter(|it: &&Vec<u8>| it.starts_with(&word));
            assert_eq!(trie.count_with_prefix(&word), longer.count());
            assert!(trie
                .path(&word)
                .eq((0..=word.len()).map_while(|len| nodes.get(&word[..len]).copied())));
            if rng.chance(0.4) {
                assert_eq!(trie.remove(&word), take(&mut list, &word));
                continue;
            }
            for len in 0..=word.len() {
                let fresh = nodes.len();
                nodes.entry(word[..len].to_vec()).or_insert(fresh);
            }
            assert_eq!((trie.insert(&word), trie.node_count()), (nodes[&word], nodes.len()));
            list.push(word);
        }
        for (prefix, &node) in &nodes {
            let below = nodes
                .iter()
                .filter(|it| it.0.len() == prefix.len() + 1 && it.0.starts_with(prefix));
            assert!(trie
                .children(node)
                .eq(below.map(|(word, &child)| (word[prefix.len()], child))));
        }
    }
}

#[test]
fn numbers_agree_with_a_list() {
    let mut rng = Rng::new(2);
    for bits in [0, 1, 3, 5, 64].repeat(8) {
        let greatest = u64::MAX.checked_shr(64 - bits).unwrap_or(0);
        let pool = [rng.vec(12, ..=greatest), vec![0, greatest]].concat();
        let (mut trie, mut list) = (BitTrie::new(bits), Vec::new());
        for _ in 0..100 {
            let (number, mask) = (rng.pick(&pool), rng.pick(&pool));
            let mut xors = Vec::from_iter(list.iter().map(|it| it ^ mask));
            xors.sort_unstable();
            assert_eq!((trie.len(), trie.is_empty()), (list.len(), list.is_empty()));
            assert_eq!(
                (trie.min_xor(mask), trie.max_xor(mask)),
                (xors.first().copied(), xors.last().copied())
            );
            assert!((0..=xors.len()).all(|k| trie.kth_xor(mask, k) == xors.get(k).copied()));
            for limit in [number, number ^ mask, number.saturating_add(1)] {
                assert_eq!(
                    trie.count_xor_below(mask, limit),
                    xors.partition_point(|&it| it < limit)
                );
            }
            assert_eq!(trie.count(number), list.iter().filter(|&&it| it == number).count());
            if rng.chance(0.5) {
                assert_eq!(trie.remove(number), take(&mut list, &number));
            } else {
                trie.insert(number);
                list.push(number);
            }
        }
    }
}

#[test]
#[should_panic(expected = "trie: 8 has more than 3 bits")]
fn a_number_that_is_too_wide_is_refused() {
    BitTrie::new(3).insert(8);
}
