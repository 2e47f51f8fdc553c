//! `sente test`: comparison, crashes and the form of the results.

use crate::sandbox::{ACTOR, Sandbox, position};

#[test]
fn a_wrong_answer_shows_its_input_and_the_difference() {
    let problem = Sandbox::with_actor();
    problem.case("right", r"say 1\n2\n", "1\n2\n").case("wrong", r"say 1\n3\e[2J", "1\n2\n");
    let printed = problem.judge("", &["right AC", "wrong WA"]);
    printed.shows("line 2: expected `2`, found `3").shows("- 2 | 2\n").shows("+ 2 | 3");
    printed.shows("input:\n      say 1").shows("1 of 2 cases passed");
    assert!(!printed.stdout.contains('\x1b'));
}

#[test]
fn line_ends_marks_and_trailing_spaces_do_not_count() {
    let problem = Sandbox::with_actor();
    problem.case("1", "\u{feff}length\r\na\r\nb\r\n", "\u{feff}4 \r\n");
    problem.case("2", r"say 1 \r\n2", "1\n2\n").case("3", r"say 1\n\n", "1");
    let printed = problem.judge("", &["1 AC", "2 AC", "3 AC"]);
    assert!(!printed.stdout.contains("note"));
}

#[test]
fn a_case_is_decoded_and_an_output_never_is() {
    let problem = Sandbox::with_actor();
    problem.case("be", "bytes FE FF 00 31 00 0A", "1").case("le", "bytes FF FE 31 00 0A 00", "1");
    problem.case("mark", "bytes EF BB BF 31 0A", "1");
    problem
        .write("test/saved.in", b"\xff\xfes\0a\0y\0 \x001\0")
        .write("test/saved.out", b"\xfe\xff\x001");
    problem.write("test/sjis.in", "bytes 82 A0").write("test/sjis.out", b"\x82\xa0\r\n");
    problem
        .judge("", &["be WA", "le WA", "mark WA", "saved AC", "sjis AC"])
        .shows(r"found `\u{feff}1`");
}

#[test]
fn right_tokens_on_wrong_lines_pass_with_a_note() {
    let problem = Sandbox::with_actor();
    problem.case("blank", r"say \n1 2", "1 2\n").case("split", r"say 1\n2", "1 2\n");
    let printed = problem.judge("", &["blank AC", "split AC"]);
    assert_eq!(printed.stdout.matches("strict judge").count(), 2);
}

#[test]
fn a_tolerance_is_for_reals_only() {
    let problem = Sandbox::with_actor();
    problem.case("absolute", "say 0.0000005", "0").case("relative", "say 1000000.5", "1000000");
    problem.case("far", "say 0.51", "0.5").case("nan", "say NaN", "0.5");
    problem.case("integer", "say 1000000001", "1000000000");
    problem.judge("-e 1e-6", &["absolute AC", "far WA", "integer WA", "nan WA", "relative AC"]);
    for typo in ["1e6", "1", "-1e-6", "nan", "x"] {
        problem.run(&format!("test -e {typo}"), 2).refuses("tolerance");
    }
}

#[test]
fn nothing_to_judge_by_is_never_a_success() {
    let problem = Sandbox::with_actor();
    problem.run("test", 1).refuses("no test cases");
    problem.write("test/README.md", "").run("test", 1).refuses("no test cases");
    problem.run("test -d nowhere", 1).refuses("nowhere");
    problem.write("test/alone.in", "say 42");
    problem.judge("", &["alone FAIL"]).shows("no expected output").shows("output:\n      42");
}

#[test]
fn a_crash_is_a_runtime_error_and_a_panic_has_the_users_line() {
    let problem = Sandbox::with_actor();
    problem.case("abort", "abort", "").case("exit", "exit 3", "").case("panic", "panic", "");
    let printed = problem.judge("", &["abort RE", "exit RE", "panic RE"]);
    printed.shows("on purpose").shows(&position(" main.rs", ACTOR, "on purpose"));
    assert!(!printed.stdout.contains("bundle.rs"));
}

#[test]
fn debug_turns_on_overflow_checks_and_assertions() {
    let problem = Sandbox::with_actor();
    problem.case("add", "add 1", "0").case("assert", "assert false", "");
    problem.judge("", &["add AC", "assert AC"]);
    problem.judge("--debug", &["add RE", "assert RE"]).shows("overflow").shows("asserted");
}

#[test]
fn a_solution_that_does_not_compile_is_a_compile_error() {
    let problem = Sandbox::new();
    problem.write("main.rs", "fn main() {\n    let _: u8 = \"\";\n}\n").case("1", "", "");
    problem.run("test", 1).refuses("main.rs:2:").refuses("CE");
    let results = problem.run("test --json", 1).json();
    assert_eq!(results["problems"][0]["verdict"], "CE");
}

#[test]
fn only_a_changed_solution_is_compiled_again() {
    let problem = Sandbox::new();
    problem.case("1", "", "1");
    // Tests `source` with a private cache. Returns whether it passed, and when each program in that
    // cache was built.
    let test = |source: &str| {
        let mut sente = problem.write("main.rs", source).command("test");
        let output = sente.env("SENTE_CACHE_DIR", problem.path("cache")).output().unwrap();
        let folders = problem.path("cache/programs").read_dir().unwrap();
        let files = folders.flat_map(|folder| folder.unwrap().path().read_dir().unwrap());
        let programs = files.map(|it| it.unwrap().path()).filter(|it| !it.ends_with("record.json"));
        let made: Vec<_> = programs.map(|it| it.metadata().unwrap().modified().unwrap()).collect();
        (output.status.success(), made)
    };
    let first = test("fn main() { print!(\"1\") }");
    assert!(first.0 && first.1.len() == 1);
    assert_eq!(test("fn main() { print!(\"1\") }"), first);
    assert!(!test("fn main() { print!(\"2\") }").0);
}

#[test]
fn json_has_every_case_with_time_and_memory() {
    let problem = Sandbox::with_actor();
    problem.case("1", "hold 50", "").case("2", "say 1", "2");
    let results = problem.run("test --json", 1).json();
    let cases = &results["problems"][0]["cases"];
    assert_eq!(results["passed"], false);
    assert_eq!(results["problems"][0]["verdict"], "WA");
    assert_eq!([&cases[0]["name"], &cases[0]["verdict"], &cases[1]["verdict"]], ["1", "AC", "WA"]);
    assert!(cases[0]["time_ms"].as_f64().unwrap() > 0.0);
    assert!((50..60).contains(&(cases[0]["memory_bytes"].as_u64().unwrap() >> 20)), "{cases}");
    assert_eq!(cases[1]["difference"], "- 1 | 2\n+ 1 | 1");
}

#[test]
fn all_tests_every_problem_of_a_workspace() {
    let contest = Sandbox::new();
    let mut manifest = "[package]\nname = 'contest'\nedition = '2021'\n[workspace]\n".to_owned();
    for name in ["a", "b", "tool"] {
        manifest += &format!("[[bin]]\nname = '{name}'\npath = '{name}/main.rs'\n");
        contest.write(&format!("{name}/main.rs"), ACTOR);
    }
    contest.write("Cargo.toml", manifest).run("test --all", 1).refuses("no test cases");
    contest.write("a/test/x.in", "say 1").write("a/test/x.out", "2");
    contest.write("b/test/y.in", "say 1").write("b/test/y.out", "1");
    let printed = contest.judge("--all", &["x WA", "y AC"]);
    printed.shows("1 of 2 problems passed; failed: a");
    assert!(printed.stderr.contains("not tested") && printed.stderr.contains("tool"));
    contest.write("a/test/x.out", "1").judge("--all", &["x AC", "y AC"]);
    contest.judge("b a", &["y AC", "x AC"]);
}
