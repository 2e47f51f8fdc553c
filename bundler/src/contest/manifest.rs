//! The Cargo.toml of a contest workspace. It is the user's too, so it is only ever added to.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, value};

use super::{create_folder, name, namesakes, vendor};
use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::catalog::{self, CatalogCrate};
use crate::host::atomic;

pub(super) const FILE_NAME: &str = "Cargo.toml";
/// The version of the workspace's layout, which also tells it from any other Cargo project.
const FORMAT: i64 = 1;

pub(super) struct Manifest {
    path: PathBuf,
    /// Empty if there is no file yet.
    saved: String,
    document: DocumentMut,
    /// Keeps `sente new` and `sente listen` from losing each other's changes.
    _lock: File,
}

impl Manifest {
    /// Whether the manifest in `folder` is that of a contest.
    pub fn is_in(folder: &Path) -> Result<bool> {
        let path = folder.join(FILE_NAME);
        let document = parse(&path, &read(&path)?)?;
        let keys = ["workspace", "metadata", "sente", "format"];
        match keys.iter().try_fold(document.as_item(), |item, key| item.get(key)) {
            Some(format) if format.as_integer() != Some(FORMAT) => {
                Err(Error::new(format!("`{}` has a `format` of a newer sente", shown(&path))))
            }
            format => Ok(format.is_some()),
        }
    }

    /// The manifest in `folder`, or else a new one.
    pub fn open(folder: &Path) -> Result<Self> {
        let own = folder.join(vendor::FOLDER);
        create_folder(&own)?;
        let lock = own.join("lock");
        let lock = File::create(&lock).map_err(|error| Error::io("write", &lock, &error))?;
        // Where the file system has no locks, go on without one.
        lock.lock().ok();
        let path = folder.join(FILE_NAME);
        let saved = read(&path)?;
        let text = if saved.is_empty() { include_str!("files/Cargo.toml.in") } else { &saved };
        Ok(Self { document: parse(&path, text)?, path, saved, _lock: lock })
    }

    /// Depends on each crate of the catalog whose name the workspace has no other use for. Returns a
    /// note on each that is left out because of the user's code.
    pub fn add_crates(&mut self) -> Result<Vec<String>> {
        let (root, taken) = (self.path.with_file_name(""), self.crate_names());
        let is_free =
            |krate: &&CatalogCrate| taken.iter().all(|it| catalog::find(it) != Some(krate));
        let missing = Vec::from_iter(catalog::crates().iter().filter(is_free));
        // A new workspace has no program to break.
        let names = missing.iter().map(|it| it.library).filter(|_| !self.saved.is_empty());
        let namesakes = namesakes::among(&root.join("."), &Vec::from_iter(names));
        let error = self.not_a_table("dependencies");
        let dependencies = self.document.entry("dependencies").or_insert(Table::new().into());
        let dependencies = dependencies.as_table_like_mut().ok_or(error)?;
        let mut notes = Vec::new();
        for krate in missing {
            let source = InlineTable::from_iter([("path", vendor::path_of(krate))]);
            match namesakes.get(krate.library) {
                Some(file) => notes.push(format!(
                    "`{}` may have a `{}` of its own, so sente's is not added; to use it, add \
                     `{} = {source}` under `[dependencies]`",
                    shown(file.strip_prefix(&root).unwrap_or(file)),
                    krate.library,
                    krate.package()
                )),
                None => _ = dependencies.insert(&krate.package(), value(source)),
            }
        }
        Ok(notes)
    }

    /// The names of the workspace's own library and of its dependencies of any kind, in the manifest
    /// and, for those with a path, in code.
    fn crate_names(&self) -> Vec<String> {
        let library = |manifest: &DocumentMut| {
            let name = |table: &str| manifest.get(table)?.get("name")?.as_str();
            name("lib").or(name("package")).map(str::to_owned)
        };
        let targets = self.document.get("target").and_then(Item::as_table_like);
        let owners = targets.iter().flat_map(|it| it.iter()).map(|it| it.1);
        let tables = owners.chain([self.document.as_item()]).flat_map(|owner| {
            ["dependencies", "dev-dependencies"].map(|kind| owner.get(kind)?.as_table_like())
        });
        let mut names = Vec::from_iter(library(&self.document));
        for (key, entry) in tables.flatten().flat_map(|table| table.iter()) {
            let in_code = || {
                let folder = entry.get("path").filter(|_| entry.get("package").is_none())?;
                let path = self.path.with_file_name(folder.as_str()?).join(FILE_NAME);
                library(&parse(&path, &read(&path).ok()?).ok()?)
            };
            names.extend([key.to_owned()].into_iter().chain(in_code()));
        }
        names
    }

    /// Makes the `main.rs` in `folder` a binary, unless it is one.
    pub fn add_binary(&mut self, folder: &str) -> Result<()> {
        let error = self.not_a_table("[bin]");
        let binaries = self.document.entry("bin").or_insert(ArrayOfTables::new().into());
        let binaries = binaries.as_array_of_tables_mut().ok_or(error)?;
        let has = |key, text: &str| {
            binaries.iter().any(|it| it.get(key).and_then(Item::as_str) == Some(text))
        };
        let path = format!("{folder}/main.rs");
        if !has("path", &path) {
            let name = name::numbered(&name::of_binary(folder)).find(|name| !has("name", name));
            binaries.push(Table::from_iter([("name", name.unwrap_or_default()), ("path", path)]));
        }
        Ok(())
    }

    /// Writes the changes, with the byte order mark and line ends that the file had.
    pub fn save(self) -> Result<()> {
        let mark = if self.saved.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let text = mark.to_owned() + &atomic::with_line_ends_of(&self.saved, &self.document);
        if text == self.saved {
            return Ok(());
        }
        atomic::write(&self.path, text.as_bytes()).map_err(|it| Error::io("write", &self.path, &it))
    }

    fn not_a_table(&self, header: &str) -> Error {
        Error::new(format!("cannot add to `{}`", shown(&self.path)))
            .help(format!("write that part of it under the header `[{header}]`"))
    }
}

fn read(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        read => read.map_err(|error| Error::io("read", path, &error)),
    }
}

fn parse(path: &Path, text: &str) -> Result<DocumentMut> {
    text.trim_start_matches('\u{feff}').parse().map_err(|error| Error::unreadable(path, error))
}
