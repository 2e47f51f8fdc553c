//! The worked problems, from their rules alone.

use game_lab::heaps;

use crate::games::{attempt, wins, Found};

#[test]
fn arc192_b() {
    // Stones in the heaps that were taken from are all alike, so only their count is kept.
    let mut wins = wins(|(spare, fresh): (usize, Vec<usize>)| {
        let mut next = Vec::new();
        for i in 0..fresh.len() {
            let mut rest = fresh.clone();
            next.push((spare + rest.remove(i) - 1, rest));
        }
        if spare > 0 && !fresh.is_empty() {
            next.push((spare - 1, fresh));
        }
        next
    });
    let mut first_wins = |mut heaps: Vec<usize>| {
        heaps.sort_unstable();
        wins((0, heaps))
    };
    let large = [heaps(1..5, 1..11), heaps(5..9, 1..4)].concat();
    for small in [heaps(1..7, 1..6), heaps(1..6, 1..5), heaps(1..6, 1..7), heaps(1..8, 1..5)] {
        assert_eq!(attempt(small, large.clone(), &mut first_wins), Found::Whole);
    }
}

#[test]
fn arc137_c() {
    let mut wins = wins(|mut set: Vec<usize>| {
        let largest = set.pop().unwrap();
        let free = (0..largest).filter_map(|to| Some((to, set.binary_search(&to).err()?)));
        free.map(|(to, at)| [&set[..at], &[to], &set[at..]].concat()).collect()
    });
    let sets = |below: usize| {
        let members = move |mask: usize| (0..below).filter(|i| mask >> i & 1 == 1).collect();
        (0..1 << below).map(members).filter(|set: &Vec<usize>| set.len() >= 2)
    };
    for below in [8, 10, 12] {
        assert_eq!(attempt(sets(below), sets(14), &mut wins), Found::Whole);
    }
}
