//! Sets of words of one length, and the DP over them.

use std::ops::Range;

use combinatorics::Count;
use fasthash::FastMap;

use super::Automaton;

/// All words of `len` symbols from `alphabet`.
///
/// ```
/// let count: u64 = automaton::words(2, b"abc").count(automaton::contains_substring(b"a"));
/// assert_eq!(count, 5);
/// ```
pub fn words<S: Copy>(len: usize, alphabet: &[S]) -> Words<S> {
    Words { symbols: alphabet.to_vec(), positions: vec![0..alphabet.len(); len] }
}

/// The words made by replacing each `wildcard` in `text` with a symbol from `alphabet`.
///
/// ```
/// let count: u64 = automaton::fillings(b"a??", b'?', b"ab").count(automaton::at_most(b"aba"));
/// assert_eq!(count, 3);
/// ```
pub fn fillings<S: Copy + Eq>(text: &[S], wildcard: S, alphabet: &[S]) -> Words<S> {
    let open = text.len()..text.len() + alphabet.len();
    let position = |i| if text[i] == wildcard { open.clone() } else { i..i + 1 };
    Words { symbols: [text, alphabet].concat(), positions: (0..text.len()).map(position).collect() }
}

/// The words that take one symbol from each list in turn.
///
/// ```
/// let dice = automaton::choices([1..=4, 1..=6]);
/// assert_eq!(dice.count::<u32>(automaton::digit_sum(9..)), 3);
/// ```
pub fn choices<S: Copy>(lists: impl IntoIterator<Item = impl IntoIterator<Item = S>>) -> Words<S> {
    let mut all = words(0, &[]);
    for list in lists {
        let start = all.symbols.len();
        all.symbols.extend(list);
        all.positions.push(start..all.symbols.len());
    }
    all
}

/// Words of one length, with a list of symbols for each position. They are ordered as the lists
/// are, and a symbol that is listed twice counts twice.
#[derive(Clone, Debug)]
pub struct Words<S> {
    symbols: Vec<S>,
    positions: Vec<Range<usize>>,
}

impl<S: Copy> Words<S> {
    /// How many are accepted, as a plain or modular integer. Panics only if the answer itself does
    /// not fit.
    ///
    /// ```
    /// let count: u8 = automaton::words(100, b"01").count(automaton::at_least(b"2"));
    /// assert_eq!(count, 0);
    /// ```
    #[track_caller]
    pub fn count<T: Count>(&self, automaton: impl Automaton<Symbol = S>) -> T {
        let count = self.fold(automaton, Some(T::one()), |&count, _, _| count, add);
        count.unwrap_or(Some(T::default())).expect("automaton: the count overflows its type")
    }

    /// The first word that is accepted. O(length × states) memory.
    ///
    /// ```
    /// let word = automaton::words(4, b"abc").find(automaton::contains_substring(b"cb"));
    /// assert_eq!(word.unwrap(), b"aacb");
    /// ```
    pub fn find(&self, automaton: impl Automaton<Symbol = S>) -> Option<Vec<S>> {
        self.cheapest(automaton, |_, _| 0).map(|(_, word)| word)
    }

    /// The least total of `cost(position, symbol)` in an accepted word, and the first such word.
    /// O(length × states) memory. Panics if that total does not fit.
    ///
    /// ```
    /// use automaton::{contains_substring, words, Automaton};
    ///
    /// let changes = |i: usize, symbol| i64::from(symbol != b"aaab"[i]);
    /// let best = words(4, b"ab").minimise(contains_substring(b"aa").not(), changes);
    /// assert_eq!(best, Some((1, b"abab".to_vec())));
    /// ```
    #[track_caller]
    pub fn minimise(
        &self,
        automaton: impl Automaton<Symbol = S>,
        mut cost: impl FnMut(usize, S) -> i64,
    ) -> Option<(i64, Vec<S>)> {
        let (total, word) = self.cheapest(automaton, |i, symbol| cost(i, symbol).into())?;
        Some((narrow(total), word))
    }

    /// As [`minimise`](Self::minimise), for the greatest total.
    ///
    /// ```
    /// use automaton::{contains_substring, words, Automaton};
    ///
    /// let gain = |i: usize, taken: i64| [3, 5, 4][i] * taken;
    /// let best = words(3, &[0, 1]).maximise(contains_substring(&[1, 1]).not(), gain);
    /// assert_eq!(best, Some((7, vec![1, 0, 1])));
    /// ```
    #[track_caller]
    pub fn maximise(
        &self,
        automaton: impl Automaton<Symbol = S>,
        mut gain: impl FnMut(usize, S) -> i64,
    ) -> Option<(i64, Vec<S>)> {
        let (total, word) = self.cheapest(automaton, |i, symbol| -i128::from(gain(i, symbol)))?;
        Some((narrow(-total), word))
    }

    /// Any other DP: the merged value of the accepted words, or `None` if there are none.
    ///
    /// The empty word is worth `initial`, and `extend(value, position, symbol)` appends a symbol.
    /// `merge` must be associative and commutative, and `extend` must distribute over it.
    ///
    /// ```
    /// let chance = automaton::words(2, b"HT").fold(
    ///     automaton::contains_substring(b"H"),
    ///     1.0,
    ///     |chance, _, side| chance * if side == b'H' { 0.25 } else { 0.75 },
    ///     |a, b| a + b,
    /// );
    /// assert_eq!(chance, Some(0.4375));
    /// ```
    pub fn fold<V>(
        &self,
        automaton: impl Automaton<Symbol = S>,
        initial: V,
        mut extend: impl FnMut(&V, usize, S) -> V,
        mut merge: impl FnMut(V, V) -> V,
    ) -> Option<V> {
        let mut layer = Layer::new(automaton, initial);
        for (position, range) in self.positions.iter().enumerate() {
            let symbols = &self.symbols[range.clone()];
            layer.advance(symbols, |value, i| extend(value, position, symbols[i]), &mut merge);
        }
        layer.finish(merge)
    }

    fn cheapest(
        &self,
        automaton: impl Automaton<Symbol = S>,
        mut cost: impl FnMut(usize, S) -> i128,
    ) -> Option<(i128, Vec<S>)> {
        // A prefix is stored as a pair: the rank, in dictionary order, of the prefix without its
        // last symbol, and the index of that symbol. So the pairs compare as the prefixes do. Each
        // state's value is its total cost, its prefix and that prefix's rank.
        let mut layer = Layer::new(automaton, (0, (0, 0), 0));
        let mut history = Vec::with_capacity(self.positions.len());
        for (position, range) in self.positions.iter().enumerate() {
            let symbols = &self.symbols[range.clone()];
            let costs: Vec<_> = symbols.iter().map(|&symbol| cost(position, symbol)).collect();
            layer.advance(
                symbols,
                |&(total, _, rank), i| (total + costs[i], (rank, i), 0),
                Ord::min,
            );
            let mut prefixes: Vec<_> = layer.values.iter().map(|(_, value)| value.1).collect();
            prefixes.sort_unstable();
            for (_, (_, prefix, rank)) in &mut layer.values {
                *rank = prefixes.partition_point(|other| other < prefix);
            }
            history.push((symbols, prefixes));
        }
        let (total, _, mut rank) = layer.finish(Ord::min)?;
        let mut word = Vec::with_capacity(history.len());
        for (symbols, prefixes) in history.iter().rev() {
            let (before, last) = prefixes[rank];
            word.push(symbols[last]);
            rank = before;
        }
        word.reverse();
        Some((total, word))
    }
}

/// The states that words of one length reach, each with the merged value of those words.
struct Layer<A: Automaton, V> {
    automaton: A,
    /// In order of discovery, so that no result depends on the random keys of the map.
    values: Vec<(A::State, V)>,
    /// Scratch space: the next layer. A value is `None` only while it is being merged.
    next: Vec<(A::State, Option<V>)>,
    slots: FastMap<A::State, usize>,
}

impl<A: Automaton, V> Layer<A, V> {
    fn new(automaton: A, initial: V) -> Self {
        let values = vec![(automaton.start(), initial)];
        Self { automaton, values, next: Vec::new(), slots: FastMap::default() }
    }

    fn advance(
        &mut self,
        symbols: &[A::Symbol],
        mut extend: impl FnMut(&V, usize) -> V,
        mut merge: impl FnMut(V, V) -> V,
    ) {
        let Self { automaton, values, next, slots } = self;
        for (state, value) in values.drain(..) {
            for (index, &symbol) in symbols.iter().enumerate() {
                automaton.step(&state, symbol, |state| {
                    let value = extend(&value, index);
                    if let Some(&slot) = slots.get(&state) {
                        let merged = &mut next[slot].1;
                        *merged = merged.take().map(|old| merge(old, value));
                    } else {
                        slots.insert(state.clone(), next.len());
                        next.push((state, Some(value)));
                    }
                });
            }
        }
        values.extend(next.drain(..).filter_map(|(state, value)| Some((state, value?))));
        slots.clear();
        // Clearing costs the capacity, so one wide layer must not slow all those after it.
        slots.shrink_to(4 * values.len());
    }

    fn finish(self, merge: impl FnMut(V, V) -> V) -> Option<V> {
        let Self { automaton, values, .. } = self;
        let accepted = values.into_iter().filter(|(state, _)| automaton.accepts(state));
        accepted.map(|(_, value)| value).reduce(merge)
    }
}

/// A sum with `None` for overflow. That is no error yet, as the state may never be accepted.
#[inline]
pub(super) fn add<T: Count>(a: Option<T>, b: Option<T>) -> Option<T> {
    a?.checked_add(b?)
}

#[track_caller]
fn narrow(total: i128) -> i64 {
    let Ok(total) = i64::try_from(total) else { panic!("automaton: {total} overflows `i64`") };
    total
}
