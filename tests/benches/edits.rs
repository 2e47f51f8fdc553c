//! `sente test` after an edit of one line, against compiling the bundle as a judge does. Also the
//! speed of the two programs that come of it.

use std::cell::Cell;
use std::fs;
use std::process::Command;

use sente::{Options, Profile, Target};
use sente_tests::bench::{self, Comparison};
use sente_tests::{RUSTC, root, sente_release, stdout_of};

const MAIN: &str = "fn main() {";

fn main() {
    let (digits, turns) = ("1234567".repeat(28_000), "ATTA".repeat(49_000));
    let numbers =
        || (0..524_288).map(|_| format!("{} ", fastrand::u32(..998_244_353))).collect::<String>();
    bench::print_table(
        &[
            compare("abc195_e", &format!("196000\n{digits}\n{turns}\n")),
            compare(
                "lc_convolution_mod",
                &format!("524288 524288\n{}\n{}\n", numbers(), numbers()),
            ),
        ]
        .concat(),
    );
}

/// Works on a copy of `problem` in a contest's workspace.
fn compare(problem: &str, large_input: &str) -> [Comparison; 2] {
    let contest = tempfile::tempdir().unwrap();
    let sente = |arguments: &[&str]| {
        let mut command = Command::new(sente_release());
        command.args(arguments).current_dir(&contest).env("RUSTC", RUSTC);
        command
    };
    for arguments in [&["init"][..], &["new", "a"]] {
        stdout_of(&mut sente(arguments));
    }
    let (original, main) =
        (root().join("problems").join(problem), contest.path().join("a/main.rs"));
    for case in original.join("test").read_dir().unwrap().flatten() {
        fs::copy(case.path(), contest.path().join("a/test").join(case.file_name())).unwrap();
    }
    let (source, edits) = (fs::read_to_string(original.join("main.rs")).unwrap(), Cell::new(0));
    // Each edit adds a line, which moves all that comes after it.
    let after_an_edit = || {
        let lines = "\n    std::hint::black_box(());".repeat(edits.replace(edits.get() + 1));
        fs::write(&main, source.replace(MAIN, &format!("{MAIN}{lines}"))).unwrap();
        sente(&["test", "a"])
    };
    stdout_of(&mut after_an_edit());
    let target = Target::file(&main).unwrap();
    let bundle = sente::bundle(&target, &Options::default()).unwrap();
    fs::write(contest.path().join("judged.rs"), bundle.text()).unwrap();
    let as_a_judge = || {
        let mut rustc = Command::new(RUSTC);
        rustc
            .args(["-O", "judged.rs", &format!("--edition={}", bundle.edition())])
            .current_dir(&contest);
        rustc
    };
    let name = format!("{problem}: test, against rustc -O");
    let wait = bench::commands(&name, after_an_edit, as_a_judge, |it| assert!(!it.contains("WA")));

    let tested = sente::build(&target, &Options::default(), Profile::Release).unwrap();
    let name = format!("{problem}: the tested program, against the judge's");
    [wait, bench::programs(&name, tested.path(), &contest.path().join("judged"), large_input)]
}
