//! Writes a file so that nobody ever sees a part of it.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::base::paths::folder_of;
use crate::host::process::{Leftover, Listed};

/// Makes `bytes` the content of `path`, or leaves the file as it was.
///
/// A replaced file keeps its permissions, and a new one gets the usual ones. A symbolic link
/// stays and its target is replaced. A device or pipe, such as `/dev/stdout`, is written directly.
///
/// # Errors
///
/// If the file is read-only, or no file can be made in its folder.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let is_special = old.as_ref().is_some_and(|old| !old.is_file());
    let target = if is_special { None } else { follow_links(path)? };
    let Some(target) = target else {
        return File::options().append(true).open(path)?.write_all(bytes);
    };
    let permissions = old.map(|old| old.permissions());
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }

    let (draft, _listed) = draft(&target, bytes, permissions)?;
    draft.persist(target)?;
    Ok(())
}

/// Makes a file at `path` unless anything is there, and returns whether it did.
///
/// # Errors
///
/// If no file can be made in its folder.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let (draft, _listed) = draft(path, bytes, None)?;
    match draft.persist_noclobber(path) {
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        result => Ok(result.map(|_| true)?),
    }
}

/// `text` with CRLF for line ends if the first line of `model` has that.
pub(crate) fn with_line_ends_of(model: &str, text: impl ToString) -> String {
    let text = text.to_string().replace("\r\n", "\n");
    let has_crlf = model.split_inclusive('\n').next().is_some_and(|line| line.ends_with("\r\n"));
    if has_crlf { text.replace('\n', "\r\n") } else { text }
}

/// A temporary file beside `target` that holds all of `bytes`.
fn draft(
    target: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<(NamedTempFile, Listed)> {
    // Left to itself, tempfile would make a file that only its owner can read.
    let make = || {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".sente-").make_in(folder_of(target), |path| File::create_new(path))
    };
    let (mut draft, listed) = Listed::new(make, |it| Leftover::Path(it.path().to_owned()))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok((draft, listed))
}

/// The path at the end of a chain of links, whether or not a file is there. `None` if the chain
/// names an open descriptor: a rename would cut its holder off from the file.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    loop {
        let folder = folder_of(&path);
        let real_folder = folder.canonicalize().unwrap_or_default();
        if real_folder.starts_with("/proc") || real_folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        if !path.is_symlink() {
            return Ok(Some(path));
        }
        path = folder.join(fs::read_link(&path)?);
    }
}

#[cfg(test)]
mod tests;
