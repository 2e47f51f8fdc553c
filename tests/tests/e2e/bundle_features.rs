//! Cargo's flags for features, and their settings in Cargo.toml.

use crate::project::Project;

/// Prints the features that are on, of which `local` and `idle` are by default.
fn project(settings: &str) -> Project {
    Project::new(&format!(
        r#"
        //- src/main.rs deps:helper
        fn main() {{
            #[cfg(feature = "local")]
            print!("local ");
            #[cfg(feature = "fast")]
            print!("fast ");
            println!("{{}}", helper::WIDTH);
        }}
        //- Cargo.toml
        {settings}
        [features]
        default = ["local", "idle"]
        local = []
        idle = []
        fast = []
        //- helper/src/lib.rs
        pub const WIDTH: u8 = if cfg!(feature = "wide") {{ 64 }} else {{ 32 }};
        //- helper/Cargo.toml
        [features]
        wide = []
        "#
    ))
}

#[track_caller]
fn prints(project: &Project, flags: &str) -> String {
    project.output_of(&project.bundle(&format!("--no-check {flags}"))).trim_end().to_owned()
}

#[test]
fn the_flags_mean_what_they_do_to_cargo() {
    let project = project("");
    assert_eq!(prints(&project, "--no-default-features"), "32");
    assert_eq!(prints(&project, "--all-features"), "local fast 32");
    assert_eq!(
        prints(&project, "--no-default-features -F fast,helper/wide -F app/idle"),
        "fast 64"
    );
    let spaced = project.command("bundle --no-check -F").arg("fast helper/wide").output().unwrap();
    assert_eq!(spaced.stdout, project.bundle("--no-check -F fast,helper/wide").stdout.as_bytes());

    project.refused("-F fats", &["`fats`", "`fast`"]);
    project.refused("-F helper/narrow", &["`narrow`"]);
    project.refused("--features=--offline", &["no feature `--offline`"]);
}

#[test]
fn a_flag_wins_over_a_setting() {
    let project = project("metadata.sente = { default-features = false, features = ['fast'] }");
    assert_eq!(prints(&project, ""), "fast 32");
    assert_eq!(prints(&project, "--features default"), "local 32");

    let manifest = project.read("Cargo.toml");
    for (right, wrong, cause) in [
        ("['fast']", "['slow']", "package.metadata.sente.features"),
        ("false", "'no'", "boolean"),
        ("default-features", "no-default-features", "did you mean `default-features`"),
    ] {
        project.write("Cargo.toml", manifest.replace(right, wrong));
        project.refused("", &[cause, "Cargo.toml"]);
    }
}

#[test]
fn a_note_names_the_default_features_that_matter() {
    let project = project("");
    let bundle = project.agrees_with(&[""]);
    bundle.notes("default feature `local` of `app`").notes("--no-default-features");
    for flags in ["--no-default-features", "--features local"] {
        assert!(!project.bundle(&format!("--no-check {flags}")).stderr.contains("note"));
    }

    let home = r#"#[cfg(feature = "local")] print!(env!("CARGO_MANIFEST_DIR"));"#;
    project.write("src/main.rs", format!("fn main() {{ {home} }}"));
    project.refused("", &["CARGO_MANIFEST_DIR", "default feature `local`"]);
}

#[test]
fn test_and_stress_build_with_the_features() {
    let project = project("");
    project.write("src/test/1.in", "").write("src/test/1.out", "64");
    project.judge("--no-default-features -F helper/wide", &["1 AC"]);
    project.judge("-F helper/wide", &["1 WA"]).notes("default feature `local`");

    // The brute force lies in the same package, and so agrees only if it gets the features too.
    project.write("src/gen.rs", "fn main() {}").write("src/brute.rs", project.read("src/main.rs"));
    project.run("stress --runs 1 --no-default-features -F helper/wide", 0);
}

#[test]
fn a_configured_variable_may_look_like_a_path() {
    let project = Project::new(
        r#"
        //- src/main.rs
        fn main() { println!("{:?} {:?}", option_env!("SEPARATOR"), option_env!("UNSET")); }
        //- .cargo/config.toml
        [env]
        SEPARATOR = "/"
        "#,
    );
    project.agrees().notes("`option_env!` reads the judge's variables");
}
