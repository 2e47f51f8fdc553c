//! What the recursion asks of a table.

/// A set of states of type `K`, which decides how they are stored.
///
/// | Value | States |
/// |---|---|
/// | `n` | the `usize` numbers `0..n` |
/// | `[h, w]`, or any other length | the arrays `[i, j]` with `i < h` and `j < w` |
/// | [`Hashed`](super::Hashed) | all values of a `Hash + Eq + Clone` type |
///
/// ```
/// fn halvings(states: impl memo::States<usize>) -> u32 {
///     memo::table(states, |f, n| if n == 0 { 0 } else { 1 + f(n / 2) }).get(9)
/// }
/// assert_eq!(halvings(10), halvings(memo::Hashed));
/// ```
pub trait States<K> {
    #[doc(hidden)]
    type Store<V>: Store<K, V>;

    #[doc(hidden)]
    #[track_caller]
    fn store<V>(self) -> Self::Store<V>;
}

pub enum Entry<'a, V> {
    Known(&'a V),
    /// Not asked for before, and pending until this slot is filled.
    New(usize),
    Pending,
}

pub trait Store<K, V> {
    fn entry(&mut self, state: &K) -> Entry<'_, V>;
    fn fill(&mut self, slot: usize, value: V);
}
