//! yukicoder 340, Footprints in the Snow: mark each straight walk by differences, then search.

use fastio::Input;
use grid::Grid;
use prefix_sum::Differences2d;

fn main() {
    let mut input = Input::stdin();
    let (width, height, people): (usize, usize, usize) = input.read();

    // How often the step to the east of each cell was taken, and the step to the north.
    let mut east = Differences2d::new([height, width]);
    let mut north = Differences2d::new([height, width]);
    for _ in 0..people {
        let walks: usize = input.read();
        for ends in input.vec::<usize>(walks + 1).windows(2) {
            let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            let (row, column) = (low / width, low % width);
            east.add(row..=row, column..high % width, 1);
            north.add(row..high / width, column..=column, 1);
        }
    }
    let (east, north) = (east.into_values(), north.into_values());

    let paths = Grid::new([height, width]).search([[0, 0]], |from, to| {
        let taken = if from[0] == to[0] { &east } else { &north };
        let [row, column] = from.min(to);
        taken[row][column] > 0
    });
    match paths.distance([height - 1, width - 1]) {
        Some(steps) => println!("{steps}"),
        None => println!("Odekakedekinai.."),
    }
}
