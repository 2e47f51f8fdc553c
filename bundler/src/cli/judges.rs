//! `sente judges`

use sente::Error;
use sente::judge::{self, Judge};

use super::console;

const HEADINGS: [&str; 9] =
    ["name", "rustc", "editions", "cfg", "crates", "source limit", "stack", "checked", "judge"];

pub fn run() -> Result<(), Error> {
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    rows.extend(judge::all().iter().map(row));
    console::product(&console::table(&rows))?;
    console::note("`-` is a fact that is not confirmed");
    Ok(())
}

fn row(judge: &Judge) -> [String; HEADINGS.len()] {
    let editions: Vec<String> = judge.editions.iter().map(ToString::to_string).collect();
    let cells = [
        judge.name.clone(),
        judge.rustc.clone().unwrap_or_default(),
        editions.join(","),
        judge.cfg.join(","),
        if judge.crates.is_empty() { String::new() } else { judge.crates.len().to_string() },
        judge.source_limit.map(|bytes| format!("{bytes} bytes")).unwrap_or_default(),
        judge.stack.map(|bytes| format!("{} MiB", bytes >> 20)).unwrap_or_default(),
        judge.checked.clone(),
        judge.title.clone(),
    ];
    cells.map(|cell| if cell.is_empty() { "-".to_owned() } else { cell })
}
