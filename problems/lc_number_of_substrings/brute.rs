//! Puts every substring into a set.

fn main() {
    let text: fastio::Bytes = fastio::Input::stdin().read();
    let substrings = (1..=text.len()).flat_map(|len| text.windows(len));
    println!("{}", std::collections::BTreeSet::from_iter(substrings).len());
}
