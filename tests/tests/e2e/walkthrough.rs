//! Follows `docs/walkthrough.md` to the letter.

use std::fs;

use sente_tests::root;

use crate::listener::{Listener, stones};
use crate::project::run_on;
use crate::sandbox::Sandbox;

/// Runs each line of the page's `sh` blocks, and saves each Rust block under the name in its first
/// line. A line fails or succeeds as its comment says. The bundle is then compiled and run.
pub fn follow(sandbox: &Sandbox) {
    let page = fs::read_to_string(root().join("docs/walkthrough.md")).unwrap();
    let mut folder = String::new();
    for block in page.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if language.starts_with("rust") {
            let name = text.lines().next().unwrap().strip_prefix("// ").unwrap();
            sandbox.write(&format!("{folder}/{name}"), text);
        }
        for line in text.lines().filter(|_| language == "sh") {
            let (command, comment) = line.split_once('#').unwrap_or((line, ""));
            match command.trim().split_once(' ').unwrap() {
                ("cd", name) => folder = name.to_owned(),
                ("sente", "listen") => Listener::start(sandbox, &folder).deliver(&stones()),
                ("sente", arguments) => {
                    sandbox.run_in(&folder, arguments, i32::from(comment.contains("fails")));
                }
                _ => panic!("the test cannot run `{line}`"),
            }
        }
    }
    let input = fs::File::open(sandbox.path(&format!("{folder}/dp_k/test/sample-2.in"))).unwrap();
    let bundle = sandbox.read(&format!("{folder}/submit.rs"));
    assert_eq!(run_on(input.into(), &bundle, &["--edition=2024", "-O"]), "Second\n");
}

#[test]
fn the_first_contest_goes_as_written() {
    follow(&Sandbox::new());
}
