//! `retrograde` against a queue over flat arrays, on 10^6 positions and 5 * 10^6 moves.

use rng::Rng;
use sente_tests::bench::{self, Comparison};

const POSITIONS: usize = 1_000_000;
const MOVES: usize = 5_000_000;
const NONE: u32 = u32::MAX;

fn main() {
    let rows = [
        compare("Random, nearly all drawn", |rng| {
            (rng.range(0..POSITIONS), rng.range(0..POSITIONS))
        }),
        compare("Random, a fifth are ends", |rng| {
            (rng.range(POSITIONS / 5..POSITIONS), rng.range(0..POSITIONS))
        }),
        compare_on("Take 1 to 5, one long line", &long_line()),
    ];
    bench::print_table(&rows.concat());
}

fn long_line() -> Vec<(usize, usize)> {
    (0..POSITIONS).flat_map(|v| (v.saturating_sub(5)..v).map(move |to| (v, to))).collect()
}

fn compare(name: &str, edge: impl Fn(&mut Rng) -> (usize, usize)) -> [Comparison; 2] {
    let mut rng = Rng::new(209);
    compare_on(name, &Vec::from_iter((0..MOVES).map(|_| edge(&mut rng))))
}

fn compare_on(name: &str, edges: &[(usize, usize)]) -> [Comparison; 2] {
    let length = |game: &retrograde::Outcomes, v| game.length(v).map_or(NONE, |l| l as u32);
    let lengths = bench::closures(
        &format!("{name}: lengths"),
        || {
            let game = retrograde::outcomes(POSITIONS, edges);
            digest(|v| length(&game, v))
        },
        || {
            let (lengths, _) = by_hand::<false>(POSITIONS, edges);
            digest(|v| lengths[v])
        },
    );
    let moves = bench::closures(
        &format!("{name}: and moves"),
        || {
            let game = retrograde::outcomes(POSITIONS, edges);
            digest(|v| length(&game, v) ^ game.best_move(v).map_or(NONE, |to| to as u32))
        },
        || {
            let (lengths, moves) = by_hand::<true>(POSITIONS, edges);
            digest(|v| lengths[v] ^ moves[v])
        },
    );
    [lengths, moves]
}

fn digest(answer: impl Fn(usize) -> u32) -> u64 {
    (0..POSITIONS).fold(0, |sum: u64, v| sum.wrapping_mul(3).wrapping_add(answer(v).into()))
}

/// The lengths of best play, whose parity is the outcome, and the moves if they are wanted.
fn by_hand<const WITH_MOVES: bool>(n: usize, edges: &[(usize, usize)]) -> (Vec<u32>, Vec<u32>) {
    let (mut starts, mut degrees) = (vec![0u32; n + 2], vec![0u32; n]);
    for &(from, to) in edges {
        starts[to + 2] += 1;
        degrees[from] += 1;
    }
    for v in 2..n + 2 {
        starts[v] += starts[v - 1];
    }
    let mut sources = vec![0u32; edges.len()];
    for &(from, to) in edges {
        sources[starts[to + 1] as usize] = from as u32;
        starts[to + 1] += 1;
    }
    let sources_of = |v: usize| &sources[starts[v] as usize..starts[v + 1] as usize];

    let (mut lengths, mut moves) = (vec![NONE; n], vec![NONE; if WITH_MOVES { n } else { 0 }]);
    let mut queue = Vec::with_capacity(n);
    for v in (0..n).filter(|&v| degrees[v] == 0) {
        lengths[v] = 0;
        queue.push(v as u32);
    }
    let mut head = 0;
    while let Some(&v) = queue.get(head) {
        head += 1;
        let length = lengths[v as usize];
        for &u in sources_of(v as usize) {
            let degree = &mut degrees[u as usize];
            if *degree == 0 {
                continue;
            }
            *degree = if length % 2 == 0 { 0 } else { *degree - 1 };
            if *degree == 0 {
                lengths[u as usize] = length + 1;
                if WITH_MOVES {
                    moves[u as usize] = v;
                }
                queue.push(u);
            }
        }
    }
    if WITH_MOVES {
        for v in (0..n).filter(|&v| lengths[v] == NONE) {
            for &u in sources_of(v).iter().filter(|&&u| lengths[u as usize] == NONE) {
                moves[u as usize] = v as u32;
            }
        }
    }
    (lengths, moves)
}
