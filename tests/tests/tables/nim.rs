//! Coin-turning games, Wythoff's game and the nim product.

use nim::coins::{self, Game, MockTurtles, Ruler};
use nim::wythoff;
use sente_tests::tables::rows;

/// The tables count coins from 1.
fn check_coins(name: &str, game: impl Game<Coin = usize>) {
    for row in rows(name) {
        assert_eq!(game.number(row.get::<usize>("n") - 1), row.get::<u64>("value"), "{row:?}");
    }
}

pub fn mock_turtles() {
    let up_to_two = |coin: usize| {
        let pairs = (0..coin).flat_map(|b| (0..b).map(move |a| vec![a, b]));
        pairs.chain((0..coin).map(|a| vec![a])).chain([vec![]])
    };
    check_coins("mock_turtles", coins::from_rules(70, up_to_two));
    check_coins("mock_turtles", MockTurtles);
}

pub fn ruler() {
    check_coins("ruler", coins::from_rules(110, |coin| (0..=coin).map(move |start| start..coin)));
    check_coins("ruler", Ruler);
}

pub fn wythoff_pairs() {
    let rows = rows("wythoff_pairs");
    let pairs: Vec<(u64, u64)> =
        rows.iter().map(|row| (row.get("lower"), row.get("upper"))).collect();
    for (row, &pair) in rows.iter().zip(&pairs) {
        assert_eq!(wythoff::losing_pair(row.get("n")), pair);
    }
    // By the rules, a position is lost if no lost one precedes it in its row, column or diagonal.
    let (last_lower, last_upper) = pairs[pairs.len() - 1];
    let mut lost = Vec::new();
    for (a, b) in (0..=last_lower).flat_map(|a| (0..=last_upper).map(move |b| (a, b))) {
        let wins = lost.iter().any(|&(x, y)| x == a || y == b || (y < b && a - x == b - y));
        assert_eq!(wythoff::outcome(a, b).is_win(), wins, "{a} {b}");
        lost.extend((!wins).then_some((a, b)));
    }
    lost.retain(|(a, b)| a < b);
    assert_eq!(lost, pairs);
}

pub fn nim_product_small() {
    // Turning Corners, by its rules.
    let corners = |[a, b]: [usize; 2]| {
        (0..a).flat_map(move |x| (0..b).map(move |y| [[x, b], [a, y], [x, y]]))
    };
    let mut game = grundy::splitting([16, 16], corners);
    for row in rows("nim_product_small") {
        assert_eq!(nimber::product(row.get("a"), row.get("b")), row.get::<u64>("value"), "{row:?}");
        assert_eq!(game.get([row.get("a"), row.get("b")]), row.get::<usize>("value"), "{row:?}");
    }
}

pub fn nim_product_powers() {
    for row in rows("nim_product_powers") {
        let [a, b] = ["i", "j"].map(|column| 1 << row.get::<u32>(column));
        assert_eq!(nimber::product(a, b), row.get::<u64>("value"), "{row:?}");
    }
}
