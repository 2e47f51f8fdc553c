//! `sente test` and `sente stress` on trivial programs, against the shell loops that they replace.

use std::fs;
use std::process::Command;

use sente_tests::{bench, compile, sente_release};

const CASES: usize = 500;
const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
const GENERATOR: &str = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()); }"#;
const TEST: &str =
    r#"for i in test/*.in; do ./main < "$i" > found; cmp found "${i%.in}.out" || exit; done"#;
const PIPED: &str = r#"for i in test/*.in; do ./main < "$i" | cmp - "${i%.in}.out" || exit; done"#;
const STRESS: &str = "for i in $(seq 1000); do
    ./gen $i > in; ./main < in > found; ./brute < in > expected; cmp found expected || exit
done";

fn main() {
    let problem = tempfile::tempdir().unwrap();
    let folder = problem.path();
    for (name, source) in [("main", ECHO), ("brute", ECHO), ("gen", GENERATOR)] {
        compile(folder, name, source, &["-O"]).unwrap();
    }
    fs::create_dir(folder.join("test")).unwrap();
    for case in 0..CASES {
        for extension in ["in", "out"] {
            fs::write(folder.join(format!("test/{case}.{extension}")), format!("{case}\n"))
                .unwrap();
        }
    }
    let passes = |command: &mut Command| {
        let output = command.current_dir(folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let compare = |name: &str, command: &str, script: &str| {
        bench::closures(
            name,
            || passes(Command::new(sente_release()).arg(command)),
            || passes(Command::new("sh").args(["-c", script])),
        )
    };
    bench::print_table(&[
        compare(&format!("test, {CASES} cases"), "test", TEST),
        compare(&format!("test, {CASES} cases, with a pipe in the loop"), "test", PIPED),
        compare("stress, 1,000 rounds", "stress", STRESS),
    ]);
}
