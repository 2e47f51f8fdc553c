//! What cannot be bundled is refused with the crate, the user's own line and the way out.

use crate::project::Project;

/// A library of which each solution below uses another part.
const AWKWARD: &str = r#"
    //- src/main.rs deps:awkward
    fn main() { println!("{}", awkward::fine()); }
    //- awkward/build.rs
    fn main() {
        let file = std::path::Path::new(&std::env::var_os("OUT_DIR").unwrap()).join("made.rs");
        std::fs::write(file, "7").unwrap();
    }
    //- awkward/src/lib.rs
    pub fn fine() -> u8 { 1 }
    pub fn generated() -> u8 { include!(concat!(env!("OUT_DIR"), "/made.rs")) }
    pub fn home() -> &'static str { env!("CARGO_MANIFEST_DIR") }
"#;

#[test]
fn what_is_never_reached_is_no_obstacle() {
    Project::new(AWKWARD).agrees();
}

#[test]
fn build_output_and_local_paths_are_refused() {
    let project = Project::new(AWKWARD);
    let (library, solution) = ("awkward/src/lib.rs", "src/main.rs");
    for (statement, krate, file, code) in [
        ("awkward::generated();", "`awkward`", library, "OUT_DIR"),
        ("awkward::home();", "`awkward`", library, "CARGO_MANIFEST_DIR"),
        (r#"let _ = env!("PATH");"#, "`app`", solution, "PATH"),
    ] {
        project.write(solution, format!("fn main() {{\n    {statement}\n}}\n"));
        for flags in ["", "--no-check"] {
            project.refused(flags, &[krate, code, &project.line(file, code), "help:"]);
        }
    }
}

#[test]
fn a_native_library_is_refused() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:declared,scripted
        fn main() { unsafe { declared::squeeze(); } }
        //- src/bin/other.rs
        fn main() { unsafe { scripted::stretch(); } }
        //- declared/src/lib.rs
        #[link(name = "squeezer")] extern "C" { pub fn squeeze(); }
        //- scripted/build.rs
        fn main() { println!("cargo:rustc-link-lib=stretcher"); }
        //- scripted/src/lib.rs
        extern "C" { pub fn stretch(); }
        "#,
    );
    project.refused("app", &["`declared`", "squeezer", "declared/src/lib.rs:1:", "help:"]);
    project.refused("other", &["`scripted`", "stretcher", "scripted/src/lib.rs:1:", "help:"]);
}

#[test]
fn an_error_points_at_the_users_line_and_spares_the_output_file() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:maths
        #[cfg(test)]
        mod tests {
            // Stripping this moves every line below it.
        }
        mod part;
        fn main() {
            let total: u8 = part::part() + maths::deep::one();
            println!("{total}");
        }
        //- src/part.rs
        // A comment.
        pub fn part() -> u8 { 2 }
        //- maths/src/lib.rs
        pub mod deep;
        //- maths/src/deep.rs
        /// A doc that goes.
        pub fn unused() {}

        pub fn one() -> u8 { 1 }
        //- out.rs
        precious
        "#,
    );
    for (file, right, wrong) in [
        ("src/main.rs", "total: u8", "total: bool"),
        ("src/main.rs", "let total", "let let total"),
        ("src/main.rs", "deep::one", "deep::eleven"),
        ("src/main.rs", "mod part;", "mod missing;"),
        ("src/part.rs", "{ 2 }", "{ \"二\" }"),
        ("src/part.rs", "{ 2 }", "{ \"2 }"),
        ("maths/src/deep.rs", "{ 1 }", "{ 1 + }"),
        ("maths/src/deep.rs", "{ 1 }", "{ 1.5 }"),
    ] {
        let source = project.read(file);
        project.write(file, source.replace(right, wrong));
        project.refused("--minify -o out.rs", &[&project.line(file, wrong)]);
        project.write(file, source);
    }
    project.refused("nowhere -o out.rs", &["`nowhere`"]);
    assert_eq!(project.read("out.rs"), "precious\n");
}

#[test]
fn a_broken_project_is_refused_with_the_file_at_fault() {
    let project = Project::new(
        r#"
        //- src/main.rs
        mod part;
        fn main() {}
        "#,
    );
    for text in [&b"\xff\xfe"[..], b"#[path = \"part.rs\"] mod again;", b"include!(\"part.rs\");"] {
        project.write("src/part.rs", text);
        project.refused("", &["part.rs"]);
    }
    project.write("src/part.rs", "").write("src/part/mod.rs", "");
    project.refused("", &["src/main.rs:1:", "part.rs", "mod.rs"]);
    project.write("Cargo.toml", "[package");
    project.refused("", &["Cargo.toml"]);
}

#[test]
fn an_allocator_that_cargo_would_not_link_is_refused() {
    let library = "#[global_allocator] static A: std::alloc::System = std::alloc::System;";
    for solution in [
        "macro_rules! debug { ($($t:tt)*) => {} } fn main() { debug!(heap::used()); }",
        "mod heap { pub fn used() {} } fn main() { heap::used(); }",
        "const _: &str = stringify!(heap::used); fn main() {}",
        "fn get<heap: Default>() { heap::default(); } fn main() { get::<u8>(); }",
        "#[cfg_attr(debug_assertions, derive(heap::used))] struct Unit; fn main() {}",
        "#[core::prelude::v1::test] fn check() { heap::used() } fn main() {}",
    ] {
        let files = format!(
            "//- src/main.rs deps:heap\n{solution}\n//- heap/src/lib.rs\n{library} pub fn used() {{}}"
        );
        Project::new(&files).refused("", &["only if `heap` is linked", "extern crate heap as _;"]);
    }
}

#[test]
fn a_constructor_that_cargo_would_not_link_is_refused() {
    let constructor = r#"static START: extern "C" fn() = start;"#;
    for item in [
        format!(r#"#[used] #[cfg_attr(unix, link_section = ".init_array")] {constructor}"#),
        format!(r#"pub fn holder() {{ #[used] #[link_section = ".init_array"] {constructor} }}"#),
    ] {
        let project = Project::new(&format!(
            r#"
            //- src/main.rs deps:trace
            fn main() {{ #[cfg(debug_assertions)] trace::start(); }}
            //- trace/src/lib.rs
            pub extern "C" fn start() {{}}
            {item}"#
        ));
        project.refused("", &["only if `trace` is linked"]);
    }
}
