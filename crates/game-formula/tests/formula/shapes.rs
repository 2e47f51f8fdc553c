//! Each kind of position, of value and of formula.

use game_formula::{find, Outcome};
use game_lab::{heaps, tuples};

use crate::games::{attempt, nim_moves, numbers, wins, Found};

fn subtraction(amounts: &'static [usize]) -> impl Fn(usize) -> Vec<usize> {
    move |n| amounts.iter().filter_map(|&take| n.checked_sub(take)).collect()
}

#[test]
fn a_period() {
    assert_eq!(attempt(0..100, 0..500, numbers(subtraction(&[1, 3, 4]))), Found::Whole);
    assert_eq!(attempt(0..200, 0..900, wins(subtraction(&[2, 5, 7]))), Found::Whole);
}

#[test]
fn a_period_after_a_preperiod() {
    assert_eq!(attempt(0..100, 0..500, numbers(subtraction(&[2, 4, 7]))), Found::Whole);
}

/// Random for each `n` and each parity of `k`, but 0 for odd `n`.
pub fn noise_by_parity([k, n]: [usize; 2]) -> usize {
    rng::Rng::new((2 * n + k % 2) as u64).range(1..9) * usize::from(n % 2 == 0)
}

#[test]
fn a_period_in_a_parameter_is_a_remainder() {
    let formula = find(tuples([1..9, 0..40]), noise_by_parity).unwrap().unproved();
    assert!(formula.to_string().contains("value((x0 - 1) % 2 + 1, x1)"), "{formula}");
    assert_eq!(formula.get([usize::MAX, 7]), Some(0));
}

#[test]
fn a_period_that_depends_on_a_parameter_is_a_remainder() {
    let one_two_k = |[k, n]: [usize; 2]| match k % 3 {
        0 => n % (k + 1) % 3 != 0 || n % (k + 1) == k,
        _ => n % 3 != 0,
    };
    let formula = find(tuples([3..17, 0..60]), one_two_k).unwrap().unproved();
    assert!(formula.to_string().contains("x1 % (x0 + 1)"), "{formula}");
    for position in tuples([3..20, 0..30]).into_iter().map(|[k, n]| [k, usize::MAX - n]) {
        assert_eq!(formula.get(position), Some(one_two_k(position).into()));
    }
}

#[test]
fn a_pair_is_not_sorted_and_a_count_is_called_one() {
    let pair = find(tuples([0..20, 0..20]), |[a, b]| a.abs_diff(b) > 1).unwrap().unproved();
    assert!(pair.to_string().ends_with("{\n    x0.abs_diff(x1) > 1\n}"), "{pair}");
    let count = find(heaps(1..5, 0..6), |heaps| heaps.iter().filter(|&&heap| heap > 1).count());
    assert!(count.unwrap().unproved().to_string().contains("let count ="));
}

#[test]
fn bits() {
    let proper_divisors = |n: usize| (1..n).filter(|d| n % d == 0).map(|d| n - d).collect();
    assert_eq!(attempt(1..130, 1..600, numbers(proper_divisors)), Found::Whole);
    assert_eq!(attempt(1..300, 1..2000, wins(|n: usize| (n - n / 2..n).collect())), Found::Whole);
    let mock_turtles = |n: usize| 2 * n + (n.count_ones() as usize + 1) % 2;
    assert_eq!(attempt(0..100, 0..900, mock_turtles), Found::Whole);
}

#[test]
fn a_tuple_of_heaps() {
    let nim = wins(|heaps: [usize; 3]| {
        nim_moves(&heaps).iter().map(|it| [it[0], it[1], it[2]]).collect()
    });
    assert_eq!(
        attempt(tuples([0..9, 0..9, 0..9]), tuples([0..18, 0..18, 0..18]), nim),
        Found::Whole
    );
}

#[test]
fn heaps_with_a_parameter() {
    let game = numbers(|([k], heaps): ([usize; 1], Vec<usize>)| {
        let least = heaps.iter().sum::<usize>().saturating_sub(k);
        let allowed =
            nim_moves(&heaps).into_iter().filter(|next| next.iter().sum::<usize>() >= least);
        allowed.map(|next| ([k], next)).collect()
    });
    let up_to = |k, size| {
        (1..k).flat_map(move |k| heaps(1..4, 0..size).into_iter().map(move |it| ([k], it)))
    };
    assert_eq!(attempt(up_to(7, 9), up_to(10, 13), game), Found::Whole);
}

#[test]
fn heaps_in_order() {
    // Codeforces 1382 B: take from the first heap that is left.
    let game = wins(|heaps: Vec<usize>| {
        let Some((&first, rest)) = heaps.split_first() else { return Vec::new() };
        (1..first).map(|to| [&[to], rest].concat()).chain([rest.to_vec()]).collect()
    });
    assert_eq!(attempt(heaps(1..6, 1..6), heaps(1..9, 1..4), game), Found::Whole);
}

#[test]
fn the_smallest_heaps() {
    // Codeforces 1147 C: take from exactly half of the heaps.
    let rule = |heaps: Vec<usize>| {
        2 * heaps.iter().filter(|&heap| Some(heap) == heaps.iter().min()).count() <= heaps.len()
    };
    let even = |most, size| (1..=most).flat_map(move |half| heaps(2 * half..2 * half + 1, 1..size));
    assert_eq!(attempt(even(3, 6), even(4, 4), rule), Found::Whole);
}

#[test]
fn losses_that_thin_out_get_no_whole_rule() {
    let fibonacci = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987];
    for end in [30, 54, 88, 143, 232] {
        let found = attempt(1..end, 1..1000, |n| !fibonacci.contains(&n));
        assert!(matches!(found, Found::Nothing | Found::Part), "{found:?} below {end}");
    }
}

#[test]
fn a_patchwork_that_imitates_fibonacci_nim_is_not_proposed() {
    let game =
        wins(|[n, most]: [usize; 2]| (1..=most.min(n)).map(|take| [n - take, 2 * take]).collect());
    let found = attempt(tuples([0..40, 1..20]), tuples([0..130, 1..60]), game);
    assert!(matches!(found, Found::Nothing | Found::Part), "{found:?}");
}

#[test]
fn a_rule_that_breaks_on_the_largest_positions_is_not_whole() {
    let value = |n: usize| if n == 97 { 9 } else { n % 3 };
    assert_ne!(attempt(0..100, 0..0, value), Found::Whole);
}

#[test]
fn draws_and_negative_numbers_stay_open() {
    let outcome = |n: usize| [Outcome::Lose, Outcome::Win, Outcome::Draw][n % 3];
    let formula = find(0..120, outcome).unwrap().unproved();
    assert!(formula.open().iter().copied().eq((2..120).step_by(3)));
    assert_eq!(
        [300, 301, 302].map(|n| formula.outcome(n)),
        [Some(Outcome::Lose), Some(Outcome::Win), None]
    );

    let formula = find(0..120, |n| n as i32 - 10).unwrap().unproved();
    assert!(formula.open().iter().copied().eq(0..10));
}

#[test]
fn missing_repeated_and_shuffled_positions_change_nothing() {
    let value = |n: usize| (n >= 3).then_some(n / 2);
    let plain = find(3..60, value).unwrap();
    assert_eq!(plain.seen(), 57);
    assert_eq!(find((0..60).rev().chain(0..60), value).unwrap().to_string(), plain.to_string());
}

#[test]
fn too_little_gives_no_guess() {
    assert!(find(0..0, |n| n).is_none());
    assert!(find(0..1, |n| n).is_none());
    assert!(find(0..9, |_| true).is_none());
    assert!(find(0..50, |_| None::<bool>).is_none());
    assert!(find(0..50, |_| Outcome::Draw).is_none());
    assert!(find(vec![[0; 0]; 50], |_| 1).is_none());
    assert!(find([Vec::new()], |_| 1).is_none());
}

#[test]
fn constants() {
    assert_eq!(attempt(0..30, 0..99, |_| true), Found::Whole);
    assert_eq!(attempt(0..30, 0..99, |_| 1000), Found::Whole);
    assert_eq!(attempt(heaps(0..4, 0..4), heaps(0..5, 0..5), |_| 0), Found::Whole);
}

#[test]
fn huge_numbers_and_tables() {
    let top = usize::MAX - 99..=usize::MAX;
    assert_eq!(attempt(top.clone(), top, |n| n % 3), Found::Whole);
    let lists = heaps(1..4, usize::MAX - 6..usize::MAX);
    assert_eq!(attempt(lists.clone(), lists, |heaps| heaps[0] % 2), Found::Whole);
    assert_eq!(attempt(0..200_000, 0..400_000, |n| n / 2 % 3), Found::Whole);
}

#[test]
#[should_panic(expected = "a name for each number, 1 in all")]
fn names_must_match_the_numbers() {
    let _ = find(0..40, |n| n % 4).unwrap().unproved().named(&["k", "n"]);
}
