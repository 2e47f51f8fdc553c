//! Tries every filling, and multiplies the `A`s before each `B` by the `C`s after it.

fn triples(text: &[u8]) -> u64 {
    let count = |part: &[u8], letter| part.iter().filter(|&&byte| byte == letter).count() as u64;
    let middles = (0..text.len()).filter(|&i| text[i] == b'B');
    middles.map(|i| count(&text[..i], b'A') * count(&text[i..], b'C')).sum()
}

fn fill(text: &mut [u8]) -> u64 {
    let Some(blank) = text.iter().position(|&byte| byte == b'?') else { return triples(text) };
    let mut total = 0;
    for &symbol in b"ABC" {
        text[blank] = symbol;
        total += fill(text);
    }
    text[blank] = b'?';
    total
}

fn main() {
    let mut text: fastio::Bytes = fastio::Input::stdin().read();
    println!("{}", fill(&mut text) % 1_000_000_007);
}
