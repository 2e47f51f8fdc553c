//! A problem as Competitive Companion sends it. All of it is text from a web page.

use std::path::Path;

use http::Uri;
use serde::Deserialize;
use toml_edit::{DocumentMut, value};

use super::{Contest, Folder, create, name};
use crate::base::error::{Error, Result};
use crate::host::encoding::plain;
use crate::judge::{self, Judge};
use crate::runner::{MemoryLimit, SETTINGS_FILE, Settings, TimeLimit};

/// The most samples that one problem may bring.
const SAMPLE_LIMIT: usize = 1_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a JSON object")]
pub(super) struct PostedProblem {
    name: String,
    url: Option<String>,
    interactive: Option<bool>,
    /// In megabytes.
    memory_limit: Option<f64>,
    /// In milliseconds.
    time_limit: Option<f64>,
    tests: Vec<Sample>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Batch {
    id: String,
    size: usize,
}

/// A problem that has arrived.
#[derive(Debug)]
#[non_exhaustive]
pub struct Received {
    /// Where it was saved.
    pub folder: Folder,
    /// How many of its samples were not there yet.
    pub samples: usize,
    /// The judge whose site it is from.
    pub judge: Option<&'static Judge>,
    /// An identifier of the problems that are sent together, and their number.
    pub batch: Option<(String, usize)>,
}

impl PostedProblem {
    pub fn parse(json: &[u8]) -> Result<Self> {
        let problem: Self = serde_json::from_slice(&plain(json))
            .map_err(|error| Error::new(format!("the body is not a problem: {error}")))?;
        if problem.tests.len() > SAMPLE_LIMIT {
            return Err(Error::new(format!("there are over {SAMPLE_LIMIT} samples")));
        }
        Ok(problem)
    }

    /// Writes whatever the problem's folder lacks.
    pub fn save(self, contest: &Contest) -> Result<Received> {
        let address = self.url.as_deref().and_then(|url| url.parse::<Uri>().ok());
        let judge = address.as_ref().and_then(|it| judge::at_host(it.host()?));
        let id = address.zip(judge).and_then(|(address, judge)| id_at(judge, address.path()));
        let stem = name::of_binary(id.as_ref().unwrap_or(&self.name));
        let name = name::numbered(&stem).find(|it| self.belongs_in(&contest.root.join(it)));
        let folder = contest.add_folder(&name.unwrap_or_default())?;
        create(&folder.path.join(SETTINGS_FILE), self.settings(judge).as_bytes())?;
        let mut samples = 0;
        for (number, Sample { input, output }) in (1..).zip(&self.tests) {
            let file = |extension| folder.path.join(format!("test/sample-{number}.{extension}"));
            // The answer is written only with a new input, as the user may have edited an old one.
            if !file("out").exists() && create(&file("in"), &plain(input.as_bytes()))? {
                create(&file("out"), &plain(output.as_bytes()))?;
                samples += 1;
            }
        }
        Ok(Received { folder, samples, judge, batch: self.batch.map(|it| (it.id, it.size)) })
    }

    /// Whether `folder` is free, this problem's, or one that `sente new` made under its name.
    fn belongs_in(&self, folder: &Path) -> bool {
        if folder.is_symlink() || folder.join("test").is_symlink() {
            return false;
        }
        let is_this = |known: Settings| {
            known.title.is_none_or(|title| title == self.name && known.url == self.url)
        };
        !folder.exists()
            || folder.join("main.rs").is_file() && Settings::in_folder(folder).is_ok_and(is_this)
    }

    /// The text of `sente.toml`. A limit that the page did not have arrives as 0 or null.
    fn settings(&self, judge: Option<&Judge>) -> String {
        let seconds = self.time_limit.map(|milliseconds| milliseconds / 1e3);
        let seconds = seconds.filter(|&it| TimeLimit::try_from(it).is_ok());
        let megabytes = self.memory_limit.filter(|&it| MemoryLimit::try_from(it).is_ok());
        let number = |it: f64| if it == it as i64 as f64 { value(it as i64) } else { value(it) };
        let entries = [
            ("title", Some(value(&self.name))),
            ("url", self.url.as_ref().map(value)),
            ("judge", judge.map(|judge| value(&judge.name))),
            ("time-limit", seconds.map(number)),
            ("memory-limit", megabytes.map(number)),
            ("interactive", self.interactive.filter(|&it| it).map(value)),
        ];
        let mut document = DocumentMut::new();
        document.extend(entries.into_iter().filter_map(|(key, item)| Some((key, item?))));
        document.to_string()
    }
}

/// What contestants call the problem at `path` on the site of `judge`.
fn id_at(judge: &Judge, path: &str) -> Option<String> {
    let parts: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
    Some(match (judge.name.as_str(), &parts[..]) {
        ("atcoder", ["contests", _, "tasks", task]) => (*task).to_owned(),
        (
            "codeforces",
            ["contest" | "gym", contest, "problem", index]
            | ["problemset", "problem", contest, index],
        ) => format!("cf{contest}_{index}"),
        ("cses", ["problemset", "task", task]) => format!("cses_{task}"),
        ("library-checker", ["problem", task]) => format!("lc_{task}"),
        ("yukicoder", ["problems", "no", task]) => format!("yuki_{task}"),
        _ => return None,
    })
}
