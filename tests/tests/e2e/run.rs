//! `sente run`, with pipes. `terminal.rs` has it on a terminal.

use std::io::{Read, Write};
use std::process::{Output, Stdio};

use crate::sandbox::{ACTOR, Sandbox, position};

fn piping(problem: &Sandbox, arguments: &str, input: &str) -> Output {
    let mut command = problem.command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut sente = command.spawn().unwrap();
    sente.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    sente.wait_with_output().unwrap()
}

#[test]
fn streams_arguments_and_the_status_pass_through() {
    let problem = Sandbox::with_actor();
    let output = piping(&problem, "run", "bytes ff 0a 00");
    assert_eq!((output.stdout, output.stderr), (vec![0xff, b'\n', 0], vec![]));
    assert_eq!(piping(&problem, "run", "exit 42").status.code(), Some(42));
    let output = piping(&problem, "run", "panic");
    assert_eq!(output.status.code(), Some(101));
    assert!(String::from_utf8(output.stderr).unwrap().contains(&position(
        "main.rs",
        ACTOR,
        "on purpose"
    )));

    let main = r#"fn main() { print!("{:?}", std::env::args().skip(1).collect::<Vec<_>>()); }"#;
    problem.write("echo.rs", main).run("run echo.rs -- a --b", 0).shows(r#"["a", "--b"]"#);
}

#[cfg(target_os = "linux")]
#[test]
fn it_has_the_judges_stack() {
    let problem = Sandbox::with_actor();
    problem.case("deep", "recurse 1000000", "");
    problem.run("run --case deep", 134).notes("overflowed its stack");
    problem.run("run --case deep --judge codeforces", 0).shows("1000000");
}

#[test]
fn a_run_may_become_a_case() {
    let problem = Sandbox::with_actor();
    assert_eq!(piping(&problem, "run --save mine.1", "say 5\nunread\r\n").stdout, b"5");
    assert_eq!(problem.read("test/mine.1.in"), "say 5\nunread\n");
    problem.run("run --case mine.1 --save copy", 0).shows("5").notes("saved as");
    assert_eq!(piping(&problem, "run --save fallen", "exit 3").status.code(), Some(3));
    problem.judge("", &["copy AC", "mine.1 AC"]);
    for (flags, cause) in
        [("--save copy", "already"), ("--save ../a", "plain name"), ("--case x", "no case")]
    {
        problem.run(&format!("run {flags}"), 1).refuses(cause);
    }
}

#[test]
fn named_files_take_the_place_of_the_streams() {
    let problem = Sandbox::new();
    let main = r#"fn main() {
        let text = std::fs::read_to_string("in.txt").unwrap();
        if text.trim() == "print" { print!("{text}") } else { std::fs::write("out.txt", text).unwrap() }
    }"#;
    problem
        .write("main.rs", main)
        .write("sente.toml", "input-file = 'in.txt'\noutput-file = 'out.txt'");
    problem.case("1", "7", "7").case("2", "print", "print");
    problem.judge("", &["1 AC", "2 WA"]).shows("did not write `out.txt`");
    problem.run("run --case test/1.in", 0).shows("7");
    assert_eq!(piping(&problem, "run", "\u{feff}8").stdout, b"8");
    problem.run("run --case 2 --save printed", 0).notes("no case is saved");
    problem
        .write("gen.py", "print(3)")
        .write("brute.py", "print(input())")
        .run("stress --runs 2", 0);
    assert!(!problem.path("out.txt").exists());
}

#[test]
fn a_run_may_give_a_case_its_expected_output() {
    let problem = Sandbox::with_actor();
    problem.write("test/bare.in", "say 5\r\n").case("other", "say 6", "6");
    problem.run("run --case other --save bare", 1).refuses("already");
    problem.run("run --case bare --save bare", 0);
    problem.judge("--case test/bare.in", &["bare AC"]);
}

#[test]
fn an_endless_program_ends_when_its_reader_does() {
    let problem = Sandbox::new();
    problem.write("main.rs", r#"fn main() { loop { println!("y"); } }"#);
    for arguments in ["run", "run --save endless"] {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let mut command = problem.command(arguments);
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let mut sente = command.spawn().unwrap();
        drop(command);
        reader.read_exact(&mut [0; 100]).unwrap();
        drop(reader);
        assert!(!sente.wait().unwrap().success());
    }
    assert!(!problem.path("test").exists());
}

#[test]
fn only_rust_is_run() {
    Sandbox::new().write("gen.py", "print(1)").run("run gen.py", 1).refuses("not a file of Rust");
}
