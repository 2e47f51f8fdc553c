//! Helpers in other languages, validators and scores.

use crate::sandbox::Sandbox;

const CHECKER: &str = r#"
#include <fstream>
#include <iostream>
#include "testlib.h"
int main(int, char** files) {
    int found = 0;
    std::ifstream(files[2]) >> found;
    if (found > LIMIT) return 1;
    std::cerr << "points " << found << " for that";
    return 7;
}"#;

const VALIDATOR: &str = "
import sys
found, expected = int(input()), int(open(sys.argv[2]).read())
open(sys.argv[3] + 'judgemessage.txt', 'w').write(f'{found} is too small')
open(sys.argv[3] + 'score.txt', 'w').write(str(found / 10))
sys.exit(42 if found >= expected else 43)";

fn saying(numbers: &[&str]) -> Sandbox {
    let problem = Sandbox::with_actor();
    numbers.iter().for_each(|it| _ = problem.case(it, &format!("say {it}"), "2"));
    problem
}

#[test]
fn a_checker_in_cpp_is_compiled_again_when_a_header_changes() {
    let mut problem = saying(&["0", "2", "5"]);
    problem.write("own/check.cpp", CHECKER);
    problem.run("test --checker own/check.cpp", 1).refuses("put `testlib.h` beside it");
    problem.write("common/testlib.h", "#define LIMIT 3");
    problem.judge("--checker own/check.cpp", &["0 WA", "2 AC", "5 WA"]).shows("MB  score 2\n");
    problem.write("common/testlib.h", "#define LIMIT 9");
    problem.judge("--checker own/check.cpp", &["0 WA", "2 AC", "5 AC"]).shows("passed, score 7\n");

    problem.variables.push(("CXX", "missing-compiler".into()));
    problem.run("test --checker own/check.cpp", 1).refuses("install g++");
}

#[test]
fn a_kattis_validator_in_python_gives_verdicts_and_scores() {
    let mut problem = saying(&["1", "2", "4", "x"]);
    problem.write("valid.py", VALIDATOR).write("silent.py", "");
    let verdicts = ["1 WA", "2 AC", "4 AC", "x FAIL"];
    problem
        .judge("--validator valid.py", &verdicts)
        .shows("1 is too small")
        .shows("passed, score 0.6\n");
    problem.judge("--validator silent.py --case 2", &["2 FAIL"]).shows("42 or 43");
    problem.write("sente.toml", "validator = 'valid.py'");
    assert_eq!(problem.run("test --json", 1).json()["problems"][0]["cases"][2]["score"], 0.4);

    problem.variables.push(("PYTHON", "missing-interpreter".into()));
    problem.run("test", 1).refuses("there is no Python 3");
}

#[test]
fn a_crash_in_python_is_no_rejection_and_a_score_line_counts() {
    let problem = saying(&["0", "3", "x"]);
    let checker = "import sys\nn = int(open(sys.argv[2]).read())\nprint('Score =', n * 100)\nsys.exit(n == 0)";
    problem.write("check.py", checker).write("broken.py", "def (");
    problem.judge("--checker check.py", &["0 WA", "3 AC", "x FAIL"]).shows("passed, score 300\n");
    problem.judge("--checker broken.py --case 3", &["3 FAIL"]);
}

#[test]
fn stress_without_a_brute_force_hunts_for_crashes_on_large_inputs() {
    let problem = Sandbox::with_actor();
    problem.write(
        "gen.py",
        "import sys\nprint('panic' if int(sys.argv[2]) > 1000 else 'say ' + sys.argv[1])",
    );
    problem.run("stress --runs 4", 0).notes("no answer is checked").shows("4 rounds passed");
    problem.run("stress --runs 4 --size 200000", 1).shows("seed 0  RE").shows("on purpose");
    problem.write("brute.py", "print(0)").run("stress --runs 4", 1).shows("seed 1  WA");
}

#[test]
fn a_header_is_followed_whatever_make_has_to_escape() {
    let problem = saying(&["2"]);
    problem.write("#9$/check.cpp", "#include \"status.h\"\nint main() { return STATUS; }");
    for (status, verdict) in [(0, "2 AC"), (1, "2 WA"), (42, "2 FAIL")] {
        problem.write("#9$/status.h", format!("#define STATUS {status}"));
        problem.judge("--checker #9$/check.cpp", &[verdict]);
    }
}

#[cfg(unix)]
#[test]
fn an_executable_script_may_have_crlf() {
    use std::os::unix::fs::PermissionsExt;
    let problem = saying(&["2"]);
    problem.write("check.py", "#!/usr/bin/env python3\r\nexit(0)\r\n");
    std::fs::set_permissions(problem.path("check.py"), PermissionsExt::from_mode(0o755)).unwrap();
    problem.judge("--checker check.py", &["2 AC"]);
}

#[test]
fn an_answer_that_an_interactor_records_and_nothing_judges_gets_a_note() {
    let problem = Sandbox::new();
    problem.write("main.rs", r#"fn main() { println!("7"); }"#).write("test/1.in", "");
    problem.write("talk.py", "import sys\nopen(sys.argv[2], 'w').write(input())");
    problem.judge("--interactor talk.py", &["1 AC"]).shows("what the interactor recorded");
}

#[test]
fn stress_says_which_of_two_helpers_it_takes() {
    let problem = Sandbox::with_actor();
    problem.write("gen.py", "print('say 1')").write("brute.py", "print(2)");
    problem.write("brute.cc", "#include <cstdio>\nint main() { std::puts(\"1\"); }");
    problem.run("stress --runs 1", 0).notes("`brute.cc` is used, not `brute.py`");
}
