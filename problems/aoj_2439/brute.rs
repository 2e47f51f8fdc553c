//! Tries every previous place for every team.

use fastio::Input;

fn orders(changes: &[char], team: usize, taken: u32) -> u64 {
    let Some(change) = changes.get(team) else { return 1 };
    let places = match change {
        'U' => team + 1..changes.len(),
        'D' => 0..team,
        _ => team..team + 1,
    };
    let free = places.filter(|place| taken & (1 << place) == 0);
    free.map(|place| orders(changes, team + 1, taken | (1 << place))).sum()
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", orders(&input.vec(n), 0, 0) % 1_000_000_007);
}
