//! Small questions about file paths.

use std::path::{MAIN_SEPARATOR_STR, Path};

/// A path for a message: relative, if it lies below the working directory, and with one kind of
/// separator.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty());
    relative.unwrap_or(path).to_string_lossy().replace('/', MAIN_SEPARATOR_STR)
}

/// The folder that `file` is in, which is `.` for a bare name.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
