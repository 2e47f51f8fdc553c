//! `macro_rules!` in all its scopes, and the paths that hide in macros.

use crate::project::Project;

#[test]
fn macros_keep_their_scopes() {
    Project::new(
        r#"
        //- src/main.rs deps:first,second,legacy
        #[macro_use]
        extern crate legacy;
        use first::{name, renamed as alias};
        mod inner {
            pub fn run() -> u8 { everywhere!() }
        }
        fn main() {
            println!("{} {} {} {}", name!(), second::name!(), alias!(), first::passed_on!());
            println!("{} {:?}", inner::run(), first::textual());
            macro_rules! local { () => { "local" } }
            println!("{}", local!());
        }
        //- first/src/lib.rs deps:second
        pub use second::name as passed_on;
        mod hidden {
            #[macro_export]
            macro_rules! name { () => { $crate::NAME } }
            macro_rules! by_path { () => { 4 } }
            pub(crate) use by_path;
        }
        pub use name as renamed;
        pub const NAME: &str = "first";
        #[macro_use]
        mod leaky { macro_rules! step { () => { 1 } } }
        const EARLY: u8 = step!();
        macro_rules! step { () => { 2 } }
        mod late { pub const LATE: u8 = step!(); }
        pub fn textual() -> [u8; 3] { [EARLY, late::LATE, hidden::by_path!()] }
        #[macro_export]
        macro_rules! gone_macro { () => { $crate::gone_helper() } }
        pub fn gone_helper() {}
        //- second/src/lib.rs
        #[macro_export]
        macro_rules! name { () => { $crate::NAME } }
        pub const NAME: &str = "second";
        //- legacy/src/lib.rs
        #[macro_export(local_inner_macros)]
        macro_rules! everywhere { () => { helper!() + 1 } }
        #[macro_export]
        macro_rules! helper { () => { 40 } }
        "#,
    )
    .agrees()
    .lacks("gone");
}

#[test]
fn paths_in_bodies_arguments_and_format_strings_are_followed() {
    Project::new(
        r#"
        //- src/main.rs deps:maker
        use maker::{LIMIT, WIDTH};
        maker::counter!(Laps, 3);
        fn own() -> u8 { 8 }
        fn main() {
            println!("{LIMIT:WIDTH$} {}", maker::report());
            println!("{} {} {}", Laps::START, maker::call!(doubled, 4), maker::callers_own!());
            println!("{:?} {}", vec![maker::made::seven(); 2], maker::made::Wrapper(2).get());
        }
        //- maker/src/lib.rs
        pub const LIMIT: u8 = 9;
        pub const WIDTH: usize = 4;
        const DIGITS: usize = 2;
        static RATIO: f64 = 0.12345;
        pub fn report() -> String { format!("{RATIO:.DIGITS$} {{crate::WIDTH}} {}", crate::ops::halved(8)) }
        pub mod ops {
            pub fn doubled(n: u8) -> u8 { 2 * n }
            pub fn halved(n: u8) -> u8 { n / 2 }
            pub const fn offset() -> u8 { 10 }
        }
        #[macro_export]
        macro_rules! call { ($name:ident, $value:expr) => { $crate::ops::$name($value) } }
        #[macro_export]
        macro_rules! callers_own { () => { crate::own() } }
        #[macro_export]
        macro_rules! counter {
            ($name:ident, $start:expr) => {
                struct $name;
                impl $name { const START: u8 = $start + $crate::ops::offset(); }
            };
        }
        macro_rules! items { ($($item:item)*) => { $($item)* } }
        macro_rules! define {
            ($name:ident = $value:expr) => { macro_rules! $name { () => { $value } } };
        }
        define!(seven = crate::ops::halved(14));
        items! {
            pub mod made {
                pub fn seven() -> u8 { seven!() }
                pub struct Wrapper(pub u8);
                impl Wrapper { pub fn get(&self) -> u8 { crate::ops::doubled(self.0) } }
            }
        }
        "#,
    )
    .agrees();
}

#[test]
fn a_macro_that_only_an_attribute_calls_is_kept() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:old
        #![allow(deprecated)]
        fn main() { println!("{}", old::one()); }
        //- old/src/lib.rs
        macro_rules! why { () => { "use two" } }
        #[deprecated = why!()]
        pub fn one() -> u8 { 1 }
        pub fn never_called() {}
        "#,
    );
    project.agrees().lacks("never_called");
}

#[test]
fn a_librarys_low_recursion_limit_is_not_the_solutions() {
    Project::new(
        r#"
        //- src/main.rs deps:shallow
        macro_rules! count { () => { 0 }; ($first:tt $($rest:tt)*) => { 1 + count!($($rest)*) } }
        fn main() { println!("{}", count!(a a a a a a a a a a a a a a a a a a a a) + shallow::one()); }
        //- shallow/src/lib.rs
        #![recursion_limit = "16"]
        pub fn one() -> u8 { 1 }
        "#,
    )
    .agrees();
}
