//! Relays what a solution and an interactor say to each other, and remembers the end of it.

use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::text;

const KEPT_LINES: usize = 30;

/// How long the listener's input stays open after the speaker's output has ended, if the speaker
/// does not exit. It must then have closed its output on purpose.
const HELD_OPEN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Speaker {
    Solution,
    Interactor,
}

/// The last lines of both speakers, in the order in which they began.
#[derive(Default)]
pub(crate) struct Dialogue {
    lines: VecDeque<Line>,
    forgotten: usize,
}

struct Line {
    speaker: Speaker,
    start: Vec<u8>,
    complete: bool,
}

impl Dialogue {
    fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let continued = |line: &Line| line.speaker == speaker && !line.complete;
            if !self.lines.back().is_some_and(continued) {
                self.lines.push_back(Line { speaker, start: Vec::new(), complete: false });
            }
            if let Some(line) = self.lines.back_mut() {
                line.start.extend(piece.iter().take(2 * text::WIDTH - line.start.len()));
                line.complete = piece.ends_with(b"\n");
            }
            if self.lines.len() > KEPT_LINES {
                self.lines.pop_front();
                self.forgotten += 1;
            }
        }
    }

    pub fn show(&self) -> Option<String> {
        let mut shown = Vec::from_iter(text::omitted(self.forgotten));
        shown.extend(self.lines.iter().map(|line| {
            let mark = if line.speaker == Speaker::Solution { '>' } else { '<' };
            format!("{mark} {}", text::clip(line.start.trim_ascii_end(), 0))
        }));
        (!shown.is_empty()).then(|| shown.join("\n"))
    }
}

/// One direction of a dialogue.
///
/// The listener sees the end of its input only when the relay is closed, and the speaker never sees
/// a broken pipe. So when one side dies, the other cannot crash first and take the blame.
pub(crate) struct Relay {
    relayed: Arc<AtomicU64>,
    hold_open: Sender<()>,
    drained: Receiver<()>,
}

impl Relay {
    /// Returns the relay, the speaker's standard output and the listener's standard input.
    pub fn open(
        speaker: Speaker,
        dialogue: &Arc<Mutex<Dialogue>>,
    ) -> io::Result<(Self, PipeWriter, PipeReader)> {
        let (mut source, stdout) = io::pipe()?;
        let (stdin, mut sink) = io::pipe()?;
        let (hold_open, closed) = mpsc::channel();
        let (draining, drained) = mpsc::channel();
        let relayed = Arc::new(AtomicU64::new(0));
        let (counter, dialogue) = (Arc::clone(&relayed), Arc::clone(dialogue));
        // Never joined: a descendant that escaped could keep either pipe open for ever.
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            loop {
                let bytes = match source.read(&mut buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => break,
                    Ok(length) => &buffer[..length],
                };
                counter.fetch_add(bytes.len() as u64, Ordering::Relaxed);
                dialogue.lock().unwrap_or_else(PoisonError::into_inner).record(speaker, bytes);
                sink.write_all(bytes).ok();
            }
            drop(draining);
            closed.recv_timeout(HELD_OPEN).ok();
        })?;
        Ok((Self { relayed, hold_open, drained }, stdout, stdin))
    }

    /// The number of bytes spoken so far.
    pub fn relayed(&self) -> u64 {
        self.relayed.load(Ordering::Relaxed)
    }

    /// Ends the listener's input after the last words of a speaker that has ended, and gives those
    /// words a moment to get on record.
    pub fn close(self) {
        drop(self.hold_open);
        self.drained.recv_timeout(Duration::from_millis(200)).ok();
    }
}
