//! Deep recursion: that it works, and how many threads it takes.

use std::collections::HashSet;
use std::hint::black_box;
use std::thread::{self, ThreadId};

use crate::panic_of;

/// Runs on a new thread, with less stack than a Windows program has.
fn on_small_stack<T: Send>(run: impl FnOnce() -> T + Send) -> T {
    let builder = thread::Builder::new().stack_size(768 << 10);
    thread::scope(|scope| builder.spawn_scoped(scope, run).unwrap().join().unwrap())
}

#[test]
fn a_chain_of_a_million() {
    const N: usize = 1_000_000;
    let length = |f: &dyn Fn(usize) -> usize, n| if n == 0 { 0 } else { f(n - 1) + 1 };
    on_small_stack(|| {
        assert_eq!(memo::table(N + 1, length).get(N), N);
        assert_eq!(memo::hashed(length).get(N), N);
        assert_eq!(memo::recurse(N, length), N);
    });
}

#[test]
fn data_is_changed_across_threads() {
    let mut postorder = Vec::new();
    memo::recurse_with(&mut postorder, 100_000, |visit, postorder, v| {
        if v > 0 {
            visit(postorder, v - 1);
        }
        postorder.push(v);
    });
    assert!(postorder.into_iter().eq(0..=100_000));
}

#[test]
fn large_frames_fit_wherever_the_limit_is() {
    let rule = |f: &dyn Fn(usize) -> usize, n| {
        let mut local = [1u8; 64 << 10];
        black_box(&mut local);
        (if n == 0 { 0 } else { f(n - 1) }) + usize::from(local[n])
    };
    on_small_stack(|| {
        assert_eq!(memo::table(2000, rule).get(1999), 2000);
        // Short chains, until the limit has been at its deepest.
        (0..1 << 10).for_each(|_| assert_eq!(memo::recurse(8, rule), 9));
    });
}

#[test]
fn recursions_inside_recursions_share_the_stack() {
    fn nested(levels: u32) -> u32 {
        memo::recurse(20, |f, n| match (n, levels) {
            (0, 0) => 0,
            (0, _) => nested(levels - 1),
            _ => black_box(f(n - 1)) + 1,
        })
    }
    assert_eq!(on_small_stack(|| nested(20_000)), 20 * 20_001);
}

#[test]
fn a_deep_panic_keeps_its_message() {
    let rule =
        |f: &dyn Fn(u32) -> u32, n| if n == 500_000 { panic!("at {n}") } else { f(n + 1) + 1 };
    assert_eq!(panic_of(|| memo::hashed(rule).get(0)), "at 500000");
    assert_eq!(memo::recurse(9, |f, n| if n == 0 { 0 } else { f(n - 1) + 2 }), 18);
}

/// A path of `depth` states, each of which first visits `legs` leaves; the last visits `children`.
/// Returns the thread of every state of the path, and the number of all threads.
fn walk<const FRAME: usize>(depth: usize, legs: usize, children: usize) -> (Vec<ThreadId>, usize) {
    let mut seen = (Vec::new(), HashSet::new());
    on_small_stack(|| {
        memo::recurse_with(&mut seen, Some(0), |visit, seen, state| {
            let mut local = [0u8; FRAME];
            black_box(&mut local);
            seen.1.insert(thread::current().id());
            if let Some(level) = state {
                seen.0.push(thread::current().id());
                (0..if level == depth { children } else { legs }).for_each(|_| visit(seen, None));
                if level < depth {
                    visit(seen, Some(level + 1));
                }
            }
            black_box(&mut local);
        });
    });
    (seen.0, seen.1.len())
}

/// Puts a wide state at each depth next to the first two changes of thread.
fn assert_no_cliff<const FRAME: usize>(legs: usize) {
    let (path, _) = walk::<FRAME>((40 << 20) / FRAME, legs, 0);
    let changes: Vec<usize> = (1..path.len()).filter(|&i| path[i - 1] != path[i]).collect();
    assert!(!changes.is_empty());
    for depth in changes.iter().take(2).flat_map(|&change| change.saturating_sub(3)..change + 2) {
        let (_, threads) = walk::<FRAME>(depth, legs, 2000);
        assert!(threads <= 16 + 8 * legs, "{threads} threads, depth {depth}, {legs} legs");
    }
}

#[test]
fn a_wide_state_takes_few_threads_at_any_depth() {
    assert_no_cliff::<1024>(0);
    for depth in 0..100 {
        let (_, threads) = walk::<0>(depth, 0, 2000);
        assert!(threads <= 4, "{threads} threads, depth {depth}");
    }
}

#[test]
fn side_branches_do_not_use_up_the_reserve() {
    for legs in [1, 2, 20] {
        assert_no_cliff::<2048>(legs);
    }
}

#[test]
fn many_short_recursions_take_few_threads() {
    for (depth, most) in [(1, 1), (100, 16)] {
        let mut threads = HashSet::new();
        for _ in 0..2000 {
            let mut last = memo::table(depth + 1, |f, n| match n {
                0 => thread::current().id(),
                _ => f(n - 1),
            });
            threads.insert(last.get(depth));
        }
        assert!(threads.len() <= most, "{} threads, depth {depth}", threads.len());
    }
}

/// Runs another test of this program where the first stack that it asks for cannot be had.
#[test]
#[cfg(target_os = "linux")]
fn a_limited_address_space_gets_smaller_stacks() {
    let output = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -v 32768 && exec "$0" --exact depth::a_chain_of_ten_thousand"#])
        .arg(std::env::current_exe().unwrap())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

#[test]
fn a_chain_of_ten_thousand() {
    let length = |f: &dyn Fn(u32) -> u32, n| {
        let local = black_box([1; 32]);
        (if n == 0 { 0 } else { f(n - 1) }) + black_box(&local)[0]
    };
    assert_eq!(on_small_stack(|| memo::recurse(10_000, length)), 10_001);
}

#[test]
#[ignore = "takes 3 GiB of memory"]
fn an_endless_recursion_panics() {
    let endless = || memo::recurse(0u64, |f, n| -> u64 { black_box(f(n + 1)) + 1 });
    assert!(panic_of(endless).contains("is a base case missing?"));
}
