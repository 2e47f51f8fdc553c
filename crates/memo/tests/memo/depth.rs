//! Deep recursion. The program that runs on other platforms too is `tests/fixtures/memo.rs`.

use std::cell::Cell;
use std::hint::black_box;
use std::thread;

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
fn data_is_changed_across_segments() {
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

#[test]
fn many_threads_recurse_at_once() {
    let length = |f: &dyn Fn(u32) -> u32, n| if n == 0 { 0 } else { black_box(f(n - 1)) + 1 };
    thread::scope(|scope| {
        for depth in [10, 1_000, 10_000, 300_000] {
            scope.spawn(move || {
                (0..20).for_each(|_| assert_eq!(memo::recurse(depth, length), depth))
            });
        }
    });
}

#[test]
fn a_wide_state_at_the_limit_keeps_most_of_its_children_on_its_stack() {
    let mut switches = 0;
    for depth in 0..1000 {
        let (parent, far) = (Cell::new(0), Cell::new(0));
        memo::recurse(0, |visit, level: usize| {
            let here = black_box(&level) as *const usize as usize;
            if level > depth {
                return far.set(far.get() + usize::from(here.abs_diff(parent.get()) > 1 << 16));
            }
            parent.set(here);
            (0..if level == depth { 100 } else { 1 }).for_each(|_| visit(level + 1));
            black_box(&level);
        });
        switches += far.get();
    }
    assert!((1..10).contains(&switches), "{switches}");
}

/// Runs another test of this program in little address space.
#[test]
#[cfg(target_os = "linux")]
fn a_limited_address_space_is_enough() {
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
