//! Tries every filling.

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
    let mut text: fastio::Bytes = fastio::Input::stdin().read();
    println!("{}", fill(&mut text) % 998_244_353);
}
