//! `sente snippet --into`.

use std::process::Command;

use sente_tests::stdout_of;

use crate::project::run_alone;
use crate::sandbox::Sandbox;

/// What `sente snippet nim` printed in release 2870e8a.
pub const RELEASED_NIM: &str = include_str!("../../fixtures/released/nim.rs.txt");

const OUTCOME: &str = "nim::outcome(&[1, 2])";
const MOVE: &str = "nim::winning_move(&[1, 2]).unwrap().pile";

/// A program that prints `values`.
pub fn printing(values: &[&str]) -> String {
    format!("fn main() {{ print!(\"{{:?}}\", ({})); }}\n", values.join(", "))
}

fn paste(names: &str) -> String {
    Sandbox::new().run(&format!("snippet {names}"), 0).stdout
}

/// `source` after `--into`, which a second run leaves alone. It has to print `expected`.
#[track_caller]
fn topped_up(source: &str, expected: &str) -> String {
    let folder = Sandbox::new();
    folder.write("a.rs", source).run("snippet --into a.rs", 0);
    let once = folder.read("a.rs");
    folder.run("snippet --into a.rs", 0).notes("already");
    assert_eq!(folder.read("a.rs"), once);
    assert_eq!(run_alone(&once, &["--edition=2021"]), expected);
    once
}

#[track_caller]
fn refused(source: &str, mentions: &[&str]) {
    let folder = Sandbox::new();
    let printed = folder.write("a.rs", source).run("snippet --into a.rs", 1);
    mentions.iter().for_each(|mention| _ = printed.refuses(mention));
    assert_eq!(folder.read("a.rs"), source);
}

/// Whether `new` is `old` with bytes added, and none changed.
fn only_adds(old: &str, new: &str) -> bool {
    let mut new = new.bytes();
    old.bytes().all(|byte| new.any(|it| it == byte))
}

#[test]
fn a_file_gains_what_it_lacks_of_the_names_in_its_own_line_ends() {
    let folder = Sandbox::new();
    let solution = "\u{feff}// mod nim { }\r\nfn main() { print!(\"{}\", grundy::mex([0])); }";
    folder.write("解.rs", solution).run("snippet memo::table --into 解.rs", 0);
    folder.run("snippet grundy nim --into 解.rs", 0).notes("nim").notes("for less");
    let once = folder.read("解.rs");
    assert!(once.starts_with(solution) && !once.replace("\r\n", "").contains('\n'));
    assert_eq!(run_alone(&once, &["--edition=2021", "-Dwarnings"]), "1");
    folder.run("snippet nim grundy::mex memo::table --into 解.rs", 0).notes("already");
    assert_eq!(folder.read("解.rs"), once);

    folder.run("snippet nim --into new.rs", 0);
    assert_eq!(folder.read("new.rs"), paste("nim"));
    folder.run("snippet --into missing.rs", 1).refuses("missing.rs");
}

#[test]
fn with_names_only_the_brackets_have_to_match() {
    let folder = Sandbox::new();
    folder.write("a.rs", "\nfn main() {").run("snippet nim --into a.rs", 1).refuses("a.rs:2:");
    assert_eq!(folder.read("a.rs"), "\nfn main() {");
    folder.write("a.rs", "fn main() { let x = }\n").run("snippet grundy::mex --into a.rs", 0);
    refused("fn main() { let x = }\n", &["a.rs:1:"]);
}

#[test]
fn a_file_gains_exactly_what_it_refers_to_and_more_after_an_edit() {
    let (first, second) = (printing(&[OUTCOME]), printing(&[MOVE]));
    let once = topped_up(&first, "Win");
    assert_eq!(once, format!("{first}\n{}", paste("nim::outcome")));
    let twice = topped_up(&once.replace(&first, &second), "1");
    assert_eq!(twice, format!("{second}\n{}", paste("nim::outcome nim::winning_move")));
}

#[test]
fn every_way_of_naming_an_item_is_followed_and_a_namesake_is_not() {
    let source = r#"
        use nim::{coins::*, wythoff as w, staircase};
        macro_rules! least { ($($x:expr),*) => { grundy::mex([$($x),*]) }; }
        macro_rules! show { ($($x:expr),*) => { print!("{:?}", ($($x),*)) }; }
        mod solver {
            use dsu::Dsu;
            pub fn sets() -> bool { Dsu::new(2).same(0, 1) }
            pub mod deeper { pub fn one() -> u64 { nimber::product(1, 1) } }
        }
        mod graph { pub const OWN: u8 = 7; }
        fn main() {
            let (grid, memo) = (1, 2); // segtree::Segtree
            let twins = from_rules(9, |coin| (0..coin).map(|other| [other]));
            let sum = crate::fenwick::Fenwick::from_iter([grid, memo]).sum(..);
            let lost = w::outcome(1, 2);
            show!(least!(0, 1), twins.number(7), sum, lost, solver::sets(), solver::deeper::one(), graph::OWN, grid, "scc::x");
        }"#;
    let once = topped_up(source, r#"(2, 7, 3, Lose, false, 1, 7, 1, "scc::x")"#);
    assert!(only_adds(source, &once));
    assert!(
        !topped_up(&printing(&["game_lab::grid(0..1, 0..1, |_| true).losses()"]), "[]")
            .contains("\nmod grid")
    );
    for absent in ["mod grid", "mod memo", "mod segtree", "mod scc", "mod moore", "struct Graph"] {
        assert!(!once.contains(absent), "{absent}");
    }
}

#[test]
fn a_type_gains_the_methods_and_impls_that_an_edit_calls_for() {
    let source =
        paste("scc::Components") + &printing(&["graph::Graph::undirected(2, &[(0, 1)]).degree(1)"]);
    topped_up(&source, "1");
    let read = r#"fastio::Input::new("9".as_bytes()).read::<modint::Mod998244353>()"#;
    topped_up(&(paste("modint::Mod998244353") + &printing(&[read])), "9");
    topped_up(&(paste("fastio::Input") + &paste("modint::Mod998244353") + &printing(&[read])), "9");
}

#[test]
fn an_edited_module_is_only_added_to() {
    let edited = paste("nim::outcome dsu::Dsu")
        .replace(
            "mod nim {",
            "mod nim { // mine\n    pub fn mine() -> usize { crate::grundy::mex([]) }",
        )
        .replace("fn xor<", "/* why */ fn  xor<");
    let calls = [MOVE, "nim::mine()", "nim::wythoff::outcome(1, 2)"];
    for line_end in ["\n", "\r\n"] {
        let source = format!("\u{feff}{edited}{}", printing(&calls)).replace('\n', line_end);
        let once = topped_up(&source, "(1, 0, Lose)");
        assert!(only_adds(&source, &once));
        assert_eq!(once.matches('\n').count(), once.matches(line_end).count());
    }
}

#[test]
fn a_formatted_module_is_topped_up() {
    let folder = Sandbox::new();
    let calls = ["memo::hashed(|_, n: u8| n).get(3)", "memo::table(2, |_, n| n).get(1)"];
    folder
        .write("a.rs", paste("memo::table").replace("#[rustfmt::skip]\n", "") + &printing(&calls));
    stdout_of(Command::new("rustfmt").arg("--edition=2021").arg(folder.path("a.rs")));
    let source = folder.read("a.rs");
    assert!(only_adds(&source, &topped_up(&source, "(3, 1)")));
}

#[test]
fn changed_code_stays_and_nothing_that_needs_the_original_is_put_beside_it() {
    let edited = paste("nim::outcome").replace("xor ^ size", "xor + size");
    let source = edited.clone() + &printing(&[OUTCOME, "grundy::mex([0])"]);
    assert!(topped_up(&source, "(Win, 1)").starts_with(&source));
    refused(&(edited + &printing(&[MOVE])), &["`winning_move`", "`xor`", "was edited", "a.rs:"]);
}

#[test]
fn modules_that_are_pasted_twice_are_merged() {
    let calls = printing(&[OUTCOME, "grundy::numbers(9, |n| 0..n).get(8)"]);
    let [first, second] = ["nim::outcome nim::moore", "grundy::numbers nim::staircase"].map(paste);
    let source = format!("{first}// mine\n{second}{calls}");
    Sandbox::new().write("a.rs", &source).run("bundle a.rs", 1).refuses("sente snippet --into");
    let once = topped_up(&source, "(Win, 8)");
    assert!(["// mine\n", "mod moore", "mod staircase"].iter().all(|it| once.contains(it)));

    let edit = |text: &str| text.replace("mod nim {", "mod nim { // edited");
    let once = topped_up(&format!("{first}{}{calls}", edit(&second)), "(Win, 8)");
    assert!(["// edited", "mod moore", "mod staircase"].iter().all(|it| once.contains(it)));
    refused(&edit(&source), &["two copies of `mod nim`", "delete one"]);
}

#[test]
fn an_editors_indentation_does_not_keep_copies_apart_but_a_cfg_does() {
    let calls = printing(&[OUTCOME, "nim::wythoff::outcome(1, 2)"]);
    let indented = |names| paste(names).replace("    ", "\t").replace('\n', "\n\t");
    topped_up(&(indented("nim::outcome") + &indented("nim::wythoff") + &calls), "(Win, Lose)");
    let mex = paste("grundy::mex");
    let source = format!("#[cfg(feature = \"x\")]\n{mex}{mex}{}", printing(&["grundy::mex([0])"]));
    assert_eq!(topped_up(&source, "1"), source);
}

#[test]
fn modules_and_macros_anywhere_can_name_a_crate() {
    let source = paste("grundy::mex").replace(
        "mod grundy {",
        "mod grundy { pub fn won() -> bool { nim::outcome(&[1]).is_win() }",
    ) + r#"
        macro_rules! sets { () => { $crate::dsu::Dsu::new(2) }; }
        fn main() {
            mod local { pub fn one() -> u64 { nimber::product(1, 1) } }
            print!("{:?}", (grundy::won(), sets!().same(0, 1), local::one()));
        }"#;
    assert!(only_adds(&source, &topped_up(&source, "(true, false, 1)")));
}

#[test]
fn a_macro_of_the_users_never_captures_a_call_in_a_paste() {
    let own = "//! Mine.\nuse std::mem;\n/// Mine too.\nmacro_rules! vec { ($($all:tt)*) => { Vec::new() }; }\n";
    let source = own.to_owned() + &printing(&["grundy::mex(0..300)"]);
    assert!(only_adds(&source, &topped_up(&source, "300")));
    refused(&(source + &paste("grundy::binary_tree")), &["a.rs:4:", "move the pasted modules"]);
}

#[test]
fn a_deleted_dependency_comes_back() {
    let whole = paste("nim::outcome");
    let (_, without_the_first) = whole.split_once("}\n\n#[allow").unwrap();
    topped_up(&format!("#[allow{without_the_first}{}", printing(&[OUTCOME])), "Win");
}

#[test]
fn a_released_paste_stays_as_long_as_it_serves() {
    let calls = [OUTCOME, "grundy::numbers(9, |n| 0..n).get(8)"];
    let source = format!("{RELEASED_NIM}{}", printing(&calls));
    assert_eq!(topped_up(&source, "(Win, 8)"), source);
    Sandbox::new().write("a.rs", &source).run("snippet --into a.rs", 0).notes("earlier release");
    let source = format!("{RELEASED_NIM}{}", printing(&[OUTCOME, "nimber::product(2, 2)"]));
    assert!(topped_up(&source, "(Win, 3)").starts_with(&source));
}

#[test]
fn a_released_paste_moves_up_when_new_code_has_to_share_its_types() {
    let rules =
        "|n: usize| if n == 0 { game_dp::Turn::End(7) } else { game_dp::Turn::First([n - 1]) }";
    let [table, search] =
        [format!("game_dp::by_turns(4, {rules})"), format!("minimax::alpha_beta({rules})")];
    let calls = [OUTCOME, &format!("{table}.value(3)"), &format!("{search}.value(3)")];
    let once = topped_up(&format!("{RELEASED_NIM}{}", printing(&calls)), "(Win, 7, 7)");
    assert!(once.contains("pub fn over_ranges"));
    let edited = RELEASED_NIM.replace("mod game_dp {", "mod game_dp { // mine");
    refused(&(edited + &printing(&calls)), &["`mod game_dp`", "delete it"]);
}

#[test]
fn what_is_in_the_way_of_a_paste_is_named() {
    refused(&printing(&["nim::outcom(&[1])"]), &["a.rs:1:", "`nim::outcome`?"]);
    refused("use nim::wythoff::{outcome, solve};", &["`nim::wythoff` has no item `solve`"]);
    refused("mod graph {}\nuse scc::Components;", &["a.rs:1:", "`mod graph`", "rename it"]);
    refused("use nim::{self, outcome};", &["`mod nim`", "remove this import"]);
    refused("extern crate nim;\nuse nim::outcome;", &["a.rs:1:", "remove this line"]);
    refused("use ::nim::outcome;", &["`crate::`"]);
    refused("mod mine { use nim; }", &["`crate::nim`"]);
    refused("mod lib { pub mod graph {} }\nuse lib::*;\nuse scc::Components;", &["`mod graph`"]);
    refused("type graph = u8;\nuse scc::Components;", &["a.rs:1:", "`mod graph`"]);
}
