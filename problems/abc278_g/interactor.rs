//! Wins whenever it can, so one mistake loses the game. In a lost position it moves at random.

use std::ops::Range;
use std::{env, fs, io, process};

use fastio::Input;
use rng::Rng;

struct Game {
    shortest: usize,
    longest: usize,
    /// The Grundy number of a row of each length.
    numbers: Vec<usize>,
    /// The runs of cards that are long enough for a move.
    rows: Vec<Range<usize>>,
}

impl Game {
    fn new(n: usize, shortest: usize, longest: usize) -> Self {
        // A longer row has the same moves, but for the most and the fewest cards left, so a
        // sliding count of the numbers that moves leave makes this quadratic.
        let mut count = vec![0i32; 2 * n + 2];
        let mut numbers: Vec<usize> = Vec::new();
        for len in 0..=n {
            for (taken, change) in [(shortest, 1), (longest + 1, -1)] {
                let Some(rest) = len.checked_sub(taken) else { continue };
                (0..=rest).for_each(|left| count[numbers[left] ^ numbers[rest - left]] += change);
            }
            numbers.push(count.iter().position(|&moves| moves == 0).unwrap());
        }
        Self { shortest, longest, numbers, rows: Vec::from_iter(Some(1..n + 1)) }
    }

    /// Takes the cards, or returns `None` if the rules forbid it.
    fn take(&mut self, first: usize, len: usize) -> Option<()> {
        let allowed = (self.shortest..=self.longest).contains(&len);
        let holds = |row: &Range<usize>| allowed && row.contains(&first) && first + len <= row.end;
        let row = self.rows.swap_remove(self.rows.iter().position(holds)?);
        let parts = [row.start..first, first + len..row.end];
        self.rows.extend(parts.into_iter().filter(|part| part.len() >= self.shortest));
        Some(())
    }

    fn winning_move(&self) -> Option<(usize, usize)> {
        let number = |cards: Range<usize>| self.numbers[cards.len()];
        let sum = self.rows.iter().fold(0, |sum, row| sum ^ number(row.clone()));
        let row = self.rows.iter().find(|&row| number(row.clone()) ^ sum < number(row.clone()))?;
        let lengths = self.shortest..=self.longest.min(row.len());
        let mut moves = lengths.flat_map(|len| (row.start..=row.end - len).map(move |x| (x, len)));
        let target = number(row.clone()) ^ sum;
        moves.find(|&(x, len)| number(row.start..x) ^ number(x + len..row.end) == target)
    }

    fn random_move(&self, rng: &mut Rng) -> (usize, usize) {
        let row = rng.pick(&self.rows);
        // Short moves make a long game, with more chances to go wrong.
        let longest = if rng.chance(0.8) { self.shortest } else { self.longest.min(row.len()) };
        let len = rng.range(self.shortest..=longest);
        (rng.range(row.start..=row.end - len), len)
    }
}

fn reject(reason: &str) -> ! {
    eprintln!("{reason}");
    println!("-1 -1");
    process::exit(1)
}

fn main() {
    let case = fs::File::open(env::args().nth(1).unwrap()).unwrap();
    let (n, l, r): (usize, usize, usize) = Input::new(case).read();
    let mut game = Game::new(n, l, r);
    let mut rng = Rng::new((n as u64) << 32 | (l as u64) << 16 | r as u64);
    let words = |line: String| line.split_whitespace().map(String::from).collect::<Vec<_>>();
    let mut tokens = io::stdin().lines().map_while(Result::ok).flat_map(words);

    println!("{n} {l} {r}");
    let mut my_turn = match tokens.next().as_deref() {
        Some("First") => false,
        Some("Second") => true,
        _ => reject("expected `First` or `Second`"),
    };
    while !game.rows.is_empty() {
        if my_turn {
            let (first, len) = game.winning_move().unwrap_or_else(|| game.random_move(&mut rng));
            game.take(first, len).unwrap();
            println!("{first} {len}");
        } else {
            let mut number = || tokens.next()?.parse().ok();
            let Some((first, len)) = number().zip(number()) else { reject("expected a move") };
            if game.take(first, len).is_none() {
                reject(&format!("`{first} {len}` is not a legal move"));
            }
        }
        my_turn = !my_turn;
    }
    if !my_turn {
        reject("the solution has no move left");
    }
    println!("0 0");
}
