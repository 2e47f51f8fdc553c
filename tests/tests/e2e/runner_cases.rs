//! `sente test`: the layouts of cases, and the settings file.

use crate::sandbox::{ACTOR, Sandbox};

#[test]
fn every_layout_of_files_is_read_in_natural_order() {
    let problem = Sandbox::with_actor();
    for (input, expected) in [
        ("10.in", "10.out"),
        ("9.in", "9.ans"),
        ("in/atcoder.txt", "out/atcoder.txt"),
        ("in/bare", "out/bare"),
        ("in/library.in", "out/library.out"),
        ("secret/1.in", "secret/1.ans"),
        ("例 1.in", "例 1.out"),
    ] {
        problem.write(&format!("cases/{input}"), format!("say {expected}"));
        problem.write(&format!("cases/{expected}"), expected);
    }
    problem.write("cases/._10.in", "").write("cases/orphan.out", "");
    let verdicts =
        ["9 AC", "10 AC", "atcoder AC", "bare AC", "library AC", "secret/1 AC", "例 1 AC"];
    assert!(problem.judge("-d cases", &verdicts).stderr.contains("orphan.out"));
    problem.write("cases/9.out", "").run("test -d cases", 1).refuses("9.ans").refuses("9.out");
}

#[cfg(unix)]
#[test]
fn a_dangling_link_matters_unless_it_is_hidden() {
    let problem = Sandbox::with_actor();
    problem.write(".cases/1.in", "say 1").write(".cases/1.out", "1");
    std::os::unix::fs::symlink("nowhere", problem.path(".cases/.#1.in")).unwrap();
    problem.judge("-d .cases", &["1 AC"]);
    std::os::unix::fs::symlink("nowhere", problem.path(".cases/2.in")).unwrap();
    problem.run("test -d .cases", 1).refuses("2.in");
}

const SUITE: &str = "---
type: Batch
timelimit: 5s 500ms
match:
  Float:
    relative_error: 1e-6
    absolute_error: ~

cases:
  - name: close
    in: |
      say 1000.0001
    out: |
      1000
  - name: near-zero
    in: say 0.0000001
    out: 0
  - name: as-written
    in: say 010
    out: 010
    match: Lines
  - name: slow
    in: sleep
    out: ''
    timelimit: 100ms

extend:
  - type: Text
    path: \"./a\"
    in: /in/*.txt
    out: /out/*.txt
  - type: SystemTestCases
";

fn compete_package() -> Sandbox {
    let package = Sandbox::new();
    package.write("Cargo.toml", "[package]\nname = 'abc'\nedition = '2021'\n[workspace]\n");
    package.write("src/bin/a.rs", ACTOR);
    package
}

#[test]
fn cargo_competes_suites_are_read() {
    let package = compete_package();
    package.write("testcases/a/in/file.txt", "say 2.000001").write("testcases/a/out/file.txt", "2");
    for suite in [SUITE.to_owned(), format!("\u{feff}{}", SUITE.replace('\n', "\r\n"))] {
        package.write("testcases/a.yml", suite);
        let verdicts = ["as-written AC", "close AC", "file AC", "near-zero WA", "slow TLE"];
        let printed = package.judge("src/bin/a.rs", &verdicts);
        assert!(printed.shows("0.1 s").stderr.contains("SystemTestCases"));
    }
}

#[cfg(unix)]
#[test]
fn cargo_competes_checker_is_a_bash_script() {
    let suite = r#"
type: Batch
match:
  Checker:
    cmd: cmp "$ACTUAL_OUTPUT" "$EXPECTED_OUTPUT" && grep -q say "$INPUT" && test -f Cargo.toml
    shell: Bash
cases:
  - { in: say 1, out: "1" }
  - { in: say 1, out: "2" }
  - { in: say 1, match: { Checker: { cmd: ./missing, shell: Bash } } }
"#;
    let package = compete_package();
    package.write("testcases/a.yml", suite).judge("src/bin/a.rs", &["1 AC", "2 WA", "3 FAIL"]);
}

#[test]
fn a_malformed_suite_is_named_with_the_cause() {
    let package = compete_package();
    for (suite, cause) in [
        (SUITE.replace("5s 500ms", "soon"), "soon"),
        (SUITE.replace("1e-6", "1e6"), "tolerance"),
        (SUITE.replace("Lines", "Words"), "Words"),
        ("type: Batch\ncases: [".to_owned(), "line 2"),
    ] {
        package.write("testcases/a.yml", suite);
        package.run("test src/bin/a.rs", 1).refuses("a.yml").refuses(cause);
    }
    package.write("testcases/a.yml", "type: Interactive\ntimelimit: 2s\n");
    package.run("test src/bin/a.rs", 1).refuses("interactive");
}

#[test]
fn settings_apply_and_flags_override_them() {
    let problem = Sandbox::with_actor();
    problem.case("large", "hold 40", "").case("near", "say 1.001", "1.0");
    problem.write("sente.toml", "\u{feff}memory-limit = 32\r\ntolerance = 1e-2\r\n");
    problem.judge("", &["large MLE", "near AC"]);
    problem.judge("--mle 64 -e 1e-6", &["large AC", "near WA"]);

    problem.write("sente.toml", "time-limit = 0.1").write("slow/1.in", "sleep");
    problem.judge("-d slow", &["1 TLE"]).shows("0.1 s");
    problem.judge("-d slow -t 0.2", &["1 TLE"]).shows("0.2 s");

    problem.write("sente.toml", "time_limit = 1");
    problem.run("test", 1).refuses("sente.toml").refuses("time-limit");
}

#[test]
fn every_file_that_looks_like_a_case_is_run_or_noted() {
    let problem = Sandbox::with_actor();
    problem.case("1", "say 1", "1").write("test/1.in.txt", "say 9").write("test/notes.md", "");
    problem.write("test/U.IN", "say 1").write("test/U.OUT", "2");
    problem.write("test/t.in.txt", "say 1").write("test/t.out.txt", "2");
    problem.write("test/input2.txt", "say 2").write("test/output2.txt", "2").write("test/07.a", "");
    let printed = problem.judge("", &["1 AC", "2 AC", "U WA", "t WA"]);
    assert!(!printed.notes("1.in.txt").notes("07.a").stderr.contains("notes.md"));
}

#[test]
fn the_sources_of_a_library_checker_problems_cases_are_no_cases() {
    let problem = Sandbox::with_actor();
    problem.write("sum/info.toml", "").write("sum/gen/example_00.in", "say 1");
    problem.write("sum/in/example_00.in", "say 1").write("sum/out/example_00.out", "1");
    problem.judge("-d sum", &["example_00 AC"]).notes("example_00.in");
}
