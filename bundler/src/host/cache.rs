//! The folder for what can always be built again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use crate::base::error::{Error, Result};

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
