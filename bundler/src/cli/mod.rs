//! The commands, one module each.

mod bundle;
pub mod console;
mod judges;
mod snippet;
mod test;

use std::path::Path;
use std::process::ExitCode;

use sente::{Error, Workspace};

/// Bundle, paste and test Rust solutions for programming contests
#[derive(clap::Parser)]
#[command(name = "sente", version)]
pub enum Command {
    /// Join a solution and the libraries that it uses into one file
    Bundle(bundle::Args),
    /// Print crates, ready to paste
    Snippet(snippet::Args),
    /// Run a solution's bundle on its cases
    Test(test::Args),
    /// List the judges that `--judge` knows
    Judges,
}

impl Command {
    pub fn run(self) -> Result<ExitCode, Error> {
        match self {
            Self::Bundle(args) => bundle::run(args)?,
            Self::Snippet(args) => snippet::run(&args)?,
            Self::Test(args) => return test::run(&args),
            Self::Judges => judges::run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn workspace() -> Result<Workspace, Error> {
    Workspace::discover(Path::new("."))
}

fn copy(text: &str) -> Result<(), Error> {
    sente::clipboard::copy(text).map_err(|error| Error::new(error.to_string()))
}
