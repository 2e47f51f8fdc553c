//! The commands, one module each.

mod building;
mod bundle;
pub mod console;
mod contest;
mod features;
mod interrupt;
mod judges;
mod judging;
mod run;
mod snippet;
mod stress;
mod test;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;
use sente::{Error, Workspace};

/// Bundle, paste and test Rust solutions for programming contests
#[derive(clap::Parser)]
#[command(name = "sente", version)]
pub enum Command {
    /// Join a solution and the libraries that it uses into one file
    Bundle(bundle::Args),
    /// Print crates, ready to paste
    Snippet(snippet::Args),
    /// Run a solution's bundle on the terminal
    Run(run::Args),
    /// Run a solution's bundle on its cases
    Test(test::Args),
    /// Compare a solution with a brute force on generated inputs
    Stress(stress::Args),
    /// Make a contest workspace, or bring its crates up to date
    Init {
        /// Where to make it
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
    },
    /// Add problems from the template
    New {
        /// The names of their folders, such as a b c
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Receive problems from Competitive Companion, until Ctrl-C
    Listen {
        /// The port [default: the first free one of the extension's, from 10043]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
    },
    /// List the judges that `--judge` knows
    Judges,
    /// Print a script that completes commands in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode, Error> {
        interrupt::watch();
        match self {
            Self::Bundle(args) => bundle::run(args)?,
            Self::Snippet(args) => snippet::run(&args)?,
            Self::Run(args) => return run::run(&args),
            Self::Test(args) => return test::run(&args),
            Self::Stress(args) => return stress::run(&args),
            Self::Init { folder } => contest::init(&folder)?,
            Self::New { names } => contest::new(&names)?,
            Self::Listen { port } => contest::listen(port)?,
            Self::Judges => judges::run()?,
            Self::Completions { shell } => completions(shell)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn completions(shell: Shell) -> Result<(), Error> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "sente", &mut script);
    console::product(&String::from_utf8_lossy(&script))
}

fn workspace() -> Result<Workspace, Error> {
    Workspace::discover(Path::new("."))
}

fn copy(text: &str) -> Result<(), Error> {
    sente::clipboard::copy(text).map_err(|error| Error::new(error.to_string()))
}
