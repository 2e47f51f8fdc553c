//! The crates and features that Cargo builds the binary with.

use std::process::Command;

use sente_tests::stdout_of;

use crate::project::Project;

#[test]
fn dependencies_may_be_deep_shared_renamed_or_doubled() {
    Project::new(
        r#"
        //- src/main.rs deps:left-arm,right,idle
        use left_arm::bump;
        mod right { pub const LOCAL: u8 = 9; }
        fn main() {
            println!("{} {} {}", bump(), ::right::bump(), right::LOCAL);
            println!("{} {} {}", old::version(), new::version(), app::both());
        }
        //- src/lib.rs
        pub fn both() -> String { [old::version(), crate::newest()].concat() }
        fn newest() -> &'static str { new::version() }
        //- Cargo.toml
        [dependencies]
        old = { path = "v1", package = "twice" }
        new = { path = "v2", package = "twice" }
        //- left-arm/src/lib.rs deps:counter
        pub use counter::bump;
        //- right/src/lib.rs deps:counter
        extern crate counter as tally;
        mod inner { pub fn bump() -> u32 { 10 * crate::tally::bump() } }
        pub use inner::*;
        //- deep/down/counter/src/lib.rs
        #![no_std]
        extern crate alloc;
        use core::sync::atomic::{AtomicU32, Ordering};
        static COUNT: AtomicU32 = AtomicU32::new(1);
        pub fn bump() -> u32 { alloc::vec![COUNT.fetch_add(1, Ordering::Relaxed)][0] }
        //- idle/src/lib.rs
        pub fn never_called() {}
        //- v1/Cargo.toml
        [package]
        name = "twice"
        version = "1.0.0"
        edition = "2021"
        //- v1/src/lib.rs
        pub fn version() -> &'static str { env!("CARGO_PKG_VERSION") }
        //- v2/Cargo.toml
        [package]
        name = "twice"
        version = "2.0.0"
        edition = "2021"
        //- v2/src/lib.rs
        pub fn version() -> &'static str { concat!("v", env!("CARGO_PKG_VERSION_MAJOR")) }
        "#,
    )
    .agrees()
    .lacks("never_called");
}

#[test]
fn features_are_not_unified_over_dev_dependencies_members_or_build_scripts() {
    Project::new(
        r#"
        //- src/main.rs
        fn main() { println!("{:?} {}", flags::enabled(), cfg!(feature = "own")); }
        //- build.rs
        fn main() {}
        //- Cargo.toml
        [workspace]
        members = ["sibling"]
        [features]
        default = ["own"]
        own = ["flags/extra"]
        [dependencies]
        flags = { path = "flags", default-features = false }
        [dev-dependencies]
        flags = { path = "flags", features = ["testing"] }
        [build-dependencies]
        flags = { path = "flags", features = ["building"] }
        //- sibling/src/lib.rs
        //- sibling/Cargo.toml
        [dependencies]
        flags = { path = "../flags", features = ["member"] }
        //- flags/Cargo.toml
        [features]
        default = ["usual"]
        usual = []
        testing = []
        building = []
        member = []
        extra = ["dep:optional"]
        [dependencies]
        optional = { path = "../optional", optional = true }
        //- flags/src/lib.rs
        #[cfg_attr(feature = "extra", derive(Debug))]
        pub struct Enabled(pub Vec<&'static str>, #[cfg(feature = "usual")] pub u8);
        pub fn enabled() -> Enabled {
            let mut names = vec![];
            #[cfg(feature = "extra")]
            names.push(optional::NAME);
            #[cfg(any(feature = "testing", test))]
            names.push("testing");
            if cfg!(feature = "member") { names.push("member"); }
            if cfg!(all(not(feature = "building"), feature = "extra")) { names.push("not building"); }
            Enabled(names, #[cfg(feature = "usual")] 0)
        }
        //- optional/src/lib.rs
        pub const NAME: &str = "optional";
        "#,
    )
    .agrees();
}

#[test]
fn a_git_dependency_has_its_own_revision_and_features() {
    let upstream = Project::new(
        r#"
        //- remote/src/lib.rs deps:part
        pub fn state() -> String { format!("tagged {}", part::PART) }
        //- remote/part/src/lib.rs
        pub const PART: u8 = 7;
        //- remote/Cargo.toml
        [features]
        loud = []
        "#,
    );
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.env("GIT_CONFIG_GLOBAL", upstream.path("none")).current_dir(upstream.path("remote"));
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.invalid"]);
        stdout_of(git.args(arguments.split(' ')));
    };
    ["init", "add .", "commit -m first", "tag v/1"].into_iter().for_each(git);
    upstream.write("remote/src/lib.rs", r#"pub const LOUD: bool = cfg!(feature = "loud");"#);
    git("commit -am second");

    let url = format!("file://{}", upstream.path("remote").display()).replace(' ', "%20");
    let mut project = Project::new(&format!(
        r#"
        //- src/main.rs
        fn main() {{ println!("{{}} {{}}", remote::state(), latest::LOUD); }}
        //- Cargo.toml
        [dependencies]
        remote = {{ git = {url:?}, tag = "v/1" }}
        latest = {{ git = {url:?}, package = "remote", features = ["loud"] }}
        "#
    ));
    // Cargo keeps a copy of every repository that it has seen.
    project.set_variable("CARGO_HOME", upstream.path("cargo"));
    project.agrees().shows("tagged");
}

#[test]
fn a_build_script_sees_the_features_that_the_binary_has() {
    let script = r#"fn main() {
            let on = |name| std::env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
            println!("cargo:rustc-env=SEEN={} {} {}", on("USUAL"), on("ASKED"), on("BUILDING"));
        }"#;
    let features = "[features]\ndefault = ['usual']\nusual = []\nasked = []\nbuilding = []";
    Project::new(&format!(
        r#"
        //- src/main.rs
        fn main() {{ println!("{{}}, {{}}, {{}}", env!("SEEN"), apart::SEEN, twice::SEEN); }}
        //- build.rs
        {script}
        //- Cargo.toml
        {features}
        [dependencies]
        apart = {{ path = "apart", default-features = false, features = ["asked"] }}
        twice = {{ path = "twice", features = ["asked"] }}
        [build-dependencies]
        twice = {{ path = "twice", features = ["building"] }}
        //- apart/src/lib.rs
        pub const SEEN: &str = concat!(env!("SEEN"), " ", env!("CARGO_PKG_RUST_VERSION"));
        //- apart/build.rs
        {script}
        //- apart/Cargo.toml
        rust-version = "1.60"
        {features}
        //- twice/src/lib.rs
        pub const SEEN: &str = env!("SEEN");
        //- twice/build.rs
        {script}
        //- twice/Cargo.toml
        {features}
        [build-dependencies]
        tool = {{ path = "../tool" }}
        //- tool/src/lib.rs
        "#
    ))
    .agrees_with(&[""]);
}

#[test]
fn a_build_script_may_set_cfgs_and_variables() {
    Project::new(
        r#"
        //- src/main.rs deps:probed,plain
        fn main() { println!("{} {} {}", probed::describe(), plain::FAST, cfg!(fast)); }
        //- probed/build.rs
        fn main() {
            println!("cargo:rustc-cfg=fast");
            println!("cargo:rustc-cfg=width=\"wide\"");
            println!("cargo:rustc-env=FLAVOUR=mint");
        }
        //- probed/src/lib.rs
        #[cfg(fast)]
        const SPEED: &str = "fast";
        #[cfg(not(fast))]
        const SPEED: &str = "slow";
        pub fn describe() -> String { format!("{SPEED} {} {}", cfg!(width = "wide"), env!("FLAVOUR")) }
        //- plain/src/lib.rs
        pub const FAST: bool = cfg!(fast);
        "#,
    )
    .agrees();
}

#[test]
fn one_leading_colon_pair_may_serve_a_list_of_crates() {
    Project::new(
        r#"
        //- src/main.rs deps:left,right,old
        use ::{left::both, right::{self, value}, std::cmp::max};
        fn main() {
            use ::{old as aged, right::value as again};
            println!("{:?} {} {} {} {}", both(), value(), max(right::value(), 1), again(), aged::sum());
        }
        //- left/src/lib.rs deps:right
        mod right { pub fn value() -> i8 { -1 } }
        use ::{core::cmp::min, right::value};
        pub fn both() -> [i8; 2] { [right::value(), min(value(), 50)] }
        //- right/src/lib.rs
        pub fn value() -> i8 { 42 }
        //- old/src/lib.rs edition:2015
        fn one() -> u8 { 1 }
        fn two() -> u8 { 2 }
        mod inner { use ::{one, two}; pub fn sum() -> u8 { one() + two() } }
        pub use inner::sum;
        "#,
    )
    .agrees();
}

#[test]
fn scripts_and_macros_run_as_they_do_under_cargo() {
    let project = Project::new(
        r#"
        //- Cargo.toml
        [workspace]
        members = ["solution"]
        //- src/main.rs
        fn main() {}
        //- .cargo/config.toml
        [build]
        rustflags = ["--cfg", "large"]
        [env]
        SOURCE = "configuration"
        //- size
        7
        //- solution/src/main.rs deps:reader
        fn main() { println!("{} {} {}", reader::size!(), env!("SOURCE"), cfg!(feature = "fast")); }
        //- solution/build.rs
        fn main() {
            println!("cargo:rustc-env=SOURCE=script{}", u8::from(cfg!(large)));
            println!("cargo:rustc-cfg=feature=\"fast\"");
        }
        //- reader/src/lib.rs
        #[proc_macro]
        pub fn size(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
            std::fs::read_to_string("size").unwrap_or("0".into()).parse().unwrap()
        }
        //- reader/Cargo.toml
        [lib]
        proc-macro = true
        "#,
    );
    assert_eq!(project.output_of(&project.bundle("solution")), "7 script1 true\n");
}

#[test]
fn a_dependency_goes_by_its_path_where_an_import_would_clash() {
    Project::new(
        r#"
        //- src/main.rs deps:math
        fn math() -> u8 { math::ONE }
        mod inner {
            use crate::math;
            mod math { pub const TWO: u8 = 2; }
            pub fn sum() -> u8 { math() + math::TWO }
        }
        fn main() { println!("{}", inner::sum()); }
        //- math/src/lib.rs
        pub const ONE: u8 = 1;
        "#,
    )
    .agrees_with(&[""]);
}

#[test]
fn a_script_that_also_runs_for_a_build_dependency_answers_for_the_program() {
    Project::new(
        r#"
        //- .cargo/config.toml
        build.rustflags = ["-Cforce-frame-pointers"]
        env.CARGO_PKG_VERSION = "9.9.9"
        //- Cargo.toml
        [build-dependencies]
        sizes = { path = "sizes", features = ["large"] }
        //- build.rs
        fn main() {}
        //- src/main.rs deps:sizes
        fn main() { println!("{} {}", sizes::SIZE, env!("CARGO_PKG_VERSION")); }
        //- sizes/Cargo.toml
        [features]
        large = []
        //- sizes/build.rs
        fn main() {
            let is_in_the_project = std::path::Path::new(&std::env::var("OUT_DIR").unwrap())
                .ancestors()
                .any(|folder| folder.join("sizes").is_dir());
            println!("cargo:rustc-env=SIZE={} {is_in_the_project}", cfg!(feature = "large"));
        }
        //- sizes/src/lib.rs
        pub const SIZE: &str = env!("SIZE");
        "#,
    )
    .agrees_with(&[""]);
}

#[test]
fn flags_that_depend_on_other_flags_get_a_note() {
    let project = Project::new("//- src/main.rs\nfn main() { println!(\"{}\", cfg!(local)); }");
    for (condition, is_noted) in [("debug_assertions", true), ("target_os = \"linux\"", false)] {
        let table = format!("[target.'cfg({condition})']\nrustflags = [\"--cfg\", \"local\"]");
        project.write(".cargo/config.toml", table);
        assert_eq!(project.bundle("").stderr.contains("may not apply as it does"), is_noted);
    }
}
