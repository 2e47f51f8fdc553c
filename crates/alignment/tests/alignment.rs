//! Every answer against the textbook table; every script and subsequence is replayed.

use std::fmt::Debug;
use std::hash::Hash;

use alignment::Edit;
use rng::Rng;

/// A replacement that costs 2 is no better than a deletion and an insertion.
fn textbook<T: Eq>(a: &[T], b: &[T], replacement: usize) -> usize {
    let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            table[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let paired = table[i - 1][j - 1] + replacement * usize::from(a[i - 1] != b[j - 1]);
                paired.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1)
            };
        }
    }
    table[a.len()][b.len()]
}

fn cost_of<T: Eq>(script: &[Edit], a: &[T], b: &[T]) -> usize {
    let (mut next_i, mut next_j) = (0, 0);
    for &edit in script {
        match edit {
            Edit::Keep(i, j) | Edit::Replace(i, j) => {
                assert_eq!((i, j), (next_i, next_j));
                assert_eq!(a[i] == b[j], edit == Edit::Keep(i, j));
                (next_i, next_j) = (i + 1, j + 1);
            }
            Edit::Delete(i) => {
                assert_eq!(i, next_i);
                next_i += 1;
            }
            Edit::Insert(j) => {
                assert_eq!(j, next_j);
                next_j += 1;
            }
        }
    }
    assert_eq!((next_i, next_j), (a.len(), b.len()));
    script.iter().filter(|edit| !matches!(edit, Edit::Keep(..))).count()
}

fn check<T: Eq + Hash + Clone + Debug>(a: &[T], b: &[T]) {
    let distance = textbook(a, b, 1);
    assert_eq!(alignment::edit_distance(a, b), distance, "{a:?} {b:?}");
    assert_eq!(cost_of(&alignment::edit_script(a, b), a, b), distance, "{a:?} {b:?}");

    let len = (a.len() + b.len() - textbook(a, b, 2)) / 2;
    let pairs = alignment::lcs_indices(a, b);
    assert_eq!((alignment::lcs_len(a, b), pairs.len()), (len, len), "{a:?} {b:?}");
    assert!(pairs.iter().all(|&(i, j)| a[i] == b[j]));
    assert!(pairs.windows(2).all(|two| two[0].0 < two[1].0 && two[0].1 < two[1].1));
    assert!(alignment::lcs(a, b).iter().eq(pairs.iter().map(|&(_, j)| &b[j])));
}

#[test]
fn all_short_binary_strings() {
    let strings =
        (1..64_u32).map(|code| Vec::from_iter((0..code.ilog2()).map(|k| (code >> k) & 1)));
    for a in strings.clone() {
        strings.clone().for_each(|b| check(&a, &b));
    }
}

#[test]
fn lengths_round_the_ends_of_words() {
    const LENGTHS: [usize; 11] = [0, 1, 2, 63, 64, 65, 127, 128, 129, 256, 385];
    let mut rng = Rng::new(1);
    for alphabet in [2, 26, 1000] {
        for n in LENGTHS {
            for m in LENGTHS {
                check(&rng.vec(n, 0..alphabet), &rng.vec(m, 0..alphabet));
            }
        }
    }
}

#[test]
fn long_runs_carry_through_whole_strips() {
    let mut rng = Rng::new(2);
    for _ in 0..30 {
        let [a, b] = [(); 2].map(|()| {
            [(); 5].map(|()| vec![rng.range(0..3); rng.pick(&[1, 3, 64, 150, 270])]).concat()
        });
        check(&a, &b);
    }
}

#[test]
fn near_copies_with_all_items_distinct() {
    let mut rng = Rng::new(3);
    for _ in 0..15 {
        let a = Vec::from_iter(rng.permutation(400).iter().map(usize::to_string));
        let mut b = a.clone();
        b.retain(|_| rng.chance(0.95));
        for _ in 0..10 {
            b.insert(rng.range(0..=b.len()), rng.range(0..800).to_string());
        }
        check(&a, &b);
    }
}
