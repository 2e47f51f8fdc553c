//! Tries every way to go on.

fn is_balanced(text: &[u8]) -> bool {
    let mut depth = 0;
    for &bracket in text {
        depth += if bracket == b'(' { 1 } else { -1 };
        if depth < 0 {
            return false;
        }
    }
    depth == 0
}

fn fill(text: &mut [u8]) -> u64 {
    let Some(blank) = text.iter().position(|&byte| byte == b'?') else {
        return is_balanced(text).into();
    };
    let mut total = 0;
    for &symbol in b"()" {
        text[blank] = symbol;
        total += fill(text);
    }
    text[blank] = b'?';
    total
}

fn main() {
    let (n, mut text): (usize, fastio::Bytes) = fastio::Input::stdin().read();
    text.resize(n, b'?');
    println!("{}", fill(&mut text) % 1_000_000_007);
}
