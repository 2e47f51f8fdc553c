//! `sente run` and `sente test --watch` on a real terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rustix::process::{ioctl_tiocsctty, setsid};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::sandbox::{ACTOR, Sandbox, position};

const CTRL_C: &str = "\x03";
const PATIENCE: Duration = Duration::from_secs(120);

struct Terminal<'a> {
    folder: &'a Sandbox,
    sente: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    /// What has been shown and not yet waited for.
    unread: Vec<u8>,
}

impl<'a> Terminal<'a> {
    fn run(folder: &'a Sandbox, arguments: &str) -> Self {
        let keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let name = ptsname(&keyboard, []).unwrap().into_string().unwrap();
        let end = || File::options().read(true).write(true).open(&name).unwrap();
        fs::create_dir_all(folder.path("temporary")).unwrap();
        let mut command = folder.command(arguments);
        command.env("TMPDIR", folder.path("temporary")).env("NO_COLOR", "1");
        command.stdin(end()).stdout(end()).stderr(end());
        let take_terminal = || Ok(setsid().and_then(|_| ioctl_tiocsctty(rustix::stdio::stdin()))?);
        // SAFETY: the closure makes two system calls, and allocates nothing.
        let sente = unsafe { command.pre_exec(take_terminal) }.spawn().unwrap();
        let (sender, screen) = mpsc::channel();
        let mut display = keyboard.try_clone().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = display.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        Self { folder, sente, keyboard, screen, unread: Vec::new() }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for `text`, which has to come after all that was waited for before.
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|it| it == text.as_bytes()) {
                self.unread.drain(..at + text.len());
                return self;
            }
            let Ok(more) = self.screen.recv_timeout(PATIENCE) else {
                self.sente.kill().unwrap();
                panic!("no {text:?} in\n{}", String::from_utf8_lossy(&self.unread));
            };
            self.unread.extend(more);
        }
    }

    /// Waits for sente to end with `status`, and checks that it has left nothing behind.
    #[track_caller]
    fn ends_with(&mut self, status: i32) {
        assert_eq!(self.sente.wait().unwrap().code(), Some(status));
        assert_eq!(self.folder.path("temporary").read_dir().unwrap().count(), 0);
        let session = self.sente.id().to_string();
        for process in fs::read_dir("/proc").unwrap().flatten() {
            let line = fs::read_to_string(process.path().join("stat")).unwrap_or_default();
            let fields: Vec<_> = line.rsplit(") ").next().unwrap().split(' ').collect();
            assert!(fields.get(3) != Some(&session.as_str()) || fields[0] == "Z", "{line}");
        }
    }
}

#[test]
fn one_can_play_with_a_program_save_the_game_and_interrupt_it() {
    let problem = Sandbox::with_actor();
    let mut terminal = Terminal::run(&problem, "run --save game");
    terminal.press("double\n21\n").shows("42").press("5\n").shows("10").press("0\n").ends_with(0);
    assert_eq!(
        [problem.read("test/game.in"), problem.read("test/game.out")],
        ["double\n21\n5\n0\n", "42\n10\n"]
    );

    let mut terminal = Terminal::run(&problem, "run");
    terminal.press("double\n4\n-1\n").shows("8").shows(&position("main.rs", ACTOR, "rejected"));
    terminal.ends_with(101);

    let mut terminal = Terminal::run(&problem, "run --save never");
    terminal.press("double\n3\n").shows("6").press(CTRL_C).ends_with(130);
    assert!(!problem.path("test/never.in").exists());
}

#[test]
fn a_prompt_shows_at_once_and_the_two_streams_keep_their_order() {
    let problem = Sandbox::new();
    let main = r#"fn main() {
        for n in 0..200 { println!("out {n}"); eprintln!("error {n}"); }
        eprint!("name? ");
        std::io::stdin().lines().next();
    }"#;
    let mut terminal = Terminal::run(problem.write("main.rs", main), "run");
    for n in 0..200 {
        terminal.shows(&format!("out {n}\r\nerror {n}\r\n"));
    }
    terminal.shows("name? ").press("\n").ends_with(0);
}

#[test]
fn watching_follows_the_solution_its_modules_and_its_cases() {
    const WAITING: &str = "waiting for a change";
    let problem = Sandbox::new();
    let main = "mod part;\nfn main() { println!(\"{}\", part::value()); }";
    problem
        .write("main.rs", main)
        .write("part.rs", "pub fn value() -> u8 { 1 }")
        .case("1", "", "2");
    let mut terminal = Terminal::run(&problem, "test --watch -t 1000");
    terminal.shows("WA").shows(WAITING);
    for (file, text, outcome) in [
        ("part.rs", "pub fn value() -> u8 { 2 ", "CE"),
        ("part.rs", "pub fn value() -> u8 { 2 }", "1 of 1 case passed"),
        ("test/2.in", "", "1 of 2 cases passed"),
    ] {
        problem.write(file, text);
        terminal.shows(&format!("{file} has changed")).shows(outcome).shows(WAITING);
    }
    // A save ends a run that would go on for long, and so does Ctrl-C.
    for word in ["first", "second"] {
        problem.write("main.rs", format!("fn main() {{ let {word} = 0; loop {{}} }}"));
        terminal.shows("main.rs has changed").shows(&format!("unused variable: `{word}`"));
    }
    terminal.press(CTRL_C).shows("interrupted").ends_with(130);
}

#[test]
fn watching_follows_a_module_that_is_missing_and_those_of_a_checker() {
    let problem = Sandbox::new();
    problem.write("main.rs", "mod part;\nfn main() {}").case("1", "", "");
    problem.write("check.rs", "mod rule;\nfn main() { std::process::exit(rule::STATUS) }");
    problem.write("rule.rs", "pub const STATUS: i32 = 0;");
    let mut terminal = Terminal::run(&problem, "test main.rs --watch --checker check.rs");
    terminal.shows("create `part.rs`").shows("waiting for a change");
    problem.write("part.rs", "");
    terminal.shows("AC").shows("waiting for a change");
    problem.write("rule.rs", "pub const STATUS: i32 = 1; ");
    terminal.shows("WA").press(CTRL_C).ends_with(130);
}
