//! A temporary folder to run `sente` in.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A solution that does whatever its input orders, such as `say 1` or `sleep`.
pub const ACTOR: &str = include_str!("../fixtures/runner/actor.rs");
/// A checker and interactor that does whatever the case orders.
pub const REFEREE: &str = include_str!("../fixtures/runner/referee.rs");

/// A temporary folder, which is deleted when this is dropped.
pub struct Sandbox {
    folder: TempDir,
    /// The build of sente to run.
    pub sente: PathBuf,
    /// Environment variables for what runs in it.
    pub variables: Vec<(&'static str, PathBuf)>,
}

impl Sandbox {
    /// An empty folder, with Japanese and a space in its name.
    #[expect(clippy::new_without_default, reason = "it creates a folder")]
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("問題 a").tempdir().unwrap();
        Self { folder, sente: crate::sente().into(), variables: Vec::new() }
    }

    /// A problem whose `main.rs` is the [`ACTOR`].
    pub fn with_actor() -> Self {
        let sandbox = Self::new();
        sandbox.write("main.rs", ACTOR);
        sandbox
    }

    /// The full path of `name` in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes the file `name`, and creates the folders that lead to it.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Writes an executable shell script.
    #[cfg(unix)]
    pub fn script(&self, name: &str, commands: &str) {
        use std::os::unix::fs::PermissionsExt;

        self.write(name, format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// The text of the file `name`.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes a case into `test/`.
    pub fn case(&self, name: &str, input: &str, expected: &str) -> &Self {
        self.write(&format!("test/{name}.in"), input).write(&format!("test/{name}.out"), expected)
    }

    /// `sente` with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.sente);
        command.args(arguments.split_whitespace()).current_dir(&self.folder).stdin(Stdio::null());
        let cache = crate::sente().with_file_name("sente-cache");
        command
            .env("SENTE_CACHE_DIR", cache)
            .env("RUSTC", crate::RUSTC)
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("CLICOLOR_FORCE");
        command.envs(self.variables.clone());
        command
    }

    /// Runs `sente` and checks its exit status.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> Printed {
        self.run_in("", arguments, status)
    }

    /// Like [`Self::run`], with another working directory.
    #[track_caller]
    pub fn run_in(&self, folder: &str, arguments: &str, status: i32) -> Printed {
        let output = self.command(arguments).current_dir(self.path(folder)).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "sente {arguments}\n{stdout}{stderr}");
        Printed { stdout, stderr }
    }

    /// Runs `sente test` with `flags`, and checks each case's `"NAME VERDICT"` and the exit status.
    #[track_caller]
    pub fn judge(&self, flags: &str, verdicts: &[&str]) -> Printed {
        let passes = verdicts.iter().all(|verdict| verdict.ends_with(" AC"));
        let printed = self.run(&format!("test {flags}"), i32::from(!passes));
        let found: Vec<String> = (printed.stdout.lines())
            .filter_map(|line| line.split("  score ").next())
            .filter(|line| !line.starts_with(' ') && line.ends_with(" MB"))
            .map(|line| line.split_whitespace().collect::<Vec<_>>())
            .map(|words| words[..words.len() - "1 ms 1 MB".split(' ').count()].join(" "))
            .collect();
        assert_eq!(found, verdicts, "{}", printed.stdout);
        printed
    }
}

/// What a run of `sente` printed.
pub struct Printed {
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Printed {
    /// Checks that standard output has `text`.
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} in\n{}", self.stdout);
        self
    }

    /// Checks that standard output does not have `text`.
    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        assert!(!self.stdout.contains(text), "{text:?} in\n{}", self.stdout);
        self
    }

    /// Checks that standard error has `text`.
    #[track_caller]
    pub fn notes(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in\n{}", self.stderr);
        self
    }

    /// Checks that standard error has `text`, and that standard output is empty.
    #[track_caller]
    pub fn refuses(&self, text: &str) -> &Self {
        assert_eq!(self.notes(text).stdout, "");
        self
    }

    /// Standard output as JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// `file:line:` for the line of `source` that has `code`.
pub fn position(file: &str, source: &str, code: &str) -> String {
    format!("{file}:{}:", source.lines().position(|line| line.contains(code)).unwrap() + 1)
}
