//! Binary lifting. Reach for it when each state has one successor, and there are too many steps to
//! take one by one.
//!
//! ```
//! let walk = doubling::Doubling::new(&[1, 2, 1], 1 << 60);
//! assert_eq!(walk.after(0, 1_000_000_000_000), 2);
//! ```

/// The ends of walks of 2ᵏ steps, each with a value. A query takes O(log `max_steps`) time. It panics
/// on a state outside `0..n`, and on more steps than `max_steps`.
///
/// ```
/// let tolls = doubling::Doubling::with_values(&[1, 0], [5, 7], 100, 0, |a, b| a + b);
/// assert_eq!(tolls.fold(0, 3), 17);
/// ```
#[derive(Clone)]
pub struct Doubling<T = (), F = fn((), ())> {
    /// Level `k` has the end and the value of 2ᵏ steps from each state.
    levels: Vec<Vec<(u32, T)>>,
    max_steps: u64,
    identity: T,
    operation: F,
}

impl Doubling {
    /// A step leads from `v` to `next[v]`. Takes O(n log `max_steps`) time and memory. Panics on a
    /// state outside `0..n`.
    ///
    /// ```
    /// assert_eq!(doubling::Doubling::new(&[1, 2, 0], 9).after(0, 8), 2);
    /// ```
    #[track_caller]
    pub fn new(next: &[usize], max_steps: u64) -> Self {
        Self::with_values(next, vec![(); next.len()], max_steps, (), |(), ()| ())
    }
}

impl<T: Clone, F: Fn(T, T) -> T> Doubling<T, F> {
    /// Like [`new`](Doubling::new), where the step from `v` has `values[v]`. The operation must be
    /// associative, and must not overflow on any walk of up to `max_steps`.
    ///
    /// ```
    /// let peaks = doubling::Doubling::with_values(&[1, 2, 2], [3, 9, 4], 10, 0, u32::max);
    /// assert_eq!((peaks.fold(0, 1), peaks.fold(0, 10)), (3, 9));
    /// ```
    #[track_caller]
    pub fn with_values(
        next: &[usize],
        values: impl IntoIterator<Item = T>,
        max_steps: u64,
        identity: T,
        operation: F,
    ) -> Self {
        let (n, values) = (next.len(), Vec::from_iter(values));
        assert!(u32::try_from(n).is_ok(), "doubling: {n} states are too many");
        assert!(values.len() == n, "doubling: {} values are given for {n} states", values.len());
        let mut levels = vec![Vec::with_capacity(n)];
        for (&to, value) in next.iter().zip(values) {
            levels[0].push((checked(to, n) as u32, value));
        }
        for last in 0..max_steps.max(1).ilog2() as usize {
            let twice = |(middle, first): &(u32, T)| {
                let (end, second) = levels[last][*middle as usize].clone();
                (end, operation(first.clone(), second))
            };
            levels.push(levels[last].iter().map(twice).collect());
        }
        Self { levels, max_steps, identity, operation }
    }

    /// The state that `steps` steps lead to from `start`.
    ///
    /// ```
    /// assert_eq!(doubling::Doubling::new(&[1, 1], 0).after(0, 0), 0);
    /// ```
    #[track_caller]
    pub fn after(&self, start: usize, steps: u64) -> usize {
        self.walk(start, steps).0
    }

    /// The values of `steps` steps from `start`, joined in order; the identity if there are none.
    ///
    /// ```
    /// let letters = ["a", "b"].map(String::from);
    /// let text = doubling::Doubling::with_values(&[1, 0], letters, 5, String::new(), |a, b| a + &b);
    /// assert_eq!(text.fold(1, 3), "bab");
    /// ```
    #[track_caller]
    pub fn fold(&self, start: usize, steps: u64) -> T {
        self.walk(start, steps).1
    }

    /// The most steps from `start`, up to `max_steps`, after which `holds(state, fold)`. That must be
    /// true after no step, or this panics, and once false must stay so.
    ///
    /// ```
    /// let walk = doubling::Doubling::new(&[2, 3, 4, 4, 4], 99);
    /// assert_eq!(walk.most_steps(0, |state, ()| state < 4), 1);
    /// ```
    #[track_caller]
    pub fn most_steps(&self, start: usize, mut holds: impl FnMut(usize, T) -> bool) -> u64 {
        let (mut reached, mut steps) = (self.walk(start, 0), 0);
        assert!(holds(start, reached.1.clone()), "doubling: the condition must hold at the start");
        for level in (0..self.levels.len()).rev() {
            if steps + (1 << level) <= self.max_steps {
                let further = self.leap(reached.clone(), level);
                if holds(further.0, further.1.clone()) {
                    (reached, steps) = (further, steps + (1 << level));
                }
            }
        }
        steps
    }

    #[track_caller]
    fn walk(&self, start: usize, steps: u64) -> (usize, T) {
        assert!(
            steps <= self.max_steps,
            "doubling: {steps} steps are more than {}",
            self.max_steps
        );
        let start = (checked(start, self.levels[0].len()), self.identity.clone());
        let levels = (0..self.levels.len()).filter(|level| steps >> level & 1 == 1);
        levels.fold(start, |reached, level| self.leap(reached, level))
    }

    fn leap(&self, (state, folded): (usize, T), level: usize) -> (usize, T) {
        let (end, value) = self.levels[level][state].clone();
        (end as usize, (self.operation)(folded, value))
    }
}

#[track_caller]
fn checked(state: usize, n: usize) -> usize {
    assert!(state < n, "doubling: the state {state} is outside 0..{n}");
    state
}
