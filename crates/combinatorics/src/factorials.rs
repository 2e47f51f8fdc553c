//! A table of factorials and their inverses.

use modint::{ModInt, Modulus};

use super::{missing_brackets, total};

/// Factorials and their inverses modulo a prime, which give each count in O(1).
///
/// A method panics if it needs a factorial beyond the table.
///
/// ```
/// use modint::Mod998244353 as Mint;
///
/// let table = combinatorics::Factorials::<Mint>::new(10);
/// assert_eq!((0..=10).map(|k| table.binomial(10, k)).sum::<Mint>().value(), 1024);
/// ```
#[derive(Clone, Debug)]
pub struct Factorials<T> {
    factorials: Vec<T>,
    inverses: Vec<T>,
}

impl<M: Modulus> Factorials<ModInt<M>> {
    /// The table from 0! to `max`!, inclusive. O(max).
    ///
    /// Panics unless every prime factor of the modulus exceeds `max`.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod<7>>::new(6);
    /// assert_eq!(table.factorial(6).value(), 6);
    /// ```
    #[track_caller]
    pub fn new(max: usize) -> Self {
        let mut factorials = vec![ModInt::new(1); total(max, 1)];
        for n in 1..=max {
            factorials[n] = factorials[n - 1] * n;
        }
        let Some(last) = factorials[max].inverse() else {
            panic!("combinatorics: {max}! has no inverse modulo {}", M::get())
        };
        let mut inverses = vec![last; max + 1];
        for n in (1..=max).rev() {
            inverses[n - 1] = inverses[n] * n;
        }
        Self { factorials, inverses }
    }

    /// The orders of `n` items.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.factorial(5).value(), 120);
    /// ```
    #[inline]
    #[track_caller]
    pub fn factorial(&self, n: usize) -> ModInt<M> {
        self.factorials[self.checked(n)]
    }

    /// One over `n`!.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!((table.inverse_factorial(3) * 6).value(), 1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> ModInt<M> {
        self.inverses[self.checked(n)]
    }

    /// The ways to line up `k` of `n` items: zero if `k > n`.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.permutations(5, 2).value(), 20);
    /// ```
    #[inline]
    #[track_caller]
    pub fn permutations(&self, n: usize, k: usize) -> ModInt<M> {
        if k > n {
            return ModInt::default();
        }
        self.factorial(n) * self.inverses[n - k]
    }

    /// The ways to choose `k` of `n` items: zero if `k > n`.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.binomial(5, 2).value(), 10);
    /// ```
    #[inline]
    #[track_caller]
    pub fn binomial(&self, n: usize, k: usize) -> ModInt<M> {
        if k > n {
            return ModInt::default();
        }
        self.factorial(n) * self.inverses[n - k] * self.inverses[k]
    }

    /// As [`multichoose`](super::multichoose). The table must reach `n + k - 1`.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.multichoose(3, 2).value(), 6);
    /// ```
    #[inline]
    #[track_caller]
    pub fn multichoose(&self, n: usize, k: usize) -> ModInt<M> {
        match n.checked_sub(1) {
            Some(bars) => self.binomial(total(k, bars), k),
            None => self.binomial(0, k),
        }
    }

    /// As [`multinomial`](super::multinomial), in O(kinds). The table must reach the total.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.multinomial(&[1, 2, 3]).value(), 60);
    /// ```
    #[inline]
    #[track_caller]
    pub fn multinomial(&self, counts: &[usize]) -> ModInt<M> {
        let orders = self.factorial(counts.iter().copied().fold(0, total));
        counts.iter().fold(orders, |orders, &count| orders * self.inverses[count])
    }

    /// The balanced sequences of `n` pairs of brackets. The table must reach `2 * n`.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.catalan(4).value(), 14);
    /// ```
    #[inline]
    #[track_caller]
    pub fn catalan(&self, n: usize) -> ModInt<M> {
        self.ballot(n, n)
    }

    /// As [`ballot`](super::ballot). The table must reach `ups + downs`.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.ballot(3, 2).value(), 5);
    /// ```
    #[inline]
    #[track_caller]
    pub fn ballot(&self, ups: usize, downs: usize) -> ModInt<M> {
        if downs > ups {
            return ModInt::default();
        }
        // Reflecting a walk after its first step below the start gives it one more step up.
        let steps = total(ups, downs);
        self.binomial(steps, ups) - self.binomial(steps, ups + 1)
    }

    /// As [`bracket_completions`](super::bracket_completions), in time linear in the prefix.
    /// The table must reach the number of brackets that are missing.
    ///
    /// ```
    /// let table = combinatorics::Factorials::<modint::Mod998244353>::new(10);
    /// assert_eq!(table.bracket_completions(6, b"(()").value(), 2);
    /// ```
    #[inline]
    #[track_caller]
    pub fn bracket_completions(&self, len: usize, prefix: &[u8]) -> ModInt<M> {
        match missing_brackets(len, prefix) {
            Some((opening, closing)) => self.ballot(closing, opening),
            None => ModInt::default(),
        }
    }

    #[inline]
    #[track_caller]
    fn checked(&self, n: usize) -> usize {
        let len = self.factorials.len();
        assert!(n < len, "combinatorics: {n}! is needed, but the table ends at {}!", len - 1);
        n
    }
}
