//! The lists and counts in the manual.

use anyhow::{Context, Result};

use crate::repository::{Crate, Repository};

/// Brings "There are 2 crates and 3 worked problems" up to date.
pub fn readme(Repository { crates, problems, .. }: &Repository, old: &str) -> Result<String> {
    let around = || {
        let (start, after) = old.split_once(" worked problems")?;
        Some((start.rsplit_once("There are ")?.0, after))
    };
    let (before, after) = around().context("no sentence counts the crates and worked problems")?;
    let (crates, problems) = (crates.len(), problems.len());
    Ok(format!("{before}There are {crates} crates and {problems} worked problems{after}"))
}

/// Drops the row of a crate that is gone, and gives a new crate a row at the end of the first table.
/// A row may be reworded, or moved to another table.
pub fn crates(Repository { crates, .. }: &Repository, old: &str) -> Result<String> {
    let is_row = |line: &str| line.starts_with("| [`");
    let start = |name: &str| format!("| [`{name}`](../crates/{name}/src/lib.rs) |");
    let is_row_of = |line: &str, krate: &Crate| line.starts_with(&start(&krate.name));
    let mut lines: Vec<_> = old.lines().map(str::to_owned).collect();
    lines.retain(|line| !is_row(line) || crates.iter().any(|krate| is_row_of(line, krate)));
    let first = lines.iter().position(|line| is_row(line)).context("no table lists crates")?;
    let end = first + lines[first..].iter().take_while(|line| is_row(line)).count();
    let new = crates.iter().filter(|krate| !old.lines().any(|line| is_row_of(line, krate)));
    lines.splice(end..end, new.map(|it| format!("{} {} |", start(&it.name), cell(&it.summary))));
    Ok(lines.join("\n") + "\n")
}

/// Writes the table anew, below the page's introduction.
pub fn problems(Repository { crates, problems, .. }: &Repository, old: &str) -> Result<String> {
    const HEADER: &str = "| Solution | Problem | Crates |\n|---|---|---|\n";
    let (introduction, _) = old.split_once(HEADER).context("no table lists problems")?;
    let mut page = format!("{introduction}{HEADER}");
    for problem in problems {
        let used = crates.iter().filter(|krate| krate.name != "fastio" && problem.uses(krate));
        let used = Vec::from_iter(used.map(|krate| format!("`{}`", krate.name))).join(", ");
        let (id, title) = (&problem.id, cell(problem.title()));
        page += &format!("| [{id}](../problems/{id}/main.rs) | {title} | {used} |\n");
    }
    Ok(page)
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}
