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
