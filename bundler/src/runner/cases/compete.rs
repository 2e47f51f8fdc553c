//! Cases in cargo-compete's `testcases/<problem>.yml`.

use std::fs;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;

use super::names::Half;
use super::{Case, Cases, Data, Rules, folder};
use crate::base::error::Error;
use crate::base::paths::folder_of;
use crate::host::encoding::plain;
use crate::runner::checker::Checker;
use crate::runner::settings::{TimeLimit, Tolerance};
use crate::runner::text;

// The `type` keys are plain fields here. As tags of enums they would make serde guess the types of
// the other values, and turn `out: 010` into a number.
#[derive(Deserialize)]
struct Suite {
    r#type: SuiteType,
    timelimit: Option<HumanTime>,
    r#match: Option<Match>,
    #[serde(default)]
    cases: Vec<Inline>,
    #[serde(default)]
    extend: Vec<Extension>,
}

#[derive(Deserialize, PartialEq)]
enum SuiteType {
    Batch,
    Interactive,
    Unsubmittable,
}

#[derive(Deserialize)]
struct Inline {
    name: Option<String>,
    r#in: String,
    out: Option<String>,
    timelimit: Option<HumanTime>,
    r#match: Option<Match>,
}

/// More cases, in the files below `path` that two patterns select.
#[derive(Deserialize)]
struct Extension {
    r#type: String,
    path: Option<PathBuf>,
    r#in: Option<String>,
    out: Option<String>,
    timelimit: Option<HumanTime>,
    r#match: Option<Match>,
}

#[derive(Deserialize)]
enum Match {
    Exact,
    Lines,
    SplitWhitespace,
    Float { relative_error: Option<Tolerance>, absolute_error: Option<Tolerance> },
    Checker { cmd: String },
}

/// A time such as `2s 500ms`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct HumanTime(TimeLimit);

impl TryFrom<String> for HumanTime {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        let time = humantime::parse_duration(&text)
            .map_err(|error| Error::new(format!("`{text}` is not a time limit: {error}")))?;
        time.as_secs_f64().try_into().map(Self)
    }
}

/// Adds the cases of the suite at `path`, and returns the rules that it sets for all of them.
pub(super) fn read(path: &Path, cases: &mut Cases) -> Result<Rules, Error> {
    let bytes = fs::read(path).map_err(|error| Error::unreadable(path, error))?;
    let suite: Suite =
        serde_saphyr::from_slice(&plain(&bytes)).map_err(|error| Error::unreadable(path, error))?;
    cases.interactive |= suite.r#type == SuiteType::Interactive;

    let refine = |rules: &Rules, time: Option<HumanTime>, matching: Option<Match>| {
        let (tolerance, checker) = match matching {
            None => (rules.tolerance, rules.checker.clone()),
            Some(Match::Exact | Match::Lines | Match::SplitWhitespace) => (None, None),
            Some(Match::Float { relative_error, absolute_error }) => {
                (Some(Tolerance::mixed(absolute_error, relative_error)), None)
            }
            Some(Match::Checker { cmd }) => {
                (None, Some(Checker::Bash { script: cmd, folder: folder_of(path).join("..") }))
            }
        };
        Rules { time_limit: time.map(|time| time.0).or(rules.time_limit), tolerance, checker }
    };
    let rules = refine(&Rules::default(), suite.timelimit, suite.r#match);
    for (number, case) in (1..).zip(suite.cases) {
        cases.list.push(Case {
            name: case.name.map_or_else(|| format!("{number}"), |name| text::printable(&name)),
            input: Data::Bytes(case.r#in.into()),
            expected: case.out.map(|text| Data::Bytes(text.into())),
            rules: refine(&rules, case.timelimit, case.r#match),
        });
    }
    for extension in suite.extend {
        if extension.r#type != "Text" {
            let (path, kind) = (path.display(), text::printable(&extension.r#type));
            cases.notes.push(format!("`{path}`: cases of type `{kind}` are not run"));
            continue;
        }
        let (Some(base), Some(input), Some(output)) =
            (extension.path, extension.r#in, extension.out)
        else {
            return Err(Error::unreadable(
                path,
                "a `Text` entry of `extend` needs `path`, `in` and `out`",
            ));
        };
        let matcher = |pattern| glob(pattern).map_err(|error| Error::unreadable(path, error));
        let halves = [(matcher(&input)?, Half::Input), (matcher(&output)?, Half::Expected)];
        let classify = |file: &Path| {
            let (_, half) = halves.iter().find(|(pattern, _)| pattern.is_match(file))?;
            Some((file.file_stem()?.to_string_lossy().into_owned(), *half))
        };
        // Every new suite names such a folder, and Git does not keep it while it is empty.
        let base = folder_of(path).join(base);
        if base.exists() {
            let rules = refine(&rules, extension.timelimit, extension.r#match);
            folder::pair(&base, &classify, &|_| None, &rules, cases)?;
        }
    }
    Ok(rules)
}

/// A pattern as in `.gitignore`: with a slash it starts at the top, and without one anywhere.
fn glob(pattern: &str) -> Result<GlobMatcher, globset::Error> {
    let anywhere = if pattern.contains('/') { "" } else { "**/" };
    let pattern = format!("{anywhere}{}", pattern.trim_start_matches('/'));
    Ok(GlobBuilder::new(&pattern).literal_separator(true).build()?.compile_matcher())
}
