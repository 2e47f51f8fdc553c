//! A solution, or a helper such as a checker, that is ready to run.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::log::Log;
use crate::base::error::Error;
use crate::base::paths::shown;
use crate::bundle::{Executable, Options, Profile, build};
use crate::host::rustc::FILE_NAME;
use crate::host::{cpp, python};
use crate::stages::project::{Features, Target};

/// What a helper's source is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    Rust,
    Cpp,
    Python,
}

impl Language {
    /// In the order in which a helper is looked for.
    pub const BY_EXTENSION: [(&str, Self); 5] = [
        ("rs", Self::Rust),
        ("cpp", Self::Cpp),
        ("cc", Self::Cpp),
        ("cxx", Self::Cpp),
        ("py", Self::Python),
    ];

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let known = Self::BY_EXTENSION.iter().find(|it| extension.eq_ignore_ascii_case(it.0));
        known.map(|it| it.1)
    }
}

pub(crate) enum Runnable {
    Bundled(Box<Executable>),
    Foreign(PathBuf),
    Python { interpreter: PathBuf, script: PathBuf },
}

impl Runnable {
    /// A file of Rust or C++, which is built now, a Python script, or else an executable. `role`
    /// names it in errors. A file in the package of `solution` gets its `features` too.
    pub fn helper(
        role: &str,
        path: &Path,
        solution: &Target,
        features: &Features,
    ) -> Result<Self, Error> {
        // An absolute path is never looked up in `PATH`.
        let absolute = dunce::canonicalize(path).map_err(|error| Error::unreadable(path, error))?;
        let bundled = |target: Target| {
            let features = target.shares_package_with(solution).then(|| features.clone());
            let options = Options { features: features.unwrap_or_default(), ..Options::default() };
            Ok(Self::Bundled(Box::new(build(&target, &options, Profile::Release)?)))
        };
        let built = match Language::of(path) {
            Some(Language::Rust) => Target::file(&absolute).and_then(bundled),
            Some(Language::Cpp) => cpp::compile(&absolute).map(Self::Foreign),
            Some(Language::Python) if !python::runs_by_itself(&absolute) => python::interpreter()
                .map(|interpreter| Self::Python { interpreter, script: absolute }),
            _ => Ok(Self::Foreign(absolute)),
        };
        // A new error, so that it is not taken for the solution's own compile error.
        built.map_err(|error| {
            let (path, cause) = (path.display(), error.render(false));
            Error::new(format!("the {role} `{path}` does not build\n{}", cause.trim_end()))
        })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(match self {
            Self::Bundled(executable) => executable.path(),
            Self::Foreign(path) | Self::Python { interpreter: path, .. } => path,
        });
        if let Self::Python { script, .. } = self {
            // With `-B`, it writes no `__pycache__` among the user's files.
            command.arg("-B").arg(script);
        }
        // A backtrace takes tens of megabytes to print, which could turn a panic into `MLE`.
        command.env_remove("RUST_BACKTRACE");
        command
    }

    /// An excerpt of this program's `log`, with the user's positions for the bundle's.
    pub fn excerpt(&self, log: &Log) -> Option<String> {
        log.excerpt(|line| self.relocate(line))
    }

    /// `line` with the user's position in place of one in the bundle, if it has such a one.
    pub fn relocate(&self, line: &str) -> Option<String> {
        let Self::Bundled(executable) = self else { return None };
        let (before, position) = line.split_once(FILE_NAME)?;
        let (row, rest) = number_after_colon(position)?;
        // The `dbg!` of older compilers gives no column.
        let column = number_after_colon(rest);
        let at = executable.locate(row, column.map_or(1, |it| it.0))?;
        let after = column.map_or(rest.to_owned(), |(_, after)| format!(":{}{after}", at.column));
        Some(format!("{}{}:{}{after}", before.trim_end_matches("./"), shown(&at.path), at.line))
    }
}

fn number_after_colon(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix(':')?;
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
