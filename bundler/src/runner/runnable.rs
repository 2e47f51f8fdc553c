//! A solution, or a helper such as a checker, that is ready to run.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::text;
use crate::base::error::Error;
use crate::base::paths::shown;
use crate::bundle::{Executable, Options, Profile, build};
use crate::host::process::Capture;
use crate::stages::project::{Features, Target};

const STDERR_BYTES: u64 = 64 << 10;
const STDERR_LINES: usize = 15;
const STDERR_WIDTH: usize = 400;

pub(crate) enum Runnable {
    Bundled(Box<Executable>),
    Foreign(PathBuf),
}

impl Runnable {
    /// A Rust file, which is built now, or else an executable. `role` names it in errors. A file
    /// in the package of `solution` gets its `features` too.
    pub fn helper(
        role: &str,
        path: &Path,
        solution: &Target,
        features: &Features,
    ) -> Result<Self, Error> {
        // An absolute path is never looked up in `PATH`.
        let absolute = dunce::canonicalize(path).map_err(|error| Error::unreadable(path, error))?;
        if path.extension().is_none_or(|extension| extension != "rs") {
            return Ok(Self::Foreign(absolute));
        }
        let options = |target: &Target| {
            let features = target.shares_package_with(solution).then(|| features.clone());
            Options { features: features.unwrap_or_default(), ..Options::default() }
        };
        Target::file(&absolute)
            .and_then(|target| build(&target, &options(&target), Profile::Release))
            .map(|executable| Self::Bundled(Box::new(executable)))
            // A new error, so that it is not taken for the solution's own compile error.
            .map_err(|error| {
                let (path, cause) = (path.display(), error.render(false));
                Error::new(format!("the {role} `{path}` does not build\n{}", cause.trim_end()))
            })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(match self {
            Self::Bundled(executable) => executable.path(),
            Self::Foreign(path) => path,
        });
        // A backtrace takes tens of megabytes to print, which could turn a panic into `MLE`.
        command.env_remove("RUST_BACKTRACE");
        command
    }

    /// An [`excerpt`] of this program's standard error, with the user's positions for the bundle's.
    pub fn stderr(&self, capture: Capture) -> io::Result<Option<String>> {
        excerpt(capture, |line| self.relocate(line))
    }

    fn relocate(&self, line: &str) -> Option<String> {
        let Self::Bundled(executable) = self else { return None };
        let (before, position) = line.split_once("bundle.rs:")?;
        let (row, rest) = leading_number(position)?;
        let (column, after) = leading_number(rest.strip_prefix(':')?)?;
        let at = executable.locate(row, column)?;
        let path = shown(&at.path);
        Some(format!("{}{path}:{}:{}{after}", before.trim_end_matches("./"), at.line, at.column))
    }
}

/// The last lines of a stream, or those around its first panic. `rewrite` may replace each.
pub(crate) fn excerpt(
    capture: Capture,
    rewrite: impl Fn(&str) -> Option<String>,
) -> io::Result<Option<String>> {
    let bytes = capture.tail(STDERR_BYTES)?;
    let stream = String::from_utf8_lossy(&bytes);
    let advice = "note: run with `RUST_BACKTRACE=1`";
    let lines: Vec<&str> = stream.trim().lines().filter(|line| !line.starts_with(advice)).collect();
    let anchor =
        lines.iter().position(|line| line.contains(" panicked at ")).unwrap_or(lines.len());
    let (start, end) =
        (anchor.saturating_sub(STDERR_LINES), lines.len().min(anchor + STDERR_LINES));

    let mut shown = Vec::from_iter((start > 0).then(|| "...".to_owned()));
    shown.extend(lines[start..end].iter().map(|&line| {
        let line = rewrite(line).unwrap_or_else(|| line.to_owned());
        match line.char_indices().nth(STDERR_WIDTH) {
            Some((cut, _)) => text::printable(&line[..cut]) + "...",
            None => text::printable(&line),
        }
    }));
    shown.extend(text::omitted(lines.len() - end));
    Ok((!shown.is_empty()).then(|| shown.join("\n")))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
