//! The list against a sorted vector.

use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use rng::Rng;
use sorted_list::SortedList;

#[test]
fn agrees_with_a_sorted_vector() {
    let mut rng = Rng::new(1);
    for round in 0..24 {
        let pool = [rng.vec(round * round, ..), vec![i64::MIN, i64::MAX]].concat();
        let mut plain = Vec::from_iter((0..round % 4 * 30).map(|_| rng.pick(&pool)));
        let mut list = SortedList::from_iter(plain.clone());
        plain.sort_unstable();
        // It grows until buckets split, shrinks to nothing, and grows again.
        for step in 0..1200 {
            let item = rng.pick(&pool);
            let rank = plain.partition_point(|&it| it < item);
            assert_eq!((list.rank(&item), list.contains(&item)), (rank, plain.contains(&item)));
            if rng.chance(if step / 400 == 1 { 0.0 } else { 0.7 }) {
                list.insert(item);
                plain.insert(rank, item);
            } else if rng.chance(0.2) {
                let removed = plain.contains(&item).then(|| plain.remove(rank));
                assert_eq!(list.remove(&item), removed.is_some());
            } else {
                let place = rng.range(0..=plain.len());
                assert_eq!(list.get(place), plain.get(place));
                assert_eq!(
                    list.remove_at(place),
                    (place < plain.len()).then(|| plain.remove(place))
                );
            }
            let mut bound = || {
                let end = rng.pick(&pool);
                rng.pick(&[Included(end), Excluded(end), Unbounded])
            };
            let range = (bound(), bound());
            let inside = Vec::from_iter(plain.iter().filter(|it| range.contains(it)));
            assert_eq!(list.count(range), inside.len());
            assert_eq!(list.first_in(range), inside.first().copied());
            assert_eq!(list.last_in(range), inside.last().copied());
            assert_eq!((list.len(), list.is_empty()), (plain.len(), plain.is_empty()));
        }
        assert!(list.iter().eq(&plain));
        assert_eq!(list.get(usize::MAX), None);
    }
}
