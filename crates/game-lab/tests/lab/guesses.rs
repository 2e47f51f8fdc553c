use game_lab::{heaps, parity, table, tuples, ArithmeticPeriod, Guess, Parity, Period, Term};
use rng::Rng;

/// The least `(preperiod, period)`, by sum and then by period, with a sum of at most `limit`.
fn least(limit: usize, fits: impl Fn(usize, usize) -> bool) -> Option<(usize, usize)> {
    let mut pairs = (1..=limit).flat_map(|sum| (1..=sum).map(move |period| (sum - period, period)));
    pairs.find(|&(preperiod, period)| fits(preperiod, period))
}

#[test]
fn periods_agree_with_trying_every_pair() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let (len, start): (usize, usize) = (rng.range(0..30), rng.range(0..5));
        let (noise, cycle): (usize, usize) = (rng.range(0..8), rng.range(1..8));
        let saltus: i64 = rng.range(-1..=1);
        let mut values: Vec<i64> = rng.vec(len, 0..2);
        for n in noise + cycle..len {
            values[n] = values[n - cycle] + saltus;
        }
        let table = table(start..start + len, |n| values[n - start]);
        let gain = |n: usize, period: usize| values[n + period] - values[n];

        let plain = least(len / 2, |from, p| (from..len - p).all(|n| gain(n, p) == 0));
        let plain = plain.map(|(from, period)| Period { preperiod: start + from, period });
        assert_eq!(table.period().map(Guess::unproved), plain, "{values:?}");

        let steady = |from, p| (from..len - p).all(|n| gain(n, p) == gain(from, p));
        let rising = least(len.saturating_sub(1) / 2, steady).map(|(from, period)| {
            ArithmeticPeriod { preperiod: start + from, period, saltus: gain(from, period).into() }
        });
        let rising = rising.filter(|found| found.saltus != 0);
        assert_eq!(table.arithmetic_period().map(Guess::unproved), rising, "{values:?}");
    }
}

#[test]
fn kayles_shows_its_period_only_in_a_long_enough_table() {
    let mut kayles = grundy::splitting(200, |n| {
        (1..=n.min(2)).flat_map(move |pins| (0..=n - pins).map(move |left| [left, n - pins - left]))
    });
    assert_eq!(table(0..100, |n| kayles.get(n)).period(), None);
    assert_eq!(
        table(0..200, |n| kayles.get(n)).guesses(),
        "guess: period 12 from 71 (fits 200 positions)\n\
         guess: the last lost position is 0 (fits 200 positions)"
    );
}

#[test]
fn laskers_nim_has_an_arithmetic_period() {
    let moves = |n: usize| (0..n).map(|left| [left, 0]).chain((1..n).map(move |a| [a, n - a]));
    let mut game = grundy::splitting(60, moves);
    let guess = table(0..60, |n| game.get(n)).arithmetic_period().unwrap();
    assert_eq!(guess.unproved(), ArithmeticPeriod { preperiod: 1, period: 4, saltus: 4 });
}

#[test]
fn outcomes_may_repeat_where_values_do_not() {
    let guesses = table(0..60, |n| n % 3 * n).guesses();
    assert_eq!(guesses, "guess: outcomes have period 3 from 0 (fits 60 positions)");
}

#[test]
fn a_game_without_a_pattern_gets_no_guess() {
    let squares = |n: usize| (1..).map_while(move |root: usize| n.checked_sub(root * root));
    let mut game = grundy::numbers(2000, squares);
    assert_eq!(table(0..2000, |n| game.get(n)).guesses(), "no guess");
}

#[test]
fn a_last_loss_needs_half_a_table_after_it() {
    let last = |end| table(10..end, |n| n != 14).last_loss().map(|it| it.unproved().position);
    assert_eq!([last(19), last(20)], [None, Some(14)]);
}

#[test]
fn each_parity_rule_is_recovered() {
    type Lost = fn(&[usize]) -> bool;
    let rules: [(Lost, Parity); 10] = [
        (|h| h.iter().all(|n| n % 2 == 0), Parity::AllEven),
        (|h| h.iter().all(|n| n % 2 == 1), Parity::AllOdd),
        (|h| h.iter().any(|n| n % 2 == 0), Parity::SomeEven),
        (|h| h.iter().any(|n| n % 2 == 1), Parity::SomeOdd),
        (|h| h.iter().filter(|&&n| n > 0).count() % 2 == 1, Parity::Odd(vec![Term::NonEmpty])),
        (|h| h.iter().max().unwrap() % 2 == 0, Parity::Even(vec![Term::Largest])),
        (|h| h[1] % 2 == 0, Parity::Even(vec![Term::Heap(1)])),
        (|h| h.iter().step_by(2).sum::<usize>() % 2 == 0, Parity::Even(vec![Term::EvenPlaces])),
        (|h| h[1..].iter().step_by(2).sum::<usize>() % 2 == 1, Parity::Odd(vec![Term::OddPlaces])),
        (
            |h| (h.iter().sum::<usize>() + h.len() + h.iter().min().unwrap()) % 2 == 1,
            Parity::Odd(vec![Term::Total, Term::Heaps, Term::Smallest]),
        ),
    ];
    for (is_lost, rule) in rules {
        assert_eq!(parity(heaps(2..5, 0..4), |h| !is_lost(&h)).map(Guess::unproved), Some(rule));
    }
}

#[test]
fn parity_is_not_guessed_for_nim_nor_from_a_few_examples() {
    assert_eq!(parity(tuples([0..8, 0..8]), |[a, b]| a ^ b), None);
    assert_eq!(table(0..7, |n| n % 2).parity(), None);
    let triangle = game_lab::grid(0..6, 0..6, |[a, b]| (a <= b).then_some((a + b) % 2));
    assert_eq!(triangle.parity().unwrap().seen(), 21);
}
