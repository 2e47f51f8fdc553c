//! A parent has the smaller number, so the greater vertex climbs until the two meet.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries): (usize, usize) = input.read();
    let parents: Vec<usize> = input.vec(n - 1);
    for (mut u, mut v) in input.vec::<(usize, usize)>(queries) {
        while u != v {
            (u, v) = (u.min(v), parents[u.max(v) - 1]);
        }
        println!("{u}");
    }
}
