//! `cargo xtask`: chores in sente's own repository.

mod lists;
mod repository;
mod scaffold;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

/// Adds crates and problems, and brings every list of them up to date
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Make crates/NAME, with a sample function and its test to replace
    NewCrate {
        /// In lower case with hyphens, such as sparse-table
        name: String,
        /// What it is for, in one line
        #[arg(default_value = "A new technique")]
        summary: String,
    },
    /// Make problems/ID, with a sample solution, generator, brute force and case to replace
    NewProblem {
        /// In lower case with underscores, such as abc195_e
        id: String,
        /// What the problem is called, such as "ABC195 E, Lucky 7 Battle"
        title: Option<String>,
    },
    /// Delete the folder of a crate or a problem, and take it off the lists
    Remove {
        /// crates/NAME or problems/ID
        folder: String,
    },
    /// Only bring the lists up to date
    Sync,
}

fn main() -> ExitCode {
    let Err(error) = run(Task::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(task: Task) -> Result<()> {
    let shell = shell_in_root()?;
    match task {
        Task::NewCrate { name, summary } => scaffold::add_crate(&shell, &name, &summary)?,
        Task::NewProblem { id, title } => {
            scaffold::add_problem(&shell, &id, title.as_deref().unwrap_or(&id))?;
        }
        Task::Remove { folder } => scaffold::remove(&shell, &folder)?,
        Task::Sync => {}
    }
    for update in lists::updates(&shell)? {
        update.apply(&shell)?;
        eprintln!("updated {}", update.path);
    }
    let cargo = env!("CARGO");
    Ok(cmd!(shell, "{cargo} update --workspace --quiet").quiet().run()?)
}

fn shell_in_root() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    Ok(shell)
}
