//! Bundling with the toolchain of `SENTE_TEST_RUSTC`, which CI also sets to the oldest supported.

use std::path::PathBuf;

use sente_tests::stdout_of;

use crate::project::Project;

fn with_the_toolchain(mut project: Project) -> Project {
    let rustc = PathBuf::from(sente_tests::rustc().get_program());
    let sysroot = PathBuf::from(stdout_of(sente_tests::rustc().arg("--print=sysroot")).trim_end());
    project.set_variable("CARGO", sysroot.join("bin").join("cargo"));
    project.set_variable("RUSTC", rustc);
    project
}

#[test]
fn a_project_is_bundled_with_its_own_toolchain() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:probe
        #[cfg(feature = "local")]
        compile_error!("a default feature is on");
        fn main() { println!("{} {}", probe::width(), env!("FROM_SCRIPT")); }
        //- build.rs
        fn main() { println!("cargo:rustc-env=FROM_SCRIPT=set"); }
        //- Cargo.toml
        [workspace]
        [features]
        default = ["local"]
        local = []
        //- probe/src/lib.rs edition:2018
        pub fn width() -> u8 { if cfg!(wide) { 64 } else { 32 } }
        pub fn unused() {}
        //- probe/build.rs
        fn main() { if cfg!(feature = "wide") { println!("cargo:rustc-cfg=wide"); } }
        //- probe/Cargo.toml
        [features]
        wide = []
        "#,
    );
    let project = with_the_toolchain(project);
    let flags = "--no-default-features -F probe/wide";
    assert_eq!(project.output_of(project.bundle(flags).lacks("fn unused")), "64 set\n");

    if stdout_of(sente_tests::rustc().arg("-V")).contains(" 1.70.") {
        project.refused(&format!("{flags} --judge atcoder"), &["edition 2024", "toolchain"]);
    }
}

#[test]
fn a_crate_without_std_may_format_a_reference() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:bare
        fn main() { println!("{:?}", bare::Pair(1, "two")); bare::check(3); }
        //- bare/src/lib.rs
        #![no_std]
        #[derive(Debug)]
        pub struct Pair(pub usize, pub &'static str);
        pub fn check(n: usize) { assert_eq!(n, 3); }
        "#,
    );
    let project = with_the_toolchain(project);
    assert_eq!(project.output_of(&project.bundle("")), "Pair(1, \"two\")\n");
}
