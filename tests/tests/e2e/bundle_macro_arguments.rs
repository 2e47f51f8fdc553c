//! Conditions and paths that pass through a macro, which may look into them or piece them together.

use crate::project::Project;

/// The feature `on` is set in `flags` and nowhere else, and so is the name `probed`.
#[test]
fn a_cfg_is_decided_for_its_own_crate_however_it_reaches_the_code() {
    Project::new(
        r#"
        //- Cargo.toml
        [dependencies]
        flags = { path = "flags", features = ["on"] }
        //- src/main.rs deps:tools
        fn main() {
            println!("{:?} {:?}", flags::ITEMS, flags::expressions());
            println!("{:?} {:?}", flags::statements(), flags::Unit::members());
            println!("{} {}", tools::holds!(feature = "on"), tools::holds!(probed));
        }
        //- flags/Cargo.toml
        [features]
        on = []
        off = []
        [dependencies]
        cfg-if = "1"
        //- flags/build.rs
        fn main() { println!("cargo:rustc-cfg=probed"); }
        //- flags/src/lib.rs deps:tools
        use cfg_if::cfg_if;
        use tools::{either, has, holds, tagged};
        tagged! { cfg(feature = "on"), const WHOLE: u8 = 1; }
        tagged! { cfg(not(probed)), const WHOLE: u8 = gone(); }
        either! { probed => { const PIECED: u8 = 2; } else { const PIECED: u8 = gone(); } }
        cfg_if! {
            if #[cfg(feature = "off")] { const CHAINED: u8 = gone(); }
            else if #[cfg(all(probed, any(unix, windows)))] { const CHAINED: u8 = 3; }
            else { const CHAINED: u8 = 0; }
        }
        pub const ITEMS: [u8; 3] = [WHOLE, PIECED, CHAINED];
        pub fn expressions() -> [bool; 7] {
            macro_rules! local { ($name:ident) => { cfg!($name) } }
            [
                holds!(feature = "on"), holds!(feature = "off"), !holds!(all(probed, not(test))),
                has!("on"), has!("off"), local!(probed), format!("{}", has!("on")) == "true",
            ]
        }
        pub fn statements() -> Vec<u8> {
            let (mut seen, step) = (Vec::new(), 10);
            either! { feature = "on" => { fn inner() -> u8 { 4 } } else { fn inner() -> u8 { 0 } } }
            seen.push(inner());
            tools::when!(feature = "on", seen.push(step));
            tools::when!(feature = "off", seen.push(0));
            tools::count!(probed, seen, step + 1);
            cfg_if! { if #[cfg(feature = "on")] { let last = 6; } else { let last = 0; } }
            seen.push(last);
            seen
        }
        pub struct Unit;
        impl Unit {
            either! { feature = "on" => { const A: u8 = 7; } else { const A: u8 = 0; } }
            cfg_if! { if #[cfg(probed)] { fn b() -> u8 { 8 } } else { fn b() -> u8 { 0 } } }
            pub fn members() -> [u8; 2] { [Self::A, Self::b()] }
        }
        //- tools/src/lib.rs
        #[macro_export]
        macro_rules! tagged { ($attribute:meta, $($item:item)*) => { $(#[$attribute] $item)* } }
        #[macro_export]
        macro_rules! either {
            ($test:meta => { $($yes:item)* } else { $($no:item)* }) => {
                $crate::tagged! { cfg($test), $($yes)* }
                $crate::tagged! { cfg(not($test)), $($no)* }
            };
        }
        #[macro_export]
        macro_rules! holds { ($($condition:tt)*) => { cfg!($($condition)*) } }
        #[macro_export]
        macro_rules! has { ($name:literal) => { cfg!(feature = $name) } }
        #[macro_export]
        macro_rules! when { ($test:meta, $action:expr) => { #[cfg($test)] { $action; } } }
        #[macro_export]
        macro_rules! count {
            ($test:meta, $list:ident, $value:expr) => {
                let step = if cfg!($test) { 100 } else { 0 };
                $list.push(step + $value * 2);
            };
        }
        "#,
    )
    .agrees()
    .lacks("gone");
}

#[test]
fn cfg_select_keeps_the_arm_that_cargo_would() {
    let project = Project::new(
        r#"
        //- Cargo.toml
        [dependencies]
        flags = { path = "flags", features = ["on"] }
        //- src/main.rs
        fn main() { println!("{:?}", flags::all()); }
        //- flags/Cargo.toml
        [features]
        on = []
        off = []
        //- flags/src/lib.rs
        cfg_select! {
            feature = "off" => { mod missing; }
            all(feature = "on", windows) => { mod file; use file::ITEM; }
            feature = "on" => { const ITEM: u8 = 1; fn gone() {} }
            _ => { const ITEM: u8 = 0; }
        }
        struct Unit;
        impl Unit { std::cfg_select! { feature = "on" => { const A: u8 = 2; } _ => { const A: u8 = 0; } } }
        macro_rules! pick { ($test:meta) => { cfg_select! { $test => 5, _ => 0 } } }
        pub fn all() -> [u8; 5] {
            cfg_select! { not(feature = "on") => { let bound = 0; } _ => { let bound = 3; } }
            let value = cfg_select! { feature = "off" => 0, feature = "on" => 4, _ => 0 };
            [ITEM, Unit::A, bound, value, pick!(feature = "on")]
        }
        //- flags/src/file.rs
        pub const ITEM: u8 = 1;
        "#,
    );
    // `cfg_select!` came with Rust 1.95.
    if crate::project::compiles("cfg_select! { _ => { fn main() {} } }") {
        project.agrees().lacks("gone");
    }
}

#[test]
fn a_macro_sees_a_path_as_it_was_written() {
    Project::new(
        r#"
        //- src/main.rs deps:board,palette
        macro_rules! shown { ($value:expr) => { format!("{} = {}", stringify!($value), $value) } }
        fn main() {
            println!("{} {}", shown!(::palette::BLACK), shown!(palette::BLACK));
            println!("{:?} {:?} {:?}", board::kinds(), board::texts(), board::ITEMS);
        }
        //- board/src/lib.rs deps:palette
        pub const SIDE: u8 = 3;
        macro_rules! kind {
            (crate) => { "keyword" };
            (crate::$name:ident) => { stringify!($name) };
            (::palette::$name:ident) => { "global" };
            (palette::$name:ident) => { "dependency" };
            (pub(crate)) => { "visibility" };
            ($($other:tt)*) => { "other" };
        }
        macro_rules! shown { ($value:expr) => { format!("{} = {}", stringify!($value), $value) } }
        macro_rules! under { ($root:tt, $name:ident) => { $root::$name } }
        macro_rules! named { ($name:ident = $($path:tt)*) => { const $name: &str = kind!($($path)*); } }
        named!(FIRST = crate);
        named!(SECOND = crate::SIDE);
        pub const ITEMS: [&str; 2] = [FIRST, SECOND];
        pub fn kinds() -> [&'static str; 6] {
            mod inner { pub const KIND: &str = kind!(palette::BLACK); }
            [
                kind!(crate), kind!(crate::SIDE), kind!(::palette::BLACK), kind!(palette::BLACK),
                kind!(pub(crate)), inner::KIND,
            ]
        }
        pub fn texts() -> [String; 4] {
            let sum = under!(crate, SIDE) + under!(palette, BLACK);
            [shown!(crate::SIDE + 1), shown!(::palette::BLACK), stringify!(crate::SIDE).into(), sum.to_string()]
        }
        //- palette/src/lib.rs
        pub const BLACK: u8 = 1;
        "#,
    )
    .agrees();
}

#[test]
fn a_call_that_can_neither_stay_nor_be_written_out_is_refused() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:clash
        fn main() { println!("{}", clash::run()); }
        //- clash/Cargo.toml
        [features]
        default = ["on"]
        on = []
        //- clash/src/lib.rs
        pub fn run() -> u8 {
            let width = 1;
            macro_rules! wide { ($name:literal) => { if cfg!(feature = $name) { width } else { 0 } } }
            let width = 2;
            wide!("on") + width
        }
        "#,
    );
    for flags in ["", "--no-check"] {
        project.refused(flags, &[&project.line("clash/src/lib.rs", "wide!("), "rename `width`"]);
    }
}

#[test]
fn variables_in_capitals_are_kept_apart_too() {
    Project::new(
        r#"
        //- src/main.rs deps:tracer
        fn main() { tracer::run(10, None); }
        //- tracer/src/lib.rs
        macro_rules! traced { ($f:expr, $e:expr, $rest:expr) => {{
            let (N, M) = (1, 2);
            let None = $rest else { return };
            println!("{} {} {} {}", N, M, stringify!($f), $f($e));
        }} }
        fn twice(n: u8) -> u8 { 2 * n }
        pub fn run(N: u8, rest: Option<u8>) { traced!(crate::twice, N, rest.or(None)); }
        "#,
    )
    .agrees();
}
