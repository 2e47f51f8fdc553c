//! Files, encodings and tokens: what is read, and what is written.

use std::fs;

use crate::project::Project;

#[test]
fn every_module_layout_and_include_is_followed() {
    Project::new(
        r#"
        //- src/main.rs deps:maze
        mod helper;
        #[cfg(test)]
        mod not_on_disk;
        fn main() {
            println!("{:?} {:?}", maze::all(), helper::NOTE);
            println!("{:?} {:?} {}", maze::TEXT, maze::BYTES, maze::flat::inline::place());
        }
        //- src/helper.rs
        pub const NOTE: &str = include_str!("../data/note.txt");
        //- data/note.txt
        a "quoted" \ note
        //- maze/src/lib.rs
        pub mod flat;
        mod folder;
        #[path = "../elsewhere/odd.rs"]
        mod moved;
        #[cfg_attr(all(), path = "chosen.rs")]
        mod picked;
        mod r#match;
        include!("parts/items.rs");
        pub fn all() -> [u8; 7] {
            let sum = include!("parts/sum.rs") * 2;
            [flat::child::N, flat::inline::leaf::N, folder::child::N, moved::beside::N, picked::N, r#match::N, sum]
        }
        //- maze/src/flat.rs
        pub mod child;
        pub mod inline {
            pub mod leaf;
            pub fn place() -> String { format!("{} {}", module_path!(), line!()) }
        }
        //- maze/src/flat/child.rs
        pub const N: u8 = 1;
        //- maze/src/flat/inline/leaf.rs
        pub const N: u8 = super::super::child::N + 1;
        //- maze/src/folder/mod.rs
        #![allow(unused)]
        pub mod child;
        //- maze/src/folder/child.rs
        pub(in crate) const N: u8 = 3; // the file ends in a comment
        //- maze/elsewhere/odd.rs
        pub mod beside;
        //- maze/elsewhere/beside.rs
        pub const N: u8 = 4;
        //- maze/src/chosen.rs
        pub const N: u8 = 5;
        //- maze/src/match.rs
        pub const N: u8 = 6;
        //- maze/src/parts/sum.rs
        3 + 4
        //- maze/src/parts/items.rs
        pub const TEXT: &str = include_str!("text.txt");
        pub const BYTES: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/parts/text.txt"));
        //- maze/src/parts/text.txt
        先手
        "#,
    )
    .agrees();
}

#[test]
fn crlf_byte_order_marks_and_japanese_paths_change_nothing() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:words
        // 解答
        fn main() { println!("{:?} {:?} {:?}", words::詩::二行, words::RAW, "a
        b"); }
        //- 図書館/words/src/lib.rs
        #[path = "詩.rs"]
        pub mod 詩;
        pub const RAW: &str = include_str!("詩.rs");
        //- 図書館/words/src/詩.rs
        //! 説明
        pub const 二行: [&str; 2] = [r"上
            下", "続\
            き"];
        "#,
    );
    for file in ["Cargo.toml", "src/main.rs", "図書館/words/src/lib.rs", "図書館/words/src/詩.rs"]
    {
        project.write(file, format!("\u{feff}{}", project.read(file).replace('\n', "\r\n")));
    }
    project.agrees().shows("// 解答");
}

#[test]
fn minifying_changes_no_token() {
    let project = Project::new(
        r###"
        //- src/main.rs deps:tokens
        /** A doc with "quotes", /* a nested comment */ and a backslash \ */
        fn main() {
            let (a, b) = (6, &3);
            println!("{} {} {}", a / *b, a - -b, a & *&*b); // not a /* comment
            println!("{:?} {:?}", 1. ..2., (1f64 .max(2f64), ((1, 2), 3).0 .1, a < -1));
            'outer: loop { break 'outer; }
            tokens::show();
        }
        //- tokens/src/lib.rs
        macro_rules! count {
            () => { 0 };
            ($first:tt $($rest:tt)*) => { 1 + count!($($rest)*) };
        }
        macro_rules! doc_of {
            (#[doc = $text:literal]) => { $text };
        }
        pub fn show() {
            println!("{:?}", ["  // kept  ", "/* kept */", r#" "raw"  \n "#, "two
                lines"]);
            println!("{:?} {:?} {:?}", ['"', '\'', ' '], b"a  b", c"c  d");
            println!("{} {} {}", count!(< < = = - > . .), count!(<< == -> ..), count!(r "x" b 'x' a #b 1 u8));
            println!("{}", doc_of!(/** an argument */));
        }
        "###,
    );
    let plain = project.agrees();
    assert!(project.bundle("--minify --no-check").stdout.len() < plain.stdout.len());
}

#[test]
fn the_solution_comes_first_as_written_and_tests_and_library_comments_go() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:talkative
        //! The idea.
        fn main() {
            // An   oddly spaced remark.
            println!( "{}",talkative::one() );
        }
        #[test]
        fn gone_test() {}
        #[cfg(test)]
        mod gone_module {}
        //- talkative/src/lib.rs
        //! gone: the crate's doc
        #![deny(missing_docs)]
        /// gone: a doc
        #[doc = "gone: an attribute"]
        pub fn one() -> u8 {
            /* gone: a block */
            1 // gone: a line
        }
        #[cfg(test)]
        mod tests { #[test] fn gone_too() {} }
        "#,
    );
    let bundle = project.agrees();
    let source = project.read("src/main.rs");
    assert!(bundle.lacks("gone").stdout.starts_with(source.split("#[test]").next().unwrap()));
}

#[test]
fn the_same_project_gives_the_same_bytes_anywhere() {
    let description = r#"
        //- src/main.rs deps:one,two,three
        fn main() { println!("{}", one::N + two::N + three::N); }
        //- one/src/lib.rs
        pub const N: u8 = 1;
        //- two/src/lib.rs deps:one
        pub const N: u8 = one::N + 1;
        //- three/src/lib.rs deps:two
        pub const N: u8 = two::N + 1;
    "#;
    let [here, there] = [description; 2].map(Project::new);
    assert_eq!(here.bundle("").stdout, there.run_in("src", "bundle", 0).stdout);
}

#[test]
fn a_licence_notice_stays_where_one_is_required() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:strict,custom,free,unused
        fn main() { println!("{}", strict::N + custom::N + free::N); }
        //- strict/src/lib.rs
        pub const N: u8 = 1;
        //- strict/Cargo.toml
        license = "MIT OR Apache-2.0"
        //- strict/LICENSE-MIT
        Copyright (c) the strict project
        Permission is granted. */ compile_error!("a notice is text");
        //- custom/src/lib.rs
        pub const N: u8 = 2;
        //- custom/Cargo.toml
        license-file = "terms.txt"
        //- free/src/lib.rs
        pub const N: u8 = 3;
        //- free/Cargo.toml
        license = "CC0-1.0"
        //- free/LICENSE
        The free project waives its rights.
        //- unused/src/lib.rs
        //- unused/Cargo.toml
        license = "MIT"
        //- unused/LICENSE
        Copyright (c) the unused project
        "#,
    );
    fs::write(project.path("custom/terms.txt"), b"Keep these terms.\rnot code\r\n\xff").unwrap();
    for flags in ["", "--minify"] {
        let bundle = project.agrees_with(&[flags]);
        bundle.shows("the strict project").shows("Permission is granted").shows("Keep these terms");
        bundle.lacks("the free project").lacks("the unused project");
    }
}

#[test]
fn a_function_may_declare_a_module_with_a_file() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        fn main() { println!("{}", kit::outer::value()); }
        //- kit/src/lib.rs
        pub mod outer;
        const BASE: u8 = 40;
        //- kit/src/outer.rs
        pub fn value() -> u8 {
            #[path = "parts/two.rs"]
            mod local;
            local::sum()
        }
        //- kit/src/parts/two.rs
        //! A comment on the module.
        pub(crate) fn sum() -> u8 { crate::BASE + 2 }
        "#,
    )
    .agrees();
}

#[test]
fn what_is_unused_only_in_the_bundle_is_not_denied() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        #![forbid(warnings)]
        #![crate_type = "lib"]
        fn main() { kit::show!(kit::pair().first); }
        //- kit/src/lib.rs
        #[macro_export]
        macro_rules! show { ($value:expr) => { use std::io::Read; println!("{}", $value) } }
        macro_rules! same { ($item:item) => { $item } }
        same! { #[deny(dead_code)] pub struct Pair { pub first: u8, pub second: u8 } }
        pub fn pair() -> Pair { Pair { first: 1, second: 2 } }
        impl Pair { pub fn pair() -> &'static str { "never called" } }
        "#,
    )
    .agrees()
    .lacks("never called");
}

#[test]
fn a_lint_that_a_macro_denies_is_found_before_the_judge_finds_it() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        fn main() { println!("{}", kit::pair().first); }
        //- kit/src/lib.rs
        macro_rules! strict { ($lint:ident, $item:item) => { #[deny($lint)] $item } }
        strict!(dead_code, pub struct Pair { pub first: u8, pub second: u8 });
        pub fn pair() -> Pair { Pair { first: 1, second: 2 } }
        "#,
    )
    .refused("", &["`second` is never read", "kit/src/lib.rs:2"]);
}

#[test]
fn minifying_keeps_the_spaces_in_a_raw_stringify() {
    Project::new("//- src/main.rs\nfn main() { println!(\"{}\", r#stringify!(a + b)); }").agrees();
}

#[test]
#[cfg(unix)]
fn a_linked_main_has_its_modules_beside_the_link() {
    let project = Project::new(
        r#"
        //- src/main.rs
        //- src/modulus.rs
        pub const VALUE: u8 = 1;
        //- shared/main.rs
        mod modulus;
        fn main() { println!("{}", modulus::VALUE); }
        //- shared/modulus.rs
        pub const VALUE: u8 = 2;
        "#,
    );
    std::fs::remove_file(project.path("src/main.rs")).unwrap();
    std::os::unix::fs::symlink("../shared/main.rs", project.path("src/main.rs")).unwrap();
    project.agrees();
}
