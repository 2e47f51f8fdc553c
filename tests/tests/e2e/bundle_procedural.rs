//! Procedural macros that the judge lacks are run here, and the bundle holds their output.

use crate::project::Project;

/// A crate of macros with no dependencies, which is quick to build.
const MAGIC: &str = include_str!("../../fixtures/bundling/magic.rs");

fn project(files: &str) -> Project {
    let project = Project::new(&format!(
        "{files}
        //- magic/Cargo.toml
        [lib]
        proc-macro = true
        [features]
        default = [\"quiet\"]
        quiet = []
        loud = []
        //- magic/src/lib.rs
        //- magic/src/numbers.rs
        pub const SUM: &str = include_str!(\"../sum of two.txt\");"
    ));
    project.write("magic/sum of two.txt", "40 + 2");
    project.write("magic/src/lib.rs", MAGIC);
    project
}

#[test]
fn each_kind_of_macro_runs_wherever_it_is_called() {
    let project = project(
        r#"
        //- Cargo.toml
        [dependencies]
        spells = { package = "magic", path = "magic", default-features = false, features = ["loud"] }
        //- src/main.rs deps:kit
        use kit::{Named, sum as total};
        use spells::{doubled, same};

        #[derive(Debug, Named, Clone)]
        #[label("first")]
        struct Point { #[label("second")] x: u8 }

        #[doubled]
        #[inline]
        #[spells::plus(1 + 2)]
        fn stacked() -> u32 {
            // The comment stays.
            10  *  total!()
        }

        impl Point {
            #[cfg_attr(all(), doubled)]
            fn member(&self) -> u32 { u32::from(self.x) }
            same! { const TEN: u32 = 10; }
        }

        same! { macro_rules! twice { ($e:expr) => { 2 * $e }; } }
        macro_rules! fixed { () => { total!() * 2 }; }

        fn main() {
            use spells::{context, plus};
            #[plus(5)]
            fn inner() -> u32 { 1 }
            same!(let a = 1; let b: same!(u8) = 2;);
            let point = Point { x: 4 }.clone();
            println!("{point:?} {} {} {}", Point::name(), point.member(), Point::TEN);
            println!("{} {} {} {}", stacked(), inner(), twice!(a + b), fixed!());
            println!("{} {} {}", context!(), kit::context(), kit::made());
            println!("{} {}", stringify!(total!()), spells::spelled!(a+b));
        }
        //- kit/src/lib.rs edition:2018 deps:magic
        #[macro_use]
        extern crate magic;
        pub use magic::{Named, sum};
        pub trait Named { fn name() -> &'static str; }
        pub fn context() -> &'static str { context!() }
        #[companion(made)]
        struct NeverNamed;
        "#,
    );
    let bundle = project.agrees();
    bundle.shows("    // The comment stays.\n    10  *  (40 + 2)\n").lacks("NeverNamed");

    project.write("magic/sum of two.txt", "1 + 1");
    project.agrees_with(&["--no-check"]).shows("1 + 1");
}

#[test]
fn a_macro_in_a_macro_rules_runs_for_each_call() {
    project(
        r#"
        //- src/main.rs deps:kit,magic
        macro_rules! tripled {
            ($name:ident, $value:expr) => {
                magic::same! { fn $name() -> [u32; 2] { [$value * 3, count!($value)] } }
            };
        }
        macro_rules! count { ($($tree:tt)*) => { 0 $(+ { stringify!($tree); 1 })* }; }
        tripled!(first, 1 + 2);
        tripled!(second, 5);
        kit::constant!(third, 7);
        macro_rules! shifted { ($value:expr) => { magic::same! {{ let step = 10; $value * step }} }; }
        #[magic::companion(seven)]
        fn inside() -> u32 { shifted!(2) }
        fn main() {
            macro_rules! local { ($name:ident) => { #[magic::plus(1)] fn $name() -> u32 { 3 } }; }
            local!(fourth);
            let step = 1;
            println!("{:?} {:?} {} {}", first(), second(), third(), fourth());
            println!("{} {} {}", shifted!(step + 1), inside(), seven());
        }
        //- kit/src/lib.rs deps:magic
        pub use magic::doubled;
        pub const ONE: u32 = 1;
        #[macro_export]
        macro_rules! constant {
            ($name:ident, $value:expr) => { #[$crate::doubled] fn $name() -> u32 { $crate::ONE + $value } };
        }
        "#,
    )
    .agrees();
}

#[test]
fn the_judges_conditions_still_decide() {
    let project = project(
        r#"
        //- src/main.rs deps:magic
        trait Named { fn name() -> &'static str; }
        #[derive(magic::Named)]
        struct Point { #[cfg(debug_assertions)] #[label("checked")] x: u8 }
        #[cfg_attr(debug_assertions, magic::doubled)]
        fn value() -> u32 { 4 }
        #[cfg(debug_assertions)]
        #[magic::companion(made)]
        struct Debugging;
        #[cfg(not(debug_assertions))]
        magic::same! { struct Debugging; fn made() -> u32 { 0 } }
        fn main() { println!("{} {} {}", Point::name(), value(), made()); }
        "#,
    );
    let bundle = project.agrees_with(&[""]);
    let debugging = crate::project::run_alone(&bundle.stdout, &["--edition=2021"]);
    assert_eq!(debugging, "Point checked 8 7\n");
}

#[test]
fn a_macros_own_variables_stay_its_own() {
    let project = project(
        r#"
        //- src/main.rs deps:magic
        struct Pair { value: u32 }
        fn main() {
            let value = 5;
            'outer: for _ in 0..2 {
                magic::hygienic!(let value = 1; 'outer: loop { println!("{} {}", value, @(value)); @(break 'outer) });
                println!("not reached");
            }
            magic::hygienic!(let value = 2; let Pair { value } = Pair { value }; println!("{}", value));
            println!("{value}");
        }
        "#,
    );
    project.agrees_with(&[""]);

    let solution = "fn one() -> u8 { 1 }\nfn main() {\n    let one = || 2;\n    \
        println!(\"{} {}\", one(), magic::hygienic!(one()));\n}\n";
    project.write("src/main.rs", solution);
    project.refused("--no-check", &["`one`", "`magic`", "src/main.rs:4:", "help:"]);
}

#[test]
fn errors_point_at_the_users_line() {
    let project = project("\n        //- src/main.rs deps:magic");
    for (code, flags, message) in [
        ("magic::angry!();", "--no-check", "`angry` panicked: not today"),
        ("magic::same!(compile_error!(\"wrong input\"););", "--no-check", "error: wrong input"),
        ("let _: u8 = \"text\";", "", "mismatched types"),
        ("magic::chatty!();", "--no-check", "`chatty`, a procedural macro of `magic`, printed"),
        ("magic::leave!();", "--no-check", "`leave`, a procedural macro of `magic`, ended"),
        ("magic::endless!();", "--no-check", "without end"),
    ] {
        let solution = format!(
            "#[magic::doubled]\nfn f() -> u32 {{\n    {code}\n    1\n}}\nfn main() {{ f(); }}\n"
        );
        project.write("src/main.rs", solution);
        project.refused(flags, &[message, "src/main.rs:3:"]);
    }
}

#[test]
fn a_macros_build_script_has_the_features_that_it_has_in_the_project() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:reader
        fn main() { println!("{}", reader::value!()); }
        //- build.rs
        fn main() {}
        //- Cargo.toml
        [build-dependencies]
        helper = { path = "helper", features = ["large"] }
        //- reader/src/lib.rs
        #[proc_macro]
        pub fn value(_: proc_macro::TokenStream) -> proc_macro::TokenStream { env!("VALUE").parse().unwrap() }
        //- reader/build.rs
        fn main() { println!("cargo:rustc-env=VALUE={}", helper::VALUE); }
        //- reader/Cargo.toml
        [lib]
        proc-macro = true
        [build-dependencies]
        helper = { path = "../helper" }
        //- helper/src/lib.rs
        pub const VALUE: u32 = if cfg!(feature = "large") { 100 } else { 1 };
        //- helper/Cargo.toml
        [features]
        large = []
        "#,
    );
    project.agrees_with(&[""]).shows("100");
}

#[test]
fn a_macro_has_the_features_and_the_files_that_it_has_in_the_project() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:kit,other
        fn main() { println!("{}", kit::VALUE); }
        //- kit/src/lib.rs deps:reader
        pub const VALUE: u32 = reader::value!();
        //- reader/src/lib.rs deps:helper
        #[proc_macro]
        pub fn value(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
            let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/number")).unwrap();
            format!("{text} * {}", helper::FACTOR).parse().unwrap()
        }
        //- reader/Cargo.toml
        [lib]
        proc-macro = true
        //- reader/number
        2
        //- other/src/lib.rs
        //- other/Cargo.toml
        [lib]
        proc-macro = true
        [dependencies]
        helper = { path = "../helper", features = ["large"] }
        //- helper/src/lib.rs
        pub const FACTOR: u32 = if cfg!(feature = "large") { 100 } else { 1 };
        //- helper/Cargo.toml
        [features]
        large = []
        "#,
    );
    project.agrees_with(&[""]).shows("2 * 100");
    project.write("reader/number", "3");
    project.bundle("").shows("3 * 100");
}
