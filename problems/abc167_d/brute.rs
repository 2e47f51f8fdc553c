//! Walks until a town repeats, and goes round the cycle by a remainder.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, steps): (usize, u64) = input.read();
    let (next, mut walk) = (input.indices(n), vec![0]);
    while !walk.contains(&next[walk[walk.len() - 1]]) {
        walk.push(next[walk[walk.len() - 1]]);
    }
    let entry = walk.iter().position(|&town| town == next[walk[walk.len() - 1]]).unwrap() as u64;
    let place =
        if steps < entry { steps } else { entry + (steps - entry) % (walk.len() as u64 - entry) };
    println!("{}", walk[place as usize] + 1);
}
