//! Where the file of a module is, by the rules in the Rust reference.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::stages::project;

/// Where the modules that are declared at some point of a crate are looked for.
#[derive(Clone)]
pub(super) struct ModuleFolder {
    /// What `#[path]` is relative to.
    base: PathBuf,
    /// `Some(name)` at the top of a file `name.rs`, whose submodules lie in the folder `name/`.
    stem: Option<String>,
}

impl ModuleFolder {
    /// At the top of a crate's root, a `mod.rs`, or a file named by `#[path]` or `include!`.
    pub fn beside(file: &Path) -> Self {
        Self { base: file.parent().unwrap_or(file).to_owned(), stem: None }
    }

    /// Inside `mod name { ... }`.
    pub fn inline(&self, name: &str, path: Option<String>) -> Self {
        let base = path.map_or_else(|| self.own().join(name), |path| self.base.join(path));
        Self { base, stem: None }
    }

    /// The file of `mod name;`, and where the modules that it declares are looked for.
    pub fn file(&self, name: &str, path: Option<String>) -> Result<(PathBuf, Self)> {
        let missing = || Error::in_code(format!("there is no file for the module `{name}`"));
        if let Some(path) = path {
            let file = self.base.join(path);
            if !project::exists(&file) {
                return Err(missing().lacking(&[file]));
            }
            return Ok((file.clone(), Self::beside(&file)));
        }
        let flat = self.own().join(format!("{name}.rs"));
        let nested = self.own().join(name).join("mod.rs");
        let (first, second) = (shown(&flat), shown(&nested));
        match (project::exists(&flat), project::exists(&nested)) {
            (true, false) => Ok((flat, Self { base: self.own(), stem: Some(name.to_owned()) })),
            (false, true) => Ok((nested.clone(), Self::beside(&nested))),
            (false, false) => Err(missing().lacking(&[flat, nested])),
            (true, true) => {
                Err(Error::in_code(format!("there are two files for the module `{name}`"))
                    .help(format!("delete `{first}` or `{second}`")))
            }
        }
    }

    fn own(&self) -> PathBuf {
        self.stem.as_ref().map_or_else(|| self.base.clone(), |stem| self.base.join(stem))
    }
}
