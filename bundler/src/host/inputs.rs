//! What a run of a compiler has read, by its own account.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::cache;

#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Inputs {
    pub files: Vec<PathBuf>,
    variables: Vec<String>,
}

impl Inputs {
    /// Reads rustc's `dep-info`: a makefile in which each input has a rule with nothing after the
    /// colon. Its paths are relative to `folder`.
    pub fn of(makefile: &str, folder: &Path) -> Self {
        let rules = makefile.lines().filter(|line| !line.starts_with("# "));
        let files =
            rules.filter_map(|it| Some(folder.join(it.strip_suffix(':')?.replace("\\ ", " "))));
        let variables =
            makefile.lines().filter_map(|it| it.strip_prefix("# env-dep:")?.split('=').next());
        Self { files: files.collect(), variables: variables.map(str::to_owned).collect() }
    }

    /// The same for what `-MP` has a C++ compiler write, where it also escapes `#` and `$`.
    pub fn of_cpp(makefile: &str, folder: &Path) -> Self {
        Self::of(&makefile.replace("\\#", "#").replace("$$", "$"), folder)
    }

    /// A name that depends on all that they hold now. It is a new one each time if a file cannot be
    /// read.
    pub fn key(&self) -> String {
        let files = self
            .files
            .iter()
            .map(|file| cache::key((file, fs::read(file).map_err(|_| SystemTime::now()))));
        let variables = self.variables.iter().map(std::env::var_os);
        cache::key((files.collect::<Vec<_>>(), variables.collect::<Vec<_>>()))
    }
}
