//! A slot for every state of a box of indices.

use std::mem::{needs_drop, replace, size_of, MaybeUninit};

use super::store::{Entry, States, Store};

const NEW: u8 = 0;
const PENDING: u8 = 1;
const KNOWN: u8 = 2;

/// Marks and values lie apart. One vector of enums would take 16 bytes for an `i64`, all written
/// before the first call: over twice the memory on an interval DP, which visits half of its table.
pub struct Dense<V, const D: usize> {
    shape: [usize; D],
    /// As long as the product of the sides.
    marks: Vec<u8>,
    /// As long as `marks`, and initialised wherever the mark is `KNOWN`.
    values: Vec<MaybeUninit<V>>,
}

impl<const D: usize> States<[usize; D]> for [usize; D] {
    type Store<V> = Dense<V, D>;

    fn store<V>(self) -> Dense<V, D> {
        let len = self.iter().fold(1usize, |len, &side| len.saturating_mul(side));
        let fits = len <= isize::MAX as usize / (size_of::<V>() + 1);
        assert!(fits, "memo: a table of shape {self:?} is too large; use hashed states");
        let values = (0..len).map(|_| MaybeUninit::uninit()).collect();
        Dense { shape: self, marks: vec![NEW; len], values }
    }
}

impl States<usize> for usize {
    type Store<V> = Dense<V, 1>;

    fn store<V>(self) -> Dense<V, 1> {
        [self].store()
    }
}

impl<V, const D: usize> Store<[usize; D], V> for Dense<V, D> {
    #[inline(always)]
    fn entry(&mut self, state: &[usize; D]) -> Entry<'_, V> {
        let mut slot = 0usize;
        for (axis, (&index, &side)) in state.iter().zip(&self.shape).enumerate() {
            if index >= side {
                out_of_range(index, axis, self.shape);
            }
            slot = slot.wrapping_mul(side).wrapping_add(index);
        }
        // SAFETY: each index is below its side, so `slot` is below the product of the sides.
        let mark = unsafe { self.marks.get_unchecked_mut(slot) };
        if *mark == KNOWN {
            // SAFETY: `slot` is in range, as above, and the mark is `KNOWN`.
            return Entry::Known(unsafe { self.values.get_unchecked(slot).assume_init_ref() });
        }
        seldom();
        match replace(mark, PENDING) {
            NEW => Entry::New(slot),
            _ => Entry::Pending,
        }
    }

    #[inline]
    fn fill(&mut self, slot: usize, value: V) {
        self.values[slot].write(value);
        self.marks[slot] = KNOWN;
    }
}

impl<V> Store<usize, V> for Dense<V, 1> {
    #[inline(always)]
    fn entry(&mut self, &state: &usize) -> Entry<'_, V> {
        self.entry(&[state])
    }

    #[inline]
    fn fill(&mut self, slot: usize, value: V) {
        Store::<[usize; 1], V>::fill(self, slot, value);
    }
}

impl<V, const D: usize> Drop for Dense<V, D> {
    fn drop(&mut self) {
        for (value, &mark) in self.values.iter_mut().zip(&self.marks) {
            if needs_drop::<V>() && mark == KNOWN {
                // SAFETY: the mark is `KNOWN`, and nothing reads the value after this.
                unsafe { value.assume_init_drop() };
            }
        }
    }
}

/// Tells the compiler to keep its registers and its straight line of code for the other branch.
#[cold]
#[inline]
fn seldom() {}

#[cold]
fn out_of_range<const D: usize>(index: usize, axis: usize, shape: [usize; D]) -> ! {
    panic!("memo: index {index} is out of range in dimension {axis} of a table of shape {shape:?}")
}
