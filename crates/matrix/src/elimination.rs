//! Gaussian elimination. The modulus must be prime, or a division may panic.

use modint::{ModInt, Modulus};

use super::{to_rows, width};

/// All the solutions of a linear system.
///
/// ```
/// let new = modint::Mod::<7>::new;
/// let solutions = matrix::solve(&[[new(1), new(1)]], &[new(3)]).unwrap();
/// assert_eq!(solutions, matrix::Solutions { one: vec![new(3), new(0)], basis: vec![vec![new(-1), new(1)]] });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions<T> {
    /// One solution.
    pub one: Vec<T>,
    /// Every solution is `one` plus just one combination of these.
    pub basis: Vec<Vec<T>>,
}

/// The determinant of a square matrix, modulo a prime, in O(n³).
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert!(matrix::determinant(&[[1, 2].map(new), [3, 4].map(new)]).is(-2));
/// ```
#[track_caller]
pub fn determinant<M: Modulus>(a: &[impl AsRef<[ModInt<M>]>]) -> ModInt<M> {
    let (pivots, product) = echelon(&mut to_rows(a), width(a, Some(a.len())));
    product * usize::from(pivots.len() == a.len())
}

/// The number of independent rows, modulo a prime, in O(nm min(n, m)).
///
/// ```
/// let new = modint::Mod998244353::new;
/// assert_eq!(matrix::rank(&[[1, 2].map(new), [2, 4].map(new)]), 1);
/// ```
#[track_caller]
pub fn rank<M: Modulus>(a: &[impl AsRef<[ModInt<M>]>]) -> usize {
    echelon(&mut to_rows(a), width(a, None)).0.len()
}

/// The inverse of a square matrix, modulo a prime, if it has one. O(n³).
///
/// ```
/// let new = modint::Mod::<7>::new;
/// assert_eq!(matrix::inverse(&[[new(3)]]), Some(vec![vec![new(5)]]));
/// ```
#[track_caller]
pub fn inverse<M: Modulus>(a: &[impl AsRef<[ModInt<M>]>]) -> Option<Vec<Vec<ModInt<M>>>> {
    let (n, mut rows) = (width(a, Some(a.len())), to_rows(a));
    for (i, row) in rows.iter_mut().enumerate() {
        row.extend((0..n).map(|j| ModInt::<M>::new(usize::from(i == j))));
    }
    (reduce(&mut rows, n).len() == n).then(|| rows.iter().map(|row| row[n..].to_vec()).collect())
}

/// The column vectors `x` with `a x = b`, modulo a prime, if there are any. O(nm min(n, m) + m²).
///
/// ```
/// let new = modint::Mod998244353::new;
/// let solutions = matrix::solve(&[[1, 1].map(new), [1, -1].map(new)], &[10, 4].map(new)).unwrap();
/// assert!(solutions.one == [7, 3].map(new) && solutions.basis.is_empty());
/// ```
#[track_caller]
pub fn solve<M: Modulus>(
    a: &[impl AsRef<[ModInt<M>]>],
    b: &[ModInt<M>],
) -> Option<Solutions<ModInt<M>>> {
    assert!(a.len() == b.len(), "matrix: {} rows have {} right sides", a.len(), b.len());
    let (m, mut rows) = (width(a, None), to_rows(a));
    rows.iter_mut().zip(b).for_each(|(row, &side)| row.push(side));
    let pivots = reduce(&mut rows, m);
    if rows[pivots.len()..].iter().any(|row| !row[m].is(0)) {
        return None;
    }
    // The combination of the pivots' columns that gives another column, times `sign`.
    let express = |column: usize, sign: i32| {
        let mut x = vec![ModInt::default(); m];
        pivots.iter().zip(&rows).for_each(|(&pivot, row)| x[pivot] = row[column] * sign);
        x
    };
    let direction = |free: usize| {
        let mut x = express(free, -1);
        x[free] += 1;
        x
    };
    let free = (0..m).filter(|column| pivots.binary_search(column).is_err());
    Some(Solutions { one: express(m, 1), basis: free.map(direction).collect() })
}

/// Brings the first `columns` to echelon form with pivots of 1. Returns the pivots' columns, and the
/// factor by which the determinant was divided.
fn echelon<M: Modulus>(rows: &mut [Vec<ModInt<M>>], columns: usize) -> (Vec<usize>, ModInt<M>) {
    let (mut pivots, mut product) = (Vec::new(), ModInt::new(1));
    for column in 0..columns {
        let rest = &mut rows[pivots.len()..];
        let Some(found) = rest.iter().position(|row| !row[column].is(0)) else { continue };
        rest.swap(0, found);
        let (pivot, below) = rest.split_at_mut(1);
        product *= if found == 0 { pivot[0][column] } else { -pivot[0][column] };
        let inverse = ModInt::<M>::new(1) / pivot[0][column];
        pivot[0].iter_mut().for_each(|entry| *entry *= inverse);
        clear(below, &pivot[0], column);
        pivots.push(column);
    }
    (pivots, product)
}

/// Like [`echelon`], and also clears the entries above the pivots.
fn reduce<M: Modulus>(rows: &mut [Vec<ModInt<M>>], columns: usize) -> Vec<usize> {
    let (pivots, _) = echelon(rows, columns);
    for (index, &column) in pivots.iter().enumerate().rev() {
        let (above, rest) = rows.split_at_mut(index);
        clear(above, &rest[0], column);
    }
    pivots
}

/// Subtracts multiples of `pivot`, which starts with a 1 at `column`, until `rows` have 0 there.
fn clear<M: Modulus>(rows: &mut [Vec<ModInt<M>>], pivot: &[ModInt<M>], column: usize) {
    for row in rows.iter_mut().filter(|row| !row[column].is(0)) {
        let factor = row[column];
        row[column..]
            .iter_mut()
            .zip(&pivot[column..])
            .for_each(|(entry, it)| *entry -= it * factor);
    }
}
