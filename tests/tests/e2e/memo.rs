//! Deep recursion in a bundle. `.ci/platforms` runs these for other platforms too: with the
//! compiler in `SENTE_TEST_RUSTC`, and through the command in `SENTE_TEST_RUNNER`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use sente_tests::{compile, stdout_of};

use crate::sandbox::Sandbox;

/// The fixture's bundle, compiled with and without optimisation. An emulator gets only the first.
static PROGRAMS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let source = include_str!("../../fixtures/memo.rs");
    let bundle = Sandbox::new().write("a.rs", source).run("bundle a.rs", 0).stdout;
    let levels: &[u8] = if env::var_os("SENTE_TEST_RUNNER").is_some() { &[3] } else { &[3, 0] };
    let program = |level| {
        let (name, optimise) = (format!("memo-{level}.exe"), format!("-Copt-level={level}"));
        let flags = ["--edition=2021", "--crate-name=memo", &optimise];
        let folder = env!("CARGO_TARGET_TMPDIR").as_ref();
        compile(folder, &name, &bundle, &flags).unwrap_or_else(|messages| panic!("{messages}"))
    };
    levels.iter().map(program).collect()
});

fn command(program: &Path, check: &str) -> Command {
    let runner = env::var_os("SENTE_TEST_RUNNER");
    let mut command = Command::new(runner.as_deref().unwrap_or(program.as_os_str()));
    // With backtraces on, a panic also tests that walking the stack stops at the start of a
    // segment.
    command.args(runner.map(|_| program)).arg(check).env("RUST_BACKTRACE", "1");
    command
}

#[track_caller]
fn prints(check: &str, expected: &str) {
    for program in &*PROGRAMS {
        assert_eq!(stdout_of(&mut command(program, check)).trim_end(), expected);
    }
}

#[track_caller]
fn fails(mut command: Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(!status.success() && stdout.is_empty());
    String::from_utf8_lossy(&stderr).into_owned()
}

#[test]
fn a_deep_call_has_its_callers_thread_locks_and_thread_locals() {
    prints("same-thread", "bottom 1");
}

#[test]
fn a_deep_panic_drops_every_value_once() {
    prints("unwinding", "at 1000000 1000000");
}

#[test]
fn large_frames_keep_their_contents() {
    prints("large-frames", "1000.5");
}

#[test]
fn a_plain_function_has_room_at_any_depth() {
    prints("reserve", "989");
}

#[test]
fn a_segment_has_a_guard() {
    assert!(!fails(command(&PROGRAMS[0], "guard")).contains("panicked"));
}

#[test]
#[ignore = "takes 3 GiB of memory"]
fn an_endless_recursion_ends_with_a_message() {
    assert!(fails(command(&PROGRAMS[0], "endless")).contains("is a base case missing?"));
}

#[test]
#[cfg(target_os = "linux")]
fn so_it_does_in_a_limited_address_space() {
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"ulimit -v 262144 && exec "$0" endless"#]).arg(&PROGRAMS[0]);
    assert!(fails(limited).contains("is a base case missing?"));
}
