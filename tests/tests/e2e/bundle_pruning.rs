//! What goes, and what has to stay although nothing seems to need it.

use crate::project::{Project, run_alone};

#[test]
fn unused_items_of_every_kind_go() {
    Project::new(
        r#"
        //- src/main.rs deps:stock
        use stock::prelude::*;
        fn main() { println!("{}", Shelf::new().count()); }
        //- stock/src/lib.rs
        use std::collections::{BTreeMap as GoneImport, VecDeque};
        pub mod prelude { pub use crate::{GoneTrait, Shelf, gone_function}; }
        pub mod gone_module { pub fn count() {} }
        pub struct Shelf(VecDeque<u8>);
        impl Shelf {
            pub const GONE_ASSOCIATED: u8 = 0;
            pub fn new() -> Self { Self([1, 2].into()) }
            pub fn count(&self) -> usize { self.0.len() }
            pub fn gone_method(&self) -> GoneImport<u8, u8> { gone_function() }
            pub fn len(&self) -> &str { "gone, though another type's `len` is called" }
        }
        pub fn gone_function() -> GoneImport<u8, u8> { gone_cycle() }
        fn gone_cycle() -> GoneImport<u8, u8> { gone_function() }
        pub struct GoneType;
        impl std::fmt::Display for GoneType {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { f.write_str("gone") }
        }
        pub trait GoneTrait { fn gone(&self) {} }
        impl GoneTrait for Shelf {}
        pub enum GoneEnum {}
        pub type GoneAlias = Shelf;
        pub const GONE_CONSTANT: u8 = 0;
        pub static GONE_STATIC: u8 = 0;
        #[macro_export]
        macro_rules! gone_macro { () => {} }
        "#,
    )
    .agrees()
    .lacks("gone")
    .lacks("Gone")
    .lacks("GONE");
}

#[test]
fn removals_that_would_still_compile_are_not_made() {
    Project::new(
        r#"
        //- src/main.rs deps:subtle
        use subtle::{Guard, Level, Name, Plain, Special};
        fn main() {
            let _guard = Guard;
            println!("{} {}", subtle::classify(0), subtle::classify(5));
            println!("{} {} {}", Plain.name(), Special.name(), Special.title());
            println!("{} {}", Level::High as u8, std::mem::size_of::<subtle::Padded>());
            println!("{} {}", subtle::Outer(Plain).depth(), subtle::Countdown.nth(5).unwrap());
            println!("{}", subtle::shadowed());
        }
        //- subtle/src/lib.rs
        mod limits { pub const ZERO: u8 = 0; }
        use limits::*;
        pub fn classify(n: u8) -> &'static str { match n { ZERO => "zero", _ => "more" } }

        pub trait Name {
            fn name(&self) -> &str { "default" }
            fn title(&self) -> String { format!("the {}", self.rank()) }
            fn rank(&self) -> u8 { 0 }
        }
        pub struct Plain;
        impl Name for Plain {}
        impl Plain {
            pub fn name(&self) -> &str { "inherent" }
            pub fn depth(&self) -> u8 { 2 }
        }
        pub struct Special;
        impl Name for Special { fn rank(&self) -> u8 { 1 } }

        pub struct Guard;
        mod far_away { impl Drop for crate::Guard { fn drop(&mut self) { println!("dropped"); } } }

        pub enum Level { Low, Middle, High }
        pub struct Padded { pub read: u8, pub never_read: u64 }

        pub struct Outer(pub Plain);
        impl std::ops::Deref for Outer { type Target = Plain; fn deref(&self) -> &Plain { &self.0 } }
        const _: () = { impl Outer { pub fn depth(&self) -> u8 { 1 } } };

        pub struct Countdown;
        impl Iterator for Countdown {
            type Item = u8;
            fn next(&mut self) -> Option<u8> { Some(0) }
            fn nth(&mut self, _: usize) -> Option<u8> { Some(99) }
        }

        mod prelude { pub fn drop(_: u8) -> u8 { 3 } }
        pub fn shadowed() -> String { use prelude::*; format!("{:?}", drop(1)) }
        "#,
    )
    .agrees();
}

#[test]
fn what_is_private_to_a_crate_stays_out_of_the_solutions_sight() {
    Project::new(
        r#"
        //- src/main.rs deps:guarded
        use guarded::*;
        use own::*;
        mod own { pub fn pick() -> &'static str { "own" } }
        trait Size { fn size(&self) -> &'static str { "trait" } }
        impl Size for Thing {}
        fn main() { println!("{} {} {} {}", pick(), Thing.size(), inside(), drop(1) == ()); }
        //- guarded/src/lib.rs
        pub struct Thing;
        impl Thing { pub(crate) fn size(&self) -> &'static str { "inherent" } }
        pub(crate) fn pick() -> &'static str { "library" }
        pub(crate) fn drop(n: u8) -> u8 { n }
        pub fn inside() -> String { format!("{} {} {}", pick(), Thing.size(), drop(2)) }
        "#,
    )
    .agrees();
}

#[test]
fn conditions_on_the_machine_are_left_to_the_judges_compiler() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:portable
        fn main() { print!("{} {}", portable::system(), portable::mode()); }
        //- portable/src/lib.rs
        fn for_windows() -> &'static str { "windows" }
        fn for_the_rest() -> &'static str { "other" }
        fn for_wasm() -> &'static str { "wasm" }
        pub fn system() -> &'static str {
            #[cfg(target_arch = "wasm32")]
            return for_wasm();
            imp::name()
        }
        #[cfg(windows)]
        mod imp { pub fn name() -> &'static str { crate::for_windows() } }
        #[cfg(not(windows))]
        mod imp { pub fn name() -> &'static str { crate::for_the_rest() } }

        struct Audit;
        impl Audit { fn verdict(&self) -> &'static str { "debug" } }
        pub fn mode() -> &'static str {
            #[cfg(debug_assertions)]
            return Audit.verdict();
            "release"
        }
        "#,
    );
    let bundle = project.agrees();
    // To see what another platform would compile, invert the `cfg` conditions in the bundle.
    let elsewhere = bundle.stdout.replace("(windows)", "(not(windows))");
    let system = if cfg!(windows) { "other" } else { "windows" };
    assert_eq!(run_alone(&elsewhere, &["--edition=2021"]), format!("{system} debug"));
    let wasm = bundle.stdout.replace(r#"target_arch = "wasm32""#, "all()");
    assert_eq!(run_alone(&wasm, &["--edition=2021", "-O"]), "wasm release");
}

#[test]
fn an_impl_for_an_unused_type_goes_although_it_names_an_array() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        use kit::Named;
        fn main() { println!("{}", [0u8; 4].name()); }
        //- kit/src/lib.rs
        pub trait Named { fn name(&self) -> &'static str; }
        pub struct Unused<T>(T);
        pub struct Unit(u32);
        impl<const N: usize> Named for Unused<[u8; N]> { fn name(&self) -> &'static str { "DEAD" } }
        impl Named for [u8; std::mem::size_of::<Unit>()] { fn name(&self) -> &'static str { "four" } }
        "#,
    )
    .agrees()
    .lacks("DEAD");
}

#[test]
fn impls_in_an_unnamed_constant_are_pruned_one_by_one() {
    Project::new(
        r#"
        //- src/main.rs deps:layout
        use layout::Width;
        fn main() { println!("{} {} {} {}", u8::BYTES, u16::BYTES, u32::BYTES, layout::Pair); }
        //- layout/src/lib.rs
        pub trait Width { const BYTES: usize; }
        pub struct Pair;
        pub struct Rare;
        mod sizes { pub const TWO: usize = 2; }
        macro_rules! width { ($kind:ty, $bytes:expr) => { impl Width for $kind { const BYTES: usize = $bytes; } } }
        const _: () = {
            use std::fmt::{self, Display as Shown};
            use self::{Pair as Alias, sizes::*};
            const fn four() -> usize { 2 * TWO }
            width!(u8, 1);
            width!(Rare, "gone".len());
            impl Width for u16 { const BYTES: usize = TWO; }
            const _: () = { impl Width for u32 { const BYTES: usize = four(); } };
            impl Shown for Alias { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { f.write_str("pair") } }
            impl Shown for Rare { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { f.write_str("gone") } }
        };
        const _: () = { impl Rare { pub fn gone() {} } };
        "#,
    )
    .agrees()
    .lacks("gone");
}
