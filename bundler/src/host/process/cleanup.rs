//! What has to go if sente is interrupted: its child processes and its temporary files.
//!
//! Destructors would do that too, but only once every thread had noticed and unwound. Instead, all
//! of them are listed here, and whichever thread hears the signal removes them.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use tempfile::TempDir;

use super::system;

static LEFTOVERS: Mutex<Vec<Leftover>> = Mutex::new(Vec::new());

/// Another thread may still add a file to a folder, and Windows keeps a dead process's files for a
/// moment. So a removal is tried this often, this far apart.
const REMOVALS: u32 = 20;
const PAUSE: Duration = Duration::from_millis(25);

#[derive(Clone, PartialEq)]
pub(crate) enum Leftover {
    /// A child that has not been waited for, so that its id is still its own.
    Process(u32),
    /// A file or a folder.
    Path(PathBuf),
}

/// Keeps a [`Leftover`] on the list until it is dropped.
pub(crate) struct Listed(Leftover);

impl Listed {
    /// Makes something and lists what `leftover` says of it, with no interruption in between.
    pub fn new<T>(
        make: impl FnOnce() -> io::Result<T>,
        leftover: impl FnOnce(&T) -> Leftover,
    ) -> io::Result<(T, Self)> {
        let mut list = leftovers();
        let made = make()?;
        let leftover = leftover(&made);
        list.push(leftover.clone());
        Ok((made, Self(leftover)))
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        leftovers().retain(|other| *other != self.0);
    }
}

/// A temporary folder, which is deleted when this is dropped or sente is interrupted.
pub(crate) struct TempFolder {
    folder: TempDir,
    _listed: Listed,
}

impl TempFolder {
    pub fn new() -> io::Result<Self> {
        Self::inside(&std::env::temp_dir())
    }

    pub fn inside(parent: &Path) -> io::Result<Self> {
        let make = || TempDir::with_prefix_in("sente-", parent);
        let (folder, _listed) = Listed::new(make, |it| Leftover::Path(it.path().to_owned()))?;
        Ok(Self { folder, _listed })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Ends every child process and deletes every temporary file. The caller must then exit.
///
/// Any thread that goes on to start a child or to look at one's result waits for ever. So it cannot
/// take a killed compiler for a failed one, and report or cache that.
pub fn abandon_work() {
    let list = leftovers();
    let (mut processes, mut paths) = (Vec::new(), Vec::new());
    for leftover in list.iter() {
        match leftover {
            Leftover::Process(id) => processes.push(*id),
            Leftover::Path(path) => paths.push(path),
        }
    }
    system::end_all(&processes);
    for _ in 0..REMOVALS {
        paths.retain(|path| !remove(path));
        if paths.is_empty() {
            break;
        }
        thread::sleep(PAUSE);
    }
    std::mem::forget(list);
}

/// Returns whether `path` is gone.
fn remove(path: &Path) -> bool {
    let removal = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    removal.is_ok() || !path.exists()
}

fn leftovers() -> MutexGuard<'static, Vec<Leftover>> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}
