//! Running a check on many cases, or on a seeded sample of them, on every core.

use std::sync::Mutex;
use std::thread;

/// Which of many cases to check.
#[derive(Clone, Copy)]
pub enum Share {
    /// This many, and the same ones in every run.
    Some(usize),
    /// Every case.
    All,
}

impl Share {
    /// The chosen cases, of which there is at least one.
    pub fn of<T>(self, cases: &[T]) -> Vec<&T> {
        let count = if let Self::Some(count) = self { count } else { cases.len() };
        let chosen = fastrand::Rng::with_seed(0).choose_multiple(cases, count);
        assert!(!chosen.is_empty());
        chosen
    }
}

/// Calls `check` on each chosen case.
pub fn check<T: Sync>(share: Share, cases: &[T], check: impl Fn(&T) + Sync) {
    let queue = Mutex::new(share.of(cases).into_iter());
    let next = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, Into::into) {
            scope.spawn(|| std::iter::from_fn(next).for_each(&check));
        }
    });
}
