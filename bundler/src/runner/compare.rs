//! Compares an output with the expected one, token by token.

use super::settings::Tolerance;
use super::text;

/// What counts as a difference between two texts.
#[derive(Clone, Copy, Default)]
pub(crate) struct Matching {
    pub tolerance: Option<Tolerance>,
    /// Whether line breaks and the spaces between tokens count.
    pub is_strict: bool,
    pub ignores_case: bool,
}

impl Matching {
    /// What would let `actual` pass, if it only just fails.
    pub fn hint(self, expected: &[u8], actual: &[u8]) -> Option<String> {
        let passes =
            |looser| !matches!(compare(expected, actual, looser), Comparison::Different { .. });
        if passes(Self { ignores_case: true, ..self }) {
            return Some(
                "only the case of letters differs; `--ignore-case` allows that".to_owned(),
            );
        }
        let mut errors = ["1e-9", "1e-6", "1e-4", "1e-2"].into_iter();
        let error = errors.find(|it| passes(Self { tolerance: it.parse().ok(), ..self }))?;
        Some(format!("the numbers are close; if the problem allows that error, pass `-e {error}`"))
    }

    fn allows(self, expected: &[u8], actual: &[u8]) -> bool {
        let is_same =
            expected == actual || self.ignores_case && expected.eq_ignore_ascii_case(actual);
        let Some(tolerance) = self.tolerance else { return is_same };
        if let (Some(expected), Some(actual)) = (integer(expected), integer(actual)) {
            return expected == actual;
        }
        match (real(expected), real(actual)) {
            (_, Some(actual)) if actual.is_nan() => false,
            (Some(expected), Some(actual)) if expected.is_finite() && actual.is_finite() => {
                tolerance.allows(expected, actual)
            }
            _ => is_same,
        }
    }
}

/// How an output relates to the expected one.
#[derive(Debug, PartialEq)]
pub(crate) enum Comparison<'a> {
    Same,
    /// The tokens are right, but not on the same lines or not spaced alike.
    OtherLayout,
    /// The first tokens that differ; `None` is the end of a text.
    Different {
        expected: Option<Token<'a>>,
        actual: Option<Token<'a>>,
    },
}

/// A run of characters between whitespace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Token<'a> {
    pub text: &'a [u8],
    /// The whitespace before it on its line.
    gap: &'a [u8],
    /// Its line, counted from 0.
    pub line: usize,
    /// Its offset in that line, in bytes.
    pub column: usize,
}

impl Token<'_> {
    pub fn opens_line(self) -> bool {
        self.column == self.gap.len()
    }

    fn is_placed_like(self, other: Self) -> bool {
        (self.line, self.gap) == (other.line, other.gap)
    }
}

/// Compares two texts, in which CRLF and LF count alike.
pub(crate) fn compare<'a>(
    expected: &'a [u8],
    actual: &'a [u8],
    matching: Matching,
) -> Comparison<'a> {
    if matching.tolerance.is_none() && expected == actual {
        return Comparison::Same;
    }
    let (mut expected, mut actual) = (tokens(expected), tokens(actual));
    let mut same_layout = true;
    loop {
        match (expected.next(), actual.next()) {
            (None, None) if same_layout => return Comparison::Same,
            (None, None) => return Comparison::OtherLayout,
            (Some(expected), Some(actual))
                if matching.allows(expected.text, actual.text)
                    && (!matching.is_strict || expected.is_placed_like(actual)) =>
            {
                same_layout &= expected.is_placed_like(actual);
            }
            (expected, actual) => return Comparison::Different { expected, actual },
        }
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    text::lines(text).enumerate().flat_map(|(line, content)| {
        let mut rest = content;
        std::iter::from_fn(move || {
            let (gap, after) = rest.split_at(rest.iter().position(|b| !b.is_ascii_whitespace())?);
            let length = after.iter().position(u8::is_ascii_whitespace).unwrap_or(after.len());
            let (text, column) = (&after[..length], content.len() - after.len());
            rest = &after[length..];
            Some(Token { text, gap, line, column })
        })
    })
}

/// Whether an integer of any length is negative, and its significant digits.
fn integer(token: &[u8]) -> Option<(bool, &[u8])> {
    let digits = token.strip_prefix(b"-").or(token.strip_prefix(b"+")).unwrap_or(token);
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let significant = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
    Some((token[0] == b'-' && !significant.is_empty(), significant))
}

fn real(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exact<'a>(expected: &'a str, actual: &'a str) -> Comparison<'a> {
        compare(expected.as_bytes(), actual.as_bytes(), Matching::default())
    }

    #[test]
    fn ends_of_lines_and_of_the_text_do_not_count() {
        for actual in ["1 2\n3", "1 2 \n3\t\n", "1 2\n3\n\n\n"] {
            assert_eq!(exact("1 2\n3\n", actual), Comparison::Same, "{actual:?}");
        }
        assert_eq!(exact("", "\n"), Comparison::Same);
    }

    #[test]
    fn other_whitespace_is_noticed() {
        for actual in ["1 2 3\n", "\n1 2\n3\n", "1  2\n3\n", " 1 2\n3\n", "1 2\n\n3\n"] {
            assert_eq!(exact("1 2\n3\n", actual), Comparison::OtherLayout, "{actual:?}");
        }
    }

    #[test]
    fn missing_extra_and_joined_tokens_differ() {
        for actual in ["", "1 2\n", "1 2\n3\n4\n", "12\n3\n", "1 2\n03\n", "1 2\n3.0\n"] {
            assert!(
                matches!(exact("1 2\n3\n", actual), Comparison::Different { .. }),
                "{actual:?}"
            );
        }
    }

    #[test]
    fn tolerance_is_absolute_or_relative_and_for_reals_only() {
        let matching = Matching { tolerance: "1e-6".parse().ok(), ..Matching::default() };
        for (expected, actual, passes) in [
            ("0", "0.0000009", true),
            ("0", "0.0000011", false),
            ("0.1", "0.100001", true),
            ("1000000000", "1000000900.0", true),
            ("1000000000", "1000001100.0", false),
            ("1000000000", "1000000001", false),
            (
                "123456789012345678901234567890123456789012",
                "123456789012345678901234567890123456789013",
                false,
            ),
            ("0", "-0", true),
            ("5", "-5", false),
            ("1.5", "15e-1", true),
            ("1.5", "NaN", false),
            ("NaN", "1.5", false),
            ("NaN", "NaN", false),
            ("inf", "1e308", false),
            ("1e308", "inf", false),
            ("inf", "inf", true),
            ("Yes", "Yes", true),
            ("Yes", "YES", false),
        ] {
            let comparison = compare(expected.as_bytes(), actual.as_bytes(), matching);
            assert_eq!(comparison == Comparison::Same, passes, "{expected} {actual}");
        }
    }
}
