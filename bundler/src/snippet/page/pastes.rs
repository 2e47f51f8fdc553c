//! The paste of every entry, which is most of the work of making the page.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::base::error::Result;
use crate::host::threads::{cores, on_threads};
use crate::snippet::library::{Library, with_library};
use crate::snippet::reference::Entry;

/// A [`Library`] cannot be shared between threads, so each thread reads its own. That cost is worth
/// paying only for about this many pastes.
const PASTES_PER_THREAD: usize = 32;

/// What `sente snippet` prints for each of `entries`.
pub(super) fn of(entries: &[&Entry]) -> Result<Vec<String>> {
    let next = AtomicUsize::new(0);
    let work = |library: &Library<'_>| {
        let mut done = Vec::new();
        loop {
            let at = next.fetch_add(1, Ordering::Relaxed);
            let Some(entry) = entries.get(at) else { return Ok(done) };
            done.push((at, library.paste(&[&entry.name])?));
        }
    };
    let count = cores().min(entries.len().div_ceil(PASTES_PER_THREAD));
    let shares: Result<Vec<_>> = on_threads(count, || with_library(work)).into_iter().collect();
    let mut pastes = Vec::from_iter(shares?.into_iter().flatten());
    pastes.sort_unstable_by_key(|&(at, _)| at);
    Ok(pastes.into_iter().map(|(_, paste)| paste).collect())
}

/// The names of the top-level modules of `paste`.
pub(super) fn modules(paste: &str) -> impl Iterator<Item = &str> {
    paste.lines().filter_map(|line| line.strip_prefix("mod ")?.split(' ').next())
}
