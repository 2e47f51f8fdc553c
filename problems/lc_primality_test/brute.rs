//! Trial division.

fn main() {
    let mut input = fastio::Input::stdin();
    let queries = input.read();
    for n in input.vec::<u64>(queries) {
        let is_prime = n > 1 && (2..).take_while(|it| it * it <= n).all(|it| n % it > 0);
        println!("{}", if is_prime { "Yes" } else { "No" });
    }
}
