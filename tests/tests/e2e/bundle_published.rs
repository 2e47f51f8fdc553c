//! Crates from the registry, embedded and left to a judge.

use crate::project::Project;
use crate::sandbox::{Printed, Sandbox};

const AC_LIBRARY: &str = r#"ac-library-rs = "=0.2.0""#;
const DSU: &str = include_str!("../../fixtures/bundling/dsu.rs");

fn project(edition: &str, dependency: &str, solution: &str) -> Project {
    Project::new(&format!(
        "//- Cargo.toml\n[dependencies]\n{dependency}\n//- src/main.rs edition:{edition}\n{solution}"
    ))
}

#[track_caller]
fn assert_at_most(bundle: &Printed, bytes: usize) {
    assert!(bundle.stdout.len() <= bytes, "{}\n{} bytes", bundle.stdout, bundle.stdout.len());
}

#[test]
fn three_methods_of_dsu_take_3000_bytes() {
    assert_at_most(&project("2021", AC_LIBRARY, DSU).agrees(), 3_000);
}

#[test]
fn dsu_is_left_to_atcoder() {
    let project = project("2024", AC_LIBRARY, DSU);
    let bundle = project.bundle("--judge atcoder");
    assert_at_most(&bundle, DSU.len() + 200);
    assert_eq!(project.cargo_run(), project.output_beside_its_crates(&bundle));
}

#[test]
fn one_input_takes_16000_bytes_with_its_notice() {
    let solution = r#"
        use proconio::input;
        fn main() {
            input! { n: usize, values: [i64; n] }
            println!("{}", values.iter().sum::<i64>());
        }"#;
    let project = project("2024", r#"proconio = "=0.6.0""#, solution).reading("3\n10 -4 7\n");
    // AtCoder has proconio 0.5, which is incompatible with 0.6, so the crate is embedded there too.
    let bundle = project.agrees_with(&["--judge atcoder", "", "--minify"]);
    assert_at_most(bundle.shows("MIT").shows("Copyright"), 16_000);
    bundle.notes("`proconio` is bundled").notes("`app` asks for =0.6.0").notes("has 0.5.0");
}

#[test]
fn a_crate_is_embedded_if_the_judge_lacks_a_feature_of_it() {
    let solution =
        r#"fn main() { println!("{:?}", smallvec::SmallVec::<[u8; 2]>::from_slice(&[1, 2, 3])); }"#;
    let dependency = r#"smallvec = { version = "1.15", features = ["drain_filter"] }"#;
    let bundle = project("2024", dependency, solution).agrees_with(&["--judge atcoder"]);
    assert_at_most(&bundle, 64_000);
}

#[test]
fn a_problem_of_a_contest_may_use_its_judges_crates() {
    let contest = Sandbox::new();
    contest.run("init", 0);
    contest.run("new a", 0);
    contest
        .write("a/sente.toml", "judge = 'atcoder'")
        .write("a/test/1.in", "")
        .write("a/test/1.out", "3");
    contest.write("lib.rs", "pub fn sets() -> ac_library::Dsu { ac_library::Dsu::new(3) }");
    let main =
        r#"fn main() { println!("{}", ac_library::Dsu::groups(&mut contest::sets()).len()); }"#;
    contest.write("a/main.rs", main).judge("a", &["1 AC"]);
    contest.run("bundle a --judge codeforces", 1).refuses("`ac_library`");
}

#[test]
#[ignore = "takes half a minute"]
fn a_published_crate_may_include_what_its_script_writes() {
    let solution = r#"fn main() { println!("{}", num_bigint::BigUint::from(u128::MAX)); }"#;
    project("2021", r#"num-bigint = "=0.4.3""#, solution).agrees_with(&[""]);
}

#[test]
#[ignore = "takes half a minute"]
fn a_published_macro_may_make_an_attribute_of_a_loose_condition() {
    let solution = r#"fn main() { println!("{}", size_of::<libc::ptrace_syscall_info>()); }"#;
    project("2021", r#"libc = "=0.2.153""#, solution).agrees_with(&[""]);
}

mod slow {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn a_convolution_takes_25000_bytes_in_edition_2024() {
        let solution = r#"
            use ac_library::{ModInt998244353 as Mint, convolution};
            fn main() {
                let powers: Vec<Mint> = (0..200).map(|n| Mint::new(3).pow(n)).collect();
                println!("{}", convolution(&powers, &powers)[250]);
            }"#;
        let project = project("2024", AC_LIBRARY, solution);
        assert_at_most(&project.agrees_with(&["", "--minify"]), 25_000);
    }

    #[test]
    #[ignore = "slow"]
    fn a_procedural_macro_runs_here_unless_the_judge_has_it() {
        let solution = r#"
            #[proconio::derive_readable]
            struct Side(u64);
            #[proconio::fastout]
            fn main() {
                proconio::input! { side: Side }
                let n = side.0;
                println!("{}", n * n);
            }"#;
        let dependency = r#"proconio = { version = "=0.5.0", features = ["derive"] }"#;
        let project = project("2024", dependency, solution).reading("12\n");
        project.agrees_with(&["--judge codeforces"]).shows(r#"println!("{}", n * n);"#);
        let bundle = project.bundle("--judge atcoder");
        assert_at_most(&bundle, solution.len() + 200);
        assert_eq!(project.output_beside_its_crates(&bundle), "144\n");
    }

    #[test]
    #[ignore = "slow"]
    fn a_few_calls_into_large_crates_fit_in_64000_bytes() {
        let dependencies =
            "indexmap = \"=2.11.0\"\nitertools = \"=0.14.0\"\nnum-integer = \"=0.1.46\"";
        let project = project("2021", dependencies, "");
        for body in [
            r#"let map = indexmap::IndexMap::from([(3, 1), (1, 2)]); print!("{:?}", map.get(&1));"#,
            r#"use itertools::Itertools; println!("{:?}", (1..4).permutations(2).collect_vec());"#,
            r#"println!("{} {}", num_integer::gcd(12_u64, 18), num_integer::sqrt(99_u64));"#,
        ] {
            project.write("src/main.rs", format!("fn main() {{ {body} }}"));
            assert_at_most(&project.agrees_with(&[""]), 64_000);
        }
    }

    #[test]
    #[ignore = "slow"]
    fn a_judges_crate_stays_with_the_crates_that_depend_on_it() {
        let solution = r#"
            use rand_core::{RngCore, SeedableRng};
            fn main() { println!("{}", rand_pcg::Pcg32::seed_from_u64(7).next_u32()); }"#;
        // `rand` turns on features of `rand_core`, on the judge as it does here.
        let dependencies = "rand = \"=0.9.2\"\nrand_core = \"=0.9.3\"\nrand_pcg = \"=0.9.0\"";
        let alone = project("2024", dependencies, solution).bundle("--judge atcoder");
        assert_at_most(&alone, solution.len() + 200);

        let pinned = project("2024", "rand_core = \"=0.9.2\"\nrand_pcg = \"=0.9.0\"", solution);
        let joined = pinned.agrees_with(&["--judge atcoder"]);
        joined.notes("=0.9.2").notes("0.9.3").notes("`rand_pcg` is bundled");
    }
}
