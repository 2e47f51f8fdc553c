//! 2-SAT: each of `n` things is decided one of two ways, and every constraint concerns two of them.
//!
//! ```
//! let mut sat = two_sat::TwoSat::new(3);
//! sat.either((0, true), (1, true));
//! sat.implies((0, true), (2, false));
//! sat.force((2, true));
//! assert_eq!(sat.solve(), Ok(vec![false, true, true]));
//!
//! sat.forbid((1, true), (2, true));
//! assert!(sat.solve().is_err());
//! ```

mod solve;

/// The statement that a variable has a value.
///
/// ```
/// let third_is_false: two_sat::Literal = (2, false);
/// two_sat::TwoSat::new(3).force(third_is_false);
/// ```
pub type Literal = (usize, bool);

/// Why a formula has no solution.
///
/// ```
/// let mut sat = two_sat::TwoSat::new(2);
/// sat.equal((1, true), (1, false));
/// assert_eq!(sat.solve(), Err(two_sat::Contradiction { variable: 1 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The least variable of which each value implies the other, by a chain of constraints.
    pub variable: usize,
}

/// A literal as `2 * variable + value`, so that `^ 1` negates it.
type Code = u32;

const MAX_VARIABLES: usize = Code::MAX as usize / 2;

/// Constraints on the variables `0..n`. Adding one panics on a variable outside that range.
///
/// ```
/// assert_eq!(two_sat::TwoSat::new(0).solve(), Ok(vec![]));
/// ```
#[derive(Clone, Debug)]
pub struct TwoSat {
    n: usize,
    /// Counts the variables that `at_most_one` adds after the caller's, too.
    variables: usize,
    clauses: Vec<(Code, Code)>,
}

impl TwoSat {
    /// No constraints yet. Panics if `n` is 2^31 or more.
    ///
    /// ```
    /// assert!(two_sat::TwoSat::new(5).solve().is_ok());
    /// ```
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n <= MAX_VARIABLES, "two-sat: {n} variables are too many");
        Self { n, variables: n, clauses: Vec::new() }
    }

    /// The clause `a` or `b`: one holds, or both do.
    ///
    /// ```
    /// let mut sat = two_sat::TwoSat::new(2);
    /// sat.either((0, true), (1, false));
    /// assert_ne!(sat.solve().unwrap(), [false, true]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn either(&mut self, a: Literal, b: Literal) {
        self.clauses.push((self.encode(a), self.encode(b)));
    }

    /// If `a` holds, so does `b`.
    ///
    /// ```
    /// let mut sat = two_sat::TwoSat::new(1);
    /// sat.implies((0, false), (0, true));
    /// assert_eq!(sat.solve().unwrap(), [true]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn implies(&mut self, a: Literal, b: Literal) {
        self.either(not(a), b);
    }

    /// `a` and `b` do not both hold.
    ///
    /// ```
    /// let mut sat = two_sat::TwoSat::new(2);
    /// sat.forbid((0, false), (1, false));
    /// assert!(sat.solve().unwrap().contains(&true));
    /// ```
    #[inline]
    #[track_caller]
    pub fn forbid(&mut self, a: Literal, b: Literal) {
        self.either(not(a), not(b));
    }

    /// Both hold or neither does. With opposite values, it makes two variables differ.
    ///
    /// ```
    /// let mut sat = two_sat::TwoSat::new(2);
    /// sat.equal((0, true), (1, false));
    /// assert!(sat.solve().is_ok_and(|values| values[0] != values[1]));
    /// ```
    #[track_caller]
    pub fn equal(&mut self, a: Literal, b: Literal) {
        self.implies(a, b);
        self.implies(b, a);
    }

    /// `a` holds.
    ///
    /// ```
    /// let mut sat = two_sat::TwoSat::new(1);
    /// sat.force((0, true));
    /// assert_eq!(sat.solve().unwrap(), [true]);
    /// ```
    #[track_caller]
    pub fn force(&mut self, a: Literal) {
        self.either(a, a);
    }

    /// No two of the literals hold; one that is listed twice therefore fails. Each costs at most
    /// three clauses and a hidden variable.
    ///
    /// ```
    /// let mut sat = two_sat::TwoSat::new(3);
    /// sat.at_most_one((0..3).map(|variable| (variable, false)));
    /// sat.force((1, false));
    /// assert_eq!(sat.solve().unwrap(), [true, false, true]);
    /// ```
    #[track_caller]
    pub fn at_most_one(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let mut literals = literals.into_iter().peekable();
        let Some(first) = literals.next() else { return };
        // Holds if any of the literals so far does.
        let mut earlier = self.encode(first);
        while let Some(literal) = literals.next() {
            let literal = self.encode(literal);
            self.clauses.push((earlier ^ 1, literal ^ 1));
            if literals.peek().is_some() {
                let any = self.add_hidden_variable();
                self.clauses.extend([(earlier ^ 1, any), (literal ^ 1, any)]);
                earlier = any;
            }
        }
    }

    /// A value for each variable that meets every constraint, in O(n + constraints) time with no
    /// recursion. More constraints may be added afterwards.
    ///
    /// ```
    /// let mut sat = two_sat::TwoSat::new(1);
    /// sat.force((0, false));
    /// assert_eq!(sat.solve(), Ok(vec![false]));
    /// sat.force((0, true));
    /// assert_eq!(sat.solve().unwrap_err().variable, 0);
    /// ```
    pub fn solve(&self) -> Result<Vec<bool>, Contradiction> {
        // The hidden variables form no cycle among themselves. So a contradiction passes through
        // one of the caller's variables, which are the lesser.
        let mut values = solve::assignment(self.variables, self.clauses.clone())?;
        values.truncate(self.n);
        Ok(values)
    }

    #[inline]
    #[track_caller]
    fn encode(&self, (variable, value): Literal) -> Code {
        assert!(variable < self.n, "two-sat: the variable {variable} is outside 0..{}", self.n);
        2 * variable as Code + Code::from(value)
    }

    #[track_caller]
    fn add_hidden_variable(&mut self) -> Code {
        assert!(self.variables < MAX_VARIABLES, "two-sat: too many hidden variables");
        self.variables += 1;
        2 * self.variables as Code - 1
    }
}

#[inline]
fn not((variable, value): Literal) -> Literal {
    (variable, !value)
}
