//! A problem as Competitive Companion sends it. All of it is text from a web page.

use std::path::Path;

use serde::Deserialize;
use toml_edit::{DocumentMut, value};

use super::address::Address;
use super::{Contest, Folder, create, name};
use crate::base::error::{Error, Result};
use crate::host::encoding::plain;
use crate::judge::Judge;
use crate::runner::{FileName, MemoryLimit, SETTINGS_FILE, Settings, TimeLimit};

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
    input: Option<Stream>,
    output: Option<Stream>,
    tests: Vec<Sample>,
    batch: Option<Batch>,
}

/// Where the solution reads or writes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: Option<String>,
    file_name: Option<String>,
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
        let address = self.url.as_deref().and_then(Address::of);
        let (judge, id) = address.map_or((None, None), |it| (it.judge, it.id));
        let stem = name::of_binary(id.as_ref().unwrap_or(&self.name));
        let name = self
            .known_folder(&contest.root)
            .or_else(|| name::numbered(&stem).find(|it| self.belongs_in(&contest.root.join(it))));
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

    /// The folder in `root` that this problem has had before, whatever that is called.
    fn known_folder(&self, root: &Path) -> Option<String> {
        let names =
            root.read_dir().ok()?.flatten().filter_map(|it| it.file_name().into_string().ok());
        let has_it = |folder: &Path| {
            Settings::in_folder(folder).is_ok_and(|it| self.is(&it)) && self.belongs_in(folder)
        };
        names.filter(|name| has_it(&root.join(name))).min()
    }

    /// Whether `folder` is free, this problem's, or one that `sente new` made under its name.
    fn belongs_in(&self, folder: &Path) -> bool {
        if folder.is_symlink() || folder.join("test").is_symlink() {
            return false;
        }
        let may_be_this = |known: Settings| known.title.is_none() || self.is(&known);
        !folder.exists()
            || folder.join("main.rs").is_file()
                && Settings::in_folder(folder).is_ok_and(may_be_this)
    }

    fn is(&self, known: &Settings) -> bool {
        let has_same_title = known.title.as_ref() == Some(&self.name);
        match [&self.url, &known.url].map(|url| url.as_deref().and_then(Address::of)) {
            [Some(own), Some(theirs)] => own.agrees_with(&theirs, has_same_title),
            _ => has_same_title && known.url == self.url,
        }
    }

    /// The name of the file of `stream`. Where the input is a pattern, contestants run the solution
    /// themselves, and need no files.
    fn file(&self, stream: Option<&Stream>) -> Option<String> {
        let is = |stream: &&Stream, kind| stream.r#type.as_deref() == Some(kind);
        let name = stream.filter(|it| is(it, "file"))?.file_name.clone()?;
        let is_by_hand = self.input.as_ref().is_some_and(|it| is(&it, "regex"));
        FileName::try_from(name).ok().filter(|_| !is_by_hand).map(|name| name.0)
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
            ("input-file", self.file(self.input.as_ref()).map(value)),
            ("output-file", self.file(self.output.as_ref()).map(value)),
            ("interactive", self.interactive.filter(|&it| it).map(value)),
        ];
        let mut document = DocumentMut::new();
        document.extend(entries.into_iter().filter_map(|(key, item)| Some((key, item?))));
        document.to_string()
    }
}
