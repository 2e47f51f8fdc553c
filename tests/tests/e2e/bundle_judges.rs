//! What `--judge` and `--exclude` change.

use crate::project::{Project, run_alone};

#[test]
fn a_judges_cfg_applies() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:places
        #[cfg(ONLINE_JUDGE)]
        use places::online as place;
        #[cfg(not(ONLINE_JUDGE))]
        use places::home as place;
        fn main() { print!("{}", place()); }
        //- places/src/lib.rs
        pub fn online() -> &'static str { "online" }
        pub fn home() -> &'static str { "home" }
        "#,
    );
    project.agrees_with(&[""]);
    let bundle = project.bundle("--judge codeforces");
    assert_eq!(run_alone(&bundle.stdout, &["--edition=2021", "--cfg=ONLINE_JUDGE"]), "online");
}

#[test]
fn a_bundle_over_the_limit_is_minified_and_then_refused() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:table,tiny
        fn main() { println!("{}", table::TABLE.len() + tiny::N); }
        //- table/src/lib.rs
        //- tiny/src/lib.rs
        pub const N: usize = 1;
        "#,
    );
    let fill = |entries: usize| {
        let entries = "    100,\n".repeat(entries);
        project.write("table/src/lib.rs", format!("pub const TABLE: &[u8] = &[\n{entries}];"));
    };
    fill(12_000);
    assert!(!project.bundle("--judge kattis --no-check").stderr.contains("minified"));
    let bundle = project.agrees_with(&["--judge codeforces"]);
    assert!(bundle.notes("minified").stdout.len() <= 65_535);

    fill(20_000);
    let refusal = project.refused("--judge codeforces", &["65535", "bytes: tiny", "bytes: app"]);
    let before_the_name = refusal.stderr.split(" bytes: table").next().unwrap();
    let size: usize = before_the_name.rsplit(' ').next().unwrap().parse().unwrap();
    assert!((80_000..81_000).contains(&size), "{}", refusal.stderr);
}

#[test]
fn a_crate_that_wants_a_newer_compiler_than_the_judges_gets_a_note() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:modern
        fn main() { println!("{}", modern::N); }
        //- modern/src/lib.rs
        pub const N: u8 = 1;
        //- modern/Cargo.toml
        rust-version = "1.80"
        "#,
    );
    project.bundle("--judge atcoder-2023 --no-check").notes("`modern`").notes("1.80").notes("1.70");
    assert!(!project.bundle("--judge codeforces --no-check").stderr.contains("modern"));
}

#[test]
fn an_excluded_crate_is_left_out_and_the_bundle_is_still_checked() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:their-lib,ours
        fn main() { println!("{}", ours::twice() + their_lib::on_the_judge()); }
        //- ours/src/lib.rs deps:their-lib
        pub fn twice() -> u8 { 2 * their_lib::on_the_judge() }
        //- their-lib/src/lib.rs
        pub fn on_the_judge() -> u8 { 21 }
        "#,
    );
    let bundle = project.bundle("--exclude their_lib");
    bundle.lacks("fn on_the_judge").shows("fn twice");
    project.refused("--exclude their-lob", &["`their-lib`"]);
    assert_eq!(project.cargo_run(), project.output_beside_its_crates(&bundle));

    project.write("src/main.rs", "fn main() {\n    their_lib::on_the_judge(1);\n}\n");
    project.refused("--exclude their-lib", &["src/main.rs:2:"]);
}

#[test]
fn a_local_crate_with_the_name_of_a_judges_is_embedded() {
    Project::new(
        r#"
        //- src/main.rs edition:2024 deps:itertools
        fn main() { println!("{}", itertools::MINE); }
        //- itertools/Cargo.toml
        [package]
        name = "itertools"
        version = "0.14.0"
        edition = "2024"
        //- itertools/src/lib.rs
        pub const MINE: bool = true;
        "#,
    )
    .agrees_with(&["--judge atcoder"]);
}

#[test]
fn the_edition_is_one_that_the_judges_compiler_has() {
    let project = Project::new(
        r#"
        //- src/main.rs edition:2024
        fn main() { println!("1"); }
        "#,
    )
    .judged_as("2021");
    project.agrees_with(&["--judge cses"]);
    project.refused("--judge cses --edition 2024", &["edition 2024", "1.75"]);

    // Only edition 2024 has this trait in its prelude.
    project.write("src/main.rs", "fn main() { let _: &dyn Future<Output = ()>; }");
    project.refused("--judge cses", &["src/main.rs:1:"]);
}

#[test]
fn a_dependency_for_another_platform_gets_a_note_if_a_judge_could_miss_it() {
    let other = if cfg!(windows) { "unix" } else { "windows" };
    let project = Project::new(&format!(
        r#"
        //- src/main.rs
        fn main() {{
            #[cfg({other})]
            console::prepare();
            #[cfg(target_arch = "wasm32")]
            browser::prepare();
            println!("1");
        }}
        //- Cargo.toml
        [target.'cfg({other})'.dependencies]
        console.path = "console"
        unused.path = "unused"
        [target.'cfg(target_arch = "wasm32")'.dependencies]
        browser.path = "browser"
        //- console/src/lib.rs
        pub fn prepare() {{}}
        //- browser/src/lib.rs
        pub fn prepare() {{}}
        //- unused/src/lib.rs
        "#
    ));
    let bundle = project.agrees_with(&[""]);
    bundle.notes(&format!("`console` only for `cfg({other})`"));
    assert_eq!(bundle.stderr.matches("note").count(), 1, "{}", bundle.stderr);
}
