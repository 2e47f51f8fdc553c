//! Finding what runs a Python script.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::process;
use crate::base::error::{Error, Result};

/// The interpreter that `PYTHON` names, or else the first of the usual ones that is Python 3.
pub(crate) fn interpreter() -> Result<PathBuf> {
    let chosen = std::env::var_os("PYTHON").filter(|it| !it.is_empty());
    let names = chosen.map_or(["python3", "python", "py"].map(Into::into).into(), |it| vec![it]);
    // The real program starts far sooner than a version manager's script in front of it.
    let real = |name| {
        let ask = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let output = process::output(Command::new(name).args(["-c", ask])).ok()?;
        Some(PathBuf::from(String::from_utf8(output.stdout).ok()?)).filter(|it| it.is_file())
    };
    names.into_iter().find_map(real).ok_or_else(|| {
        Error::new("there is no Python 3").help("install it, or set `PYTHON` to an interpreter")
    })
}

/// Whether `script` is executable and names its own interpreter. The system takes a CR for a part
/// of that name.
#[cfg(unix)]
pub(crate) fn runs_by_itself(script: &Path) -> bool {
    rustix::fs::access(script, rustix::fs::Access::EXEC_OK).is_ok()
        && std::fs::read(script).is_ok_and(|text| text.starts_with(b"#!") && !text.contains(&b'\r'))
}

#[cfg(not(unix))]
pub(crate) fn runs_by_itself(_: &Path) -> bool {
    false
}
