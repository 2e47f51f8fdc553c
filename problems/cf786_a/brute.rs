//! Looks ahead one move further in each round, for as many rounds as there are positions.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let steps: [Vec<usize>; 2] = std::array::from_fn(|_| {
        let len = input.read();
        input.vec(len)
    });
    // 1 is a win, -1 a loss, and 0 is undecided.
    let mut values = [vec![0; n], vec![0; n]];
    (values[0][0], values[1][0]) = (-1, -1);
    for _ in 0..2 * n {
        for player in 0..2 {
            for place in 1..n {
                let after =
                    steps[player].iter().map(|step| -values[1 - player][(place + step) % n]);
                values[player][place] = after.max().unwrap();
            }
        }
    }
    for row in values {
        out.words(
            row[1..].iter().map(|&value: &i32| ["Lose", "Loop", "Win"][(value + 1) as usize]),
        );
    }
}
