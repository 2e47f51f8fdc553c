//! `sente test`: what helps to find a bug.

use crate::sandbox::{ACTOR, Sandbox, position};

#[test]
fn layout_and_case_count_only_when_asked() {
    let problem = Sandbox::with_actor();
    problem.case("case", "say Yes", "YES").case("indent", r"say *\n***", " *\n***");
    problem.case("lines", "say 1 2", "1\n2").case("trailing", r"say 1 \n\n", "1");
    problem
        .judge("", &["case WA", "indent AC", "lines AC", "trailing AC"])
        .shows("`--ignore-case`");
    let verdicts = ["case AC", "indent WA", "lines WA", "trailing AC"];
    problem.judge("--strict --ignore-case", &verdicts).shows("- 1 |  *\n      + 1 | *\n");
    problem.write("sente.toml", "strict = true\nignore-case = true").judge("", &verdicts);
}

#[test]
fn a_near_miss_gets_a_hint_and_nothing_in_a_difference_is_invisible() {
    let problem = Sandbox::with_actor();
    problem.case("close", "say 0.3333333", "0.333333333333").case("far", "say 0.5", "0.3");
    problem.case("space", "say 1 2", "1\u{a0}2").case("zero", "say 3", "3\u{200b}");
    let printed = problem.judge("", &["close WA", "far WA", "space WA", "zero WA"]);
    printed.shows("`-e 1e-6`").shows(r"| 1\u{a0}2").shows(r"| 3\u{200b}");
    assert_eq!(printed.stdout.matches("hint").count(), 1);
}

#[test]
fn an_overflow_is_reported_after_the_verdict() {
    let problem = Sandbox::with_actor();
    problem.case("fine", "say 1", "2").case("wraps", "add 2", "257");
    let printed = problem.judge("", &["fine WA", "wraps WA"]);
    let last = printed.stdout.lines().last().unwrap();
    assert!(
        last.starts_with(&format!("overflow on wraps: {}", position("main.rs", ACTOR, "u8::MAX")))
    );
    assert!(last.ends_with("attempt to add with overflow"), "{last}");
    assert_eq!(problem.run("test --json", 1).json()["problems"][0]["overflow"]["case"], "wraps");
    problem.judge("--case fine", &["fine WA"]).lacks("overflow");
    problem.run("test --case wrap", 1).refuses("did you mean `wraps`?");
}

#[test]
fn warnings_and_standard_error_are_shown_at_the_users_lines() {
    let problem = Sandbox::new();
    let main = "#[cfg(test)]\nmod tests {\n}\nfn main() {\n    let unused = grundy::mex([0]);\n    \
                for n in 0..100 { dbg!(n); }\n}";
    problem.write("main.rs", main).case("1", "", "");
    // The second run has the program from the cache.
    for _ in 0..2 {
        let printed = problem.judge("", &["1 AC"]);
        printed.notes("warning: unused variable: `unused`").notes("main.rs:5:9");
        printed.notes("1 case wrote to standard error").lacks("n = ");
        assert_eq!(printed.stderr.matches("warning").count(), 1, "{}", printed.stderr);
    }
    problem.judge("--stderr", &["1 AC"]).shows("[main.rs:6:23] n = 0\n").shows("n = 99");
}
