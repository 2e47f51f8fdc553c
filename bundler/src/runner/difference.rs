//! Shows where a wrong answer leaves the expected one.
//!
//! Lines are paired by position, not by a longest common subsequence: line 7 answers query 7, and
//! pairing it with an equal line elsewhere would hide the query that went wrong.

use super::compare::{Comparison, Matching, Token, compare};
use super::text::{self, clip};

const LINES_BEFORE: usize = 2;
const LINES_FROM: usize = 6;

/// One of the two texts, with its first token that differs, or `None` where it ends too soon.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub text: &'a [u8],
    pub token: Option<Token<'a>>,
}

impl Side<'_> {
    /// The line of the difference, if the other side has it on `other`.
    fn line(self, other: Self) -> usize {
        self.token.map(|token| token.line).unwrap_or_else(|| {
            // A line that stops short pairs with the longer one; a missing line with nothing.
            let within_line = other.token.is_some_and(|token| !token.opens_line());
            text::lines(self.text).count().saturating_sub(usize::from(within_line))
        })
    }
}

/// One line that names the two tokens.
pub(crate) fn summary(expected: Side, actual: Side) -> String {
    let common = expected.token.zip(actual.token).map_or(0, |(a, b)| common_prefix(a, b));
    let quote = |side: Side| match side.token {
        Some(token) => format!("`{}`", clip(token.text, common)),
        None => "the end of the output".into(),
    };
    let (line, wanted, found) = (actual.line(expected) + 1, quote(expected), quote(actual));
    if expected.token.map(|it| it.text) == actual.token.map(|it| it.text) {
        return format!(
            "line {line}: the spaces or line breaks before {found} are not the expected ones"
        );
    }
    format!("line {line}: expected {wanted}, found {found}")
}

/// The numbered lines around the difference: expected ones marked `-`, actual ones `+`.
pub(crate) fn listing(expected: Side, actual: Side, matching: Matching) -> String {
    let (mut expected_at, mut actual_at) = (expected.line(actual), actual.line(expected));
    if matching.is_strict {
        expected_at = expected_at.min(actual_at);
        actual_at = expected_at;
    }
    let width = (expected_at.max(actual_at) + LINES_FROM).to_string().len();
    let row = |mark: char, (index, line): (usize, &[u8]), focus: usize| {
        format!("{mark} {:>width$} | {}", index + 1, clip(line, focus))
    };
    let numbered = |text| text::lines(text).enumerate();
    let before = numbered(actual.text).take(actual_at).skip(actual_at.saturating_sub(LINES_BEFORE));
    let mut rows: Vec<String> = before.map(|line| row(' ', line, 0)).collect();

    let mut expected_lines = numbered(expected.text).skip(expected_at);
    let mut actual_lines = numbered(actual.text).skip(actual_at);
    for _ in 0..LINES_FROM {
        let (wanted, found) = (expected_lines.next(), actual_lines.next());
        let [wanted_text, found_text] = [wanted, found].map(|line| line.unwrap_or_default().1);
        match compare(wanted_text, found_text, matching) {
            Comparison::Different { expected, actual } => {
                let common = expected.zip(actual).map_or(0, |(a, b)| common_prefix(a, b));
                let focus = |token: Option<Token>| token.map_or(usize::MAX, |t| t.column + common);
                rows.extend(wanted.map(|line| row('-', line, focus(expected))));
                rows.extend(found.map(|line| row('+', line, focus(actual))));
            }
            _ => rows.extend(found.map(|line| row(' ', line, 0))),
        }
    }
    rows.extend(text::omitted(expected_lines.count().max(actual_lines.count())));
    rows.join("\n")
}

fn common_prefix(a: Token, b: Token) -> usize {
    a.text.iter().zip(b.text).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(expected: &str, actual: &str) -> String {
        let (wanted, found) = (expected.as_bytes(), actual.as_bytes());
        let Comparison::Different { expected, actual } =
            compare(wanted, found, Matching::default())
        else {
            panic!("the texts do not differ");
        };
        let expected = Side { text: wanted, token: expected };
        let actual = Side { text: found, token: actual };
        format!("{}\n{}", summary(expected, actual), listing(expected, actual, Matching::default()))
    }

    #[test]
    fn a_wrong_line_stands_among_its_neighbours() {
        assert_eq!(
            shown("a\nb\nc\nd 1\ne\n", "a\nb\nc\nd 2\ne\n"),
            "line 4: expected `1`, found `2`\n  2 | b\n  3 | c\n- 4 | d 1\n+ 4 | d 2\n  5 | e"
        );
    }

    #[test]
    fn an_early_or_late_end_is_named() {
        let end = "the end of the output";
        assert_eq!(shown("1\n", ""), format!("line 1: expected `1`, found {end}\n- 1 | 1"));
        assert_eq!(
            shown("1 2\n", "1\n"),
            format!("line 1: expected `2`, found {end}\n- 1 | 1 2\n+ 1 | 1")
        );
        assert_eq!(
            shown("1\n", "1\n2\n"),
            format!("line 2: expected {end}, found `2`\n  1 | 1\n+ 2 | 2")
        );
    }

    #[test]
    fn a_difference_deep_in_a_long_line_is_in_view() {
        for padding in ["0 ".repeat(50_000), "0".repeat(100_000)] {
            let shown = shown(&format!("{padding}X{padding}"), &format!("{padding}Y{padding}"));
            assert_eq!((shown.matches('X').count(), shown.matches('Y').count()), (2, 2));
            assert!(shown.len() < 1000);
        }
    }
}
