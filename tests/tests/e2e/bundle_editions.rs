//! Libraries and solutions in another edition than the bundle's.

use crate::project::Project;

#[test]
fn older_libraries_keep_their_meaning() {
    let project = Project::new(
        r#"
        //- src/main.rs edition:2024 deps:ancient,older,recent
        fn main() {
            println!("{} {}", ancient::run(), older::run());
            recent::run();
        }
        //- ancient/src/lib.rs edition:2015
        mod shapes {
            pub trait Area { fn area(&self, u8) -> u8; }
            impl Area for u8 { fn area(&self, by: u8) -> u8 { self * by } }
        }
        mod user {
            use shapes::Area;
            pub fn measure(shape: &Area) -> u8 { let async = ::BASE; shape.area(async) }
        }
        const BASE: u8 = 3;
        pub fn run() -> u8 { match user::measure(&2) { n @ 0...9 => n, _ => 0 } }
        //- older/src/lib.rs edition:2018
        static mut SEEN: Vec<u8> = Vec::new();
        fn gen() -> usize { unsafe { SEEN.push(1); SEEN.len() } }
        fn kind<T>(_: T) -> &'static str { std::any::type_name::<T>() }
        pub fn run() -> String { format!("{} {}", gen(), kind([1u8].into_iter().next().unwrap())) }
        //- recent/src/lib.rs
        struct Loud(&'static str);
        impl Drop for Loud { fn drop(&mut self) { println!("{}", self.0); } }
        impl Loud { fn nothing(&self) -> Option<u8> { None } }
        pub fn run() {
            if let Some(_) = Loud("scrutinee").nothing() {} else { println!("else"); };
        }
        "#,
    );
    project.agrees_with(&["", "--minify"]);
    project.refused("--no-check", &["edition", "src/lib.rs:", "--no-check"]);
}

#[test]
fn an_older_library_needs_no_compiler_if_the_code_reached_is_the_same_in_both() {
    Project::new(
        r#"
        //- src/main.rs edition:2024 deps:older
        fn main() { println!("{}", older::double(4)); }
        //- older/src/lib.rs edition:2018
        pub fn double(n: u8) -> u8 { 2 * n }
        pub fn gen() {}
        "#,
    )
    .agrees();
}

#[test]
fn the_edition_flag_carries_the_solution_and_overrides_the_judge() {
    let description = r#"
        //- src/main.rs
        fn main() { let gen = 5; println!("{}", gen); }
    "#;
    Project::new(description).judged_as("2024").agrees_with(&["--edition 2024", "--judge atcoder"]);
    let project = Project::new(description);
    project.agrees_with(&["--judge atcoder --edition 2021"]).shows("let gen");
}

#[test]
fn a_difference_that_cannot_be_carried_over_is_refused() {
    let project = Project::new(
        r#"
        //- src/main.rs edition:2024 deps:ordered
        fn main() { ordered::run(); }
        //- ordered/src/lib.rs
        struct Loud(u8);
        impl Drop for Loud { fn drop(&mut self) { println!("{}", self.0); } }
        impl Loud { fn get(&self) -> u8 { self.0 } }
        pub fn run() -> u8 {
            let _local = Loud(1);
            Loud(2).get()
        }
        "#,
    );
    let line = project.line("ordered/src/lib.rs", "Loud(2)");
    project.refused("", &["`ordered`", &line, "here a `Loud`", "--edition 2021"]);
    project.judged_as("2021").agrees_with(&["--edition 2021"]);
}

#[test]
fn syntax_that_the_judges_edition_lacks_is_refused() {
    let project = Project::new(
        r#"
        //- src/main.rs edition:2024
        fn main() {
            if let Some(n) = Some(1) && n > 0 { println!("{n}"); }
        }
        "#,
    );
    project.refused("--judge kattis", &["2024", &project.line("src/main.rs", "if let")]);
}

#[test]
fn a_borrow_that_only_2024_releases_in_time_is_released_or_refused() {
    let project = |body: &str| {
        Project::new(&format!(
            r#"
            //- src/main.rs deps:cache
            fn main() {{ println!("{{}}", cache::get(&Default::default())); }}
            //- cache/src/lib.rs edition:2024
            pub fn get(cell: &std::cell::RefCell<Option<u8>>) -> u8 {{ {body} }}
            "#
        ))
    };
    project("if let Some(known) = *cell.borrow() { known } else { *cell.borrow_mut().insert(9) }")
        .agrees_with(&[""]);
    project("1 + { cell.borrow().unwrap_or(1) } + { *cell.borrow_mut().insert(9) }")
        .refused("", &["edition 2024", "cache/src/lib.rs:1:"]);
}

#[test]
fn exported_macros_keep_their_older_meaning_or_are_refused() {
    let project = |rules: &str| {
        Project::new(&format!(
            r#"
            //- src/main.rs edition:2024 deps:old
            fn main() {{ println!("{{}} {{}}", old::kind!(_), old::kind!(1 | 2)); }}
            //- old/src/lib.rs edition:2018
            pub struct Loud;
            impl Drop for Loud {{ fn drop(&mut self) {{ println!("dropped") }} }}
            impl Loud {{ pub fn one(&self) -> u8 {{ 1 }} }}
            #[macro_export]
            macro_rules! kind {{ {rules} }}
            "#
        ))
    };
    project("($a:pat | $b:pat) => { 1 }; ($e:expr) => { 2 }; ($t:tt) => { 3 }").agrees_with(&[""]);
    project("($($t:tt)*) => {{ let _local = $crate::Loud; $crate::Loud.one() }}")
        .refused("", &["edition 2018", "when a temporary"]);
}

#[test]
fn a_temporary_that_would_leave_its_block_sooner_is_refused() {
    Project::new(
        r#"
        //- src/main.rs edition:2024 deps:old
        fn main() { println!("{}", old::sum()); }
        //- old/src/lib.rs
        struct Loud(u8);
        impl Drop for Loud { fn drop(&mut self) { println!("{}", self.0) } }
        pub fn sum() -> u8 { let sum = 1 + { Loud(1).0 } + { Loud(2).0 } + 3; sum }
        "#,
    )
    .refused("", &["edition 2021", "when a temporary"]);
}

#[test]
fn a_newer_if_let_still_drops_before_its_else() {
    Project::new(
        r#"
        //- src/main.rs deps:newer
        fn main() { (0..4).for_each(|n| println!("{}", newer::describe(n))); }
        //- newer/src/lib.rs edition:2024
        struct Loud(u8);
        impl Drop for Loud { fn drop(&mut self) { println!("dropped {}", self.0); } }
        impl Loud { fn only(&self, n: u8) -> Option<u8> { (self.0 == n).then_some(n) } }
        pub fn describe(n: u8) -> &'static str {
            let text = if let Some(_) = Loud(0).only(n) {
                println!("first");
                "zero"
            } else if let Some(_) = Loud(1).only(n) {
                return "one";
            } else if n == 2 {
                "two"
            } else {
                println!("last");
                "more"
            };
            println!("chosen");
            text
        }
        "#,
    )
    .agrees_with(&[""]);
}

#[test]
fn a_migrated_crate_may_call_the_macros_of_its_dependencies() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:widths
        fn main() { println!("{}", widths::total()); }
        //- widths/src/lib.rs edition:2018 deps:facade
        facade::only_on! { any(unix, windows) => mod base { pub fn get() -> u32 { 40 } } }
        facade::only_on! { not(any(unix, windows)) => mod base { pub fn get() -> u32 { 0 } } }
        facade::constant!(any(unix, windows), TWO);
        pub fn total() -> u32 { [base::get(), TWO].into_iter().map(|width| *width).sum() }
        pub fn gone() {}
        //- facade/src/lib.rs deps:switch
        pub use switch::{constant, only_on};
        //- switch/src/lib.rs
        pub const fn two() -> u32 { 2 }
        #[macro_export]
        macro_rules! constant { ($test:meta, $name:ident) => { #[cfg($test)] const $name: u32 = $crate::two(); } }
        #[macro_export]
        macro_rules! only_on {
            (@items $($item:tt)*) => { $($item)* };
            ($test:meta => $($item:tt)*) => { #[cfg($test)] $crate::only_on! { @items $($item)* } };
        }
        "#,
    );
    let bundle = project.agrees_with(&[""]);
    assert!(!bundle.lacks("gone").stderr.contains("did not compile"), "{}", bundle.stderr);

    let library = project.read("switch/src/lib.rs");
    project.write("switch/src/lib.rs", library.replace("$crate::two", "$crate::three"));
    let refusal = project.refused("", &["three", "`switch`"]);
    assert!(!refusal.stderr.contains("__"), "{}", refusal.stderr);
}

#[test]
fn a_solution_may_borrow_a_static_mut_in_edition_2024() {
    let project = Project::new(
        r#"
        //- src/main.rs
        static mut ALL: Vec<u8> = Vec::new();
        fn main() { unsafe { ALL.push(1); println!("{}", ALL.len()); } }
        "#,
    );
    project.judged_as("2024").agrees_with(&["--edition 2024"]);
}

#[test]
fn a_newer_if_let_releases_a_borrow_before_its_else() {
    Project::new(
        r#"
        //- src/main.rs edition:2024
        fn main() {
            let seen = std::cell::RefCell::new(Vec::new());
            if let Some(first) = seen.borrow().first() { println!("{first}"); } else { seen.borrow_mut().push(7); }
            println!("{seen:?}");
        }
        "#,
    )
    .judged_as("2021")
    .agrees_with(&["--edition 2021"]);
}

#[test]
fn a_pattern_that_would_match_another_rule_in_a_library_is_refused() {
    Project::new(
        r#"
        //- src/main.rs deps:rules
        use rules::pick as renamed;
        macro_rules! forward { ($($all:tt)*) => { renamed!($($all)*) } }
        fn main() {
            let pair = (std::hint::black_box(1), 2, 3);
            let closure = move || forward!(1 | 2, pair);
            println!("{}", closure());
        }
        //- rules/src/lib.rs
        #[macro_export]
        macro_rules! pick {
            ($any:pat, $pair:ident) => { $pair.0 };
            ($a:literal | $b:literal, $pair:ident) => { $pair.1 };
        }
        "#,
    )
    .refused("--edition 2018", &["another rule of the macro", "src/main.rs:5"]);
}

#[test]
fn a_splice_that_would_run_its_iterator_sooner_is_refused() {
    Project::new(
        r#"
        //- src/main.rs
        use std::io::Read;
        fn main() {
            let mut bytes = vec![0];
            let input = || std::io::stdin().bytes().flatten();
            println!("{:?}", ({ bytes.splice(.., input()).next() }, input().next()));
        }
        "#,
    )
    .refused("--edition 2024", &["src/main.rs:5"]);
}

#[test]
fn a_local_macro_keeps_its_older_expr() {
    Project::new(
        r#"
        //- src/main.rs
        fn main() {
            let pair = std::hint::black_box((1, 2));
            macro_rules! pick { ($any:expr) => { pair.0 }; (_) => { pair.1 } }
            println!("{}", pick!(_));
        }
        "#,
    )
    .judged_as("2024")
    .agrees_with(&["--edition 2024"]);
}

#[test]
fn a_newer_if_let_may_leave_its_loop() {
    Project::new(
        r#"
        //- src/main.rs edition:2024
        fn main() {
            let stack = std::cell::RefCell::new(vec![1, 2, 3]);
            'rounds: for round in 0..9 {
                if let Some(&0) = stack.borrow().last() { break; } else { stack.borrow_mut().push(round) }
                let last = loop {
                    if let Some(top) = stack.borrow_mut().pop() {
                        while let Some(_) = Some(top) { break; }
                        for _ in 0..if top > 1 { 2 } else { 3 } { break; }
                        while { top > 0 } { break; }
                        if top == 2 { continue; }
                        println!("{top}");
                    } else {
                        stack.borrow_mut().push(2 - round);
                        if round == 0 { continue 'rounds; }
                        break round;
                    }
                };
                println!("{last} {stack:?}");
            }
        }
        "#,
    )
    .judged_as("2021")
    .agrees_with(&["--edition 2021"]);
}

#[test]
fn a_method_that_a_newer_prelude_would_take_over_keeps_its_meaning() {
    Project::new(
        r#"
        //- src/main.rs deps:older
        fn main() { println!("{}", older::run(3)); }
        //- older/src/lib.rs edition:2018
        trait Narrow { fn try_into(&self) -> u8; }
        impl Narrow for u32 { fn try_into(&self) -> u8 { *self as u8 + 1 } }
        pub fn run(n: u32) -> u8 { (n + 1).try_into() }
        "#,
    )
    .agrees_with(&[""]);
}
