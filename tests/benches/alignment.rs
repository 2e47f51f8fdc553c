//! `alignment` against the textbook tables, and the memory of a program that rebuilds a script.

use rng::Rng;
use sente_tests::bench::{self, Comparison};
use sente_tests::{bundle, compile};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

fn main() {
    let mut rng = Rng::new(1639);
    let [a, b] = [(); 2].map(|()| rng.string(5000, LETTERS).into_bytes());
    let [p, q] = [(); 2].map(|()| rng.permutation(5000));
    let distance = || alignment::edit_distance(&a, &b);
    bench::print_table(&[
        bench::closures("Edit distance, 5,000 letters / table", distance, || whole_table(&a, &b)),
        bench::closures("Edit distance, 5,000 letters / one row", distance, || one_row(&a, &b)),
        bench::closures(
            "Edit distance, 5,000 distinct items / one row",
            || alignment::edit_distance(&p, &q),
            || one_row(&p, &q),
        ),
        bench::closures(
            "LCS length, 5,000 letters / one row",
            || alignment::lcs_len(&a, &b),
            || lcs_in_one_row(&a, &b),
        ),
        long_script(&mut rng),
    ]);
}

fn whole_table(a: &[u8], b: &[u8]) -> usize {
    let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
    table[0] = (0..=b.len() as u32).collect();
    for i in 0..a.len() {
        table[i + 1][0] = i as u32 + 1;
        for j in 0..b.len() {
            let paired = table[i][j] + u32::from(a[i] != b[j]);
            table[i + 1][j + 1] = paired.min(table[i][j + 1] + 1).min(table[i + 1][j] + 1);
        }
    }
    table[a.len()][b.len()] as usize
}

fn one_row<T: Eq>(a: &[T], b: &[T]) -> usize {
    let mut row = Vec::from_iter(1..=b.len());
    for (i, x) in a.iter().enumerate() {
        let (mut diagonal, mut left) = (i, i + 1);
        for (cell, y) in row.iter_mut().zip(b) {
            left = (diagonal + usize::from(x != y)).min(*cell + 1).min(left + 1);
            diagonal = std::mem::replace(cell, left);
        }
    }
    row[b.len() - 1]
}

fn lcs_in_one_row(a: &[u8], b: &[u8]) -> usize {
    let mut row = vec![0; b.len()];
    for x in a {
        let (mut diagonal, mut left) = (0, 0);
        for (cell, y) in row.iter_mut().zip(b) {
            left = (diagonal + usize::from(x == y)).max(*cell).max(left);
            diagonal = std::mem::replace(cell, left);
        }
    }
    row[b.len() - 1]
}

/// Rebuilding an edit script, against our own program that computes only the distance. The textbook
/// table is no peer here, as it would have ten billion cells.
fn long_script(rng: &mut Rng) -> Comparison {
    let folder = tempfile::tempdir().unwrap();
    let [ours, peer] =
        [("script", bundle("problems/cses_1639/script.rs")), ("distance", bundle("cses_1639"))]
            .map(|(name, source)| {
                compile(folder.path(), name, &source, &["--edition", "2021", "-O"])
            });
    let input = [(); 2].map(|()| rng.string(100_000, LETTERS) + "\n").concat();
    let name = "Programs, 100,000 letters: script / distance alone";
    bench::programs(name, &ours.unwrap(), &peer.unwrap(), &input)
}
