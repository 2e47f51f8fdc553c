//! Choosing the program to bundle.

use crate::project::Project;

const WORKSPACE: &str = r#"
    //- Cargo.toml
    [workspace]
    resolver = "2"
    members = ["round1", "round2"]
    //- round1/src/main.rs
    fn main() { print!("round1"); }
    //- round1/src/bin/apples.rs
    fn main() { print!("apples"); }
    //- round1/src/bin/twin.rs
    fn main() { print!("twin 1"); }
    //- round1/src/bin/pears/main.rs
    mod name;
    fn main() { print!("{}", name::NAME); }
    //- round1/src/bin/pears/name.rs
    pub const NAME: &str = "pears";
    //- round2/src/lib.rs
    pub const NAME: &str = "sketch";
    //- round2/Cargo.toml
    [dev-dependencies]
    shout = { path = "../shout" }
    //- round2/src/bin/twin.rs
    fn main() { print!("twin 2"); }
    //- round2/examples/sketch.rs
    fn main() { print!("{}", shout::shout(round2::NAME)); }
    //- shout/src/lib.rs
    pub fn shout(text: &str) -> String { text.to_uppercase() }
"#;

#[test]
fn a_target_is_found_by_name_or_path_from_any_folder() {
    let project = Project::new(WORKSPACE);
    for (folder, target, expected) in [
        ("", "round1", "round1"),
        ("round2/src", "apples", "apples"),
        ("round1", "sketch", "SKETCH"),
        ("", "round2/src/bin/twin.rs", "twin 2"),
        ("round2", "../round1/src/bin/pears", "pears"),
        ("round1/src/bin/pears", "", "pears"),
        ("round1", "twin", "twin 1"),
    ] {
        let bundle = project.run_in(folder, &format!("bundle --no-check {target}"), 0);
        assert_eq!(project.output_of(&bundle), expected, "{target:?} in {folder:?}");
    }
}

#[test]
fn a_doubtful_target_gets_the_choices() {
    let project = Project::new(WORKSPACE);
    project.refused("", &["apples", "pears", "sketch"]);
    project.refused("twin", &["round1/src/bin/twin.rs", "round2/src/bin/twin.rs"]);
    project.refused("aples", &["`aples`", "`apples`"]);
}

#[test]
fn a_file_of_no_package_may_use_the_carried_crates() {
    let project = Project::new(
        r#"
        //- a.rs
        fn main() { print!("{}", grundy::mex([1, 0, 4])); }
        "#,
    );
    assert_eq!(project.output_of(project.bundle("a.rs").lacks("mod fastio")), "2");
}

#[test]
fn cargo_competes_short_names_are_understood() {
    let project = Project::new(
        r#"
        //- Cargo.toml
        [package]
        name = "abc1"
        version = "0.1.0"
        [package.metadata.cargo-compete.bin]
        abc1-a = { alias = "a" }
        b = { name = "abc1-b" }
        //- src/bin/abc1-a.rs
        fn main() { /* first */ }
        //- src/bin/abc1-b.rs
        fn main() { /* second */ }
        "#,
    );
    project.bundle("a --no-check").shows("first");
    project.bundle("b --no-check").shows("second");
}
