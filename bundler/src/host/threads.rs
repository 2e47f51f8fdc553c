//! Running work on other threads.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread::{self, ScopedJoinHandle};

use crate::base::error::{Error, Result};

/// Enough for parsers and resolvers, which recurse, on code nested as deep as sente accepts.
/// The system maps only the pages that are used.
const STACK: usize = if usize::BITS < 64 { 256 << 20 } else { 1 << 30 };

/// [`STACK`], or less under `ulimit -v` or `ulimit -d`, against which unused pages count too.
fn stack_size() -> usize {
    #[cfg(unix)]
    let limits = {
        use rustix::process::{Resource, getrlimit};
        [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current)
    };
    #[cfg(not(unix))]
    let limits = [None::<u64>];
    limits.into_iter().flatten().fold(STACK as u64, |size, limit| size.min(limit / 4)) as usize
}

/// How many threads can run at once.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// Waits for `thread` and returns its result. If it panicked, so does the caller.
pub(crate) fn joined<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Runs `work` on `count` threads at once, and returns the result of each.
pub(crate) fn on_threads<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|_| scope.spawn(&work)).collect();
        threads.into_iter().map(joined).collect()
    })
}

/// Runs `work` on a thread with enough stack for any input within the limits.
pub(crate) fn with_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(stack_size()).spawn_scoped(scope, work);
        joined(thread.map_err(|error| Error::new(format!("cannot start a thread: {error}")))?)
    })
}
