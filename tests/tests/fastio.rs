//! What `fastio` promises about the standard streams of a whole process.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

fn start(scenario: &str) -> Child {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        let library = sente_tests::root().join("crates/fastio/src/lib.rs");
        let scenarios = include_str!("../fixtures/fastio/scenarios.rs");
        let source = format!("{scenarios}#[path = {library:?}] mod fastio;");
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        sente_tests::compile(folder, "fastio_scenarios", &source, &["--edition=2021"]).unwrap()
    });
    let mut command = Command::new(&*PROGRAM);
    command.arg(scenario).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The standard output and standard error of a scenario.
fn run(scenario: &str, input: &str) -> [String; 2] {
    let mut child = start(scenario);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn every_question_arrives_before_its_answer_is_awaited() {
    let mut child = start("dialogue");
    let (mut answers, questions) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, received) = mpsc::channel();
    std::thread::spawn(move || {
        std::io::BufReader::new(questions).bytes().try_for_each(|byte| sender.send(byte.unwrap()))
    });
    let expect = |text: &str| {
        for byte in text.bytes() {
            assert_eq!(received.recv_timeout(Duration::from_secs(30)), Ok(byte), "{text:?}");
        }
    };
    for (question, answer) in [("? 1\n", 10), ("? 11\n", 20), ("21\n", 30), ("31\nlast?", 40)] {
        expect(question);
        writeln!(answers, "{answer}").unwrap();
    }
    expect("40\n");
    assert!(child.wait().unwrap().success());
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn output_survives_an_exit() {
    assert_eq!(run("exit", ""), ["kept\n", ""]);
}

#[test]
fn output_survives_a_panic_that_points_at_the_solution() {
    let [output, message] = run("panic", "256\n");
    assert_eq!(output, "kept\n");
    assert!(message.contains(r#"expected u8, found "256""#), "{message}");
    assert!(message.contains("fastio_scenarios.rs:"), "{message}");
}

#[test]
fn outputs_keep_their_order() {
    let rest: String = (7..100_000).map(|number| format!("{number}\n")).collect();
    assert!(run("order", "")[0] == format!("1\n2\n3 4\n5.0\n6\n{rest}"));
}

#[test]
fn each_input_goes_on_where_the_last_one_stopped() {
    assert_eq!(run("relay", "1 2 3 4\n"), ["1\n2\n3\n4\n", ""]);
}

#[test]
fn two_inputs_at_once_are_refused() {
    assert!(run("rivals", "")[1].contains("another `Input::stdin()` is alive"));
}

#[test]
fn indices_and_edges_are_written_as_they_were_read() {
    let text = "3 1 2\n1 2\n3 1\n2 3 -9\n";
    assert_eq!(run("graph", text), [text, ""]);
}

#[test]
fn the_print_macros_of_the_template_keep_their_order() {
    let template = sente_tests::root().join("bundler/src/contest/files/template.rs.in");
    let template = std::fs::read_to_string(template).unwrap();
    let (opening, _) = template.split_once("fn main").unwrap();
    let library = sente_tests::root().join("crates/fastio/src/lib.rs");
    let main = include_str!("../fixtures/fastio/mixed_printing.rs");
    let source = format!("{opening}{main}#[path = {library:?}] mod fastio;");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let program = sente_tests::compile(folder, "fastio_template", &source, &["--edition=2021"]);
    let output = Command::new(program.unwrap()).output().unwrap();
    let rest: String = (7..50_000).map(|number| format!("{number}\n")).collect();
    assert!(output.stdout == format!("1\n2.000\n3 4\n\n5\n6\n{rest}end").as_bytes());
}
