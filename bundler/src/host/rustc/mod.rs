//! Running bare `rustc` on one file, as a judge does.

mod checked;
mod diagnostics;
mod externs;
mod limited;
mod products;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Arc, OnceLock};

pub(crate) use diagnostics::Diagnostics;
pub(crate) use externs::Externs;
pub(crate) use products::Products;
use semver::Version;

use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::host::process::{self, TempFolder};

/// The name of the bundle in panics.
pub(crate) const FILE_NAME: &str = "bundle.rs";

/// A name that `cfg` can test, with its value if it has one.
pub(crate) type CfgOption = (String, Option<String>);

/// The rustc that `RUSTC` names, or else the one on the `PATH`, with a folder for its files.
pub(crate) struct Compiler {
    folder: PathBuf,
    cfg: Vec<String>,
    scratch: TempFolder,
    version: OnceLock<Result<String>>,
}

/// One run of the compiler that is being set up.
pub(crate) struct Job {
    command: Command,
    text: Arc<Text>,
    file: PathBuf,
}

impl Compiler {
    /// A compiler that runs in `folder`, so that a toolchain file there applies, and that passes
    /// each name in `cfg` to `--cfg`.
    pub fn new(folder: &Path, cfg: &[String]) -> Result<Self> {
        let scratch = TempFolder::new()
            .map_err(|error| Error::io("write to", &std::env::temp_dir(), &error))?;
        Ok(Self { folder: folder.to_owned(), cfg: cfg.to_vec(), scratch, version: OnceLock::new() })
    }

    /// A path in a folder that is deleted with the compiler.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// What `rustc -vV` says.
    pub fn version(&self) -> Result<String> {
        let ask =
            || Ok(String::from_utf8_lossy(&run(self.rustc().arg("-vV"))?.stdout).into_owned());
        self.version.get_or_init(ask).clone()
    }

    /// Its version number, with no `-nightly` or `-beta`.
    pub fn release(&self) -> Option<Version> {
        let version = self.version().ok()?;
        let release = version.lines().find_map(|line| line.strip_prefix("release: "))?;
        release.split('-').next()?.parse().ok()
    }

    /// Whether it has what Rust 1.`minor` brought. A project may pin an old toolchain, which rejects
    /// a flag or a lint that it does not know.
    pub fn is_at_least(&self, minor: u64) -> bool {
        self.release().is_none_or(|release| release >= Version::new(1, minor, 0))
    }

    /// The `cfg` options of an optimised build on this machine.
    pub fn host_cfg(&self) -> Result<Vec<CfgOption>> {
        let printed = run(self.rustc().args(["--print=cfg", "-O"]))?.stdout;
        Ok(String::from_utf8_lossy(&printed).lines().map(cfg_option).collect())
    }

    /// Sets up compiling `text` into `output`.
    pub fn job(&self, text: &Arc<Text>, edition: Edition, externs: &Externs, output: &Path) -> Job {
        self.job_at(self.scratch(FILE_NAME), text, edition, externs, output)
    }

    /// The same for a text that has to lie at `file`.
    pub fn job_at(
        &self,
        file: PathBuf,
        text: &Arc<Text>,
        edition: Edition,
        externs: &Externs,
        output: &Path,
    ) -> Job {
        let mut hidden = OsString::from(file.parent().unwrap_or(self.scratch.path()));
        hidden.push("=");
        let mut command = self.command(edition, externs);
        command.arg(&file).arg("-o").arg(output).arg("--remap-path-prefix").arg(hidden);
        for name in &self.cfg {
            command.args(["--cfg", name]);
        }
        Job { command, text: Arc::clone(text), file }
    }

    /// A call of rustc with debug assertions off, and no input or output yet.
    pub fn command(&self, edition: Edition, externs: &Externs) -> Command {
        let mut command = self.rustc();
        command.args(["--error-format=json", "-Cdebug-assertions=off", "--edition"]);
        command.arg(edition.to_string()).args(externs.arguments());
        command
    }

    fn rustc(&self) -> Command {
        let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        command.current_dir(&self.folder);
        // When sente itself runs under Cargo, `env!` would see variables that no judge sets.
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

    #[must_use]
    pub fn envs(
        mut self,
        variables: impl IntoIterator<Item = (impl AsRef<OsStr>, impl AsRef<OsStr>)>,
    ) -> Self {
        self.command.envs(variables);
        self
    }

    pub fn run(mut self) -> Result<Diagnostics> {
        self.write()?;
        Ok(Diagnostics::of(self.text, &run(&mut self.command)?))
    }

    fn output(mut self) -> Result<Output> {
        self.write()?;
        run(&mut self.command)
    }

    fn write(&self) -> Result<()> {
        std::fs::write(&self.file, &self.text.content)
            .map_err(|error| Error::io("write", &self.file, &error))
    }
}

/// Reads `name` or `name="value"`.
pub(crate) fn cfg_option(text: &str) -> CfgOption {
    match text.split_once('=') {
        Some((name, value)) => {
            let literal = syn::parse_str::<syn::LitStr>(value);
            (name.trim().into(), Some(literal.map_or_else(|_| value.into(), |it| it.value())))
        }
        None => (text.trim().into(), None),
    }
}

fn run(command: &mut Command) -> Result<Output> {
    process::output(command).map_err(|error| cannot_run(command.get_program(), &error))
}

fn cannot_run(program: &OsStr, error: &std::io::Error) -> Error {
    Error::new(format!("cannot run `{}`: {error}", program.display()))
        .help("install Rust or set `RUSTC`; `sente bundle --no-check` needs no compiler")
}
