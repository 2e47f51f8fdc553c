//! Merges of two maps, whose keys may collide.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, Hash};
use std::mem::swap;

/// Leaves the keys of both in `target`, by a search and at most one insertion for each key of the
/// smaller.
///
/// For a key in both, it calls `combine(key, value in target, value in other)`. The values come
/// in that order whichever map is larger, so `combine` need not commute.
///
/// ```
/// use std::collections::BTreeMap;
///
/// let mut stock = BTreeMap::from([('a', 10)]);
/// let change = BTreeMap::from([('a', 3), ('b', 4)]);
/// small_to_large::merge_maps(&mut stock, change, |_, ours, theirs| *ours -= theirs);
/// assert_eq!(stock, BTreeMap::from([('a', 7), ('b', 4)]));
/// ```
pub fn merge_maps<K, V, M: Map<K, V>>(
    target: &mut M,
    mut other: M,
    mut combine: impl FnMut(&K, &mut V, V),
) {
    let swapped = target.size() < other.size();
    if swapped {
        swap(target, &mut other);
    }
    for (key, mut value) in other {
        if let Some(held) = target.find(&key) {
            if swapped {
                swap(held, &mut value);
            }
            combine(&key, held, value);
        } else {
            target.put(key, value);
        }
    }
}

/// What [`merge_maps`] takes: a `HashMap` with any hasher, or a `BTreeMap`.
///
/// ```
/// use small_to_large::Map;
///
/// let mut map = std::collections::HashMap::new();
/// map.put('a', 7);
/// assert_eq!((map.size(), map.find(&'a')), (1, Some(&mut 7)));
/// ```
pub trait Map<K, V>: IntoIterator<Item = (K, V)> {
    /// The number of keys, in O(1).
    fn size(&self) -> usize;

    /// The value of `key`, if it has one.
    fn find(&mut self, key: &K) -> Option<&mut V>;

    /// Adds a key that is absent.
    fn put(&mut self, key: K, value: V);
}

impl<K: Eq + Hash, V, S: BuildHasher> Map<K, V> for HashMap<K, V, S> {
    fn size(&self) -> usize {
        self.len()
    }

    fn find(&mut self, key: &K) -> Option<&mut V> {
        self.get_mut(key)
    }

    fn put(&mut self, key: K, value: V) {
        self.insert(key, value);
    }
}

impl<K: Ord, V> Map<K, V> for BTreeMap<K, V> {
    fn size(&self) -> usize {
        self.len()
    }

    fn find(&mut self, key: &K) -> Option<&mut V> {
        self.get_mut(key)
    }

    fn put(&mut self, key: K, value: V) {
        self.insert(key, value);
    }
}
