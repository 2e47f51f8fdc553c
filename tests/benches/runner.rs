//! The cost of a case in `sente test`, against a shell loop that runs the program and `cmp`.

use std::fs;
use std::process::Command;

use sente_tests::{bench, compile, sente_release};

const CASES: usize = 500;
const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
const LOOP: &str = r#"for i in test/*.in; do ./main < "$i" | cmp - "${i%.in}.out" || exit; done"#;

fn main() {
    let problem = tempfile::tempdir().unwrap();
    let folder = problem.path();
    compile(folder, "main", ECHO, &["-O"]).unwrap();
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
    bench::print_table(&[bench::closures(
        &format!("{CASES} trivial cases, against a shell loop"),
        || passes(Command::new(sente_release()).arg("test")),
        || passes(Command::new("sh").args(["-c", LOOP])),
    )]);
}
