//! Cases as pairs of files: the layouts of oj, AtCoder, Library Checker, Kattis and ICPC.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Case, Cases, Data, Rules};
use crate::base::error::Error;
use crate::runner::text;

/// The part that a file plays in its case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Half {
    Input,
    Expected,
}

/// Adds the cases in `folder` and below it.
pub(super) fn read(folder: &Path, rules: &Rules, cases: &mut Cases) -> Result<(), Error> {
    pair(folder, classify, rules, cases)
}

/// Adds the files below `folder` to which `classify`, given the path from there, gives a name.
pub(super) fn pair(
    folder: &Path,
    classify: impl Fn(&Path) -> Option<(String, Half)>,
    rules: &Rules,
    cases: &mut Cases,
) -> Result<(), Error> {
    let mut pairs: BTreeMap<String, [Option<PathBuf>; 2]> = BTreeMap::new();
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        let entry = match entry {
            Ok(entry) => entry,
            // Such as the dangling link with which Emacs locks a file.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                return Err(Error::unreadable(path, cause));
            }
        };
        let path = entry.path();
        let relative = path.strip_prefix(folder).unwrap_or(path);
        let Some((name, half)) = classify(relative).filter(|_| entry.file_type().is_file()) else {
            continue;
        };
        if let Some(other) = pairs.entry(name).or_default()[half as usize].replace(path.into()) {
            let (path, other) = (path.display(), other.display());
            return Err(Error::new(format!("`{other}` and `{path}` are two files for one case"))
                .help("remove or rename one of them"));
        }
    }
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

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A file's case is named by its path, less the extension and any `in` or `out` folder.
fn classify(path: &Path) -> Option<(String, Half)> {
    let mut parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let file = parts.pop()?;
    let by_folder = match parts.last().map(AsRef::as_ref) {
        Some("in") => Some(Half::Input),
        Some("out") => Some(Half::Expected),
        _ => None,
    };
    if by_folder.is_some() {
        parts.pop();
    }
    let (stem, half) = match file.rsplit_once('.') {
        Some((stem, "in")) => (stem, by_folder.unwrap_or(Half::Input)),
        Some((stem, "out" | "ans")) => (stem, Half::Expected),
        Some((stem, "txt")) => (stem, by_folder?),
        _ => (file.as_ref(), by_folder?),
    };
    parts.push(stem.into());
    Some((parts.join("/"), half))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_of_every_layout_find_their_case() {
        for (input, expected, name) in [
            ("a.in", "a.out", "a"),
            ("a.1.in", "a.1.ans", "a.1"),
            ("in/a.txt", "out/a.txt", "a"),
            ("in/a.in", "out/a.out", "a"),
            ("in/a.in", "out/a.in", "a"),
            ("in/a.1", "out/a.1", "a.1"),
            ("data/secret/a.in", "data/secret/a.ans", "data/secret/a"),
            ("A/in/a", "A/out/a", "A/a"),
        ] {
            assert_eq!(classify(input.as_ref()), Some((name.into(), Half::Input)));
            assert_eq!(classify(expected.as_ref()), Some((name.into(), Half::Expected)));
        }
        for other in ["task.md", "notes.txt", "a.in~", "in"] {
            assert_eq!(classify(other.as_ref()), None);
        }
    }
}
