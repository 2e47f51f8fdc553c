//! The folder for what can always be built again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::base::error::{Error, Result};

/// How long [`delete_unused`] leaves a folder that nobody asks for.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// A name that depends on all of `value`.
pub(crate) fn key(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Creates `kind/name` in `SENTE_CACHE_DIR`, or else in the user's cache folder.
pub(crate) fn folder(kind: &str, name: &str) -> Result<PathBuf> {
    let chosen = std::env::var_os("SENTE_CACHE_DIR").filter(|it| !it.is_empty()).map(PathBuf::from);
    let help = "set `SENTE_CACHE_DIR` to a folder that you can write to";
    let root = chosen.or_else(|| Some(dirs::cache_dir()?.join("sente")));
    let folder = root
        .ok_or_else(|| Error::new("there is no cache folder").help(help))?
        .join(kind)
        .join(name);
    std::fs::create_dir_all(&folder)
        .and_then(|()| dunce::canonicalize(&folder))
        .map_err(|error| Error::io("create", &folder, &error).help(help))
}

/// Keeps `folder` from [`delete_unused`] for another while.
pub(crate) fn mark_as_used(folder: &Path) {
    // Making a file sets the folder's time. If that fails, the folder is built again some day.
    let _ = tempfile::NamedTempFile::new_in(folder);
}

/// Deletes the folders beside `folder` that nobody has asked for in a while.
pub(crate) fn delete_unused(folder: &Path) {
    let others =
        folder.parent().and_then(|all| all.read_dir().ok()).into_iter().flatten().flatten();
    for other in others.map(|entry| entry.path()) {
        if modified(&other).and_then(|at| at.elapsed().ok()).is_some_and(|age| age > KEPT_FOR) {
            // One that is running or already gone will be dealt with another time.
            let _ = std::fs::remove_dir_all(other);
        }
    }
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|it| it.modified()).ok()
}
