use std::ops::RangeBounds;

use octal::{Game, ProvedPeriod};
use sente_tests::tables::{Row, rows};

/// Rows whose `preperiod + period` is larger than this run only with `--ignored`.
const QUICK: u64 = 50_000;

fn prove(row: &Row) -> ProvedPeriod {
    let (code, preperiod, period): (_, usize, usize) =
        (row.text("code"), row.get("preperiod"), row.get("period"));
    let proved = Game::new(code).prove_period(2 * (preperiod + period) + 10).expect(code);
    assert_eq!((proved.preperiod(), proved.period()), (preperiod, period), "{code}");
    proved
}

fn numbers(proved: &ProvedPeriod) -> impl Iterator<Item = usize> {
    (0..proved.preperiod() + proved.period()).map(|heap| proved.get(heap as u64))
}

fn check_periods(sizes: impl RangeBounds<u64>) {
    for row in rows("octal_periods") {
        let size = row.get::<u64>("preperiod") + row.get::<u64>("period");
        if row.text("recomputed") == "yes" && sizes.contains(&size) {
            let proved = prove(&row);
            if row.text("max_value") != "-" {
                assert_eq!(numbers(&proved).max(), Some(row.get("max_value")), "{row:?}");
            }
        }
    }
}

/// Each game is its code and a shift: its heap `n + shift` has the table's value for `n`.
fn check_values(table: &str, games: &[(&str, usize)]) {
    let rows = rows(table);
    let last: usize = rows.iter().map(|row| row.get("n")).max().unwrap();
    for &(code, shift) in games {
        let numbers = Game::new(code).numbers(last + shift + 1);
        for row in &rows {
            let heap = row.get::<usize>("n") + shift;
            assert_eq!(numbers[heap], row.get::<usize>("value"), "{code}, heap {heap}");
        }
    }
}

pub fn periods() {
    check_periods(..=QUICK);
}

/// This computes up to 20 million numbers a game.
pub fn long_periods() {
    check_periods(QUICK + 1..);
}

pub fn small_periods() {
    for row in rows("octal_small_periods") {
        let values = row.text("values").split(',').map(|value| value.parse::<usize>().unwrap());
        assert!(numbers(&prove(&row)).eq(values), "{row:?}");
    }
}

pub fn dawsons_chess() {
    check_values("dawsons_chess", &[("0.137", 0), ("0.07", 1)]);
}

pub fn officers() {
    check_values("officers", &[("0.37", 0), ("0.6", 1)]);
}

pub fn treblecross() {
    check_values("treblecross", &[("0.11337", 0), ("0.007", 2)]);
}

pub fn kayles() {
    check_values("kayles", &[("0.77", 0)]);
}
