//! ARC087 D, FT Robot: runs of `F` alternate between the axes, and each but the first may go either
//! way, so the axes are independent. Each has a table indexed by the coordinate, negative or not.

use fastio::Input;
use offset_vec::OffsetVec;

fn can_reach(start: i64, target: i64, runs: impl Iterator<Item = i64>) -> bool {
    let mut reachable = OffsetVec::new(start..=start, true);
    for run in runs {
        let places = reachable.indices();
        let was_at = |place| reachable.get(place) == Some(&true);
        reachable = OffsetVec::from_fn(places.start - run..places.end + run, |place| {
            was_at(place - run) || was_at(place + run)
        });
    }
    reachable.get(target) == Some(&true)
}

fn main() {
    let (program, x, y): (String, i64, i64) = Input::stdin().read();
    let mut runs = program.split('T').map(|run| run.len() as i64);
    let first = runs.next().unwrap();
    let along_x = can_reach(first, x, runs.clone().skip(1).step_by(2));
    let along_y = can_reach(0, y, runs.step_by(2));
    println!("{}", if along_x && along_y { "Yes" } else { "No" });
}
