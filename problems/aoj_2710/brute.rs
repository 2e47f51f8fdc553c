//! Inserts parentheses into the text in every way, and evaluates each result.

use fastio::Input;

/// The value of a balanced text, unless a digit stands alone in parentheses.
fn evaluate(text: &[u8]) -> Option<i32> {
    if text.windows(3).any(|w| w[0] == b'(' && w[2] == b')') {
        return None;
    }
    let (mut total, mut sign, mut group_signs) = (0, 1, vec![1]);
    for &c in text {
        match c {
            b'(' => group_signs.push(sign),
            b')' => group_signs.truncate(group_signs.len() - 1),
            b'+' => sign = *group_signs.last()?,
            b'-' => sign = -*group_signs.last()?,
            _ => total += sign * i32::from(c - b'0'),
        }
    }
    Some(total)
}

/// The best value of `done` and then `rest`, with at most `spare` more `(` inserted.
fn best(done: &mut Vec<u8>, rest: &[u8], depth: i32, spare: usize) -> Option<i32> {
    if depth < 0 {
        return None;
    }
    if rest.is_empty() && depth == 0 {
        return evaluate(done);
    }
    let mut choices = Vec::new();
    if let Some((&c, rest)) = rest.split_first() {
        choices.push((c, rest, spare));
    }
    // Inserting next to a parenthesis of the same kind gives the same text on either side of it.
    if spare > 0 && rest.first().is_some_and(u8::is_ascii_digit) {
        choices.push((b'(', rest, spare - 1));
    }
    if matches!(rest.first(), None | Some(b'+' | b'-')) {
        choices.push((b')', rest, spare));
    }
    let mut greatest = None;
    for (c, rest, spare) in choices {
        done.push(c);
        let depth = depth + i32::from(c == b'(') - i32::from(c == b')');
        greatest = greatest.max(best(done, rest, depth, spare));
        done.pop();
    }
    greatest
}

fn main() {
    let text: Vec<u8> = Input::stdin().read();
    // Enough for a pair round each operation and a new partner for each old `)`.
    let spare = text.iter().filter(|c| b"+-)".contains(c)).count();
    println!("{}", best(&mut Vec::new(), &text, 0, spare).unwrap());
}
