//! The lines of cases and outputs, and excerpts of them for a terminal.

use unicode_width::UnicodeWidthChar;

/// The most bytes of one line that are shown.
pub(crate) const WIDTH: usize = 120;

/// The lines of a text, without trailing whitespace, such as a CR, or blank lines at the end.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// An output with nothing left that comparison ignores; every line ends in LF.
pub(crate) fn canonical(text: &[u8]) -> Vec<u8> {
    let mut canonical = Vec::with_capacity(text.len() + 1);
    for line in lines(text) {
        canonical.extend_from_slice(line);
        canonical.push(b'\n');
    }
    canonical
}

/// The part of a line around byte `focus`, with every character made visible.
pub(crate) fn clip(line: &[u8], focus: usize) -> String {
    let boundary = |from: usize| {
        let starts_character = |&at: &usize| line.get(at).is_none_or(|byte| byte & 0xC0 != 0x80);
        (from..from + 3).find(starts_character).unwrap_or(from + 3).min(line.len())
    };
    let start = match focus.saturating_sub(WIDTH / 3).min(line.len().saturating_sub(WIDTH)) {
        0 => 0,
        start => boundary(start),
    };
    let end = boundary(start + WIDTH);
    let ellipsis = |cut: bool| if cut { "..." } else { "" };
    let is_unseen = |it: char| it != ' ' && it.is_whitespace() || it.width() == Some(0);
    let shown = escaped(&String::from_utf8_lossy(&line[start..end]), is_unseen);
    format!("{}{shown}{}", ellipsis(start > 0), ellipsis(end < line.len()))
}

/// The text with control characters escaped, so that it cannot steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    escaped(text, |_| false)
}

/// The same, with the characters that `also` selects escaped too. Tabs stay.
fn escaped(text: &str, also: impl Fn(char) -> bool) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push(character),
            _ if character.is_control() => shown.extend(character.escape_debug()),
            _ if also(character) => shown.extend(character.escape_unicode()),
            _ => shown.push(character),
        }
    }
    shown
}

/// The first few lines of a text, or `None` for a blank one.
pub(crate) fn head(text: &[u8]) -> Option<String> {
    let mut rest = lines(text);
    let mut shown: Vec<String> = rest.by_ref().take(10).map(|line| clip(line, 0)).collect();
    shown.extend(omitted(rest.count()));
    (!shown.is_empty()).then(|| shown.join("\n"))
}

/// The line that stands for `count` lines left out.
pub(crate) fn omitted(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some("... (1 more line)".into()),
        _ => Some(format!("... ({count} more lines)")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn canonical_text_keeps_only_what_is_compared() {
        assert_eq!(canonical(b"\n 1  2 \t\n\n3\n \n\n"), b"\n 1  2\n\n3\n");
        assert_eq!(canonical(b"1"), b"1\n");
        assert_eq!(canonical(b" \n"), b"");
    }

    #[test]
    fn clipping_keeps_the_focus_and_whole_characters() {
        let line = format!("{}X{}", "あ".repeat(200), "い".repeat(200));
        for focus in 590..610 {
            let shown = clip(line.as_bytes(), focus);
            assert!(shown.starts_with("...あ") && shown.ends_with("い...") && shown.contains('X'));
        }
        assert_eq!(clip(b"\x1b[2J\xff", 99), "\\u{1b}[2J\u{fffd}");
    }
}
