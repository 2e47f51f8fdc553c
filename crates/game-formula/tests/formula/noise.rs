//! Random tables, in which there is nothing to find.

use game_formula::{find, Position};
use game_lab::{heaps, tuples};
use rng::Rng;

/// Whether anything is proposed for random outcomes, fair or mostly won, or for random numbers.
fn fooled_by<P: Position>(positions: impl IntoIterator<Item = P>, rng: &mut Rng) -> bool {
    match rng.range(0..4) {
        0 => find(positions, |_| rng.chance(0.5)).is_some(),
        1 => find(positions, |_| rng.chance(0.8)).is_some(),
        2 => find(positions, |_| rng.range(0..3)).is_some(),
        _ => find(positions, |_| rng.range(0..8)).is_some(),
    }
}

fn fooled(seed: u64) -> bool {
    let rng = &mut Rng::new(seed);
    match seed % 4 {
        0 | 1 => fooled_by(0..rng.range(20..=200), rng),
        2 => fooled_by(tuples([1..rng.range(5..=12), 0..rng.range(5..=30)]), rng),
        _ => fooled_by(heaps(1..rng.range(4..=5), 1..rng.range(4..=6)), rng),
    }
}

#[test]
fn a_few_random_tables() {
    assert_eq!((0..8).find(|&seed| fooled(seed)), None);
}

#[test]
#[ignore = "takes several minutes"]
fn a_thousand_random_tables() {
    let seeds: Vec<_> = (0..1000).filter(|&seed| fooled(seed)).collect();
    println!("guesses for the seeds {seeds:?}");
    assert!(seeds.len() <= 10);
}
