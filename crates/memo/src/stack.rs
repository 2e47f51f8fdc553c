//! Stack without end: a call past a limit runs on another segment, on the same thread.

use std::alloc::{alloc, Layout};
use std::cell::Cell;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::ptr::NonNull;
use std::sync::Mutex;

use super::switch;

/// The size of a segment, and how much of it lies below its limit, for one call to use.
const SEGMENT: usize = 16 << 20;
const RESERVE: usize = 2 << 20;
/// A multiple of every system's page. The lowest of a segment is a guard, and the highest no stack.
const PAGE: usize = 64 << 10;
/// So many segments make 3 GiB.
const MOST: usize = 192;

thread_local! {
    /// The address below which a call needs more stack. Outside any recursion, every address is.
    static LIMIT: Cell<usize> = const { Cell::new(usize::MAX) };
    /// How many segments this thread is using.
    static USED: Cell<usize> = const { Cell::new(0) };
}

/// The segments that no thread is using. None is ever freed.
static SPARE: Mutex<Vec<usize>> = Mutex::new(Vec::new());

#[inline(always)]
fn address() -> usize {
    let local = std::mem::MaybeUninit::<u8>::uninit();
    local.as_ptr() as usize
}

/// Whether the next call has to go through [`extend`].
#[inline(always)]
pub fn is_low() -> bool {
    switch::IS_POSSIBLE && address() < LIMIT.with(Cell::get)
}

/// Runs `call(a, b, c, d)` with more stack. A panic is caught there, and goes on from here.
///
/// The arguments come apart, as a closure that held them would take room in every caller's frame.
#[cold]
#[inline(never)]
pub fn extend<A, B, C, D, V>(a: A, b: B, c: C, d: D, call: impl FnOnce(A, B, C, D) -> V) -> V {
    let (mut call, mut result) = (Some(AssertUnwindSafe(|| call(a, b, c, d))), None);
    run(&mut || result = call.take().map(catch_unwind));
    result.expect("the task has run").unwrap_or_else(|panic| resume_unwind(panic))
}

fn run(task: &mut dyn FnMut()) {
    let (limit, used) = (LIMIT.with(Cell::get), USED.with(Cell::get));
    if limit == usize::MAX {
        // A recursion starts on its caller's stack, and most never leave it.
        LIMIT.with(|it| it.set(address().saturating_sub(PAGE) | (PAGE / 2 - 1)));
        task();
        return LIMIT.with(|it| it.set(limit));
    }
    assert!(used < MOST, "memo: over 3 GiB of stack; is a base case missing?");
    let spare = SPARE.lock().unwrap().pop();
    let segment = spare.or_else(new_segment);
    let base = segment.expect("memo: no memory for more stack; is a base case missing?");
    LIMIT.with(|it| it.set(base + RESERVE - 1));
    USED.with(|it| it.set(used + 1));
    // SAFETY: the segment is ours alone, its guard is in place, and `task` does not unwind.
    unsafe { switch::call_on(base + PAGE, base + SEGMENT - PAGE, task) };
    USED.with(|it| it.set(used));
    // The limit gives way a little, or a state just above it would switch for each of its children.
    LIMIT.with(|it| it.set(limit - (limit % (PAGE / 2)).min(256)));
    SPARE.lock().unwrap().push(base);
}

fn new_segment() -> Option<usize> {
    // SAFETY: the size is not 0, and both pages lie in the new block.
    unsafe {
        let base = NonNull::new(alloc(Layout::from_size_align(SEGMENT, PAGE).ok()?))?.as_ptr();
        // A backtrace looks here for the caller of the first frame, and stops at a zero.
        base.add(SEGMENT - PAGE).write_bytes(0, 1024);
        switch::forbid(base as usize, PAGE).then_some(base as usize)
    }
}
