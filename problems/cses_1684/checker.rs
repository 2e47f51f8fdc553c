//! Accepts any pizza that grants each person a wish.

use fastio::Input;

fn check(mut input: Input, actual: &str, expected: &str) -> Result<(), &'static str> {
    let (people, toppings): (usize, usize) = input.read();
    let pizza = Vec::from_iter(actual.split_whitespace());
    if pizza == ["IMPOSSIBLE"] {
        assert!(!expected.is_empty(), "only an expected output can confirm this");
        return (expected.trim() == "IMPOSSIBLE").then_some(()).ok_or("a pizza exists");
    }
    if pizza.len() != toppings || !pizza.iter().all(|sign| ["+", "-"].contains(sign)) {
        return Err("expected a sign for each topping");
    }
    let wishes: Vec<[(String, usize); 2]> = input.vec(people);
    let is_granted = |(sign, topping): &(String, usize)| pizza[topping - 1] == sign;
    let is_good = wishes.iter().all(|two| two.iter().any(is_granted));
    is_good.then_some(()).ok_or("somebody gets neither wish")
}

fn main() {
    let files = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap());
    let [input, actual, expected]: [String; 3] = Vec::from_iter(files).try_into().unwrap();
    if let Err(reason) = check(Input::new(std::io::Cursor::new(input)), &actual, &expected) {
        println!("{reason}");
        std::process::exit(1);
    }
}
