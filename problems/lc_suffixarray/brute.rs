//! Sorts the suffixes by comparing them.

fn main() {
    let text: fastio::Bytes = fastio::Input::stdin().read();
    let mut starts = Vec::from_iter(0..text.len());
    starts.sort_by_key(|&start| &text[start..]);
    fastio::Output::stdout().words(starts);
}
