//! Noticing that a file of a problem has been saved.
//!
//! The files are few, so they are looked at in turn. That works on every file system, and with
//! editors that save by renaming a new file over the old one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::cases;
use super::settings::{FILE_NAME, Settings};
use crate::base::paths::folder_of;
use crate::bundle::{Options, sources};
use crate::stages::project::Target;

const PAUSE: Duration = Duration::from_millis(50);

/// The time and the size of each file that is there.
type Stamps = BTreeMap<PathBuf, (Option<SystemTime>, u64)>;

/// The files that some problems' verdicts depend on, as they were when this was made.
pub struct Watch {
    /// Files, and folders of cases. They need not exist.
    places: Vec<PathBuf>,
    stamps: Stamps,
}

impl Watch {
    /// Watches what [`Problem::build`](super::Problem::build) reads for these arguments.
    pub fn of(targets: &[Target], place: Option<&Path>, overrides: &Settings) -> Self {
        let mut places = Vec::from_iter(place.map(Path::to_owned));
        for target in targets {
            let settings = overrides.clone().or(Settings::of(target).unwrap_or_default());
            places.extend(sources(target, &settings.options().unwrap_or_default()));
            places.extend([FILE_NAME, "test"].map(|name| folder_of(&target.path).join(name)));
            // The suite of cargo-compete may name further cases, in a folder of its own name.
            let usual = cases::usual_places(&target.path).into_iter();
            places.extend(usual.flat_map(|place| [place.with_extension(""), place]));
            let helpers = [settings.checker, settings.validator, settings.interactor];
            places.extend(helpers.into_iter().flatten().flat_map(parts_of));
        }
        places.sort();
        places.dedup();
        Self { stamps: stamps(&places), places }
    }

    /// Waits until one of the files has been saved, made or deleted, and returns it.
    pub fn wait(&self) -> PathBuf {
        let mut last = self.stamps.clone();
        loop {
            thread::sleep(PAUSE);
            let now = stamps(&self.places);
            let mut all = now.keys().chain(self.stamps.keys());
            // An editor may take several steps, so the files have to be at rest too.
            match all.find(|&path| now.get(path) != self.stamps.get(path)) {
                Some(changed) if now == last => return changed.clone(),
                _ => last = now,
            }
        }
    }
}

/// `helper`, with its libraries if it is in Rust, or else the headers and scripts beside it.
fn parts_of(helper: PathBuf) -> Vec<PathBuf> {
    let ends_in = |path: &Path, ends: &[&str]| {
        path.extension().is_some_and(|end| ends.iter().any(|it| end.eq_ignore_ascii_case(it)))
    };
    let mut parts = if ends_in(&helper, &["rs"]) {
        Target::file(&helper).map(|it| sources(&it, &Options::default())).unwrap_or_default()
    } else {
        let beside =
            Path::new(".").join(folder_of(&helper)).read_dir().into_iter().flatten().flatten();
        beside.map(|it| it.path()).filter(|it| ends_in(it, &["h", "hpp", "py"])).collect()
    };
    parts.push(helper);
    parts
}

fn stamps(places: &[PathBuf]) -> Stamps {
    let entries = places.iter().flat_map(|place| {
        let walk = WalkDir::new(place).follow_links(true).into_iter();
        walk.filter_entry(|it| it.depth() == 0 || !cases::is_hidden(it.path()))
    });
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    let stamp = |entry: walkdir::DirEntry| {
        let metadata = entry.metadata().ok()?;
        Some((entry.into_path(), (metadata.modified().ok(), metadata.len())))
    };
    files.filter_map(stamp).collect()
}
