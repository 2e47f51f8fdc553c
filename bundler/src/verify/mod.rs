//! The last stage: asking bare `rustc`, at the judge's flags.

mod externs;
mod report;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Arc;

pub(crate) use externs::Externs;
pub(crate) use report::Report;
use tempfile::TempDir;

use crate::Edition;
use crate::error::{Error, Result};
use crate::project::{self, Project, Setting};
use crate::text::Text;

/// The name of the bundle in panics.
pub(crate) const FILE_NAME: &str = "bundle.rs";

pub(crate) struct Compiler<'p> {
    project: &'p Project,
    scratch: TempDir,
}

/// One run of the compiler that is being set up.
pub(crate) struct Job {
    command: Command,
    text: Arc<Text>,
    file: PathBuf,
}

impl<'p> Compiler<'p> {
    pub fn new(project: &'p Project) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("sente-").tempdir();
        let scratch =
            scratch.map_err(|error| Error::io("write to", &std::env::temp_dir(), &error))?;
        Ok(Self { project, scratch })
    }

    /// A path in a folder that is deleted with the compiler.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// What `rustc -vV` says.
    pub fn version(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&run(self.rustc().arg("-vV"))?.stdout).into_owned())
    }

    /// The `cfg` settings of an optimised build on this machine.
    pub fn settings(&self) -> Result<Vec<Setting>> {
        let printed = run(self.rustc().args(["--print=cfg", "-O"]))?.stdout;
        let own = self.project.cfg.iter().cloned();
        Ok(String::from_utf8_lossy(&printed).lines().map(project::setting).chain(own).collect())
    }

    /// Sets up compiling `text` into `output`, with debug assertions off.
    pub fn job(&self, text: &Arc<Text>, edition: Edition, externs: &Externs, output: &Path) -> Job {
        let file = self.scratch(FILE_NAME);
        let mut hidden = OsString::from(self.scratch.path());
        hidden.push("=");
        let mut command = self.rustc();
        command.arg(&file).arg("-o").arg(output).arg("--remap-path-prefix").arg(hidden);
        command.args([
            "--edition",
            &edition.to_string(),
            "--error-format=json",
            "-Cdebug-assertions=off",
        ]);
        command.args(externs.arguments());
        for name in self.project.judge.iter().flat_map(|judge| &judge.cfg) {
            command.args(["--cfg", name]);
        }
        Job { command, text: Arc::clone(text), file }
    }

    fn rustc(&self) -> Command {
        let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        command.current_dir(&self.project.folder);
        // sente may itself run under Cargo, and a judge sets none of this.
        let is_cargos = |name: &OsString| {
            name.to_str()
                .is_some_and(|it| it.starts_with("CARGO") && it != "CARGO_HOME" || it == "OUT_DIR")
        };
        for name in std::env::vars_os().map(|(name, _)| name).filter(is_cargos) {
            command.env_remove(name);
        }
        command
    }
}

impl Job {
    #[must_use]
    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.command.args(arguments);
        self
    }

    pub fn run(mut self) -> Result<Report> {
        std::fs::write(&self.file, &self.text.content)
            .map_err(|error| Error::io("write", &self.file, &error))?;
        Ok(Report::of(self.text, &run(&mut self.command)?))
    }
}

fn run(command: &mut Command) -> Result<Output> {
    command.stdin(Stdio::null()).output().map_err(|error| {
        Error::new(format!("cannot run `{}`: {error}", command.get_program().display()))
            .help("install Rust or set `RUSTC`; `sente bundle --no-check` needs no compiler")
    })
}
