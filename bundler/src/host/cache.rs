//! The folder for what can always be built again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use crate::base::error::{Error, Result};

/// [`tidy`] deletes what nobody has asked for in this long.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// And then, the longest unused first, all that is over this many bytes.
const SIZE_LIMIT: u64 = 2 << 30;
/// But what was used this recently may still be in use. It is also how often the cache is measured.
const MOMENT: Duration = Duration::from_secs(10 * 60);
/// The folders that sente makes in the cache, which may be one that the user has other things in.
const KINDS: &str =
    "answers catalog checked cpp crates libraries macros programs targets workshops";

/// A name that depends on all of `value`.
pub(crate) fn key(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Creates `kind/name` in the cache, and marks it as used.
pub(crate) fn folder(kind: &str, name: &str) -> Result<PathBuf> {
    debug_assert!(KINDS.split(' ').any(|it| it == kind));
    let help = "set `SENTE_CACHE_DIR` to a folder that you can write to";
    let root = root().ok_or_else(|| Error::new("there is no cache folder").help(help))?;
    let folder = root.join(kind).join(name);
    std::fs::create_dir_all(&folder)
        .and_then(|()| dunce::canonicalize(&folder))
        .inspect(|it| mark_as_used(it))
        .map_err(|error| Error::io("create", &folder, &error).help(help))
}

/// `SENTE_CACHE_DIR`, or else a folder in the user's cache folder.
fn root() -> Option<PathBuf> {
    let chosen = std::env::var_os("SENTE_CACHE_DIR").filter(|it| !it.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::cache_dir()?.join("sente")))
}

/// Keeps `folder` from [`tidy`] for another while.
pub(crate) fn mark_as_used(folder: &Path) {
    // Making a file sets the folder's time. If that fails, the folder is built again some day.
    if age(folder).is_none_or(|age| age > MOMENT / 10) {
        let _ = tempfile::NamedTempFile::new_in(folder);
    }
}

/// Brings the cache within its limits, unless that was done a moment ago.
pub(crate) fn tidy() {
    let Some(root) = root() else { return };
    let stamp = root.join("tidied");
    if age(&stamp).is_none_or(|age| age > MOMENT) && std::fs::write(stamp, "").is_ok() {
        trim(&root, SIZE_LIMIT);
    }
}

fn trim(root: &Path, limit: u64) {
    let entries = KINDS.split(' ').flat_map(|kind| root.join(kind).read_dir()).flatten().flatten();
    let mut folders: Vec<_> =
        entries.map(|it| (age(&it.path()).unwrap_or_default(), it.path())).collect();
    folders.sort();
    let mut total = 0;
    for (age, folder) in folders {
        let files =
            WalkDir::new(&folder).into_iter().flatten().filter(|it| it.file_type().is_file());
        total += files.flat_map(|it| it.metadata()).map(|it| it.len()).sum::<u64>();
        if age > KEPT_FOR || total > limit && age > MOMENT {
            // One that is running or already gone will be dealt with another time.
            let _ = std::fs::remove_dir_all(folder);
        }
    }
}

fn age(path: &Path) -> Option<Duration> {
    modified(path)?.elapsed().ok()
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|it| it.modified()).ok()
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, File};

    use super::*;

    #[test]
    fn the_longest_unused_go_first_and_nothing_else_is_touched() {
        let root = tempfile::tempdir().unwrap();
        let names = ["programs/new", "programs/day", "cpp/week", "workshops/year", "mine/year"];
        for (name, days) in names.into_iter().zip([0, 1, 7, 365, 365]) {
            let folder = root.path().join(name);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("file"), [0; 100]).unwrap();
            let time = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
            File::open(folder).unwrap().set_modified(time).unwrap();
        }
        for (limit, left) in [(1000, "new day week mine"), (250, "new day mine"), (0, "new mine")] {
            trim(root.path(), limit);
            let is_left = |name: &str| left.split(' ').any(|it| name.contains(it));
            assert_eq!(names.map(|it| root.path().join(it).exists()), names.map(is_left));
        }
    }
}
