//! The token game against a search of every walk.

use graph::Graph;
use nim::token::Game;
use nim::Outcome;
use rng::Rng;

fn wins(graph: &Graph, at: usize, left: u32) -> bool {
    graph.neighbours(at).any(|next| left >> next & 1 == 0 && !wins(graph, next, left | 1 << at))
}

/// Whether moving to the partner is legal, and beats every reply.
fn partners_win(game: &Game, graph: &Graph, at: usize, left: u32) -> bool {
    let Some(to) = game.partner(at) else { return false };
    let now_left = left | 1 << at | 1 << to;
    let mut replies = graph.neighbours(to).filter(|reply| now_left >> reply & 1 == 0);
    let is_legal = left >> to & 1 == 0 && graph.neighbours(at).any(|next| next == to);
    is_legal && replies.all(|reply| partners_win(game, graph, reply, now_left))
}

#[test]
fn small_graphs() {
    let mut rng = Rng::new(5);
    for _ in 0..2000 {
        let n = rng.range(1..=12);
        let sides = rng.vec(n, 0..2);
        let mut edges: Vec<_> =
            (0..rng.range(0..4 * n)).map(|_| (rng.range(0..n), rng.range(0..n))).collect();
        edges.retain(|&(u, v)| sides[u] != sides[v]);
        let (game, graph) = (Game::new(n, &edges), Graph::undirected(n, &edges));
        for start in 0..n {
            let expected = wins(&graph, start, 0);
            assert_eq!(game.outcome(start), Outcome::win_if(expected), "{start} in {edges:?}");
            let reply = game.winning_move(start).map(|next| wins(&graph, next, 1 << start));
            assert_eq!(reply, expected.then_some(false), "{start} in {edges:?}");
            assert!(!expected || partners_win(&game, &graph, start, 0), "{start} in {edges:?}");
        }
    }
}

#[test]
fn one_long_augmenting_path() {
    // In this order, each even vertex first takes the wrong neighbour, and the last finds none.
    let n = 1_000_000;
    let mut edges: Vec<_> = (0..n - 2).step_by(2).map(|v| (v, v + 1)).collect();
    edges.extend((2..n).step_by(2).map(|v| (v, v - 1)).chain([(0, n - 1)]));
    let game = Game::new(n, &edges);
    assert!((0..n)
        .all(|v| game.winning_move(v)
            == Some(if v % 2 == 0 { (v + n - 1) % n } else { (v + 1) % n })));
}

#[test]
#[should_panic(expected = "nim: the edge (2, 1) is on an odd cycle")]
fn an_odd_cycle_panics() {
    Game::new(3, &[(0, 1), (1, 2), (2, 0)]);
}

#[test]
#[should_panic(expected = "nim: the vertex 2 is outside 0..2")]
fn a_start_out_of_range_panics() {
    Game::new(2, &[]).outcome(2);
}
