//! Accepts any common subsequence of the greatest length. It finds that length itself, because an
//! empty expected output may be the answer or the lack of one.

fn is_subsequence(part: &str, whole: &str) -> bool {
    let mut rest = whole.bytes();
    part.bytes().all(|letter| rest.any(|other| other == letter))
}

fn greatest_length(s: &str, t: &str) -> usize {
    let mut row = vec![0; t.len() + 1];
    for x in s.bytes() {
        let above = row.clone();
        for (j, y) in t.bytes().enumerate() {
            row[j + 1] = if x == y { above[j] + 1 } else { above[j + 1].max(row[j]) };
        }
    }
    row[t.len()]
}

fn check(s: &str, t: &str, actual: &str) -> Result<(), &'static str> {
    if !is_subsequence(actual, s) || !is_subsequence(actual, t) {
        return Err("not a common subsequence");
    }
    (actual.len() == greatest_length(s, t)).then_some(()).ok_or("a longer one exists")
}

fn main() {
    let [input, actual] = [1, 2].map(|k| std::fs::read(std::env::args().nth(k).unwrap()).unwrap());
    let [input, actual] = [&input, &actual].map(|bytes| String::from_utf8_lossy(bytes));
    let words = Vec::from_iter(input.split_whitespace());
    if let Err(reason) = check(words[0], words[1], actual.trim()) {
        println!("{reason}");
        std::process::exit(1);
    }
}
