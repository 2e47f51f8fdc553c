//! The crates of the catalog, as part of a project.
//!
//! Their files have paths below `<sente>`, which name nothing on disk.

use std::borrow::Cow;
use std::path::Path;

use super::{Crate, CrateId, Project, SOLUTION};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::catalog;
use crate::host::files::read_bytes;

const ROOT: &str = "<sente>";

/// Lets the solution use each crate of the catalog, unless a dependency has its name.
pub(super) fn add_all(project: &mut Project) {
    let first = project.crates.len();
    let id_of = |name: &str| {
        let index = catalog::crates().iter().position(|krate| krate.name == name)?;
        Some((catalog::crates()[index].library.to_owned(), CrateId(first + index)))
    };
    for entry in catalog::crates() {
        let root = Path::new(ROOT).join(entry.name).join("src").join("lib.rs");
        let id = project.add(Crate {
            name: entry.library.to_owned(),
            also_editions: entry.editions.iter().flat_map(|year| year.parse()).collect(),
            dependencies: entry.dependencies.iter().filter_map(|name| id_of(name)).collect(),
            rust_version: Some(semver::Version::new(1, 70, 0)),
            ..Crate::new(entry.name, root, Edition::E2021)
        });
        project.crates[SOLUTION.0].dependencies.entry(entry.library.to_owned()).or_insert(id);
    }
}

impl Crate {
    /// Its entry in the catalog, if its files are there and not on disk.
    pub fn catalog_entry(&self) -> Option<&'static catalog::CatalogCrate> {
        catalog::find(&self.package).filter(|_| self.root.starts_with(ROOT))
    }
}

fn find(path: &Path) -> Option<&'static str> {
    let mut parts = path.strip_prefix(ROOT).ok()?.iter();
    let krate = catalog::find(parts.next()?.to_str()?)?;
    krate.files.iter().find(|(name, _)| Path::new(name) == parts.as_path()).map(|&(_, text)| text)
}

/// Whether `path` is a file, on disk or in the catalog.
pub(crate) fn exists(path: &Path) -> bool {
    find(path).is_some() || path.is_file()
}

/// The bytes of a file, on disk or in the catalog.
pub(crate) fn read(path: &Path) -> Result<Cow<'static, [u8]>> {
    match find(path) {
        Some(text) => Ok(text.as_bytes().into()),
        None => read_bytes(path).map(Cow::Owned),
    }
}
