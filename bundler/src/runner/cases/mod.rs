//! Finds a problem's cases, in whichever layout they are kept.

mod compete;
mod folder;
mod names;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use self::folder::is_hidden;
use super::checker::Checker;
use super::settings::{TimeLimit, Tolerance};
use crate::base::error::Error;
use crate::base::paths::folder_of;
use crate::base::suggest;
use crate::host::atomic;
use crate::host::encoding::read_plain;

/// An input, perhaps with the output expected for it.
pub(crate) struct Case {
    pub name: String,
    pub input: Data,
    pub expected: Option<Data>,
    pub rules: Rules,
}

/// What the file that holds a case says about judging it. Settings override this.
#[derive(Clone, Default)]
pub(crate) struct Rules {
    pub time_limit: Option<TimeLimit>,
    pub tolerance: Option<Tolerance>,
    pub checker: Option<Checker>,
}

/// Where an input or an expected output is.
pub(crate) enum Data {
    File(PathBuf),
    Bytes(Vec<u8>),
}

impl Data {
    /// The [plain](read_plain) text.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        match self {
            Self::Bytes(bytes) => read_plain(bytes.as_slice()),
            Self::File(path) => File::open(path)
                .and_then(read_plain)
                .map_err(|error| io::Error::other(Error::unreadable(path, error).to_string())),
        }
    }
}

/// The cases of a problem.
#[derive(Default)]
pub(crate) struct Cases {
    /// In natural order of names.
    pub list: Vec<Case>,
    /// About what was seen and not used.
    pub notes: Vec<String>,
    /// Whether their file says that the problem needs an interactor.
    pub interactive: bool,
}

/// Finds at least one case for `solution`: in `place` if that is given, else in the usual places.
pub(crate) fn find(solution: &Path, place: Option<&Path>) -> Result<Cases, Error> {
    let places = match place {
        Some(place) => {
            let suite = place.join(suite_name(solution));
            vec![if suite.is_file() { suite } else { place.to_owned() }]
        }
        None => usual_places(solution),
    };
    let mut cases = Cases::default();
    // A case added beside a cargo-compete solution is judged like those of its suite.
    let mut rules = Rules::default();
    for place in &places {
        if place.extension().is_some_and(|end| end == "yml" || end == "yaml") && !place.is_dir() {
            rules = compete::read(place, &mut cases)?;
        } else {
            folder::read(place, &rules, &mut cases)?;
        }
    }
    if cases.list.is_empty() {
        let searched = places.first().cloned().unwrap_or_else(|| folder_of(solution).join("test"));
        let help = if cases.interactive {
            "the problem is interactive: keep the interactor's inputs as `test/NAME.in`"
        } else {
            "save each case there as `NAME.in` and `NAME.out`, or name another folder with `-d`"
        };
        return Err(Error::new(format!("no test cases in `{}`", searched.display()))
            .notes(&cases.notes)
            .help(help));
    }
    cases.list.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(cases)
}

/// The one of `cases` that is called `name`, or has its input in that file.
pub(crate) fn named<'c>(cases: &'c [Case], name: &str) -> Result<&'c Case, Error> {
    let in_file = || {
        let file = dunce::canonicalize(name).ok()?;
        let is_it = |path: &Path| dunce::canonicalize(path).is_ok_and(|it| it == file);
        cases.iter().find(|case| matches!(&case.input, Data::File(path) if is_it(path)))
    };
    cases.iter().find(|case| case.name == name).or_else(in_file).ok_or_else(|| {
        let (error, names) = (Error::new(format!("there is no case `{name}`")), cases.iter());
        match suggest::nearest(name, names.map(|case| case.name.as_str())) {
            Some(nearest) => error.help(format!("did you mean `{nearest}`?")),
            None => error.help(format!("the first is `{}`", cases[0].name)),
        }
    })
}

/// The folder in which a new case of `solution` is saved.
pub(crate) fn home(solution: &Path) -> PathBuf {
    let kept = usual_places(solution).into_iter().find(|place| place.is_dir());
    kept.unwrap_or_else(|| folder_of(solution).join("test"))
}

/// Saves a case as the file `path` and the `.out` beside it. Returns false, and writes nothing, if
/// that is there, or if `path` holds another input.
pub(crate) fn save(path: &Path, input: &[u8], expected: Option<&[u8]>) -> Result<bool, Error> {
    let failed = |error| Error::io("write to", folder_of(path), &error);
    let output = path.with_extension("out");
    fs::create_dir_all(folder_of(path)).map_err(failed)?;
    let is_there = || Data::File(path.to_owned()).read().is_ok_and(|it| it == input);
    if output.exists() || !(atomic::create(path, input).map_err(failed)? || is_there()) {
        return Ok(false);
    }
    expected.map(|it| atomic::create(&output, it)).transpose().map_err(failed).map(|_| true)
}

/// Those of the usual places for the cases of `solution` that exist.
pub(crate) fn usual_places(solution: &Path) -> Vec<PathBuf> {
    let folder = folder_of(solution);
    let mut places = Vec::new();
    if let Some(package) = folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file()) {
        places.push(package.join("testcases").join(suite_name(solution)));
        if solution == package.join("src/main.rs") {
            places.push(package.join("test"));
        }
    }
    places.push(folder.join("test"));
    places.retain(|place| place.exists());
    places
}

/// `a.yml`, for `a.rs` and for `a/main.rs`.
fn suite_name(solution: &Path) -> PathBuf {
    let problem = match solution.file_stem() {
        Some(stem) if stem == "main" => folder_of(solution).file_name(),
        stem => stem,
    };
    let mut name = problem.unwrap_or_default().to_owned();
    name.push(".yml");
    name.into()
}
