//! Stack without end: a call past a limit hops to a new thread, and its caller waits for it.
//!
//! A hop costs as much as thousands of calls. With a fixed limit, a state just above it would pay
//! that for each of its children. So a reserve lies below the limit, and after every hop the limit
//! is set 0, 1, 0, 2, 0, 1, 0, 3, ... steps into it. It rests at the first depth that the calls
//! stay within, so a wide state needs a few hops. Step `k` comes up once in `2^k` hops, so a long
//! path with side branches cannot creep to the end of the reserve: it soon hops itself, to a fresh
//! stack.

use std::cell::Cell;
use std::{panic, thread};

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;
const STEPS: u32 = 15;

/// How a thread's stack may be used. All amounts are bytes.
#[derive(Clone, Copy)]
struct Segment {
    /// The room before the reserve.
    free: usize,
    step: usize,
    /// One more than the number of hops from this thread.
    turn: u32,
    /// The size of the stack to hop to.
    next_size: usize,
}

impl Segment {
    /// Fits the 1 MiB of a Windows program. Little is free, because each frame that is left here
    /// may start another deep descent, and so another hop.
    const CALLER: Self = Self { free: 4 * KIB, step: 32 * KIB, turn: 1, next_size: 32 * MIB };

    /// Leaves an eighth of the stack for the last frames and whatever they call.
    fn of_size(size: usize) -> Self {
        Self { free: size / 4 * 3, step: size / 128, turn: 1, next_size: size.saturating_mul(2) }
    }

    fn room(self) -> usize {
        self.free + self.step * self.turn.trailing_zeros().min(STEPS) as usize
    }
}

// Kept by thread, so that recursions that call or follow one another share one account.
thread_local! {
    static SEGMENT: Cell<Segment> = const { Cell::new(Segment::CALLER) };
    /// The address below which a call hops, or 0 outside any recursion. Stacks grow downwards.
    static LIMIT: Cell<usize> = const { Cell::new(0) };
}

#[inline(always)]
fn address() -> usize {
    let local = std::mem::MaybeUninit::<u8>::uninit();
    local.as_ptr() as usize
}

/// Lives as long as the outermost recursion of a thread.
pub struct Recursion(());

impl Drop for Recursion {
    #[inline]
    fn drop(&mut self) {
        LIMIT.with(|limit| limit.set(0));
    }
}

/// Measures the stack from here on, unless a recursion further up does already.
#[inline]
pub fn enter() -> Option<Recursion> {
    (LIMIT.with(Cell::get) == 0).then(|| {
        let room = SEGMENT.with(Cell::get).room();
        LIMIT.with(|limit| limit.set(address().saturating_sub(room)));
        Recursion(())
    })
}

/// Whether the next call has to go through [`extend`].
#[inline(always)]
pub fn is_low() -> bool {
    address() < LIMIT.with(Cell::get)
}

/// Runs `call` on a new stack.
#[cold]
#[inline(never)]
pub fn extend<V: Send>(call: impl FnOnce() -> V + Send) -> V {
    let (mut call, mut value) = (Some(call), None);
    hop(&mut || value = call.take().map(|call| call()));
    value.expect("`hop` runs its task once")
}

fn hop(task: &mut (dyn FnMut() + Send)) {
    let before = SEGMENT.with(Cell::get);
    assert!(before.next_size / MIB < 4096, "memo: over 3 GiB of stack; is a base case missing?");
    // A judge may limit the address space, or forbid threads. Then this stack is all there is.
    let mut sizes = (0..).map(|halvings| before.next_size >> halvings).take_while(|&s| s >= MIB);
    if !sizes.any(|size| run_on_thread(size, task)) {
        LIMIT.with(|limit| limit.set(1));
        return task();
    }
    let after = Segment { turn: before.turn.wrapping_add(1), ..before };
    SEGMENT.with(|segment| segment.set(after));
    LIMIT.with(|limit| limit.set((limit.get() + before.room()).saturating_sub(after.room())));
}

/// Returns whether the thread could be started. A panic of `task` goes on in the caller.
fn run_on_thread(size: usize, task: &mut (dyn FnMut() + Send)) -> bool {
    thread::scope(|scope| {
        let spawned = thread::Builder::new().stack_size(size).spawn_scoped(scope, || {
            SEGMENT.with(|segment| segment.set(Segment::of_size(size)));
            let _recursion = enter();
            task();
        });
        spawned.map(|thread| thread.join().unwrap_or_else(|e| panic::resume_unwind(e))).is_ok()
    })
}
