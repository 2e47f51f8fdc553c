//! The text of `sente snippet`, and its list.

mod compiled;

use std::fs;

use sente_tests::{lints, root};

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

/// Each crate's manifest lists 2024 under `editions`. The bundler trusts that list, and puts the
/// crate into a bundle of that edition unchanged.
#[test]
fn each_means_the_same_in_edition_2024() {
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

#[test]
fn a_staple_pastes_in_8_kib_beside_what_its_interface_stands_on() {
    let alone = "bisect::first doubling::Doubling enumerate::combinations geometry::convex_hull
        lazy_segtree::LazySegtree lowlink::Lowlink matching::Matching max_flow::MaxFlow
        min_cost_flow::MinCostFlow mo::ranges number_theory::crt primes::factorize primes::Sieve
        rolling_hash::RollingHash sequence::longest_increasing shortest_path::dijkstra
        sorted_list::SortedList spanning_tree::minimum sparse_table::SparseTable strings::z_array
        subset_transform::xor_convolve suffix_array::of_bytes toposort::order trie::BitTrie
        trie::Trie wavelet::Wavelet weighted_dsu::WeightedDsu xor_basis::XorBasis";
    let standing = [
        ("heavy_light::HeavyLight", "graph::Tree"),
        ("lca::Lca", "graph::Tree"),
        ("matrix::pow", "modint::ModInt"),
        ("power_series::exp", "convolution::convolve"),
        ("recurrence::term", "convolution::convolve"),
    ];
    let alone = alone.split_whitespace().map(|name| (name, 0));
    for (name, base) in alone.chain(standing.map(|(name, base)| (name, snippet(base).stdout.len())))
    {
        let size = snippet(name).stdout.len();
        assert!(size < base + 8 * 1024, "{name} has {size} bytes");
    }
}

#[test]
fn a_crates_name_lists_its_items() {
    assert!(listed("lazy-segtree").iter().any(|row| row.0 == "lazy_segtree::add_min"));
}
