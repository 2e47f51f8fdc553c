//! ABC261 Ex, Game on Graph: Dijkstra's algorithm backwards from the ends, where Aoki's turn is
//! settled only once all his moves are.

use fastio::Input;
use retrograde::Player;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = input.read();
    let start = input.index();
    let game = retrograde::scores(n, &input.weighted_edges(m));
    match game.score(start, Player::Minimiser) {
        Some(score) => println!("{score}"),
        None => println!("INFINITY"),
    }
}
