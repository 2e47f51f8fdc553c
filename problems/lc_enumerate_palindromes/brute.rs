//! Widens each centre, letter by letter.

fn main() {
    let text: fastio::Bytes = fastio::Input::stdin().read();
    let longest = |sum: usize| {
        let pairs = text[..sum / 2].iter().rev().zip(&text[sum - sum / 2..]);
        sum % 2 + 2 * pairs.take_while(|(a, b)| a == b).count()
    };
    fastio::Output::stdout().words((1..2 * text.len()).map(longest));
}
