//! `sente init`, `sente new` and `sente listen`

use std::collections::HashMap;
use std::path::Path;

use sente::contest::{Contest, Listener, Received};
use sente::{Error, shown};

use super::console;

pub fn init(folder: &Path) -> Result<(), Error> {
    Contest::init(folder)?.iter().for_each(console::note);
    let crates = sente::catalog::crates().len();
    console::status(format_args!(
        "`{}` is a contest workspace with {crates} crates",
        folder.display()
    ));
    Ok(())
}

pub fn new(names: &[String]) -> Result<(), Error> {
    for folder in Contest::discover(Path::new("."))?.add(names)? {
        let path = shown(&folder.path.join("main.rs"));
        if folder.is_new {
            console::status(format_args!("created {path}"));
        } else {
            console::note(format_args!("{path} is already there, and stays as it is"));
        }
    }
    Ok(())
}

pub fn listen(port: Option<u16>) -> Result<(), Error> {
    let contest = Contest::discover(Path::new("."))?;
    let listener = Listener::bind(port)?;
    let port = listener.port();
    console::status(format_args!("listening for Competitive Companion on 127.0.0.1:{port}"));
    let mut batches = HashMap::new();
    listener.serve(&contest, |received| match received {
        Ok(received) => console::status(describe(received, &mut batches)),
        Err(error) => console::error(&error),
    });
    Ok(())
}

/// The line to print for a problem. `batches` counts, by batch, the problems that have arrived.
fn describe(received: Received, batches: &mut HashMap<String, usize>) -> String {
    let (verb, noun) =
        if received.folder.is_new { ("created", "sample") } else { ("kept", "new sample") };
    let samples = console::count(received.samples as u64, noun);
    let mut line = format!("{verb} {}: {samples}", shown(&received.folder.path));
    line.extend(received.judge.map(|judge| format!(", for {}", judge.name)));
    if let Some((id, size @ 2..)) = received.batch {
        let count = batches.entry(id).or_default();
        *count += 1;
        line += &format!(" ({count} of {size})");
    }
    line
}
