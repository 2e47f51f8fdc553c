//! Every crate and item compiles as pasted text. `SENTE_TEST_RUSTC` names another compiler to try.

use std::fs;
use std::sync::LazyLock;

use sente_tests::sample::{self, Share};
use sente_tests::{compile, root, rustc, stdout_of};

use super::{MAIN, names, snippet};
use crate::project::run_alone;

/// Edition 2024 came with Rust 1.85.
static HAS_EDITION_2024: LazyLock<bool> = LazyLock::new(|| {
    let version = stdout_of(rustc().arg("--version"));
    version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85
});

/// The path of every public item, and each path that one crate exports from another.
fn items() -> Vec<String> {
    let listed = sente::snippet::list(&["::".to_owned()]).unwrap().into_iter().map(|it| it.name);
    let mut items: Vec<_> = listed.collect();
    for name in names() {
        let source = fs::read_to_string(root().join(format!("crates/{name}/src/lib.rs"))).unwrap();
        for import in source.lines().filter_map(|line| line.strip_prefix("pub use ")) {
            let Some((from, rest)) = import.split_once("::") else { continue };
            let words = rest.split(['{', ',', ' ', '}', ';']).filter(|it| !it.is_empty());
            let words = words.filter(|_| from != "self");
            items.extend(words.map(|word| format!("{}::{word}", name.replace('-', "_"))));
        }
    }
    assert!(
        ["nim::wythoff::outcome", "nim::Outcome"].iter().all(|it| items.contains(&it.to_string()))
    );
    items
}

/// Checks that the paste of `names` compiles, and has each of them under its path.
fn compiles_without_a_warning(names: &str) {
    let folder = tempfile::tempdir().unwrap();
    let import =
        |path: &str| format!("#[allow(unused)] use crate::{} as _;\n", path.replace('-', "_"));
    let source = snippet(names).stdout + &String::from_iter(names.split(' ').map(import)) + MAIN;
    for edition in ["2021"].into_iter().chain(HAS_EDITION_2024.then_some("2024")) {
        let flags = ["--edition", edition, "-Dwarnings", "--emit=metadata"];
        if let Err(messages) = compile(folder.path(), "pasted", &source, &flags) {
            panic!("{names}, as edition {edition}:\n{messages}");
        }
    }
}

fn items_compile_alone_and_together(share: Share) {
    let items = items();
    sample::check(share, &items, |item| compiles_without_a_warning(item));
    let (mut random, all) = (fastrand::Rng::with_seed(1), [items, names()].concat());
    let set = |size: usize| {
        random.choose_multiple(all.iter().map(String::as_str), 2 + size % 9).join(" ")
    };
    sample::check(share, &Vec::from_iter((0..200).map(set)), |set| compiles_without_a_warning(set));
}

#[test]
fn some_items_compile_alone_and_together() {
    items_compile_alone_and_together(Share::Some(5));
}

#[test]
#[ignore = "takes minutes"]
fn all_items_compile_alone_and_together() {
    items_compile_alone_and_together(Share::All);
}

#[test]
#[ignore = "CI runs it with the oldest Rust"]
fn each_crate_compiles_alone() {
    sample::check(Share::All, &names(), |name| compiles_without_a_warning(name));
}

#[test]
fn all_crates_compile_together() {
    compiles_without_a_warning(&names().join(" "));
}

#[test]
fn an_item_comes_with_the_methods_and_impls_of_its_types() {
    let run = |names, body: &str| {
        let source = snippet(names).stdout + "fn main() {" + body + "}";
        run_alone(&source, &["--edition=2021", "-Dwarnings"])
    };
    let depths = r#"print!("{:?}", graph::Tree::from_parents(&[0, 1]).depths());"#;
    assert_eq!(run("rerooting::solve", depths), "[0, 1, 2]");
    let negated = r#"print!("{:?}", -nim::outcome(&[1]) == nim::Outcome::Lose);"#;
    assert_eq!(run("nim::outcome", negated), "true");
    let halved = r#"
        let four: modint::Mod998244353 = fastio::Input::new("4".as_bytes()).read();
        print!("{}", [four].iter().sum::<modint::Mod998244353>().pow(2) / 2);"#;
    assert_eq!(run("modint::Mod998244353 fastio::Input", halved), "8");
}

#[test]
fn a_solution_can_call_what_was_pasted() {
    let solution = r#"use grundy::mex; fn main() { print!("{}", mex([0, 1, 3])); }"#;
    let source = snippet("grundy").stdout + solution;
    assert_eq!(run_alone(&source, &["--edition=2021", "-Dwarnings"]), "2");
}
