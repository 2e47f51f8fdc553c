//! A stack that grows on demand: once the stack pointer passes a limit, the next call runs on a
//! newly allocated segment, on the same thread.

use std::alloc::{alloc, Layout};
use std::cell::Cell;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::sync::Mutex;

use super::switch;

/// The size of a segment, and how much of it lies below its limit, for one call to use.
const SEGMENT: usize = 20 << 20;
const RESERVE: usize = 4 << 20;
/// A multiple of every system's page size. The lowest page of a segment is its guard page, and its
/// stack starts just below the highest page.
const PAGE: usize = 64 << 10;
/// How far a limit can move down. It starts just below a multiple of this, and is lowered a little
/// after each return from a segment, as far as the next multiple. With a fixed limit, a state just
/// above it would switch stacks for every one of its children.
const SLACK: usize = 32 << 10;

thread_local! {
    /// The address below which a call needs more stack, which outside any recursion is every
    /// address, and how many segments this thread is using.
    static STATE: Cell<(usize, usize)> = const { Cell::new((!0, 0)) };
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
    switch::IS_POSSIBLE && address() < STATE.with(Cell::get).0
}

/// Runs `call(a, b, c, d)` with more stack. A panic cannot unwind across the switch of stacks, so
/// it is caught on the other side and resumed here.
///
/// The arguments are passed separately, because a closure that held them would take room in every
/// caller's frame.
#[cold]
#[inline(never)]
pub fn extend<A, B, C, D, V>(a: A, b: B, c: C, d: D, call: impl FnOnce(A, B, C, D) -> V) -> V {
    let (mut call, mut result) = (Some(AssertUnwindSafe(|| call(a, b, c, d))), None);
    run(&mut || result = call.take().map(catch_unwind));
    result.expect("it has run").unwrap_or_else(|panic| resume_unwind(panic))
}

/// A recursion starts on its caller's stack, which most never leave, and goes on in segments.
fn run(task: &mut dyn FnMut()) {
    let (limit, used) = STATE.with(Cell::get);
    let set = |limit, used| STATE.with(|state| state.set((limit, used)));
    if limit == !0 {
        set(address().saturating_sub(2 * SLACK) | (SLACK - 1), 0);
        task();
        return set(limit, 0);
    }
    let spare = SPARE.lock().unwrap().pop();
    let Some(base) = spare.or_else(new_segment).filter(|_| used < (3 << 30) / SEGMENT) else {
        // Unwinding so many frames could take a minute.
        std::eprintln!("memo: out of stack; is a base case missing?");
        std::process::exit(101);
    };
    set(base + RESERVE - 1, used + 1);
    // SAFETY: the segment is ours alone, its guard is in place, and `task` does not unwind.
    unsafe { switch::call_on(base + PAGE, base + SEGMENT - PAGE, task) };
    set(limit - (limit % SLACK).min(256), used);
    SPARE.lock().unwrap().push(base);
}

/// Allocates a segment with its guard page. The start of its highest page is zeroed: a backtrace
/// looks there for the caller of the segment's first frame, and stops at the zeros.
fn new_segment() -> Option<usize> {
    // SAFETY: the size is not 0, and both pages lie in the new block.
    unsafe {
        let base = alloc(Layout::from_size_align(SEGMENT, PAGE).ok()?);
        (!base.is_null() && switch::forbid(base as usize, PAGE)).then(|| {
            base.add(SEGMENT - PAGE).write_bytes(0, 1024);
            base as usize
        })
    }
}
