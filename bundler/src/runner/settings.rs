//! What a problem needs in order to be judged, from `sente.toml` and from flags.
//!
//! `sente.toml` is a stored format. A key never changes its meaning or unit and is never removed;
//! every key is optional, so new ones leave old files valid.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;
use std::{fs, io};

use serde::Deserialize;

use crate::base::error::Error;
use crate::base::paths::folder_of;
use crate::bundle::Options;
use crate::host::encoding::plain;
use crate::host::process::MB;
use crate::stages::project::{Features, Target};

pub(crate) const FILE_NAME: &str = "sente.toml";

/// A problem's limits and the way in which its answers are checked. `None` leaves the default.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Settings {
    /// The time that one case may take.
    pub time_limit: Option<TimeLimit>,
    /// The memory that one case may take.
    pub memory_limit: Option<MemoryLimit>,
    /// The error allowed in real numbers.
    pub tolerance: Option<Tolerance>,
    /// Whether line breaks and the spaces between tokens have to be the expected ones.
    pub strict: Option<bool>,
    /// Whether `YES` passes for `Yes`.
    pub ignore_case: Option<bool>,
    /// A program that judges outputs, as testlib's checkers do.
    pub checker: Option<PathBuf>,
    /// A program that judges outputs, as the output validators of Kattis do.
    pub validator: Option<PathBuf>,
    /// The file that the solution reads in place of standard input.
    pub input_file: Option<FileName>,
    /// The file that the solution writes in place of standard output.
    pub output_file: Option<FileName>,
    /// A program that talks with the solution.
    pub interactor: Option<PathBuf>,
    /// The name of the judge that the solution is built for.
    pub judge: Option<String>,
    /// Whether the problem cannot be judged without an interactor.
    pub interactive: Option<bool>,
    /// What the page that the problem came from calls it.
    pub title: Option<String>,
    /// The address of that page.
    pub url: Option<String>,
    /// The features of the solution's package. They are no key of `sente.toml`, since their
    /// settings are in Cargo.toml.
    #[serde(skip)]
    pub features: Features,
    /// Whether each report has all that the solution wrote to standard error. It is no key either.
    #[serde(skip)]
    pub whole_stderr: bool,
}

impl Settings {
    /// Reads the `sente.toml` beside a solution, if there is one. Without a `judge` there, the
    /// workspace's default applies.
    pub fn of(target: &Target) -> Result<Self, Error> {
        let mut settings = Self::in_folder(folder_of(&target.path))?;
        settings.judge = settings.judge.or_else(|| target.default_judge().map(str::to_owned));
        Ok(settings)
    }

    /// These settings, with gaps filled from `fallback`. A tolerance, a checker and a validator are
    /// answers to one question, so any of them here replaces all of them there.
    #[must_use]
    pub fn or(self, fallback: Self) -> Self {
        let (tolerance, checker, validator) = match (self.tolerance, self.checker, self.validator) {
            (None, None, None) => (fallback.tolerance, fallback.checker, fallback.validator),
            chosen => chosen,
        };
        Self {
            time_limit: self.time_limit.or(fallback.time_limit),
            memory_limit: self.memory_limit.or(fallback.memory_limit),
            tolerance,
            strict: self.strict.or(fallback.strict),
            ignore_case: self.ignore_case.or(fallback.ignore_case),
            checker,
            validator,
            input_file: self.input_file.or(fallback.input_file),
            output_file: self.output_file.or(fallback.output_file),
            whole_stderr: self.whole_stderr || fallback.whole_stderr,
            interactor: self.interactor.or(fallback.interactor),
            judge: self.judge.or(fallback.judge),
            interactive: self.interactive.or(fallback.interactive),
            title: self.title.or(fallback.title),
            url: self.url.or(fallback.url),
            features: if self.features == Features::default() {
                fallback.features
            } else {
                self.features
            },
        }
    }

    /// How the solution is bundled under these settings.
    pub(crate) fn options(&self) -> Result<Options, Error> {
        let judge = self.judge.as_deref().map(crate::judge::find).transpose()?;
        Ok(Options { judge, features: self.features.clone(), ..Options::default() })
    }

    pub(crate) fn in_folder(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(FILE_NAME);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            read => read.map_err(|error| Error::unreadable(&path, error))?,
        };
        let mut settings: Self =
            toml::from_slice(&plain(&bytes)).map_err(|error| Error::unreadable(&path, error))?;
        let rivals = [
            settings.tolerance.map(|_| "tolerance"),
            settings.checker.as_ref().map(|_| "checker"),
            settings.validator.as_ref().map(|_| "validator"),
        ];
        if let [first, second, ..] = Vec::from_iter(rivals.into_iter().flatten())[..] {
            return Err(Error::unreadable(&path, format!("it has both `{first}` and `{second}`"))
                .help(format!(
                    "a {second} alone decides what is close enough; remove one of the two"
                )));
        }
        if let Some(name) = &settings.judge {
            crate::judge::find(name).map_err(|error| Error::unreadable(&path, error))?;
        }
        let programs = [&mut settings.checker, &mut settings.validator, &mut settings.interactor];
        for program in programs.into_iter().flatten() {
            *program = folder.join(&*program);
        }
        Ok(settings)
    }
}

/// The name of a file in the folder in which the solution runs.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct FileName(pub(crate) String);

impl TryFrom<String> for FileName {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        let is_odd = |c: char| c.is_control() || r#"/\<>:"|?*"#.contains(c);
        if name.trim_matches(['.', ' ']).is_empty() || name.contains(is_odd) {
            return Err(Error::new(format!("{name:?} is not the plain name of a file")));
        }
        Ok(Self(name))
    }
}

/// A time limit, written in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct TimeLimit(pub(crate) Duration);

impl TryFrom<f64> for TimeLimit {
    type Error = Error;

    fn try_from(seconds: f64) -> Result<Self, Error> {
        if seconds > 0.0 && seconds <= 86_400.0 {
            Ok(Self(Duration::from_secs_f64(seconds)))
        } else {
            Err(Error::new("a time limit is a number of seconds, above 0 and up to 86400"))
        }
    }
}

/// A memory limit, written in megabytes of 2<sup>20</sup> bytes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct MemoryLimit(pub(crate) u64);

impl TryFrom<f64> for MemoryLimit {
    type Error = Error;

    fn try_from(megabytes: f64) -> Result<Self, Error> {
        if megabytes > 0.0 && megabytes.is_finite() {
            Ok(Self((megabytes * MB as f64) as u64))
        } else {
            Err(Error::new("a memory limit is a number of megabytes above 0"))
        }
    }
}

/// The absolute or relative error allowed in real numbers, at least 0 and below 1.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Tolerance {
    absolute: f64,
    relative: f64,
}

impl Tolerance {
    /// The absolute error of one tolerance with the relative error of another; `None` allows none.
    pub(crate) fn mixed(absolute: Option<Self>, relative: Option<Self>) -> Self {
        Self {
            absolute: absolute.map_or(0.0, |tolerance| tolerance.absolute),
            relative: relative.map_or(0.0, |tolerance| tolerance.relative),
        }
    }

    pub(crate) fn allows(self, expected: f64, actual: f64) -> bool {
        // An error of exactly the tolerance in decimal can come out a little larger in binary.
        let rounding = f64::EPSILON * expected.abs().min(actual.abs());
        (actual - expected).abs() <= self.absolute.max(self.relative * expected.abs()) + rounding
    }
}

impl TryFrom<f64> for Tolerance {
    type Error = Error;

    fn try_from(error: f64) -> Result<Self, Error> {
        if (0.0..1.0).contains(&error) {
            Ok(Self { absolute: error, relative: error })
        } else if error >= 1.0 {
            Err(Error::new(
                "a tolerance of 1 or more passes almost anything; is a minus missing, as in 1e-6?",
            ))
        } else {
            Err(Error::new("a tolerance is a number from 0 to below 1, such as 1e-6"))
        }
    }
}

macro_rules! parse_as_number {
    ($($setting:ty),*) => {$(
        impl FromStr for $setting {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                // Text that is no number counts as NaN, whose error says what is allowed.
                text.parse().unwrap_or(f64::NAN).try_into()
            }
        }
    )*};
}
parse_as_number!(TimeLimit, MemoryLimit, Tolerance);

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Settings, Error> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("sente.toml"), text).unwrap();
        Settings::in_folder(folder.path())
    }

    /// Users keep files like these. Add to this test; never change what it has.
    #[test]
    fn the_stored_format_keeps_its_meaning() {
        assert_eq!(read("").unwrap(), Settings::default());

        let text = "time-limit = 2.5\nmemory-limit = 256\ntolerance = 1e-6\njudge = 'atcoder'\n";
        let settings = read(text).unwrap();
        assert_eq!(settings.time_limit, Some(TimeLimit(Duration::from_millis(2500))));
        assert_eq!(settings.memory_limit, Some(MemoryLimit(268_435_456)));
        assert_eq!(settings.tolerance, Some(Tolerance { absolute: 1e-6, relative: 1e-6 }));
        assert_eq!(settings.judge.as_deref(), Some("atcoder"));
        assert_eq!(read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap(), settings);

        let settings = read("time-limit = 2\nchecker = 'a/b.rs'\ninteractor = 'c'").unwrap();
        assert_eq!(settings.time_limit, Some(TimeLimit(Duration::from_secs(2))));
        let folder = settings.interactor.as_deref().unwrap().parent().unwrap();
        assert!(folder.is_absolute());
        assert_eq!(settings.checker, Some(folder.join("a/b.rs")));

        let settings = read("title = 'A'\nurl = 'u'\ninteractive = true").unwrap();
        assert_eq!((settings.title, settings.url), (Some("A".into()), Some("u".into())));
        assert_eq!(settings.interactive, Some(true));

        let text = "strict = true\nignore-case = false\ninput-file = 'a.in'\noutput-file = 'a.out'";
        let settings = read(text).unwrap();
        assert_eq!((settings.strict, settings.ignore_case), (Some(true), Some(false)));
        assert_eq!(settings.input_file, Some(FileName("a.in".into())));
        assert_eq!(settings.output_file, Some(FileName("a.out".into())));
        assert!(read("validator = 'v.py'").unwrap().validator.unwrap().is_absolute());
    }

    #[test]
    fn mistakes_name_the_file_and_the_cause() {
        for (text, cause) in [
            ("timelimit = 2", "time-limit"),
            ("time-limit = 0", "seconds"),
            ("time-limit = 1e300", "seconds"),
            ("time-limit = '2s'", "line 1"),
            ("memory-limit = nan", "megabytes"),
            ("tolerance = 1e6", "minus"),
            ("tolerance = -1e-6", "from 0"),
            ("tolerance = 0.1\nchecker = 'c'", "both"),
            ("checker = 'c'\nvalidator = 'v'", "both `checker` and `validator`"),
            ("output-file = '../a'", "plain name"),
            ("judge = 'nowhere'", "nowhere"),
            ("\n[", "line 2"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.contains("sente.toml") && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_tolerance_flag_replaces_a_stored_checker() {
        let flags = Settings { tolerance: "0.5".parse().ok(), ..Settings::default() };
        let merged = flags.or(read("checker = 'c'\ntime-limit = 1").unwrap());
        assert!(merged.checker.is_none() && merged.tolerance.is_some());
        assert!(merged.time_limit.is_some());
    }
}
