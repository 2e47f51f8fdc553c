//! Tries every divisor of each number, from the greatest.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let numbers: Vec<u32> = input.vec(n);
    let works = |divisor: u32| numbers.iter().filter(|&it| it % divisor == 0).count() >= k;
    for &number in &numbers {
        println!("{}", (1..=number).rfind(|&it| number % it == 0 && works(it)).unwrap());
    }
}
