//! `sente test`: checkers and interactors.

use crate::sandbox::{REFEREE, Sandbox, position};

fn refereed() -> Sandbox {
    let problem = Sandbox::with_actor();
    problem.write("referee.rs", REFEREE);
    problem
}

#[test]
fn a_checker_decides_and_sees_clean_text() {
    let problem = refereed();
    problem.case("clean", "\u{feff}say 1 \\r\\n2\r\nequal\r\n", "\u{feff}1\r\n2 \r\n\r\n");
    problem.write("test/even.in", "say 4\neven").case("odd", "say 3\neven", "3");
    let verdicts = ["clean AC", "even AC", "odd WA"];
    problem.judge("--checker referee.rs", &verdicts).shows("an odd number");
    problem.write("sente.toml", "checker = 'referee.rs'").judge("", &verdicts);
}

#[test]
fn a_checkers_own_fault_is_not_the_solutions() {
    let problem = refereed();
    for (name, order) in [("1", "exit 2"), ("2", "exit 3"), ("3", "panic"), ("4", "abort")] {
        problem.case(name, &format!("say 1\n{order}"), "1");
    }
    let printed = problem.judge("--checker referee.rs", &["1 WA", "2 FAIL", "3 FAIL", "4 FAIL"]);
    printed.shows(&position("referee.rs", REFEREE, "the referee fell"));

    problem.run("test --checker missing.rs", 1).refuses("missing.rs");
    problem.write("broken.rs", "fn main() {");
    let printed = problem.run("test --checker broken.rs", 1);
    assert!(!printed.refuses("broken.rs").refuses("FAIL").stderr.contains("CE"));
}

#[test]
fn a_checker_may_use_the_crates() {
    let problem = Sandbox::with_actor();
    let checker = "fn main() {
        let answer = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        let answer: usize = answer.trim().parse().unwrap();
        std::process::exit(i32::from(answer != grundy::mex([0, 1, 3])));
    }";
    problem.write("checker.rs", checker).write("test/1.in", "say 2").write("test/2.in", "say 4");
    problem.judge("--checker checker.rs", &["1 AC", "2 WA"]);
}

#[cfg(unix)]
#[test]
fn a_checker_may_be_an_executable() {
    let problem = Sandbox::with_actor();
    problem.case("1", "say a", "A").case("2", "say b", "A");
    problem.write("check", "not a program");
    problem.judge("--checker check", &["1 FAIL", "2 FAIL"]).shows("cannot run the checker");
    problem.script("check", r#"tr a-z A-Z < "$2" | cmp - "$3""#);
    problem.judge("--checker check", &["1 AC", "2 WA"]);
}

#[test]
fn an_interaction_blames_whoever_went_wrong_first() {
    let problem = refereed();
    for (name, input) in [
        ("1-right", "double\nask 1000"),
        ("2-wrong", "triple\nask 5"),
        ("3-crash", "panic\nwait"),
        ("4-quits", "exit 0\nask 5"),
        ("5-referee", "double\npanic"),
        ("6-flood", "rant\nwait"),
    ] {
        problem.write(&format!("test/{name}.in"), input);
    }
    let verdicts =
        ["1-right AC", "2-wrong WA", "3-crash RE", "4-quits WA", "5-referee FAIL", "6-flood OLE"];
    let printed = problem.judge("--interactor referee.rs", &verdicts);
    printed.shows("< 1\n      > 3\n      < -1\n").shows("not the double").shows("on purpose");
}

#[cfg(unix)]
#[test]
fn an_interactor_may_close_its_output_and_listen_on() {
    let problem = Sandbox::with_actor();
    problem.script("talk", r#"echo listen; exec >&-; cat; test "$(cat "$3")" = answer"#);
    problem.case("1", "", "answer").judge("--interactor talk", &["1 AC"]);
}

#[cfg(unix)]
#[test]
fn a_checker_judges_the_interactors_output_file() {
    let problem = refereed();
    problem.case("1", "double\nask 1", "done").case("2", "double\nask 1", "other");
    problem.script("check", r#"cmp "$2" "$3""#);
    problem.judge("--interactor referee.rs --checker check", &["1 AC", "2 WA"]);
}

#[test]
fn without_a_checker_the_interactors_output_file_is_compared() {
    let problem = refereed();
    problem.case("1", "double\nask 1", "done").case("2", "double\nask 1", "other");
    problem.write("test/3.in", "double\nask 1");
    problem.judge("--interactor referee.rs", &["1 AC", "2 WA", "3 AC"]).shows("found `done`");
}

mod slow {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn an_interaction_cannot_hang() {
        let problem = refereed();
        problem.write("sente.toml", "interactor = 'referee.rs'\ntime-limit = 0.1");
        problem.write("test/deadlock.in", "listen\nwait").write("test/lingers.in", "sleep\nask 0");
        problem.write("test/unheard.in", "drip\nask 0").write("test/wedged.in", "exit 0\nlinger");
        problem
            .judge("", &["deadlock TLE", "lingers TLE", "unheard TLE", "wedged FAIL"])
            .shows("flush");
    }
}
