//! Reading and formatting against the standard library. The workspace's `tests` package covers
//! what needs a process of its own.

mod reading;
mod writing;

/// Numbers around every power of two and of ten, and random ones of every length.
fn telling_numbers() -> Vec<u128> {
    let mut rng = fastrand::Rng::with_seed(1);
    let powers = (0..128).map(|e| 1_u128 << e).chain((0..39).map(|e| 10_u128.pow(e)));
    let edges = powers.flat_map(|power| [power - 1, power, power + 1]).chain([u128::MAX]);
    edges.chain((0..512).map(|i| rng.u128(..) >> (i % 128))).collect()
}
