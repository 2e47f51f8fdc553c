//! ABC278 G, Generalized Subtraction Game: take the middle and mirror. If no length leaves equal
//! halves, there is only one length, and the Grundy numbers take quadratic time.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, l, r): (usize, usize, usize) = input.read();
    // The judge ends the game with `0 0` or `-1 -1`.
    let mut judge = || {
        let (first, len): (isize, isize) = input.read();
        (first > 0).then_some((first as usize - 1, len as usize))
    };
    let take = |first: usize, len: usize| println!("{} {len}", first + 1);

    if let Some(middle) = (l..=r).find(|len| len % 2 == n % 2) {
        println!("First");
        take((n - middle) / 2, middle);
        while let Some((first, len)) = judge() {
            take(n - first - len, len);
        }
        return;
    }

    let mut game = grundy::splitting(n + 1, |len| (l..=len).map(move |end| [end - l, len - end]));
    let mut my_turn = game.outcome([n]).is_win();
    println!("{}", if my_turn { "First" } else { "Second" });
    let mut rows = Vec::from_iter(Some(0..n));
    loop {
        let first = if my_turn {
            let (row, [left, _]) = game.winning_move(rows.iter().map(|row| row.len())).unwrap();
            take(rows[row].start + left, l);
            rows[row].start + left
        } else {
            let Some((first, _)) = judge() else { return };
            first
        };
        let row = rows.swap_remove(rows.iter().position(|row| row.contains(&first)).unwrap());
        rows.extend([row.start..first, first + l..row.end]);
        my_turn = !my_turn;
    }
}
