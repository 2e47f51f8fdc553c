//! ABC368 F, Dividing Game: each number is a game of its own, whose moves are its proper divisors.

use fastio::Input;
use grundy::moves_in;

const LARGEST: usize = 100_000;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let mut divisors = vec![vec![]; LARGEST + 1];
    for divisor in 1..=LARGEST {
        for multiple in (2 * divisor..=LARGEST).step_by(divisor) {
            divisors[multiple].push(divisor);
        }
    }
    let mut game = grundy::numbers(LARGEST + 1, |x| moves_in(&divisors[x]));
    println!("{}", if game.outcome(input.vec(n)).is_win() { "Anna" } else { "Bruno" });
}
