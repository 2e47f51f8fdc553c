//! The folder in which a contest is solved: making it, and adding problems to it.
//!
//! Nothing here replaces an existing file, except sente's own copy of the crates.

mod address;
mod companion;
mod listener;
mod manifest;
mod name;
mod namesakes;
mod vendor;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub use companion::Received;
pub use listener::Listener;
use manifest::Manifest;

use crate::base::error::{Error, Result};
use crate::host::atomic;

const TEMPLATE: &str = "template.rs";

/// The files that a workspace starts with, beside its manifest.
const FILES: [(&str, &str); 3] = [
    (TEMPLATE, include_str!("files/template.rs.in")),
    ("lib.rs", "//! Code of your own, for any solution here to use as `contest::name`.\n"),
    (".gitignore", "/target\n/.sente/lock\n"),
];

/// Where new problems go: a workspace that [`Contest::init`] made, or else any folder.
#[derive(Debug)]
pub struct Contest {
    root: PathBuf,
    is_workspace: bool,
}

/// A problem's folder.
#[derive(Debug)]
#[non_exhaustive]
pub struct Folder {
    /// Where it is.
    pub path: PathBuf,
    /// Whether its `main.rs` was just written, and not there before.
    pub is_new: bool,
}

impl Contest {
    /// Makes `folder` a Cargo workspace that has every crate. If it is one already, brings its
    /// copy of the crates up to date. Returns notes on what was left as it is.
    ///
    /// # Errors
    ///
    /// If the folder has a Cargo.toml of another kind, or cannot be written to.
    pub fn init(folder: &Path) -> Result<Vec<String>> {
        if folder.join(manifest::FILE_NAME).exists() && !Manifest::is_in(folder)? {
            return Err(Error::new(format!("`{}` already has a Cargo.toml", folder.display()))
                .help("name a new folder, as in `sente init contest`"));
        }
        let mut manifest = Manifest::open(folder)?;
        let mut notes = vendor::refresh(folder)?;
        for (name, text) in FILES {
            create(&folder.join(name), text.as_bytes())?;
        }
        notes.extend(manifest.add_crates()?);
        manifest.save()?;
        Ok(notes)
    }

    /// The workspace that `folder` lies in, or else that folder itself.
    ///
    /// # Errors
    ///
    /// If a Cargo.toml on the way up cannot be read.
    pub fn discover(folder: &Path) -> Result<Self> {
        let folder = dunce::canonicalize(folder).map_err(|it| Error::io("open", folder, &it))?;
        for above in folder.ancestors().filter(|it| it.join(manifest::FILE_NAME).is_file()) {
            if Manifest::is_in(above)? {
                return Ok(Self { root: above.to_owned(), is_workspace: true });
            }
        }
        Ok(Self { root: folder, is_workspace: false })
    }

    /// Adds a folder for each of `names`, such as `a` or `abc300/a`. One that exists gets only the
    /// files that it lacks.
    ///
    /// # Errors
    ///
    /// If a name cannot be a folder of the contest, in which case none is added.
    pub fn add(&self, names: &[String]) -> Result<Vec<Folder>> {
        let names = names.iter().map(|it| name::checked(it)).collect::<Result<Vec<_>>>()?;
        names.iter().map(|name| self.add_folder(name)).collect()
    }

    fn add_folder(&self, name: &str) -> Result<Folder> {
        let manifest = self.is_workspace.then(|| Manifest::open(&self.root)).transpose()?;
        let (path, template) = (self.root.join(name), self.template()?);
        create_folder(&path.join("test"))?;
        let is_new = create(&path.join("main.rs"), &template)?;
        if let Some(mut manifest) = manifest {
            manifest.add_binary(name)?;
            manifest.save()?;
        }
        Ok(Folder { path, is_new })
    }

    /// The template is copied with nothing filled in, so no name from a web page can become code.
    fn template(&self) -> Result<Vec<u8>> {
        let path = self.root.join(TEMPLATE);
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(FILES[0].1.into()),
            read => read.map_err(|error| Error::io("read", &path, &error)),
        }
    }
}

/// Writes a file unless there is one, and returns whether it did.
fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    atomic::create(path, bytes).map_err(|error| Error::io("write", path, &error))
}

fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| Error::io("create", path, &error))
}
