//! Gives every element a value, and shifts a whole set when it is joined to another.

const MODULUS: i64 = 998_244_353;

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries): (usize, usize) = input.read();
    let mut known = Vec::from_iter((0..n).map(|set| (set, 0)));
    for _ in 0..queries {
        let (kind, u, v): (u8, usize, usize) = input.read();
        let ((from, a), (to, b)) = (known[u], known[v]);
        let difference = (a - b + MODULUS) % MODULUS;
        if kind == 1 {
            println!("{}", if from == to { difference } else { -1 });
            continue;
        }
        let shift = input.read::<i64>() - difference;
        println!("{}", u8::from(from != to || shift == 0));
        for entry in known.iter_mut().filter(|it| it.0 == from && from != to) {
            *entry = (to, (entry.1 + shift).rem_euclid(MODULUS));
        }
    }
}
