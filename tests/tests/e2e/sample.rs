//! Running a check on many cases, or on a seeded sample of them, on every core.

use std::sync::Mutex;
use std::thread;

#[derive(Clone, Copy)]
pub enum Share {
    /// So many, and always the same ones.
    Some(usize),
    All,
}

pub fn check<T: Sync>(share: Share, cases: &[T], check: impl Fn(&T) + Sync) {
    let count = if let Share::Some(count) = share { count } else { cases.len() };
    let chosen = fastrand::Rng::with_seed(0).choose_multiple(cases, count);
    assert!(!chosen.is_empty());
    let queue = Mutex::new(chosen.into_iter());
    let next = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, Into::into) {
            scope.spawn(|| std::iter::from_fn(next).for_each(&check));
        }
    });
}
