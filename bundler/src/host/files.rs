//! Reading source files.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::base::text::Text;

/// The largest file that is read.
const FILE_LIMIT: u64 = 32 << 20;

/// Reads a regular file of bounded size.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let refuse = |why: String| Error::unreadable(path, why);
    let metadata = path.metadata().map_err(|error| refuse(error.to_string()))?;
    if !metadata.is_file() {
        return Err(refuse("it is not a regular file".into()));
    }
    if metadata.len() > FILE_LIMIT {
        return Err(refuse(format!("it is over the limit of {} MiB a file", FILE_LIMIT >> 20)));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(FILE_LIMIT).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| refuse(error.to_string()))
}

/// The Rust source in `bytes`, which were read from `path`.
pub(crate) fn source_text(path: &Path, bytes: &[u8]) -> Result<Arc<Text>> {
    let content = std::str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        Error::in_code(format!("{}:{line}: the file is not UTF-8", shown(path)))
            .help("save it as UTF-8, the only encoding that Rust accepts")
    })?;
    Ok(Text::of_file(path, content))
}
