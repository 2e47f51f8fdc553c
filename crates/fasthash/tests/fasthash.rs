//! Hashes are spread evenly over structured keys, and differ from map to map.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, Hash, Hasher};

use fasthash::{FastMap, FastState};

fn hash(state: &FastState, key: impl Hash) -> u64 {
    let mut hasher = state.build_hasher();
    key.hash(&mut hasher);
    hasher.finish()
}

/// Hash tables index by the low or the high bits; 4096 keys into 256 bins leave about 16 in each.
fn assert_spread<K: Hash>(family: &str, key: impl Fn(u64) -> K) {
    let state = FastState::default();
    let hashes: HashSet<u64> = (0..4096).map(|i| hash(&state, key(i))).collect();
    assert_eq!(hashes.len(), 4096, "{family}, {state:?}");
    for shift in [0, 24, 56] {
        let mut bins = [0; 256];
        hashes.iter().for_each(|hash| bins[(hash >> shift) as u8 as usize] += 1);
        assert!(bins.iter().all(|&keys| keys < 128), "{family}, bit {shift}, {state:?}");
    }
}

#[test]
fn structured_keys_are_spread() {
    for shift in 0..=52 {
        assert_spread("multiples of a power of two", |i| i << shift);
    }
    assert_spread("multiples of a prime", |i| i * 107_897);
    assert_spread("a grid", |i| (i as u32 / 64, i as u8 % 64));
    assert_spread("equal pairs", |i| [i, i]);
    assert_spread("high halves", |i| u128::from(i) << 64);
    assert_spread("top bits", |i| (0..12).map(|bit| i >> bit << 63).collect::<Vec<_>>());
    assert_spread("decimal strings", |i| i.to_string());
    assert_spread("runs of zeros", |i| "\0".repeat(i as usize));
}

#[test]
fn each_state_is_another_function() {
    let hashes: HashSet<u64> = (0..100).map(|_| hash(&FastState::default(), 0u64)).collect();
    assert_eq!(hashes.len(), 100);
}

#[test]
fn a_map_agrees_with_a_tree() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut map, mut tree) = (FastMap::default(), BTreeMap::new());
    for value in 0..5000 {
        let key: String = (0..rng.usize(..12)).map(|_| rng.char('a'..='b')).collect();
        assert_eq!(map.insert(key.clone(), value), tree.insert(key, value));
    }
}
