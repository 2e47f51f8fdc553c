//! A workspace's own copy of the crates, which needs no network and outlives this build of sente.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::catalog::{self, CatalogCrate};
use crate::host::encoding::plain;
use crate::host::process::TempFolder;

pub(super) const FOLDER: &str = ".sente";
/// Holds the checksum of a crate as it was written, which shows whether the user has changed it.
const CHECKSUM: &str = ".checksum";

/// Texts by their paths, with `/` between the parts.
type Files = BTreeMap<String, Vec<u8>>;

/// The folder of `krate`, from the root of a workspace.
pub(super) fn path_of(krate: &CatalogCrate) -> String {
    format!("{FOLDER}/crates/{}", krate.name)
}

/// Writes every crate that is missing or out of date. Returns a note for each that was edited.
pub(super) fn refresh(root: &Path) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for krate in catalog::crates() {
        let folder = root.join(path_of(krate));
        let failed = |error| Error::io("write", &folder, &error);
        let (old, new) = (read(&folder).map_err(failed)?, files(krate));
        let recorded = fs::read_to_string(folder.join(CHECKSUM)).unwrap_or_default();
        if old == new {
            continue;
        }
        if old.is_empty() || recorded.trim() == checksum(&old) {
            replace(&folder, &new).map_err(failed)?;
        } else {
            let folder = shown(&folder);
            notes.push(format!("`{folder}` was edited, so it stays; delete it to get a new copy"));
        }
    }
    Ok(notes)
}

fn files(krate: &CatalogCrate) -> Files {
    let CatalogCrate { library, editions, .. } = krate;
    let mut manifest = format!(
        "[package]\nname = {:?}\nversion = {:?}\nedition = \"2021\"\nrust-version = \"1.70\"\n\
         license = \"CC0-1.0\"\nmetadata.sente.editions = {editions:?}\n\n\
         [lib]\nname = {library:?}\n\n[dependencies]\n",
        krate.package(),
        env!("CARGO_PKG_VERSION"),
    );
    for dependency in krate.dependencies.iter().filter_map(|name| catalog::find(name)) {
        manifest +=
            &format!("{} = {{ path = \"../{}\" }}\n", dependency.package(), dependency.name);
    }
    let files = krate.files.iter().copied().chain([("Cargo.toml", manifest.as_str())]);
    files.map(|(path, text)| (path.to_owned(), text.into())).collect()
}

/// The files below `folder` that are not hidden, with LF even if Git checked them out with CRLF.
fn read(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    if !folder.exists() {
        return Ok(files);
    }
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in walk.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
            files.insert(name.replace('\\', "/"), plain(&fs::read(&path)?));
        }
    }
    Ok(files)
}

fn checksum(files: &Files) -> String {
    let mut hasher = sha1_smol::Sha1::new();
    for (path, text) in files {
        [path.as_bytes(), b"\0", text, b"\0"].iter().for_each(|part| hasher.update(part));
    }
    hasher.digest().to_string()
}

/// Replaces the contents of `folder` by `files`. They are written beside it first, then moved in.
fn replace(folder: &Path, files: &Files) -> io::Result<()> {
    let parent = folder.parent().unwrap_or(folder);
    fs::create_dir_all(parent)?;
    let staging = TempFolder::inside(parent)?;
    let draft = staging.path().join("new");
    for (path, text) in files {
        let path = draft.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&draft))?;
        fs::write(path, text)?;
    }
    fs::write(draft.join(CHECKSUM), checksum(files))?;
    if folder.exists() {
        fs::rename(folder, staging.path().join("old"))?;
    }
    fs::rename(draft, folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Workspaces keep this checksum, so it must never be computed in another way.
    #[test]
    fn an_older_copy_is_replaced_whole_unless_it_was_edited() {
        let root = tempfile::tempdir().unwrap();
        let [untouched, edited] = ["nim", "memo"].map(|name| {
            let folder = root.path().join(".sente/crates").join(name);
            fs::create_dir_all(folder.join("src")).unwrap();
            fs::write(folder.join("src/old.rs"), "old\r\n").unwrap();
            fs::write(folder.join(".checksum"), "0fe26e0b898dbb2192f44efd061c896be4cf6928")
                .unwrap();
            folder
        });
        fs::write(edited.join("src/old.rs"), "mine\n").unwrap();

        let notes = refresh(root.path()).unwrap();
        assert_eq!(read(&untouched).unwrap(), files(catalog::find("nim").unwrap()));
        assert_eq!(read(&edited).unwrap(), Files::from([("src/old.rs".into(), "mine\n".into())]));
        assert!(matches!(&notes[..], [note] if note.contains("memo")), "{notes:?}");
    }
}
