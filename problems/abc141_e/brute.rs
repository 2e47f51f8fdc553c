//! Compares the letters from every two starts.

fn main() {
    let (n, text): (usize, fastio::Bytes) = fastio::Input::stdin().read();
    let common =
        |i: usize, j: usize| text[i..j].iter().zip(&text[j..]).take_while(|(a, b)| a == b).count();
    println!("{}", (0..n).flat_map(|j| (0..j).map(move |i| common(i, j))).max().unwrap());
}
