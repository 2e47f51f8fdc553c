//! Matrices as lists of rows, just as `fastio` reads and writes them. Reach for a power when a DP takes
//! the same linear step too many times to loop.
//!
//! ```
//! use modint::Mod998244353 as Mint;
//!
//! let step = [[1, 1], [1, 0]].map(|row| row.map(Mint::new));
//! assert_eq!(matrix::pow(&step, 10)[0][1], Mint::new(55));
//! assert_eq!(matrix::determinant(&step), Mint::new(-1));
//! ```
//!
//! The entries are `ModInt`s, except in the functions that end in `_by`. Every function panics if rows
//! differ in length, or shapes do not fit together. A matrix with no rows has no columns.

mod elimination;
mod kernel;
mod products;
#[cfg(test)]
mod tests;

pub use self::elimination::{determinant, inverse, rank, solve, Solutions};
pub use self::products::{apply, apply_by, pow, pow_by, product, product_by};

/// The number of columns, which must be `expected` if that is given and there is a row.
#[track_caller]
fn width<T>(rows: &[impl AsRef<[T]>], expected: Option<usize>) -> usize {
    let width = expected.or(rows.first().map(|row| row.as_ref().len())).unwrap_or(0);
    for len in rows.iter().map(|row| row.as_ref().len()) {
        assert!(len == width, "matrix: a row has {len} entries, and needs {width}");
    }
    width
}

fn to_rows<T: Clone>(rows: &[impl AsRef<[T]>]) -> Vec<Vec<T>> {
    rows.iter().map(|row| row.as_ref().to_vec()).collect()
}
