//! Compares each suffix with the text, letter by letter.

fn main() {
    let text: fastio::Bytes = fastio::Input::stdin().read();
    let common = |start: usize| text[start..].iter().zip(&text).take_while(|(a, b)| a == b).count();
    fastio::Output::stdout().words((0..text.len()).map(common));
}
