//! CSES 1684, Giant Pizza: a topping is a variable, and each person's two wishes are a clause.

use fastio::{Input, Output};
use two_sat::TwoSat;

fn main() {
    let mut input = Input::stdin();
    let (people, toppings): (usize, usize) = input.read();
    let mut wish = || {
        let sign: char = input.read();
        (input.index(), sign == '+')
    };
    let mut sat = TwoSat::new(toppings);
    for _ in 0..people {
        sat.either(wish(), wish());
    }
    let mut out = Output::stdout();
    match sat.solve() {
        Ok(pizza) => out.words(pizza.into_iter().map(|has| if has { '+' } else { '-' })),
        Err(_) => out.line("IMPOSSIBLE"),
    }
}
