//! Every crate and item as pasted text. `SENTE_TEST_RUSTC` names another compiler to try.

use std::fs;

use sente_tests::{compile, root, rustc};

use crate::lints;
use crate::project::{run_alone, stdout_of};
use crate::sample::{self, Share};
use crate::sandbox::{Printed, Sandbox};

const MAIN: &str = "fn main() {}\n";

fn names() -> Vec<String> {
    let entries = root().join("crates").read_dir().unwrap().map(Result::unwrap);
    let crates = entries.filter(|entry| entry.path().join("Cargo.toml").is_file());
    let mut names: Vec<_> = crates.map(|entry| entry.file_name().into_string().unwrap()).collect();
    assert!(!names.is_empty());
    names.sort();
    names
}

fn snippet(names: &str) -> Printed {
    Sandbox::new().run(&format!("snippet {names}"), 0)
}

/// Edition 2024 came with Rust 1.85.
fn has_edition_2024() -> bool {
    let version = stdout_of(rustc().arg("--version"));
    version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85
}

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
    for edition in ["2021"].into_iter().chain(has_edition_2024().then_some("2024")) {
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
    items_compile_alone_and_together(Share::Some(8));
}

#[test]
#[ignore = "takes minutes"]
fn all_items_compile_alone_and_together() {
    items_compile_alone_and_together(Share::All);
}

#[test]
fn each_crate_compiles_alone() {
    sample::check(Share::All, &names(), |name| compiles_without_a_warning(name));
}

#[test]
fn all_crates_compile_together() {
    compiles_without_a_warning(&names().join(" "));
}

#[test]
fn pastes_are_small_and_as_large_as_the_list_says() {
    let limits = [
        ("grundy::mex", 1_200),
        ("nim::outcome", 2_500),
        ("memo::table", 12_000),
        ("modint::Mod998244353", 11_000),
        ("game_dp::impartial", 16_000),
        ("grundy::numbers", 18_000),
        ("nim", 28_000),
    ];
    for (name, limit) in limits {
        let size = snippet(name).stdout.len();
        assert!(size <= limit, "{name} has {size} bytes");
        assert_eq!(listed(name).iter().find(|row| row.0 == name).map(|row| row.1), Some(size));
    }
    let crates = listed("");
    assert_eq!(Vec::from_iter(crates.iter().map(|row| row.0.clone())), names());
    assert!(crates.iter().all(|&(_, size)| size <= 64_000), "{crates:?}");
}

/// The name and the size in each row of `--list`.
fn listed(words: &str) -> Vec<(String, usize)> {
    let row = |line: &str| {
        let mut cells = line.split_whitespace();
        (cells.next().unwrap().to_owned(), cells.next().unwrap().parse().unwrap())
    };
    snippet(&format!("--list {words}")).stdout.lines().map(row).collect()
}

#[test]
fn the_list_finds_items_by_their_own_words_and_their_crates() {
    let found = |words| Vec::from_iter(listed(words).into_iter().map(|row| row.0));
    assert_eq!(found("mexset"), ["grundy::MexSet"]);
    assert_eq!(found("後退解析"), ["retrograde"]);
    assert!(found("後退解析 weighted").contains(&"retrograde::weighted".to_owned()));
    assert!(found("set_modulus").contains(&"modint::ModRuntime".to_owned()));
}

#[test]
fn an_item_has_its_own_prose_and_the_safety_comments_but_no_example() {
    let table = snippet("memo::table");
    table
        .shows("/// Remembers `rule` in a table")
        .shows("// SAFETY:")
        .lacks("```")
        .lacks("fn hashed");
    assert_eq!(table.stderr, "");
    snippet("nim::token::Game").shows("/// # Panics").shows("If the graph is not bipartite");
    snippet("modint::Mod998244353").shows("Division panics if").lacks("mod fastio");
    snippet("nim").lacks("```").lacks("mod grundy").notes("sente snippet --list nim");
    snippet("rerooting::solve").shows("/// The tree");
    assert_eq!(snippet("nim::Outcome::Win").stdout, snippet("nim::Outcome").stdout);
    assert_eq!(snippet("dsu::Dsu::merge").stdout, snippet("dsu::Dsu").stdout);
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
fn the_readme_shows_a_real_paste() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let shown = readme.split_once("$ sente snippet ").unwrap().1.split("```").next().unwrap();
    let (name, output) = shown.split_once('\n').unwrap();
    assert_eq!(snippet(name).stdout, output);
}

#[test]
fn each_comes_once_with_its_comments_and_without_its_tests() {
    let names = names();
    let all = snippet(&[names.join(" "), names.join(" ")].join(" "));
    all.lacks("#[test]").lacks("cfg(test)");
    for name in names {
        let opening = format!("mod {} {{", name.replace('-', "_"));
        let opens = |line: &&str| line.strip_prefix("pub ").unwrap_or(line) == opening;
        assert_eq!(all.stdout.lines().filter(opens).count(), 1, "{name}");
        let source = fs::read_to_string(root().join(format!("crates/{name}/src/lib.rs"))).unwrap();
        all.shows(source.lines().find(|line| line.starts_with("//!")).unwrap());
    }
}

/// Backs `editions` in the crates' manifests, on whose word the bundler carries nothing over.
#[test]
fn each_means_the_same_in_edition_2024() {
    // An older compiler has none of these lints.
    if !has_edition_2024() {
        return;
    }
    let differences = |source: &str| lints::forced("rust-2024-compatibility", source);
    let drops_in_another_order = "
        struct Loud;
        impl Drop for Loud { fn drop(&mut self) {} }
        impl Loud { fn get(&self) -> u8 { 0 } }
        fn tail() -> u8 { let _local = Loud; Loud.get() }
        fn main() { tail(); }";
    assert_eq!(differences(drops_in_another_order).len(), 1);

    let found = differences(&(snippet(&names().join(" ")).stdout + MAIN));
    assert!(found.is_empty(), "{}", found.concat());
}

#[test]
fn a_solution_can_call_what_was_pasted() {
    let solution = r#"use grundy::mex; fn main() { print!("{}", mex([0, 1, 3])); }"#;
    let source = snippet("grundy").stdout + solution;
    assert_eq!(run_alone(&source, &["--edition=2021", "-Dwarnings"]), "2");
}

#[test]
fn a_mistyped_name_gets_the_nearest() {
    let slips = [
        ("grundi", "grundy"),
        ("gamedp", "game-dp"),
        ("nim::outcom", "nim::outcome"),
        ("nim::wytoff::outcome", "nim::wythoff::outcome"),
        ("grundi::numbres", "grundy::numbers"),
        ("nim::mex", "grundy::mex"),
        ("nim:outcome", "nim::outcome"),
        ("segment_tree", "segtree"),
        ("dsu::Dsu::Vec", "dsu::Dsu"),
        ("mex", "grundy::mex"),
        ("dsu::Dsu::unite", "dsu::Dsu"),
    ];
    for (typed, meant) in slips {
        Sandbox::new().run(&format!("snippet nim {typed}"), 1).refuses(&format!("`{meant}`?"));
    }
    Sandbox::new().run("snippet nim::check_piles", 1).refuses("no snippet called");
}
