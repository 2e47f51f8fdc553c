//! The crates that the tool carries, as part of a project.
//!
//! Their files have paths below `<sente>`, which name nothing on disk.

use std::borrow::Cow;
use std::path::Path;

use super::{Crate, CrateId, Project, SOLUTION};
use crate::error::Result;
use crate::{Edition, catalog, text};

const ROOT: &str = "<sente>";

/// Lets the solution use each carried crate whose name it has no other use for.
pub(super) fn add_all(project: &mut Project) {
    let first = project.crates.len();
    let id_of = |name: &str| {
        let index = catalog::crates().iter().position(|krate| krate.name == name)?;
        Some((catalog::crates()[index].library.to_owned(), CrateId(first + index)))
    };
    for carried in catalog::crates() {
        let root = Path::new(ROOT).join(carried.name).join("src").join("lib.rs");
        let id = project.add(Crate {
            name: carried.library.to_owned(),
            also_editions: carried.editions.iter().flat_map(|year| year.parse()).collect(),
            dependencies: carried.dependencies.iter().filter_map(|name| id_of(name)).collect(),
            rust_version: Some(semver::Version::new(1, 70, 0)),
            ..Crate::new(carried.name, root, Edition::E2021)
        });
        project.crates[SOLUTION.0].dependencies.entry(carried.library.to_owned()).or_insert(id);
    }
}

fn find(path: &Path) -> Option<&'static str> {
    let mut parts = path.strip_prefix(ROOT).ok()?.iter();
    let krate = catalog::find(parts.next()?.to_str()?)?;
    krate.files.iter().find(|(name, _)| Path::new(name) == parts.as_path()).map(|&(_, text)| text)
}

/// Whether `path` is a file, on disk or carried.
pub(crate) fn exists(path: &Path) -> bool {
    find(path).is_some() || path.is_file()
}

/// The bytes of a file, on disk or carried.
pub(crate) fn read(path: &Path) -> Result<Cow<'static, [u8]>> {
    match find(path) {
        Some(text) => Ok(text.as_bytes().into()),
        None => text::read_bytes(path).map(Cow::Owned),
    }
}
