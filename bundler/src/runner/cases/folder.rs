//! Cases as pairs of files: the layouts of oj, AtCoder, Library Checker, Kattis and ICPC.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::names::{self, Half};
use super::{Case, Cases, Data, Rules};
use crate::base::error::Error;
use crate::base::paths::shown;
use crate::runner::text;

/// A note names so many of the files that are not run.
const NAMED_FILES: usize = 5;

/// Gives a file its case and its part in that, from its path below the folder of the cases.
pub(super) type Naming<'a> = &'a dyn Fn(&Path) -> Option<(String, Half)>;

/// Adds the cases in `folder` and below it.
pub(super) fn read(folder: &Path, rules: &Rules, cases: &mut Cases) -> Result<(), Error> {
    // In the folder of a Library Checker problem, `gen/` has what its cases are made from.
    let is_source = |path: &Path| {
        let mut above = path.ancestors().filter(|it| it.ends_with("gen"));
        above.any(|it| folder.join(it).with_file_name("info.toml").is_file())
    };
    let usual = |path: &Path| names::usual(path).filter(|_| !is_source(path));
    let unusual = |path: &Path| names::unusual(path).filter(|_| !is_source(path));
    pair(folder, &usual, &unusual, rules, cases)
}

/// Adds the files below `folder` that `usual` names, and where that leaves room, `unusual`.
pub(super) fn pair(
    folder: &Path,
    usual: Naming<'_>,
    unusual: Naming<'_>,
    rules: &Rules,
    cases: &mut Cases,
) -> Result<(), Error> {
    let mut pairs: BTreeMap<String, [Option<PathBuf>; 2]> = BTreeMap::new();
    let mut others = Vec::new();
    for path in files_below(folder)? {
        let Some((name, half)) = usual(path.strip_prefix(folder).unwrap_or(&path)) else {
            others.push(path);
            continue;
        };
        if let Some(other) = pairs.entry(name).or_default()[half as usize].replace(path.clone()) {
            let (path, other) = (path.display(), other.display());
            return Err(Error::new(format!("`{other}` and `{path}` are two files for one case"))
                .help("remove or rename one of them"));
        }
    }
    others.retain(|path| match unusual(path.strip_prefix(folder).unwrap_or(path)) {
        Some((name, half)) => {
            pairs.entry(name).or_default()[half as usize].get_or_insert_with(|| path.clone())
                != path
        }
        None => names::resembles_a_case(path),
    });
    cases.notes.extend(not_run(&others));
    for (name, [input, expected]) in pairs {
        if let Some(input) = input {
            cases.list.push(Case {
                name: text::printable(&name),
                input: Data::File(input),
                expected: expected.map(Data::File),
                rules: rules.clone(),
            });
        } else if let Some(expected) = expected {
            cases.notes.push(format!("`{}` has no input, so it is not run", expected.display()));
        }
    }
    Ok(())
}

/// Without the hidden ones.
fn files_below(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            // Such as the dangling link with which Emacs locks a file.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                return Err(Error::unreadable(path, cause));
            }
        }
    }
    Ok(files)
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn not_run(files: &[PathBuf]) -> Option<String> {
    let named =
        files.iter().take(NAMED_FILES).map(|it| format!("`{}`", text::printable(&shown(it))));
    let more = files.len().checked_sub(NAMED_FILES + 1).map(|it| format!("and {} more", it + 1));
    let list = named.chain(more).collect::<Vec<_>>().join(", ");
    (!files.is_empty()).then(|| format!("not run, as no part of a case: {list}"))
}
