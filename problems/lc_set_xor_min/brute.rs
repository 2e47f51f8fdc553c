//! Tries every member.

fn main() {
    let mut input = fastio::Input::stdin();
    let (queries, mut set) = (input.read(), std::collections::BTreeSet::new());
    for (kind, x) in input.vec::<(u8, u32)>(queries) {
        match kind {
            0 => _ = set.insert(x),
            1 => _ = set.remove(&x),
            _ => println!("{}", set.iter().map(|member| member ^ x).min().unwrap()),
        }
    }
}
