//! Recursive closures of any depth, with their results remembered.
//!
//! The closure's first argument is the closure itself. Use [`table`] when the states are small
//! indices, [`hashed`] for any other states, and [`recurse`] or [`recurse_with`] to remember
//! nothing.
//!
//! ```
//! let (a, b) = (b"sente", b"gote");
//! let mut longest_common = memo::table([a.len() + 1, b.len() + 1], |common, [i, j]| -> u32 {
//!     if i == a.len() || j == b.len() {
//!         0
//!     } else if a[i] == b[j] {
//!         1 + common([i + 1, j + 1])
//!     } else {
//!         common([i + 1, j]).max(common([i, j + 1]))
//!     }
//! });
//! assert_eq!(longest_common.get([0, 0]), 2);
//! ```
//!
//! The closure needs its return type written only to call a method on a result, as `max` here.
//!
//! # Depth
//!
//! A recursion takes about 100 KiB of its caller's stack, and goes on in segments of its own, on
//! the same thread. Like a plain stack, they keep their memory for later recursions. Past 3 GiB, or
//! when memory runs out, a recursion is taken to be endless, and ends the program with a message.
//!
//! One call has 4 MiB for itself and for the plain functions that it calls. Past that the program
//! crashes with no message, so write a deep helper with [`recurse`] too.
//!
//! That holds on x86-64 Linux, Windows and macOS, and on 64-bit Arm Linux and macOS. Anywhere else
//! it is a plain recursion, as deep as the caller's stack allows.

mod dense;
mod sparse;
mod stack;
mod store;
mod switch;

use std::cell::RefCell;
use std::hash::Hash;

pub use self::sparse::Hashed;
pub use self::store::States;
use self::store::{Entry, Store};

/// Remembers `rule` in a table of the given shape: `n` for the states `0..n`, or an array such as
/// `[h, w]` for states `[i, j]` with any number of indices.
///
/// A state takes the size of a value and one byte, in memory that is not touched before it is
/// needed.
///
/// ```
/// let mut fibonacci = memo::table(91, |f, n| if n < 2 { n as u64 } else { f(n - 1) + f(n - 2) });
/// assert_eq!(fibonacci.get(90), 2_880_067_194_370_816_120);
/// ```
#[track_caller]
pub fn table<S, K, V, F>(shape: S, rule: F) -> Memo<S, K, V, F>
where
    S: States<K>,
    F: Fn(&dyn Fn(K) -> V, K) -> V,
{
    Memo { cache: Cache::new(shape), rule }
}

/// Remembers `rule` in a hash table, which holds only the states that are reached.
///
/// ```
/// let mut ways = memo::hashed(|f, n: u64| if n == 0 { 1u64 } else { f(n / 2) + f(n / 3) });
/// assert_eq!(ways.get(100), 55);
/// ```
pub fn hashed<K, V, F>(rule: F) -> Memo<Hashed, K, V, F>
where
    K: Hash + Eq + Clone,
    F: Fn(&dyn Fn(K) -> V, K) -> V,
{
    table(Hashed, rule)
}

/// Runs `rule` on `start` and remembers nothing.
///
/// ```
/// let sum = memo::recurse(100_000u64, |sum, n| if n == 0 { 0 } else { n + sum(n - 1) });
/// assert_eq!(sum, 5_000_050_000);
/// ```
pub fn recurse<K, V>(start: K, rule: impl Fn(&dyn Fn(K) -> V, K) -> V) -> V {
    recurse_with(&mut (), start, |call, _, state| rule(&|next| call(&mut (), next), state))
}

/// Like [`recurse`], and hands `data` from call to call, for the closure to change.
///
/// ```
/// let children = [vec![2, 1], vec![], vec![3], vec![]];
/// let mut preorder = Vec::new();
/// memo::recurse_with(&mut preorder, 0, |visit, preorder, v: usize| {
///     preorder.push(v);
///     children[v].iter().for_each(|&child| visit(preorder, child));
/// });
/// assert_eq!(preorder, [0, 2, 3, 1]);
/// ```
pub fn recurse_with<D, K, V, F>(data: &mut D, start: K, rule: F) -> V
where
    D: ?Sized,
    F: Fn(&dyn Fn(&mut D, K) -> V, &mut D, K) -> V,
{
    fn call<D: ?Sized, K, V, F>(rule: &F, data: &mut D, state: K) -> V
    where
        F: Fn(&dyn Fn(&mut D, K) -> V, &mut D, K) -> V,
    {
        if stack::is_low() {
            return stack::extend(rule, data, state, (), |r, d, s, ()| call(r, d, s));
        }
        rule(&|data, next| call(rule, data, next), data, state)
    }
    call(&rule, data, start)
}

/// A closure and its results so far, from [`table`] or [`hashed`].
pub struct Memo<S: States<K>, K, V, F> {
    cache: Cache<S, K, V>,
    rule: F,
}

impl<S: States<K>, K, V: Clone, F> Memo<S, K, V, F>
where
    F: Fn(&dyn Fn(K) -> V, K) -> V,
{
    /// The value of `state`. The closure runs once at most for each state, over all calls.
    ///
    /// # Panics
    ///
    /// If a state depends on itself or lies outside the table, or the closure has ever panicked.
    ///
    /// ```
    /// let mut ones = memo::table(8, |ones, n| if n == 0 { 0 } else { ones(n / 2) + n % 2 });
    /// assert_eq!([ones.get(7), ones.get(4)], [3, 1]);
    /// ```
    pub fn get(&mut self, state: K) -> V {
        self.cache.get(state, &self.rule)
    }
}

/// The results of a [`Memo`] without its closure, for a solver that keeps them in a struct.
pub struct Cache<S: States<K>, K, V> {
    store: S::Store<V>,
    /// Stays set after a panic, which leaves states pending that no call is working on.
    running: bool,
}

impl<S: States<K>, K, V> Cache<S, K, V> {
    /// An empty cache for a shape, as in [`table`], or for [`Hashed`] states.
    ///
    /// # Panics
    ///
    /// If the table is larger than the address space.
    ///
    /// ```
    /// assert_eq!(memo::Cache::new([2, 3]).get([1, 2], &|_, [i, j]| i + j), 3);
    /// ```
    #[track_caller]
    pub fn new(states: S) -> Self {
        Self { store: states.store(), running: false }
    }
}

impl<S: States<K>, K, V: Clone> Cache<S, K, V> {
    /// As [`Memo::get`]. Every call should pass the same `rule`.
    ///
    /// ```
    /// let mut factorials = memo::Cache::new(10);
    /// assert_eq!(factorials.get(5, &|f, n| if n == 0 { 1 } else { n * f(n - 1) }), 120);
    /// ```
    pub fn get(&mut self, state: K, rule: &impl Fn(&dyn Fn(K) -> V, K) -> V) -> V {
        assert!(!self.running, "memo: used again after a panic");
        self.running = true;
        let value = look_up(&mut self.store, rule, state);
        self.running = false;
        value
    }
}

/// Inlined into the rule, so that a known state costs no call.
#[inline(always)]
fn look_up<K, V: Clone>(
    store: &mut impl Store<K, V>,
    rule: &impl Fn(&dyn Fn(K) -> V, K) -> V,
    state: K,
) -> V {
    match store.entry(&state) {
        Entry::Known(value) => value.clone(),
        Entry::New(slot) => compute(store, rule, state, slot),
        Entry::Pending => panic!("memo: a state depends on itself"),
    }
}

#[inline(never)]
fn compute<K, V: Clone>(
    store: &mut impl Store<K, V>,
    rule: &impl Fn(&dyn Fn(K) -> V, K) -> V,
    state: K,
    slot: usize,
) -> V {
    if stack::is_low() {
        return stack::extend(store, rule, state, slot, compute);
    }
    // The cell makes the recursive call an `Fn`, which the rule can copy and nest.
    let shared = RefCell::new(&mut *store);
    // It is inlined by force, which stable Rust allows only for a closure that is an argument.
    let call = std::convert::identity(
        #[inline(always)]
        |next| look_up(&mut **shared.borrow_mut(), rule, next),
    );
    let value = rule(&call, state);
    store.fill(slot, value.clone());
    value
}
