//! The compiled crates that a run of rustc may use.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Compiled crates, by the name under which rustc is given them.
#[derive(Clone, Default, Hash)]
pub(crate) struct Externs(pub BTreeMap<String, PathBuf>);

impl Externs {
    pub(super) fn arguments(&self) -> Vec<OsString> {
        let joined =
            |prefix: String, path: &Path| [prefix.as_ref(), path.as_os_str()].into_iter().collect();
        let folders: BTreeSet<_> = self.0.values().filter_map(|path| path.parent()).collect();
        let folders = folders.into_iter().map(|folder| joined("-Ldependency=".into(), folder));
        folders
            .chain(self.0.iter().map(|(name, path)| joined(format!("--extern={name}="), path)))
            .collect()
    }
}
