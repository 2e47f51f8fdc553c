//! Runs of rustc whose outputs are kept in the cache, until something that they read changes.
//!
//! What a run reads is known only afterwards, from its `dep-info`. So the command leads to a list of
//! those inputs, and the command together with their present contents leads to the outputs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use super::{Compiler, Diagnostics};
use crate::base::error::{Error, Result};
use crate::base::text::Builder;
use crate::host::inputs::Inputs;
use crate::host::{atomic, cache};

const KIND: &str = "libraries";

/// What rustc is to write: each kind that `--emit` knows, with a file name.
pub(crate) struct Products<'a>(pub &'a [(&'a str, &'a str)]);

impl Products<'_> {
    /// Runs `command`, a call of rustc that has to succeed.
    pub fn run(command: &mut Command) -> Result<()> {
        Diagnostics::of(Builder::default().finish(), &super::run(command)?).into_result().map(drop)
    }

    /// A folder with these products of `command`, which is deleted with `compiler`.
    pub fn fresh(&self, compiler: &Compiler, mut command: Command) -> Result<PathBuf> {
        let scratch = compiler.scratch("");
        let folder =
            tempfile::tempdir_in(&scratch).map_err(|it| Error::io("write to", &scratch, &it));
        let folder = folder?.keep();
        self.make(&mut command, &folder).map(|_| folder)
    }

    /// The folder with these products of `command`, which is run unless they are in the cache.
    pub fn cached(&self, compiler: &Compiler, mut command: Command) -> Result<PathBuf> {
        let arguments: Vec<_> = command.get_args().collect();
        let variables: Vec<_> = command.get_envs().filter(|(_, value)| value.is_some()).collect();
        let key = cache::key((compiler.version()?, arguments, variables, self.0));
        let index = cache::folder(KIND, &key)?;
        let list = index.join("inputs.json");
        let known = fs::read(&list).ok().and_then(|it| serde_json::from_slice::<Inputs>(&it).ok());
        let place_for = |inputs: &Inputs| index.with_file_name(cache::key((&key, inputs.key())));
        let is_whole =
            |folder: &PathBuf| self.0.iter().all(|(_, name)| folder.join(name).is_file());
        if let Some(folder) = known.as_ref().map(place_for).filter(is_whole) {
            cache::mark_as_used(&folder);
            return Ok(folder);
        }

        let staging =
            tempfile::tempdir_in(&index).map_err(|it| Error::io("write to", &index, &it))?;
        let started = SystemTime::now();
        let inputs = self.make(&mut command, staging.path())?;
        let folder = place_for(&inputs);
        // If a file was saved meanwhile, the products may be of its older contents.
        let is_new = |file: &PathBuf| {
            cache::modified(file).is_none_or(|at| started <= at && at <= SystemTime::now())
        };
        if inputs.files.iter().any(is_new) {
            return Ok(staging.keep());
        }
        // This fails if another process has been quicker, which is as good.
        let moved = fs::rename(staging.path(), &folder);
        if !is_whole(&folder) {
            moved.map_err(|error| Error::io("write", &folder, &error))?;
        }
        if let Ok(text) = serde_json::to_vec(&inputs) {
            atomic::write(&list, &text).map_err(|error| Error::io("write", &list, &error))?;
        }
        cache::tidy();
        Ok(folder)
    }

    fn make(&self, command: &mut Command, folder: &Path) -> Result<Inputs> {
        let kinds: Vec<_> = self.0.iter().map(|(kind, _)| *kind).chain(["dep-info"]).collect();
        // `--emit=KIND=PATH` would cut a path at a comma.
        Self::run(command.arg(format!("--emit={}", kinds.join(","))).arg("--out-dir").arg(folder))?;
        let failed = |error| Error::io("write to", folder, &error);
        let made: Vec<_> =
            folder.read_dir().map_err(failed)?.flatten().map(|it| it.path()).collect();
        let like = |name: &str| {
            let found = made.iter().find(|it| it.extension() == Path::new(name).extension());
            found.ok_or_else(|| Error::new(format!("rustc wrote nothing like `{name}`")))
        };
        for (_, name) in self.0 {
            fs::rename(like(name)?, folder.join(name)).map_err(failed)?;
        }
        let text = fs::read_to_string(like("inputs.d")?).map_err(failed)?;
        Ok(Inputs::of(&text, command.get_current_dir().unwrap_or(folder)))
    }
}
