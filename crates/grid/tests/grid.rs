//! Neighbours against their definitions, and the search against repeated relaxation.

use std::collections::{BTreeMap, BTreeSet};

use grid::{Cell, Grid, KING, KNIGHT, SIDES};
use rng::Rng;

fn cells([height, width]: [usize; 2]) -> Vec<Cell> {
    (0..height * width).map(|index| [index / width, index % width]).collect()
}

#[test]
fn neighbours_are_the_cells_at_the_right_distance() {
    for (steps, squares) in [(SIDES, 1..=1_usize), (KING, 1..=2), (KNIGHT, 5..=5)] {
        for shape in cells([7, 7]) {
            for from in cells(shape) {
                let square = |to: &Cell| (0..2).map(|i| from[i].abs_diff(to[i]).pow(2)).sum();
                let near = cells(shape).into_iter().filter(|to| squares.contains(&square(to)));
                assert!(Grid::with_steps(shape, steps).neighbours(from).eq(near));
            }
        }
    }
}

#[test]
fn paths_are_open_and_shortest() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let shape = [rng.range(1..7), rng.range(1..7)];
        let steps = rng.pick(&[SIDES, KING, KNIGHT, &[[0, 0], [0, 1], [2, -1]]]);
        let (grid, cells, density) = (Grid::with_steps(shape, steps), cells(shape), rng.float());
        let all = cells.iter().flat_map(|&from| grid.neighbours(from).map(move |to| (from, to)));
        let open: BTreeSet<_> = all.filter(|_| rng.chance(density)).collect();
        let starts: Vec<_> = (0..rng.range(0..4)).map(|_| rng.pick(&cells)).collect();

        let mut distances: BTreeMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
        for distance in 0..cells.len() {
            for (from, to) in &open {
                if distances.get(from) == Some(&distance) {
                    distances.entry(*to).or_insert(distance + 1);
                }
            }
        }

        let mut asked = BTreeSet::new();
        let paths = grid.search(starts.clone(), |from, to| {
            assert!(asked.insert((from, to)));
            open.contains(&(from, to))
        });
        for goal in cells {
            assert_eq!(paths.distance(goal), distances.get(&goal).copied());
            assert_eq!(paths.path(goal).map(|path| path.len() - 1), paths.distance(goal));
            let Some(path) = paths.path(goal) else { continue };
            assert!(starts.contains(&path[0]) && path.ends_with(&[goal]));
            assert!(path.windows(2).all(|step| open.contains(&(step[0], step[1]))));
        }
    }
}

#[test]
fn a_path_may_be_millions_of_cells_long() {
    let len = 5_000_000;
    let paths = Grid::with_steps([1, len], &[[0, 1]]).search([[0, 0]], |_, _| true);
    assert_eq!(paths.path([0, len - 1]).unwrap().len(), len);
}

#[test]
fn an_empty_grid_has_nothing_to_search_or_find() {
    Grid::new([0, 3]).search([], |_, _| unreachable!());
    assert_eq!(grid::find(&[b""], b'S'), None);
}

#[test]
#[should_panic(expected = "grid: the cell [0, 2] is outside 3 rows of 2")]
fn a_column_does_not_spill_into_the_next_row() {
    Grid::new([3, 2]).search([[0, 0]], |_, _| true).distance([0, 2]);
}

#[test]
#[should_panic(expected = "are too many cells")]
fn a_grid_too_large_to_search_is_refused() {
    Grid::new([1 << 16, 1 << 16]).search([], |_, _| true);
}
