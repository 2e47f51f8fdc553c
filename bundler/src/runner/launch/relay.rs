//! Passing the streams of a program on to this process's own, as the bytes arrive.
//!
//! When a reader has gone, the program's pipe is closed too, so that it learns of that as it would
//! in a shell.

use std::io::{self, PipeReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How long the start of a line waits for its end. After that it is taken for a prompt.
const PATIENCE: Duration = Duration::from_millis(30);
/// A longer line is passed on in pieces.
const LONGEST_LINE: usize = 1 << 16;

/// The input on its way to a program.
pub(super) struct Input {
    bytes: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Input {
    /// What has been read. With `to_the_end`, that includes what the program did not wait for.
    pub fn finish(self, to_the_end: bool) -> Vec<u8> {
        if to_the_end {
            self.thread.join().ok();
        }
        std::mem::take(&mut self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub(super) fn input(mut program: ChildStdin) -> Input {
    let bytes = Arc::new(Mutex::new(Vec::new()));
    let kept = Arc::clone(&bytes);
    let thread = thread::spawn(move || {
        for chunk in chunks(io::stdin()) {
            kept.lock().unwrap_or_else(PoisonError::into_inner).extend(&chunk);
            program.write_all(&chunk).ok();
        }
    });
    Input { bytes, thread }
}

/// Returns all that `program` has printed, unless the reader has gone.
pub(super) fn output(program: ChildStdout) -> Option<Vec<u8>> {
    chunks(program).try_fold(Vec::new(), |mut all, chunk| {
        io::stdout().write_all(&chunk).and_then(|()| io::stdout().flush()).ok()?;
        all.extend(chunk);
        Some(all)
    })
}

/// Passes `log` on to standard error. `rewrite` may replace each line.
pub(super) fn log(log: PipeReader, rewrite: impl Fn(&str) -> Option<String>) {
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::spawn(move || chunks(log).try_for_each(|chunk| sender.send(chunk)));
    let show = |text: &[u8]| {
        let mut shown = Vec::with_capacity(text.len());
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            let rewritten = str::from_utf8(line).ok().and_then(&rewrite);
            shown.extend(rewritten.as_ref().map_or(line, String::as_bytes));
        }
        io::stderr().write_all(&shown)
    };
    while let Ok(mut text) = receiver.recv() {
        while !text.ends_with(b"\n")
            && text.len() < LONGEST_LINE
            && let Ok(more) = receiver.recv_timeout(PATIENCE)
        {
            text.extend(more);
        }
        if show(&text).is_err() {
            return;
        }
    }
}

fn chunks(mut source: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = vec![0; 1 << 16];
    std::iter::from_fn(move || {
        loop {
            match source.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return None,
                Ok(length) => return Some(buffer[..length].to_vec()),
            }
        }
    })
}
