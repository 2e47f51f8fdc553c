//! Tries every pizza.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (people, toppings): (usize, usize) = input.read();
    let wishes: Vec<[(char, usize); 2]> = input.vec(people);
    for set in 0..1_usize << toppings {
        let pizza = Vec::from_iter((0..toppings).map(|topping| ['-', '+'][set >> topping & 1]));
        if wishes.iter().all(|two| two.iter().any(|&(sign, topping)| pizza[topping - 1] == sign)) {
            return Output::stdout().words(pizza);
        }
    }
    println!("IMPOSSIBLE");
}
