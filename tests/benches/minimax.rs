//! Connect Four through `minimax`: the published middle-game positions, each from an empty table.

#[path = "../tests/tables/minimax/connect_four.rs"]
mod connect_four;

use std::time::Instant;

use sente_tests::tables;

fn main() {
    if let Some(reason) = tables::missing() {
        return println!("Skipped: {reason}.");
    }
    let mut rows = tables::rows("connect_four");
    rows.retain(|row| row.text("set") == "middle-medium");
    let (start, mut nodes) = (Instant::now(), 0);
    for row in &rows {
        let (score, searched) = connect_four::solve(row.text("moves"));
        assert_eq!(score, row.get::<i8>("score"), "{row:?}");
        nodes += searched;
    }
    let seconds = start.elapsed().as_secs_f64();
    println!("| Benchmark | Positions | Seconds | Nodes |\n| --- | --: | --: | --: |");
    println!("| Connect Four, middle-medium | {} | {seconds:.2} | {nodes} |", rows.len());
}
