//! Each function against a look at every pair.

use std::collections::BTreeSet;

use rng::Rng;

fn sequences() -> impl Iterator<Item = Vec<i64>> {
    let mut rng = Rng::new(1);
    (0..40).cycle().take(600).map(move |len| {
        let kinds = rng.range(0..30);
        let pool = [rng.vec(kinds, ..), vec![i64::MIN, i64::MAX]].concat();
        (0..len).map(|_| rng.pick(&pool)).collect()
    })
}

#[test]
fn ranks_lead_back_to_the_values() {
    for values in sequences() {
        let (ranks, distinct) = sequence::compress(&values);
        assert!(distinct.iter().eq(BTreeSet::from_iter(&values)));
        assert_eq!(Vec::from_iter(ranks.iter().map(|&rank| distinct[rank])), values);
    }
}

#[test]
fn inversions_are_the_pairs_out_of_order() {
    for values in sequences() {
        let greater_before = |j: usize| values[..j].iter().filter(|&&it| it > values[j]).count();
        let expected: usize = (0..values.len()).map(greater_before).sum();
        assert_eq!(sequence::inversions(&values), expected as u64);
    }
    assert_eq!(sequence::inversions(&Vec::from_iter((0..100_000).rev())), 4_999_950_000);
}

#[test]
fn subsequences_are_as_long_as_the_quadratic_dp_finds() {
    for values in sequences() {
        for precedes in [i64::lt, i64::le, i64::gt, i64::ge] {
            let mut lengths: Vec<usize> = Vec::new();
            for value in &values {
                let before = values.iter().zip(&lengths).filter(|it| precedes(it.0, value));
                lengths.push(before.map(|it| it.1 + 1).max().unwrap_or(1));
            }
            assert_eq!(sequence::increasing_lengths(&values, precedes), lengths);
            let indices = sequence::longest_increasing_by(&values, precedes);
            assert_eq!(indices.len(), lengths.into_iter().max().unwrap_or(0));
            for pair in indices.windows(2) {
                assert!(pair[0] < pair[1] && precedes(&values[pair[0]], &values[pair[1]]));
            }
        }
    }
}
