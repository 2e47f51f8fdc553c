//! Tries every way to turn the cards.

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}

fn main() {
    let mut input = fastio::Input::stdin();
    let n: usize = input.read();
    let cards: Vec<[u32; 2]> = input.vec(n);
    let is_possible = (0..1_usize << n).any(|set| {
        let face = |card: usize| cards[card][set >> card & 1];
        (0..n).all(|i| (0..i).all(|j| gcd(face(i), face(j)) == 1))
    });
    println!("{}", if is_possible { "Yes" } else { "No" });
}
