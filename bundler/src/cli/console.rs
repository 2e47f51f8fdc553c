//! The two streams: the product on standard output, and everything else on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};
use sente::Error;

pub const BOLD: Style = Style::new().bold();

static PROGRESS: OnceLock<ProgressBar> = OnceLock::new();

/// Writes `text` byte for byte.
pub fn product(text: &str) -> Result<(), Error> {
    deliver(io::stdout().lock(), text)
}

/// Writes `text`, without its styles unless they are wanted.
pub fn styled(text: &str) -> Result<(), Error> {
    deliver(anstream::stdout().lock(), text)
}

fn deliver(mut stream: impl Write, text: &str) -> Result<(), Error> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        // A broken pipe is no error: a reader such as `head` exits when it has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn status(line: impl Display) {
    writeln!(anstream::stderr().lock(), "{line}").ok();
}

pub fn note(text: impl Display) {
    status(format_args!("{BOLD}note{BOLD:#}: {text}"));
}

/// What building a solution had to say.
pub fn remarks(warnings: &[String], notes: &[String]) {
    warnings.iter().for_each(|warning| status(format_args!("{}\n", warning.trim_end())));
    notes.iter().for_each(note);
}

pub fn error(error: &Error) {
    status(error.render(true).trim_end());
}

/// Rows as lines, with their cells in columns.
pub fn table<const N: usize>(rows: &[[String; N]]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// The command's one bar, which is drawn only on a terminal, and only for several steps.
pub fn progress_bar(steps: u64) -> ProgressBar {
    if steps < 2 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {msg}");
    let style = style.expect("the template is well formed").progress_chars("=> ");
    let progress = PROGRESS.get_or_init(|| ProgressBar::new(steps).with_style(style));
    progress.reset();
    progress.clone()
}

pub fn clear_progress() {
    if let Some(progress) = PROGRESS.get() {
        progress.finish_and_clear();
    }
}

/// `1 case`, or `2 cases`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
