//! Windows against slices.

use rng::Rng;
use sliding_window::{folds, longest, longest_with, maxima, minima, FoldQueue, MinQueue};

#[test]
fn queues_agree_with_a_slice() {
    let mut rng = Rng::new(1);
    let (mut least, mut joined) = (MinQueue::new(), FoldQueue::new(String::new(), |a, b| a + &b));
    let (mut pushed, mut start) = (Vec::new(), 0);
    for _ in 0..10_000 {
        if rng.chance(0.03) {
            let len = rng.range(0..20);
            least.keep_last(len);
            joined.keep_last(len);
            start = start.max(pushed.len().saturating_sub(len));
        } else if start < pushed.len() && rng.chance(0.4) {
            least.pop();
            joined.pop();
            start += 1;
        } else {
            let letter = rng.string(1, "abcdef");
            least.push(letter.clone());
            joined.push(letter.clone());
            pushed.push(letter);
        }
        let window = &pushed[start..];
        assert_eq!([least.len(), joined.len()], [window.len(); 2]);
        assert_eq!(least.min(), window.iter().min());
        assert_eq!(least.min_index(), (start..pushed.len()).min_by_key(|&i| &pushed[i]));
        assert_eq!(joined.fold(), window.concat());
    }
}

#[test]
fn fixed_widths_agree_with_slice_windows() {
    let mut rng = Rng::new(2);
    for (len, width) in (0..20).flat_map(|len| (1..=len + 2).map(move |width| (len, width))) {
        let values: Vec<i32> = rng.vec(len, -5..5);
        let each = |fold: fn(&[i32]) -> i32| Vec::from_iter(values.windows(width).map(fold));
        assert_eq!(minima(&values, width), each(|window| *window.iter().min().unwrap()));
        assert_eq!(maxima(&values, width), each(|window| *window.iter().max().unwrap()));
        assert_eq!(folds(&values, width, 0, |a, b| a + b), each(|window| window.iter().sum()));
    }
}

#[test]
fn two_pointers_agree_with_trying_every_start() {
    let mut rng = Rng::new(3);
    for (len, budget) in (0..20).flat_map(|len| (0..30).map(move |budget| (len, budget))) {
        let prices: Vec<u32> = rng.vec(len, 0..8);
        let fits = |window: &[u32]| window.iter().sum::<u32>() <= budget;
        let ending_at = |end| (0..end).find(|&start| fits(&prices[start..end])).unwrap_or(end)..end;
        let expected = Vec::from_iter((1..=len).map(ending_at));
        let mut questions = 0;
        let found = longest(len, |window| {
            assert!(!window.is_empty());
            questions += 1;
            fits(&prices[window])
        });
        assert_eq!(found, expected);
        assert!(questions <= 2 * len);
        let found =
            longest_with(len, 0, |s, i| *s += prices[i], |s, i| *s -= prices[i], |&s| s <= budget);
        assert_eq!(found, expected);
    }
}

#[test]
#[should_panic(expected = "sliding-window: NaN has no order")]
fn nan_is_refused() {
    MinQueue::new().push(f64::NAN);
}

#[test]
#[should_panic(expected = "sliding-window: the queue is empty")]
fn an_empty_min_queue_has_nothing_to_pop() {
    MinQueue::<i32>::new().pop();
}

#[test]
#[should_panic(expected = "sliding-window: the queue is empty")]
fn an_empty_fold_queue_has_nothing_to_pop() {
    FoldQueue::new(0, u32::max).pop();
}

#[test]
#[should_panic(expected = "sliding-window: the width must be positive")]
fn a_width_of_zero_is_refused() {
    minima(&[1], 0);
}
