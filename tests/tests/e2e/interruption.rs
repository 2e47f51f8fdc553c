//! Ctrl-C and SIGTERM leave no temporary file and no process behind.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::sandbox::Sandbox;

/// Never ends, and has a child that ignores SIGTERM and keeps adding to the file `pulse`.
const BUSY: &str = "(trap '' TERM; while echo >> \"$PULSE\"; do sleep 0.01; done) &\nwait";

/// Sends `signal` to sente alone, once it has started a [`BUSY`] script.
#[track_caller]
fn interrupt(folder: &Sandbox, arguments: &str, signal: &str) {
    let (pulse, temporary) = (folder.path("pulse"), folder.path("temporary"));
    fs::create_dir_all(&temporary).unwrap();
    let mut command = folder.command(arguments);
    command.env("PULSE", &pulse).env("TMPDIR", &temporary).stderr(Stdio::piped());
    let mut sente = command.spawn().unwrap();
    while !pulse.exists() {
        assert_eq!(sente.try_wait().unwrap(), None, "{arguments}");
        sleep(Duration::from_millis(10));
    }
    assert_ne!(temporary.read_dir().unwrap().count(), 0, "{arguments}");
    let kill = format!("kill -{signal} {}", sente.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());

    let output = sente.wait_with_output().unwrap();
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "interrupted\n", "{arguments}");
    assert_eq!(output.status.code(), Some(130), "{arguments}");
    assert_eq!(temporary.read_dir().unwrap().count(), 0, "{arguments}");
    fs::remove_file(&pulse).unwrap();
    sleep(Duration::from_millis(100));
    assert!(!pulse.exists(), "{arguments}");
}

fn problem(main: &str) -> Sandbox {
    let problem = Sandbox::new();
    problem.write("main.rs", main).case("1", "", "").script("busy", BUSY);
    problem.script("quiet", "true");
    problem
}

#[test]
fn while_compiling() {
    let mut problem = problem("fn main() { /* never compiled */ }");
    let rustc = sente_tests::RUSTC;
    problem.script("rustc", &format!("[ \"$1\" = -vV ] && exec '{rustc}' -vV\n{BUSY}"));
    problem.variables.push(("RUSTC", problem.path("rustc")));
    interrupt(&problem, "bundle -o submit.rs", "INT");
    assert!(!problem.path("submit.rs").exists());
    interrupt(&problem, "test", "TERM");
}

#[test]
fn while_judging() {
    let problem = problem("fn main() {}");
    interrupt(&problem, "test --checker busy", "INT");
    interrupt(&problem, "stress --gen quiet --interactor busy", "TERM");
}
