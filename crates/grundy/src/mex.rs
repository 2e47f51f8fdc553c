//! The minimum excluded value.

/// The least non-negative integer that is not among `values`, in time linear in their number.
///
/// ```
/// assert_eq!(grundy::mex([3, 0, 1, 0]), 2);
/// ```
#[inline(always)]
pub fn mex(values: impl IntoIterator<Item = usize>) -> usize {
    // Grundy numbers are mostly small, and small values need no allocation.
    const SMALL: usize = 256;
    let mut small = [false; SMALL];
    let mut large = Vec::new();
    // Unlike `for`, this turns a `flat_map` or a `chain` into plain loops.
    values.into_iter().for_each(|value| match small.get_mut(value) {
        Some(seen) => *seen = true,
        None => large.push(value - SMALL),
    });
    small.iter().position(|&seen| !seen).unwrap_or_else(|| SMALL + mex_of_slice(&large))
}

fn mex_of_slice(values: &[usize]) -> usize {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len()) {
        seen[value] = true;
    }
    seen.iter().take_while(|&&seen| seen).count()
}
