//! Cuts a stream of bytes into tokens.

use super::digits::leading_number;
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
            self.start += self.unread().iter().take_while(|b| b.is_ascii_whitespace()).count();
            if self.start < self.end || !self.refill() {
                return self.start < self.end;
            }
        }
    }

    /// Skips white space, and returns the byte after it without taking that.
    #[inline]
    pub(super) fn peek(&mut self) -> Option<u8> {
        match self.unread().first() {
            Some(&byte) if byte > b' ' => Some(byte),
            _ => self.skip_blanks().then(|| self.buffer[self.start]),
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

    /// Takes an integer that starts at once and lies well inside the buffer, eight digits at a
    /// time, and the blank after it. In any other case it takes nothing, so the verdict on an odd
    /// token is always the standard parser's.
    #[inline(always)]
    pub(super) fn plain_integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        let window = self.unread().get(..25)?;
        let negative = T::try_from(-1).is_ok() && window[0] == b'-';
        let unsigned = &window[usize::from(negative)..][..24];
        let (size, len) = leading_number(unsigned)?;
        if !unsigned[len].is_ascii_whitespace() {
            return None;
        }
        let size = i128::from(size);
        let number = T::try_from(if negative { -size } else { size }).ok()?;
        self.start += usize::from(negative) + len + 1;
        Some(number)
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
                Err(error) => panic!("fastio: cannot read the input: {error}"),
            }
        }
    }
}
