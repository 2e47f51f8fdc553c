//! What a program wrote to standard error.

use std::io;

use super::text;
use crate::host::process::Capture;

/// An excerpt is taken from so many bytes at the end.
const EXCERPT_BYTES: usize = 64 << 10;
const EXCERPT_LINES: usize = 15;
const EXCERPT_WIDTH: usize = 400;
const ADVICE: &str = "note: run with `RUST_BACKTRACE=1`";

pub(crate) struct Log(Vec<u8>);

impl Log {
    pub fn of(capture: Capture) -> io::Result<Self> {
        capture.tail(u64::MAX).map(Self)
    }

    pub fn len(&self) -> u64 {
        self.0.len() as u64
    }

    /// Adds `more` as further lines.
    pub fn extend(&mut self, more: &[u8]) {
        self.0.extend(self.0.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
        self.0.extend_from_slice(more);
    }

    /// All of it. `rewrite` may replace each line.
    pub fn whole(&self, rewrite: impl Fn(&str) -> Option<String>) -> Option<String> {
        let stream = String::from_utf8_lossy(self.0.trim_ascii_end());
        let lines = stream.lines().filter(|line| !line.starts_with(ADVICE));
        let lines: Vec<_> =
            lines.map(|it| text::printable(rewrite(it).as_deref().unwrap_or(it))).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The last lines, or those around the first panic. `rewrite` may replace each.
    pub fn excerpt(&self, rewrite: impl Fn(&str) -> Option<String>) -> Option<String> {
        let stream = self.end();
        let lines: Vec<&str> =
            stream.trim().lines().filter(|line| !line.starts_with(ADVICE)).collect();
        let anchor =
            lines.iter().position(|line| line.contains(" panicked at ")).unwrap_or(lines.len());
        let (start, end) =
            (anchor.saturating_sub(EXCERPT_LINES), lines.len().min(anchor + EXCERPT_LINES));

        let mut shown = Vec::from_iter((start > 0).then(|| "...".to_owned()));
        shown.extend(lines[start..end].iter().map(|&line| {
            let line = rewrite(line).unwrap_or_else(|| line.to_owned());
            match line.char_indices().nth(EXCERPT_WIDTH) {
                Some((cut, _)) => text::printable(&line[..cut]) + "...",
                None => text::printable(&line),
            }
        }));
        shown.extend(text::omitted(lines.len() - end));
        (!shown.is_empty()).then(|| shown.join("\n"))
    }

    /// Whether a line near the end has both `first` and `second`.
    pub fn says(&self, first: &str, second: &str) -> bool {
        self.end().lines().any(|line| line.contains(first) && line.contains(second))
    }

    /// The number in the last line of the form `Score = N`.
    pub fn score(&self) -> Option<f64> {
        self.number_after(|line| line.strip_prefix("Score")?.trim_start().strip_prefix('='))
    }

    /// The number in testlib's line `points N`.
    pub fn points(&self) -> Option<f64> {
        self.number_after(|line| line.strip_prefix("points "))
    }

    fn number_after(&self, label: impl Fn(&str) -> Option<&str>) -> Option<f64> {
        let number = |line: &str| label(line.trim())?.split_whitespace().next()?.parse().ok();
        self.end().lines().rev().filter_map(number).find(|it: &f64| it.is_finite())
    }

    fn end(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.0[self.0.len().saturating_sub(EXCERPT_BYTES)..])
    }
}
