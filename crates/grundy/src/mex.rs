//! The minimum excluded value.

/// Grundy numbers are mostly small, and small values need no allocation.
const SMALL: usize = 256;

/// The least non-negative integer that is not among `values`, in time linear in their number.
///
/// ```
/// assert_eq!(grundy::mex([3, 0, 1, 0]), 2);
/// ```
#[inline(always)]
pub fn mex(values: impl IntoIterator<Item = usize>) -> usize {
    let mut small = [false; SMALL];
    let mut large = Vec::new();
    // Unlike `for`, this turns a `flat_map` into plain loops.
    values.into_iter().for_each(|value| match small.get_mut(value) {
        Some(seen) => *seen = true,
        None => large.push(value - SMALL),
    });
    small.iter().position(|&seen| !seen).unwrap_or_else(|| SMALL + mex_of_slice(&large))
}

/// The [`mex`] of the `value` of each item, where `value` may recurse: marks are bits, which keeps
/// the stack frame small, and no iterator adapter keeps `value` from being inlined.
///
/// Most games never leave the first loop, which has little enough to keep in registers.
#[inline(always)]
pub(super) fn mex_in_recursion<T>(
    items: impl IntoIterator<Item = T>,
    value: impl Fn(T) -> usize,
) -> usize {
    let (mut items, mut word) = (items.into_iter(), 0u64);
    let mut next = loop {
        let Some(item) = items.next() else { return word.trailing_ones() as usize };
        let value = value(item);
        word |= if value < 64 { 1 << value } else { break value };
    };
    let (mut small, mut large) = ([word, 0, 0, 0], Vec::new());
    loop {
        match small.get_mut(next / 64) {
            Some(word) => *word |= 1 << (next % 64),
            None => large.push(next - SMALL),
        }
        let Some(item) = items.next() else { break };
        next = value(item);
    }
    match small.iter().position(|&word| word != !0) {
        Some(at) => 64 * at + small[at].trailing_ones() as usize,
        None => SMALL + mex_of_slice(&large),
    }
}

fn mex_of_slice(values: &[usize]) -> usize {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len()) {
        seen[value] = true;
    }
    seen.iter().take_while(|&&seen| seen).count()
}
