//! Cuts a stream of bytes into tokens.

use std::io::{ErrorKind, Read};

const BUFFER_SIZE: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

pub(super) struct Scanner {
    source: Box<dyn Read + Send>,
    /// `buffer[start..end]` has arrived and is not consumed yet.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl Scanner {
    pub(super) fn new(source: Box<dyn Read + Send>) -> Self {
        Self { source, buffer: Vec::new(), start: 0, end: 0 }
    }

    /// Skips white space, and tells whether anything follows it.
    pub(super) fn skip_blanks(&mut self) -> bool {
        if self.buffer.is_empty() {
            self.buffer = vec![0; BUFFER_SIZE];
            while self.end < 3 && BYTE_ORDER_MARK.starts_with(self.unread()) && self.refill() {}
            if self.unread().starts_with(BYTE_ORDER_MARK) {
                self.start = 3;
            }
        }
        loop {
            self.start += leading_blanks(self.unread());
            if self.start < self.end || !self.refill() {
                return self.start < self.end;
            }
        }
    }

    /// Skips white space and takes the bytes before the next `stop`; `None` at the end of input.
    pub(super) fn take_until(&mut self, stop: impl Fn(&u8) -> bool) -> Option<&[u8]> {
        if !self.skip_blanks() {
            return None;
        }
        let mut len = 0;
        loop {
            len += self.unread()[len..].iter().take_while(|byte| !stop(byte)).count();
            if len < self.unread().len() || !self.refill() {
                self.start += len;
                return Some(&self.buffer[self.start - len..self.start]);
            }
        }
    }

    /// Takes an integer that lies well inside the buffer, eight digits at a time. In any other
    /// case it takes nothing, so the verdict on an odd token is always the standard parser's.
    #[inline(always)]
    pub(super) fn plain_integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        const POWERS: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
        let unread = self.unread();
        let blanks = leading_blanks(unread);
        let negative = T::try_from(-1).is_ok() && *unread.get(blanks)? == b'-';
        let first = blanks + usize::from(negative);
        let window = unread.get(first..first + 24)?;
        let mut value = 0_u64;
        for offset in [0, 8, 16] {
            let word = u64::from_le_bytes(window[offset..offset + 8].try_into().ok()?);
            let digits = word ^ 0x3030_3030_3030_3030;
            let others =
                (digits | digits.wrapping_add(0x0606_0606_0606_0606)) & 0xF0F0_F0F0_F0F0_F0F0;
            if others == 0 {
                value = value.checked_mul(100_000_000)?.checked_add(join_digits(digits))?;
                continue;
            }
            let len = others.trailing_zeros() as usize / 8;
            if offset + len == 0 || !window[offset + len].is_ascii_whitespace() {
                return None;
            }
            let last = join_digits(digits << 8 << (56 - 8 * len));
            let size = i128::from(value.checked_mul(POWERS[len])?.checked_add(last)?);
            let number = T::try_from(if negative { -size } else { size }).ok()?;
            self.start += first + offset + len + 1;
            return Some(number);
        }
        None
    }

    #[inline]
    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Waits for more bytes after the unread ones, and tells whether any came.
    fn refill(&mut self) -> bool {
        super::output::flush();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        loop {
            let result = self.source.read(&mut self.buffer[self.end..]);
            match result {
                Ok(count) => {
                    self.end += count;
                    return count > 0;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => panic!("cannot read the input: {error}"),
            }
        }
    }
}

#[inline]
fn leading_blanks(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_whitespace()).count()
}

/// The number whose eight decimal digits are the bytes of `digits`, lowest byte first.
#[inline]
fn join_digits(digits: u64) -> u64 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
