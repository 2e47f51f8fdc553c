//! Both heaps against sorted vectors.

use std::cell::Cell;
use std::cmp::Ordering;
use std::rc::Rc;
use std::{iter, mem, thread};

use meldable_heap::{SkewHeap, SmallToLargeHeap};
use rng::Rng;

/// Runs random operations on four heaps. Keys are tiny, so that they tie and sums wrap.
macro_rules! compare {
    ($heap:ident, $shift:ident) => {
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let mut heaps = vec![$heap::<(i8, u8)>::new(); 4];
            let mut lists = vec![Vec::new(); 4];
            for _ in 0..300 {
                let (i, j) = (rng.range(0..4_usize), rng.range(0..4_usize));
                let key = (rng.range(-60..=60_i8), rng.range(0..3_u8));
                match rng.range(0..12) {
                    0..=3 => {
                        heaps[i].push(key);
                        lists[i].push(key);
                    }
                    4..=6 => assert_eq!(heaps[i].pop_min(), lists[i].pop()),
                    7 => {
                        let (heap, list) = (mem::take(&mut heaps[j]), mem::take(&mut lists[j]));
                        heaps[i].meld(heap);
                        lists[i].extend(list);
                    }
                    8 => {
                        heaps[i] = heaps[i].clone();
                        heaps[i].extend([key, (0, 0), key]);
                        lists[i].extend([key, (0, 0), key]);
                    }
                    _ => $shift(&mut heaps[i], &mut lists[i], 2 * key.0),
                }
                lists[i].sort_by(|a, b| b.cmp(a));
                assert_eq!(heaps[i].peek_min(), lists[i].last());
                assert_eq!(heaps[i].len(), lists[i].len());
                assert_eq!(heaps[i].is_empty(), lists[i].is_empty());
            }
            for (mut heap, mut list) in heaps.into_iter().zip(lists) {
                list.reverse();
                let mut keys = Vec::from_iter(heap.iter().map(|key| (key.0, key.1)));
                keys.sort_unstable();
                assert_eq!(keys, list);
                assert!(iter::from_fn(|| heap.pop_min()).eq(list));
            }
        }
    };
}

#[test]
fn the_skew_heap_agrees_with_sorted_vectors() {
    fn shift(heap: &mut SkewHeap<(i8, u8)>, list: &mut [(i8, u8)], amount: i8) {
        if list.iter().all(|key| key.0.checked_add(amount).is_some()) {
            heap.add_to_all(amount);
            list.iter_mut().for_each(|key| key.0 += amount);
        }
    }
    compare!(SkewHeap, shift);
}

#[test]
fn the_small_to_large_heap_agrees_with_sorted_vectors() {
    fn rebuild(heap: &mut SmallToLargeHeap<(i8, u8)>, list: &mut [(i8, u8)], amount: i8) {
        list.iter_mut().for_each(|key| key.0 = key.0.wrapping_add(amount));
        *heap = list.iter().copied().collect();
    }
    compare!(SmallToLargeHeap, rebuild);
}

#[test]
#[should_panic(expected = "meldable-heap: the addition overflows a key")]
fn refuses_to_overflow_a_key_below_the_top() {
    SkewHeap::from_iter([0_u8, 1, 250]).add_to_all(6);
}

#[test]
#[should_panic(expected = "meldable-heap: the addition overflows a key")]
fn refuses_to_overflow_the_least_key() {
    SkewHeap::from_iter([i64::MIN, 0]).add_to_all(-1);
}

#[test]
fn dropping_frees_every_key() {
    let shared = Rc::new(());
    let keys = Rng::new(2).permutation(100).into_iter().map(|key| (key, 0, Rc::clone(&shared)));
    let heap = SkewHeap::from_iter(keys);
    assert_eq!(Rc::strong_count(&shared), 101);
    drop(heap);
    assert_eq!(Rc::strong_count(&shared), 1);
}

thread_local!(static COMPARISONS: Cell<usize> = const { Cell::new(0) });

#[derive(PartialEq, Eq)]
struct Counted(usize);

impl Ord for Counted {
    fn cmp(&self, other: &Self) -> Ordering {
        COMPARISONS.with(|count| count.set(count.get() + 1));
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Counted {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[test]
fn melding_a_large_heap_into_a_small_one_is_cheap() {
    let n = 1 << 11;
    let (mut skew, mut binary) = (SkewHeap::new(), SmallToLargeHeap::new());
    for key in 0..n {
        let large = mem::replace(&mut skew, SkewHeap::from_iter([(0, Counted(key))]));
        skew.meld(large);
        let large = mem::replace(&mut binary, SmallToLargeHeap::from_iter([Counted(key)]));
        binary.meld(large);
    }
    assert!(COMPARISONS.with(Cell::get) < 4 * n * 11);
}

const MANY: i32 = 5_000_000;

fn push_and_drop(keys: impl Iterator<Item = i32> + Send + 'static) {
    let run = || {
        let (mut skew, mut binary) = (SkewHeap::new(), SmallToLargeHeap::new());
        for key in keys {
            skew.push(key);
            binary.push(key);
        }
        skew.add_to_all(1);
        assert_eq!((skew.pop_min(), binary.pop_min()), (Some(1), Some(0)));
        assert_eq!(skew.iter().count(), binary.len());
    };
    thread::Builder::new().stack_size(8 << 20).spawn(run).unwrap().join().unwrap();
}

/// These make the skew heap a single path.
#[test]
fn falling_keys_fit_an_8_mib_stack() {
    push_and_drop((0..MANY).rev());
}

#[test]
fn rising_keys_fit_an_8_mib_stack() {
    push_and_drop(0..MANY);
}
