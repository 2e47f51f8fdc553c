//! The matrix against sorting each range.

use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use rng::Rng;
use wavelet::Wavelet;

#[test]
fn agrees_with_sorting() {
    let mut rng = Rng::new(1);
    for len in (0..=70).chain([127, 128, 129]).cycle().take(222) {
        let kinds = rng.range(0..50);
        let pool = [rng.vec(kinds, ..), vec![i64::MIN, i64::MAX]].concat();
        let values = Vec::from_iter((0..len).map(|_| rng.pick(&pool)));
        let wavelet = Wavelet::new(&values);
        for _ in 0..30 {
            let end = rng.range(0..=len);
            let start = rng.range(0..=end);
            let mut sorted = values[start..end].to_vec();
            sorted.sort_unstable();
            for k in 0..=sorted.len() {
                assert_eq!(wavelet.kth(start..end, k), sorted.get(k).copied());
            }
            let mut bound = || {
                let end = rng.pick(&pool);
                rng.pick(&[Included(end), Excluded(end), Unbounded])
            };
            let bounds = (bound(), bound());
            let inside = sorted.iter().filter(|it| bounds.contains(it));
            assert_eq!(wavelet.count(start..end, bounds), inside.count());
        }
    }
}

#[test]
#[should_panic(expected = "wavelet: 0..3 is not a range in 0..2")]
fn a_range_past_the_end_is_refused() {
    Wavelet::new(&[1, 2]).kth(..3, 0);
}
