//! `sente test`: time, memory, output and stack, and what is left running afterwards.

use std::thread::sleep;
use std::time::Duration;

use crate::sandbox::Sandbox;

#[test]
fn time_runs_out_busy_or_idle() {
    let problem = Sandbox::with_actor();
    problem.case("sleep", "sleep", "").case("spin", "spin", "");
    problem.judge("-t 0.2", &["sleep TLE", "spin TLE"]).shows("0.2 s");
}

#[test]
fn memory_runs_out_at_the_limit() {
    let problem = Sandbox::with_actor();
    problem.case("endless", "hoard", "").case("huge", "reserve", "");
    problem.case("over", "hold 70", "").case("under", "hold 50", "");
    problem.judge("--mle 64", &["endless MLE", "huge MLE", "over MLE", "under AC"]);
}

#[test]
fn a_backtrace_does_not_turn_a_panic_into_too_much_memory() {
    let problem = Sandbox::with_actor();
    let mut sente = problem.case("1", "panic", "").command("test --mle 16");
    let printed = sente.env("RUST_BACKTRACE", "1").output().unwrap().stdout;
    assert!(printed.starts_with(b"1  RE"), "{}", printed.escape_ascii());
}

#[test]
fn the_runners_own_memory_is_not_the_solutions() {
    let problem = Sandbox::with_actor();
    problem.case("1", "say 1", &format!("1{}", " ".repeat(40 << 20)));
    problem.judge("--mle 16", &["1 AC"]);
}

#[test]
fn endless_output_is_cut_off() {
    let problem = Sandbox::with_actor();
    problem.case("stderr", "rant", "").case("stdout", "flood", "");
    problem.judge("", &["stderr OLE", "stdout OLE"]);
    problem.write("slow/1.in", "drip").write("slow/1.out", "1").judge("-d slow -t 1", &["1 OLE"]);
}

#[test]
fn twenty_megabytes_pass_read_or_unread() {
    let problem = Sandbox::with_actor();
    let text = format!("{}\n", "123456789 ".repeat(100)).repeat(20_000);
    problem.case("read", &format!("cat\n{text}"), &text);
    problem.case("unread", &format!("say 1\n{text}"), "1");
    problem.judge("", &["read AC", "unread AC"]);
}

#[test]
fn the_stack_is_the_judges() {
    let problem = Sandbox::with_actor();
    problem.case("deep", "recurse 1000000", "1000000").case("shallow", "recurse 50000", "50000");
    problem.judge("", &["deep RE", "shallow AC"]).shows("the stack had 8 MiB");
    problem.judge("--judge codeforces", &["deep AC", "shallow AC"]);
    problem.write("sente.toml", "judge = 'codeforces'").judge("", &["deep AC", "shallow AC"]);
}

#[track_caller]
fn assert_stopped(problem: &Sandbox, pulse: &str) {
    sleep(Duration::from_millis(100));
    let before = problem.read(pulse);
    sleep(Duration::from_millis(200));
    assert_eq!(problem.read(pulse), before, "a process still runs");
}

#[test]
fn children_end_with_the_solution() {
    let problem = Sandbox::with_actor();
    problem.case("exits", "fork left", "").case("stays", "fork-and-stay late", "");
    problem.judge("-t 1", &["exits AC", "stays TLE"]);
    assert_stopped(&problem, "left");
    assert_stopped(&problem, "late");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_solution_and_its_children() {
    let problem = Sandbox::with_actor();
    problem.case("1", "fork-and-stay pulse", "");
    let mut sente = problem.command("test -t 50").spawn().unwrap();
    while !problem.path("pulse").exists() {
        assert_eq!(sente.try_wait().unwrap(), None);
        sleep(Duration::from_millis(10));
    }
    let interrupt = format!("kill -INT {}", sente.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(sente.wait().unwrap().code(), Some(130));
    assert_stopped(&problem, "pulse");
}
