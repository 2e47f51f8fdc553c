//! `sente test` after edits: never a stale program, and never another text than `bundle` gives.

use std::path::PathBuf;

use walkdir::WalkDir;

use crate::project::Project;
use crate::sandbox::Sandbox;

const LIBRARY: &str = "
    pub struct Row(pub Vec<u8>);
    impl std::ops::Deref for Row { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
    impl Row {
        pub fn len(&self) -> usize { 100 }
        pub fn first(&self) -> u8 { self.0[0] }
    }";

/// The text that rustc was last given to make an optimised program of, without blank lines.
fn compiled_text(cache: PathBuf) -> Vec<String> {
    let files =
        WalkDir::new(cache.join("workshops")).into_iter().flatten().map(|it| it.into_path());
    let mut lists = files.filter(|it| it.ends_with("bundle.d"));
    lines(&std::fs::read_to_string(lists.next().unwrap().with_extension("rs")).unwrap())
}

fn lines(text: &str) -> Vec<String> {
    text.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[test]
fn the_tested_text_is_the_bundle_after_any_edits() {
    let mut project =
        Project::new(&format!("//- src/main.rs deps:rows\n//- rows/src/lib.rs\n{LIBRARY}"));
    project.set_variable("SENTE_CACHE_DIR", project.path("cache"));
    // The first four name the same things, but call different ones.
    for (code, expected) in [
        ("row.0.len() + usize::from(row.first())", "9"),
        ("row.0.len() +\n\n 1 + usize::from(row.first())", "10"),
        ("row.len() + usize::from(row.first())", "107"),
        ("row.0.len() + usize::from(*row.0.first().unwrap())", "9"),
        ("row.0[1]", "8"),
        ("row.len() + 1 + usize::from(row.first())", "108"),
    ] {
        let main =
            format!("fn main() {{ let row = rows::Row(vec![7, 8]); println!(\"{{}}\", {code}); }}");
        project.write("src/main.rs", main).case("1", "", expected).judge("", &["1 AC"]);
        assert_eq!(compiled_text(project.path("cache")), lines(&project.bundle("").stdout));
    }
    project.write("rows/src/lib.rs", LIBRARY.replace("100", "200")).case("1", "", "208");
    project.judge("", &["1 AC"]);
    project.write("src/main.rs", "fn main() {\n\n rows::Row(vec![]).first(); }");
    project.judge("", &["1 RE"]).shows(&project.line("rows/src/lib.rs", "self.0[0]"));
}

#[test]
fn a_program_is_built_again_for_another_environment() {
    let mut problem = Sandbox::new();
    let main = r#"fn main() { println!("{}", option_env!("LOCAL").unwrap_or("judge")); }"#;
    problem.write("main.rs", main).case("1", "", "judge");
    problem.variables.push(("LOCAL", "home".into()));
    problem.judge("", &["1 WA"]).shows("home");
    problem.variables.clear();
    problem.judge("", &["1 AC"]);
}

#[test]
fn cargo_is_asked_again_when_a_manifest_changes() {
    ["[]", "['kit']"].into_iter().for_each(a_manifest_changes);
}

fn a_manifest_changes(excluded: &str) {
    let project = Project::new(&format!(
        r#"
        //- src/main.rs deps:kit
        fn main() {{ println!("{{}}", kit::SIZE); }}
        //- Cargo.toml
        [workspace]
        exclude = {excluded}
        //- kit/src/lib.rs
        pub const SIZE: u8 = if cfg!(feature = "large") {{ 2 }} else {{ 1 }};
        //- kit/Cargo.toml
        [features]
        large = []
        "#
    ));
    for _ in 0..2 {
        project.case("1", "", "1").judge("", &["1 AC"]);
    }
    project.write("kit/Cargo.toml", project.read("kit/Cargo.toml") + "default = ['large']");
    project.judge("", &["1 WA"]);
}

#[test]
fn a_file_that_only_an_inferred_impl_includes_is_read_again() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:kit
        use kit::Word;
        fn main() { println!("{}", kit::any().word()); }
        //- kit/src/lib.rs
        pub struct Marker;
        pub trait Word { fn word(&self) -> &'static str; }
        pub fn any<T>() -> Option<T> { None }
        impl Word for Option<Marker> { fn word(&self) -> &'static str { include_str!("word") } }
        "#,
    );
    for word in ["old", "new"] {
        project.write("kit/src/word", word).case("1", "", word).judge("", &["1 AC"]);
    }
}

#[test]
fn a_library_is_migrated_once_it_no_longer_vouches_for_an_edition() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:kit
        fn main() { println!("{}", kit::size()); }
        //- kit/src/lib.rs edition:2018
        pub fn size() -> usize { [1u8].into_iter().map(|it| size_of_val(&it)).sum() }
        //- kit/Cargo.toml
        [package.metadata.sente]
        editions = ["2021"]
        "#,
    );
    project.case("1", "", "1").judge("", &["1 AC"]);
    project.write("kit/Cargo.toml", project.read("kit/Cargo.toml").replace("\"2021\"", ""));
    project.judge("", &["1 WA"]);
}

#[test]
fn an_edit_that_bundle_refuses_is_not_tested() {
    let project = Project::new(&format!(
        "//- src/main.rs deps:rows\nfn main() {{ rows::Row(vec![]); }}\n//- rows/src/lib.rs\n{LIBRARY}"
    ));
    project.case("1", "", "").judge("", &["1 AC"]);
    let main = r#"macro_rules! get { ($name:literal) => { option_env!($name) } }
        fn main() { rows::Row(vec![]); assert!(get!("CARGO_PKG_NAME").is_none()); }"#;
    project.write("src/main.rs", main);
    project.refused("", &["behave differently"]);
    project.run("test", 1).refuses("behave differently");
}
