//! The compiler's comparison of a bundle with its project.

use crate::project::Project;

/// A solution of `edition` that prints what `library::run` returns.
fn calling(edition: &str, library_edition: &str, library: &str) -> Project {
    Project::new(&format!(
        r#"
        //- src/main.rs edition:{edition} deps:library
        fn main() {{ println!("{{}}", library::run()); }}
        //- library/src/lib.rs edition:{library_edition}
        {library}
        "#
    ))
}

#[test]
fn a_method_that_std_would_take_over_is_refused() {
    let project = calling(
        "2021",
        "2021",
        "#![no_std]
        trait Root { fn cbrt(self) -> Self; }
        impl Root for f32 { fn cbrt(self) -> f32 { self / 3.0 } }
        pub fn run() -> f32 {
            27f32.cbrt()
        }",
    );
    let line = project.line("library/src/lib.rs", "27f32");
    project.refused("", &["`library`", &line, "Root>::cbrt", "<f32>::cbrt"]);
    project.bundle("--no-check").notes("nothing confirms that `library` means the same with `std`");
}

#[test]
fn a_type_that_another_edition_infers_is_refused() {
    let project = calling(
        "2024",
        "2021",
        "fn slots<T>(_: fn() -> T) -> usize { size_of::<Result<T, ()>>() }
        pub fn run() -> usize { slots(|| loop {}) }",
    );
    project.refused("", &["`library` is written in edition 2021", "library/src/lib.rs:"]);
}

#[test]
fn an_array_is_iterated_as_in_its_own_edition_whatever_it_is_called() {
    let library = "macro_rules! each { ($it:expr, $how:ident) => { $it.$how() } }
        pub fn run() -> usize { each!([1u8], into_iter).map(|it| std::mem::size_of_val(&it)).sum() }";
    calling("2021", "2018", library).agrees_with(&[""]);
}

#[test]
fn positions_and_harmless_drops_are_no_difference() {
    let library = r#"
        use std::{any::TypeId, cell::RefCell, collections::BTreeMap, rc::Rc};
        struct Marker;
        #[track_caller]
        fn caller() -> u32 { std::panic::Location::caller().line() }
        pub fn run() -> usize {
            assert!(caller() > 0 && TypeId::of::<Marker>() != TypeId::of::<u8>(), "{}", module_path!());
            let shared = Rc::new(RefCell::new(BTreeMap::from([(1, String::from("one"))])));
            if let Some(_) = shared.clone().borrow().get(&2) { return 0 } else { print!("none ") }
            let local = vec![String::new()];
            format!("{local:?}").len()
        }"#;
    let bundle = calling("2024", "2021", library).agrees_with(&[""]);
    assert!(!bundle.stderr.contains("note"), "{}", bundle.stderr);
}

#[test]
fn an_impl_that_only_steers_inference_stays() {
    let filler: String = (0..9_000).map(|n| format!("{},", 1_000_000 + n)).collect();
    let library = format!(
        "pub trait Width {{ const BITS: u32; }}
        impl Width for i32 {{ const BITS: u32 = 32; }}
        impl Width for u8 {{ const BITS: u32 = 8; }}
        fn bits<T: Width>(_: T) -> u32 {{ T::BITS }}
        static TABLE: [u32; 9000] = [{filler}];
        pub fn run() -> u32 {{ bits(1u8) + bits(0) + TABLE[5] }}"
    );
    calling("2021", "2021", &library).agrees_with(&[""]);
}

#[test]
fn an_edited_library_is_compared_as_it_is_now() {
    let project = calling("2021", "2021", "mod part; pub use part::run;");
    for value in ["1", "2"] {
        project.write("library/src/part.rs", format!("pub fn run() -> u8 {{ {value} }}"));
        assert_eq!(project.output_of(&project.bundle("")).trim(), value);
    }
}

#[test]
fn a_project_that_does_not_compile_is_said_to_be_unconfirmed() {
    let library = "pub fn run() -> u8 { 1 } pub fn unfinished() -> u8 { \"\" }";
    calling("2021", "2021", library).bundle("").notes("could not be compared with the project");
}

#[test]
fn a_closure_of_edition_2018_keeps_the_guard_that_it_captured() {
    let library = "struct Pair<'a> { step: u8, _guard: std::cell::RefMut<'a, u8> }
        pub fn run() -> u8 {
            let cell = std::cell::RefCell::new(20);
            let pair = Pair { step: 2, _guard: cell.borrow_mut() };
            let step = { let get = move || pair.step; get() };
            let sum = *cell.borrow() + step;
            sum
        }";
    calling("2021", "2018", library).agrees_with(&[""]);
}

#[test]
fn a_migrated_crate_may_not_differ_in_a_constant_a_method_or_a_clone() {
    let choose = "macro_rules! choose { ($a:expr, $b:expr, $e:expr) => { $b }; ($a:expr, $b:expr, _) => { $a } }";
    for code in [
        "pub fn run() -> f64 { choose!(1.25, 0.75, _) }",
        "pub fn run() -> u8 { let mut all = [0; 2]; all[1] = choose!(1, 2, _); all[1] }",
        "trait Two { fn a(&self) -> u8 { 1 } fn b(&self) -> u8 { 2 } }
        impl Two for () {}
        fn pick(it: &dyn Two) -> u8 { choose!(it.a(), it.b(), _) }
        pub fn run() -> u8 { pick(&()) + ().a() + ().b() }",
    ] {
        calling("2021", "2024", &format!("{choose}\n{code}")).refused("", &["behave differently"]);
    }
    let library = r#"struct Loud { size: u8 }
        impl Clone for Loud { fn clone(&self) -> Self { Self { size: self.size + 1 } } }
        pub fn run() -> u8 { let loud = Loud { size: 1 }; let get = move || loud.size; get.clone()() }"#;
    calling("2021", "2018", library).refused("", &["Loud as core::clone::Clone"]);
}

#[test]
fn a_count_or_a_borrow_is_observed_through_the_standard_library_too() {
    for code in [
        "let shared = std::rc::Rc::new(1);
        if let 0 = *shared.clone() { 0 } else { [&shared].map(std::rc::Rc::strong_count)[0] }",
        r#"let cell = std::cell::RefCell::new(1u8);
        let shown = |size: usize| size + format!("{cell:?}").len();
        let length = shown({ cell.borrow_mut().count_ones() as usize });
        length"#,
    ] {
        let library = format!("pub fn run() -> usize {{ {code} }}");
        calling("2024", "2021", &library).refused("", &["when a temporary or a borrow ends"]);
    }
}

#[test]
fn everyday_code_of_older_editions_is_not_refused() {
    let library = r#"
        use std::{collections::BTreeMap, io::Write, sync::Mutex};
        static KNOWN: Mutex<BTreeMap<u8, u8>> = Mutex::new(BTreeMap::new());
        pub fn run() -> u8 {
            let n = if let Some(&known) = KNOWN.lock().unwrap().get(&3) { known } else { 3 * 2 };
            assert!(n > 0, format!("{} is too small", n));
            struct State { sizes: Vec<u8>, out: std::io::BufWriter<std::io::Stdout> }
            let mut state = State { sizes: vec![n], out: std::io::BufWriter::new(std::io::stdout()) };
            (move || write!(state.out, "{} ", state.sizes[0]).unwrap())();
            n
        }"#;
    calling("2024", "2018", library).agrees_with(&[""]);
}

#[test]
fn a_single_file_is_compared_if_it_can_hear_from_cargo() {
    let project = Project::new(
        r#"
        //- src/main.rs
        macro_rules! call { ($name:ident, $text:literal) => { $name!($text) } }
        fn main() { println!("{:?}", call!(option_env, "CARGO_PKG_NAME")); }
        "#,
    );
    project.refused("", &["behave differently", "src/main.rs:2"]);
}

#[test]
fn an_error_that_only_the_bundle_has_says_so() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:library
        struct Residue;
        impl PartialEq<Residue> for usize { fn eq(&self, _: &Residue) -> bool { true } }
        fn main() { println!("{} {}", library::is_one("1"), 1 == Residue); }
        //- library/src/lib.rs
        pub fn is_one(text: &str) -> bool { 1usize == text.parse().unwrap() }
        "#,
    );
    project.refused("", &["type annotations needed", "the project compiles"]);
}

#[test]
fn a_closure_from_a_macro_of_edition_2018_may_not_leave_a_value_behind() {
    for main in [
        r#"struct Loud(&'static str, [u64; 4]);
        impl Drop for Loud { fn drop(&mut self) { println!("{}", self.0); } }
        fn take(x: Loud, _y: Loud) { let get = library::lazy!(x.1[0]); get(); }
        fn main() { take(Loud("x", [0; 4]), Loud("y", [0; 4])); }"#,
        r#"struct Pair<'a>(u8, std::cell::RefMut<'a, u8>);
        fn main() {
            let cell = std::cell::RefCell::new(1);
            let pair = Pair(2, cell.borrow_mut());
            { let get = library::lazy!(pair.0); get(); }
            println!("{}", cell.borrow());
        }"#,
        r#"fn main() {
            let cell = std::cell::RefCell::new(1);
            let pair = (String::new(), cell.borrow_mut());
            library::lazy!(drop(pair.0))();
            println!("{}", cell.borrow());
        }"#,
        // In these two, only code of the standard library drops or clones the closure.
        r#"fn main() {
            let pair = (2, std::io::BufWriter::new(std::io::stdout()));
            std::process::exit(None.unwrap_or_else(library::lazy!(pair.0)));
        }"#,
        r#"fn main() {
            let shared = std::rc::Rc::new(0);
            let pair = (2, shared.clone());
            let get = library::lazy!(pair.0);
            let copy = get.clone();
            std::process::exit(get() + copy() + std::rc::Rc::strong_count(&shared) as i32);
        }"#,
    ] {
        let project = Project::new(&format!(
            "//- src/main.rs deps:library\n{main}\n//- library/src/lib.rs edition:2018
            #[macro_export] macro_rules! lazy {{ ($value:expr) => {{ move || $value }} }}"
        ));
        project.refused("", &["behave differently"]);
    }
}

#[test]
fn a_migrated_closure_may_not_drop_other_values_or_in_another_order() {
    for body in [
        "let (first, second) = ((1, Loud(1)), (2, Loud(2)));
        (move || { let _whole = &first; second.0 })()",
        "let shared = std::rc::Rc::new(1);
        let pair = (shared.clone(), shared.clone());
        { let get = move || *pair.0; get(); }
        std::process::exit(std::rc::Rc::strong_count(&shared) as i32)",
    ] {
        let library = format!(
            r#"struct Loud(u8);
            impl Drop for Loud {{ fn drop(&mut self) {{ println!("{{}}", self.0); }} }}
            pub fn run() -> u8 {{ {body} }}"#
        );
        calling("2021", "2018", &library).refused("", &["behave differently"]);
    }
}

#[test]
fn an_unused_format_may_not_change_places_with_a_drop() {
    let library = r#"
        struct Loud;
        impl Loud { fn get(&self) {} }
        impl Drop for Loud { fn drop(&mut self) { println!("dropped"); } }
        impl std::fmt::Display for Loud {
            fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(println!("shown")) }
        }
        pub fn run() -> u8 { let kept = Loud; let _ = ({ Loud.get() }, format!("{kept}")); 0 }"#;
    calling("2024", "2021", library).refused("", &["behave differently"]);
}

#[test]
fn an_io_error_may_hold_a_value_whose_drop_matters() {
    let library = r#"
        #[derive(Debug)] struct Loud(&'static str);
        impl Drop for Loud { fn drop(&mut self) { println!("{}", self.0); } }
        impl std::fmt::Display for Loud { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) } }
        impl std::error::Error for Loud {}
        pub fn run() -> bool { let _local = Loud("local"); std::io::Error::other(Loud("error")).get_ref().is_some() }"#;
    calling("2024", "2021", library).refused("", &["when a temporary or a borrow ends"]);
}

#[test]
fn a_macro_may_not_match_another_rule_in_an_older_edition() {
    for (bundle, own, fragment, argument) in
        [("2021", "2024", "expr", "_"), ("2018", "2021", "pat", "1 | 2")]
    {
        let library = format!(
            r#"struct Point {{ y: i32, z: i32 }}
            macro_rules! pick {{ ($p:ident, $it:{fragment}) => {{ $p.y }}; ($p:ident, $($it:tt)*) => {{ $p.z }}; }}
            pub fn run() -> i32 {{ [Point {{ y: 2, z: 3 }}].iter().map(|p| pick!(p, {argument})).sum() }}"#
        );
        calling(bundle, own, &library).refused("", &["library/src/lib.rs", "edition"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn global_assembly_is_compared() {
    let library = r#"
        use std::cfg as holds;
        std::arch::global_asm!(".globl word", "word:", ".long {}", const holds!(feature = "on") as u32);
        extern "C" { static word: u32; }
        pub fn run() -> u32 { unsafe { word } }
        //- library/Cargo.toml
        [features]
        default = ["on"]
        on = []"#;
    calling("2021", "2021", library).refused("", &["library/src/lib.rs:3"]);
}

#[test]
fn an_upcast_follows_the_slots_that_pruning_leaves() {
    let library = r#"
        trait First { fn spare(&self) {} fn touch(&self) {} }
        trait Second { fn never_called(&self) {} fn get(&self) -> u8 { 3 } }
        trait Both: First + Second {}
        struct Unit;
        impl First for Unit {} impl Second for Unit {} impl Both for Unit {}
        pub fn run() -> u8 { let both: &dyn Both = &Unit; let second: &dyn Second = both; both.touch(); second.get() }"#;
    calling("2021", "2021", library).agrees_with(&[""]).lacks("never_called");
}

#[test]
fn two_signatures_of_one_foreign_function_get_a_note() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:library
        extern "C" { fn abs(n: i32) -> i32; }
        fn main() { println!("{} {}", unsafe { abs(-1) }, library::run()); }
        //- library/src/lib.rs
        extern "C" { fn abs(n: u8) -> u8; }
        pub fn run() -> u8 { unsafe { abs(2) } }
        "#,
    );
    project.bundle("").notes("`abs` redeclared");
}

#[test]
fn the_value_of_a_scripts_cfg_is_a_string_literal() {
    let library = r##"pub fn run() -> bool { cfg!(key = "a\"b") && cfg!(raw = "c") }
        //- library/build.rs
        fn main() { println!("cargo:rustc-cfg=key={:?}\ncargo:rustc-cfg=raw=r\"c\"", "a\"b"); }"##;
    calling("2021", "2021", library).agrees_with(&[""]);
}

#[test]
fn operands_are_compared_beside_a_closure_that_captures_otherwise() {
    let library = r#"
        macro_rules! make { ($kind:ident) => {
            macro_rules! pick { ($e:$kind, $a:ident, $b:ident) => { $a }; (_, $a:ident, $b:ident) => { $b } }
        } }
        make!(expr);
        fn choose(a: u8, b: u8) -> u8 { let pair = (1u64, 2u64); let second = || pair.1; second(); pick!(_, a, b).pow(2) }
        pub fn run() -> u8 { choose(10, 3) }"#;
    calling("2024", "2018", library).refused("", &["behave differently", "library/src/lib.rs:6"]);
}

#[test]
fn code_that_only_a_panic_or_an_unused_value_leads_to_is_compared() {
    for body in [
        r#"let half = Half(9.0); std::hint::black_box(()); core::mem::forget(half);"#,
        r#"let _ = std::format!("{}", Shown(9.0));"#,
        r#"assert!(std::hint::black_box(true), "{}", Shown(9.0));"#,
    ] {
        let library = format!(
            r#"#![no_std]
            mod std {{ extern crate alloc; pub use {{self::alloc::format, core::hint}}; }}
            trait Root {{ fn cbrt(self) -> Self; }}
            impl Root for f32 {{ fn cbrt(self) -> f32 {{ self / 2.0 }} }}
            struct Half(f32);
            impl Drop for Half {{ fn drop(&mut self) {{ self.0 = self.0.cbrt(); }} }}
            struct Shown(f32);
            impl core::fmt::Display for Shown {{
                fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {{ self.0.cbrt().fmt(f) }}
            }}
            pub fn run() -> u8 {{ {body} 1 }}"#
        );
        calling("2021", "2021", &library).refused("", &["<f32>::cbrt"]);
    }
}

#[test]
fn a_lost_function_pointer_is_not_taken_for_a_pruned_method() {
    let library = r#"
        use std::option_env as variable;
        static HOOK: Option<fn() -> u8> = if variable!("CARGO_PKG_NAME").is_some() { Some(|| 1) } else { None };
        pub fn run() -> u8 { HOOK.map_or(0, |hook| hook()) }"#;
    calling("2021", "2021", library).refused("", &["behave differently"]);
}

#[test]
fn a_lock_on_the_output_may_not_end_sooner_among_threads() {
    let library = r#"
        use std::io::Write;
        struct Loud;
        impl Drop for Loud { fn drop(&mut self) { std::thread::spawn(|| println!("later")); } }
        pub fn run() -> usize { let _loud = Loud; std::io::stdout().lock().write(b"first").unwrap() }"#;
    calling("2024", "2021", library).refused("", &["when a temporary or a borrow ends"]);
}
