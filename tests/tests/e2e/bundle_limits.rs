//! Sources just within the stated limits are bundled, and those past them are refused.

use crate::project::Project;

const FILE_LIMIT: usize = 32 << 20;
const NESTING_LIMIT: usize = 1_000;
const CHAIN_LIMIT: usize = 20_000;

/// A solution that prints the constant `N` of `library`.
fn project(library: &str) -> Project {
    let project = Project::new(
        r#"
        //- src/main.rs deps:huge
        fn main() { print!("{}", huge::N); }
        //- huge/src/lib.rs
        "#,
    );
    project.write("huge/src/lib.rs", library);
    project
}

fn constant(value: &str) -> Project {
    project(&format!("pub const N: u32 = {value};"))
}

#[test]
fn a_file_may_have_32_mib() {
    let of_size = |bytes: usize| {
        let code = "pub const N: u32 = 5; //";
        project(&(code.to_owned() + &"x".repeat(bytes - code.len())))
    };
    let largest = of_size(FILE_LIMIT);
    assert_eq!(largest.output_of(&largest.bundle("")), "5");
    of_size(FILE_LIMIT + 1).refused("", &["huge/src/lib.rs", "32 MiB"]);
}

#[test]
fn brackets_may_nest_1000_deep() {
    let nested = |depth| constant(&format!("{}5{}", "(".repeat(depth), ")".repeat(depth)));
    nested(NESTING_LIMIT).agrees();
    for depth in [NESTING_LIMIT + 1, 1_000_000] {
        nested(depth).refused("", &["huge/src/lib.rs:1:", "1000 brackets"]);
    }
}

#[test]
fn a_chain_may_have_20000_operators() {
    // The declaration's own punctuation counts towards the limit too. `--no-check` leaves rustc
    // out, because it cannot take as long a chain as sente can.
    let length = CHAIN_LIMIT - 10;
    for (link, operator) in [("1 ^ ", '^'), ("!", '!')] {
        let bundle = constant(&(link.repeat(length) + "1")).bundle("--no-check --minify");
        assert!(bundle.stdout.matches(operator).count() >= length);
    }
    for link in ["1 ^ ", "!", "&", "|| ", "return ", "x.", "if x {} else "] {
        let project = constant(&(link.repeat(CHAIN_LIMIT + 1) + "1"));
        project.refused("", &["huge/src/lib.rs:1:", "20000 operators"]);
    }
}

#[test]
fn a_long_list_is_not_a_chain() {
    let project = constant(&format!("[{}].len() as u32", "-1 << 2, ".repeat(2 * CHAIN_LIMIT)));
    project.bundle("--no-check").shows(&"-1 << 2, ".repeat(2 * CHAIN_LIMIT - 1));
}

/// A syntax tree of these tables would take more than a gigabyte.
#[cfg(target_os = "linux")]
#[test]
fn tables_are_bundled_in_little_memory() {
    let rows = |row: &str| row.repeat((1 << 20) / row.len());
    let [digits, pairs, words, arms] = ["1,", "(2,-3),", "Some(\"é\"),", "4=>5,"].map(rows);
    let project = project(&format!(
        "macro_rules! table {{ ($name:ident = $rows:expr) => {{ const $name: &[u8] = &$rows; }} }}
        table!(DIGITS = [{digits}]);
        const PAIRS: &[(u8, i8)] = &[{pairs} #[cfg(test)] gone(), {pairs}];
        const fn arm(n: u8) -> usize {{ match n {{ {arms} _ => [{words} None].len() }} }}
        pub const N: usize = DIGITS.len() + PAIRS.len() + arm(0);"
    ));
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", r#"ulimit -v 1000000 && exec "$0" bundle --no-check"#]).arg(&project.sente);
    let bundle = sente_tests::stdout_of(limited.current_dir(project.path("")));
    assert!([digits, pairs, words, arms].iter().all(|rows| bundle.contains(rows)));
    assert!(!bundle.contains("gone"));
}

#[test]
fn a_macro_that_never_ends_is_refused() {
    let library = "macro_rules! grow { ($($t:tt)*) => { grow! { $($t)* x } } }
        grow! {}
        pub const N: u32 = 5;
        pub mod inner { pub use super::inner::*; }";
    project(library).refused("", &["huge/src/lib.rs:"]);
}
