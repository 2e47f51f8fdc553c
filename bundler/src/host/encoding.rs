//! Files that are not Rust, such as cases and settings, as editors and shells save them.

use std::io::{self, Read};

use bstr::ByteSlice;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text as a judge would have it: with no byte order mark, and LF for CRLF.
///
/// UTF-16 with a mark, which `>` writes in Windows PowerShell, becomes UTF-8. Any other bytes stay
/// as they are. A solution's output never comes through here, as no judge would decode it.
pub(crate) fn read_plain(file: impl Read) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let mut decoded =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    decoded.read_to_end(&mut text)?;
    // A case can be large, so it is not copied for nothing.
    Ok(if text.contains(&b'\r') { text.replace("\r\n", "\n") } else { text })
}

/// [`read_plain`] for bytes in memory.
pub(crate) fn plain(bytes: &[u8]) -> Vec<u8> {
    read_plain(bytes).expect("reading from memory cannot fail")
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

    #[test]
    fn bytes_of_no_known_encoding_stay() {
        for bytes in [&b""[..], b"1", b"\xff", b"\xef\xbb", b"\x82\xa0\r1\0\n", b"1\0\xff\xfe"] {
            assert_eq!(plain(bytes), bytes);
            assert_eq!(plain(&[b"\xef\xbb\xbf", bytes].concat()), bytes);
        }
        assert_eq!(plain(b"\xff\xfe"), b"");
    }
}
