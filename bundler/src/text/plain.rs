//! Text that is not Rust, freed of what editors and shells add.

use std::borrow::Cow;

/// The text as a judge would have it: UTF-8 with no byte order mark, and LF for CRLF.
pub(crate) fn plain(bytes: &[u8]) -> Cow<'_, [u8]> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        Cow::Owned(String::from_utf16_lossy(&units).into_bytes())
    };
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => Cow::Borrowed(rest),
        // What `>` writes in Windows PowerShell.
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => Cow::Borrowed(bytes),
    };
    if !text.contains(&b'\r') {
        return text;
    }
    let mut unix = Vec::with_capacity(text.len());
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(content) => unix.extend(content.iter().chain(b"\n")),
            None => unix.extend(line),
        }
    }
    Cow::Owned(unix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            "\u{feff}1 あ\r\n2\r\n".encode_utf16().flat_map(unit).collect()
        };
        let utf8 = "\u{feff}1 あ\r\n2\n".into();
        for bytes in [utf8, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(plain(&bytes), "1 あ\n2\n".as_bytes());
        }
    }
}
