//! Follows `docs/walkthrough.md` to the letter, and checks that it shows what is really printed.

use std::fs;
use std::io::{self, BufRead, BufReader};

use sente_tests::root;

use crate::listener::{Listener, stones};
use crate::project::run_on;
use crate::sandbox::Sandbox;

/// The units of the numbers that change with the machine, or whenever the library does.
const VARYING: [&str; 4] = ["ms", "MB", "bytes", "crates"];

/// Runs each `$ ` line of the page's `console` blocks, and saves each Rust block under the name in
/// its first line. The bundle is then compiled and run.
pub fn follow(sandbox: &Sandbox) {
    let page = fs::read_to_string(root().join("docs/walkthrough.md")).unwrap();
    let mut folder = "";
    for block in page.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if language.starts_with("rust") {
            let name = text.lines().next().unwrap().strip_prefix("// ").unwrap();
            sandbox.write(&format!("{folder}/{name}"), text);
            continue;
        }
        let session = text.strip_prefix("$ ").expect("a block is Rust, or starts with a command");
        for step in session.split("\n$ ") {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let printed = match command.split_once(' ').unwrap() {
                ("cd", name) => {
                    folder = name;
                    String::new()
                }
                ("sente", "listen") => receive_stones(sandbox, folder),
                ("sente", arguments) if arguments.ends_with("--watch") => {
                    first_round(sandbox, folder, arguments)
                }
                ("sente", arguments) => {
                    let status = i32::from(shown.contains(" WA "));
                    let printed = sandbox.run_in(folder, arguments, status);
                    printed.stderr + &printed.stdout
                }
                _ => panic!("the test cannot run `{command}`"),
            };
            assert!(
                agrees(shown, &printed),
                "for `{command}`, the page shows\n{shown}\nbut it printed\n{printed}"
            );
        }
    }
    let input = fs::File::open(sandbox.path(&format!("{folder}/dp_k/test/sample-2.in"))).unwrap();
    let bundle = sandbox.read(&format!("{folder}/submit.rs"));
    assert_eq!(run_on(input.into(), &bundle, &["--edition=2024", "-O"]), "Second\n");
}

/// What `sente listen` prints up to and including the arrival of the page's one problem.
fn receive_stones(sandbox: &Sandbox, folder: &str) -> String {
    let (mut listener, mut problem) = (Listener::start(sandbox, folder), stones());
    problem["batch"]["size"] = 1.into();
    listener.deliver(&problem);
    listener.greeting.clone() + &listener.message()
}

/// What `sente test --watch` prints until it waits.
fn first_round(sandbox: &Sandbox, folder: &str, arguments: &str) -> String {
    let (printed, writer) = io::pipe().unwrap();
    let mut command = sandbox.command(arguments);
    command.current_dir(sandbox.path(folder)).stdout(writer.try_clone().unwrap()).stderr(writer);
    let (mut sente, mut printed, mut text) =
        (command.spawn().unwrap(), BufReader::new(printed), String::new());
    drop(command);
    while !text.contains("waiting") && printed.read_line(&mut text).unwrap() > 0 {}
    sente.kill().unwrap();
    sente.wait().unwrap();
    text
}

/// Whether the page's `shown` lines are the `printed` ones. If they end in `...`, they are an
/// excerpt, and any other lines may be printed around them, such as those of a new crate.
fn agrees(shown: &str, printed: &str) -> bool {
    // Only a machine that cannot give the judge's stack size prints this note.
    let is_about_the_stack = |line: &str| line.starts_with("note: ") && line.contains("stack");
    let mut printed = printed.lines().filter(|line| !is_about_the_stack(line)).map(masked);
    match shown.trim_end().strip_suffix("\n...") {
        Some(excerpt) => excerpt.lines().map(masked).all(|line| printed.any(|it| it == line)),
        None => printed.eq(shown.lines().map(masked)),
    }
}

/// `line` with `#` for the port and for each number with a [`VARYING`] unit. A line that has one
/// also loses its padding, which depends on the numbers' widths.
fn masked(line: &str) -> String {
    let words: Vec<_> = line.split_whitespace().collect();
    let mask = |at: usize| {
        let unit = words.get(at + 1).map_or("", |next| next.trim_end_matches(','));
        let number = match words[at].strip_prefix("127.0.0.1:") {
            Some(port) => port,
            None if VARYING.contains(&unit) => words[at],
            None => return words[at],
        };
        if number.parse::<u64>().is_ok() { "#" } else { words[at] }
    };
    let masked: Vec<_> = (0..words.len()).map(mask).collect();
    if masked == words { line.to_owned() } else { masked.join(" ") }
}

#[test]
fn the_first_contest_goes_as_written() {
    follow(&Sandbox::new());
}

#[test]
fn only_what_varies_may_differ_from_the_page() {
    assert!(agrees("a  AC    2 ms   1 MB\n", "a  AC  130 ms  12 MB\n"));
    assert!(!agrees("a  AC    2 ms   1 MB\n", "a  WA    2 ms   1 MB\n"));
    assert!(!agrees("2 of 2 cases passed\n", "2 of 3 cases passed\n"));
    assert!(!agrees("a\n", "a\nb\n"));
    assert!(agrees("b\nd\n...\n", "a\nb\nc\nd\ne\n"));
    assert!(!agrees("d\nb\n...\n", "a\nb\nc\nd\ne\n"));
}
