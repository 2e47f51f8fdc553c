//! Bundling a file that has pasted modules, and making a bundle fit.

use crate::paste_into::{RELEASED_NIM, printing};
use crate::project::run_alone;
use crate::sandbox::{Printed, Sandbox};

const LIMIT: usize = 65_535;

fn solution() -> String {
    "// My idea.\n\n".to_owned() + &printing(&["nim::outcome(&[1,   2])", "/* none */ 0"])
}

#[track_caller]
fn for_codeforces(source: &str, flags: &str, expected: &str) -> Printed {
    let bundle = Sandbox::new()
        .write("a.rs", source)
        .run(&format!("bundle a.rs --judge codeforces {flags}"), 0);
    assert!(bundle.stdout.len() <= LIMIT);
    assert_eq!(run_alone(&bundle.stdout, &["--edition=2021"]), expected);
    bundle
}

#[test]
fn near_the_limit_unused_pasted_code_goes_and_nothing_is_minified() {
    let solution = solution();
    for (source, flags) in
        [(solution.clone() + RELEASED_NIM, ""), (RELEASED_NIM.to_owned() + &solution, "--no-check")]
    {
        let bundle = for_codeforces(&source, flags, "(Win, 0)");
        bundle.shows(&solution).lacks("mod grundy").lacks("///").notes("pasted modules");
        assert!(bundle.stdout.len() < 2_500 && !bundle.stderr.contains("minified"));
    }
}

#[test]
fn what_the_user_added_to_a_pasted_module_is_bundled_as_edited() {
    let edited = RELEASED_NIM.replace(
        "fn xor<T: Stones>(piles: &[T]) -> T {",
        "fn xor<T: Stones>(piles: &[T]) -> T { print!(\"!\");",
    );
    for_codeforces(&(solution() + &edited), "", "!(Win, 0)");
}

#[test]
fn far_from_the_limit_a_file_stays_as_it_is() {
    let source = solution() + &Sandbox::new().run("snippet nim", 0).stdout;
    assert_eq!(for_codeforces(&source, "", "(Win, 0)").stdout.trim_end(), source.trim_end());
}

mod slow {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn libraries_are_minified_before_the_solution_is() {
        let paste = Sandbox::new().run("snippet grundy::numbers", 0).stdout;
        let calls = printing(&["grundy::numbers(9,   |n| 0..n).get(8)"]);
        for library in ["", &paste] {
            let padded = |size: usize| format!("// {}\n{calls}", "x".repeat(size));
            let bundle = |size| for_codeforces(&(padded(size) + library), "", "8");
            let full = bundle(LIMIT * 3 / 4).stdout.len() - LIMIT * 3 / 4;
            let just_over = LIMIT - full + 100;
            bundle(just_over).shows(&padded(just_over)).notes("minified the libraries");
            bundle(LIMIT).lacks("xxx").notes("minified the whole bundle");
        }
    }
}
