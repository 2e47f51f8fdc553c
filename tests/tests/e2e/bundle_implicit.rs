//! Code that matters although no path leads to it, and names that are not what they seem.

use crate::project::Project;

#[test]
fn impls_count_wherever_they_stand_and_whatever_picks_them() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        fn main() {
            let _guards = (kit::First, kit::Second);
            let mut out = kit::Out;
            writeln!(out, "{} {}", kit::Graph::undirected().0.len(), kit::tagged(1_u8));
        }
        //- kit/src/lib.rs
        pub struct First;
        pub struct Second;
        const _IMPL: () = { impl Drop for First { fn drop(&mut self) { println!("first") } } };
        fn never_called() { impl Drop for Second { fn drop(&mut self) { println!("second") } } }
        pub struct Graph<E>(pub Vec<E>);
        pub struct TwoWay;
        impl Graph<TwoWay> { pub fn undirected() -> Self { Graph(vec![TwoWay, TwoWay]) } }
        pub struct Out;
        impl Out { pub fn write_fmt(&mut self, text: std::fmt::Arguments<'_>) { print!("[{text}]") } }
        pub struct Tag;
        pub trait Has<T> {}
        impl Has<u8> for Tag {}
        pub fn tagged<T>(value: T) -> T where Tag: Has<T> { value }
        "#,
    )
    .agrees();
}

#[test]
fn an_operand_may_be_named_by_nothing_but_its_impl() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:kit
        fn main() { println!("{}", kit::Start + Default::default()); }
        //- kit/src/lib.rs
        pub struct Start;
        #[derive(Default)]
        pub struct Step;
        impl std::ops::Add<Step> for Start { type Output = u8; fn add(self, _: Step) -> u8 { 1 } }
        pub fn gone() {}
        "#,
    );
    project.agrees_with(&[""]).lacks("gone");
}

#[test]
fn globs_bring_what_they_brought() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        fn value() -> u8 { 7 }
        fn main() {
            println!("{} {}", kit::both::value(), kit::first::value());
            println!("{}", { use kit::hiding::*; value() });
            println!("{} {}", kit::inner::sum(), kit::classify(2));
        }
        //- kit/src/lib.rs deps:other
        pub mod first { pub fn value() -> u8 { 1 } }
        pub mod hiding { pub use {crate::first::*, ::std::mem::drop}; fn value() -> u8 { 2 } }
        pub mod second { pub fn value() -> u8 { 4 } }
        pub mod both { pub use crate::{hiding::*, second::*}; }
        fn outer() -> u8 { other::value() }
        mod local { pub mod other { pub fn value() -> u8 { 20 } } }
        pub mod inner { use super::{*, local::*}; pub fn sum() -> u8 { other::value() + outer() } }
        mod marks { pub const ONE: u8 = 1; pub const TWO: u8 = 2; }
        macro_rules! among { ($m:ident, $v:expr) => {{ use $crate::$m::*; match $v { ONE => 10, TWO => 20, _ => 0 } }} }
        pub fn classify(value: u8) -> u8 { among!(marks, value) }
        //- other/src/lib.rs
        pub fn value() -> u8 { 100 }
        "#,
    )
    .agrees();
}

#[test]
fn macros_may_take_standard_names_and_name_other_crates() {
    Project::new(
        r#"
        //- src/main.rs deps:kit,other
        use kit::line;
        macro_rules! dbg { ($value:expr, $method:ident) => { $value.$method() } }
        fn main() { println!("{} {} {} {}", line!(), dbg!(kit::Row, len), kit::theirs!(), kit::value()); }
        //- kit/src/lib.rs deps:base
        #[macro_export]
        macro_rules! line { () => { "a line of input" } }
        #[macro_export]
        macro_rules! theirs { () => { other::value() } }
        macro_rules! facade { ($name:ident) => { pub use $name::{self, *}; } }
        facade!(base);
        pub struct Row;
        impl Row { pub fn len(&self) -> usize { 99 } }
        impl std::ops::Deref for Row { type Target = [u8]; fn deref(&self) -> &[u8] { &[] } }
        //- other/src/lib.rs
        pub fn value() -> u8 { 5 }
        //- base/src/lib.rs
        pub fn value() -> u8 { 6 }
        "#,
    )
    .agrees();
}

#[test]
fn a_macro_loses_the_items_that_no_call_needs_and_keeps_its_hygiene() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        fn main() { println!("{} {}", kit::Small(1).get(), kit::made::sum()); }
        //- kit/src/lib.rs
        macro_rules! number {
            ($($name:ident),*) => {$(
                pub struct $name(pub u32);
                impl $name { pub fn get(&self) -> u32 { self.0 } pub fn gone(&self) {} }
                #[cfg(test)]
                mod gone_tests {}
            )*};
        }
        number!(Small, Large);
        macro_rules! module {
            ($own:ident, $value:expr) => {
                pub mod made { pub fn sum() -> u32 { let $own = 2; let t = 100; t + $value } }
            };
        }
        module!(t, t * 2);
        "#,
    )
    .agrees()
    .lacks("gone");
}

#[test]
fn a_macro_from_a_glob_is_not_displaced_by_one_from_macro_use() {
    let project = |source: &str| {
        Project::new(&format!(
            r#"
            //- src/main.rs deps:near,far
            #[macro_use]
            extern crate far;
            mod own {{ macro_rules! three {{ () => {{ 3 }} }} pub(crate) use three as which; }}
            mod inner {{
                pub use super::*;
                pub use {source}::*;
                pub fn run() -> u8 {{ self::which!() }}
            }}
            fn main() {{ println!("{{}} {{}}", which!(), inner::run()); }}
            //- near/src/lib.rs
            #[macro_export]
            macro_rules! which {{ () => {{ 1 }} }}
            //- far/src/lib.rs
            #[macro_export]
            macro_rules! which {{ () => {{ 2 }} }}
            "#
        ))
    };
    project("near").agrees();
    project("crate::own").agrees_with(&[""]);
}

#[test]
fn what_only_the_linker_uses_stays_however_it_is_marked() {
    Project::new(
        r#"
        //- src/main.rs deps:outer
        use outer as _;
        extern "C" {
            fn wrapped() -> u8;
            fn renamed() -> u8;
            fn made() -> u8;
            fn passed() -> u8;
            fn nested() -> u8;
            fn member() -> u8;
            fn allocated() -> bool;
            static ASSEMBLED: u8;
        }
        fn main() {
            std::hint::black_box(vec![1_u8; 100]);
            unsafe {
                println!("{:?}", [wrapped(), renamed(), made(), passed(), nested(), member(), ASSEMBLED]);
                println!("{}", allocated());
            }
        }
        //- outer/src/lib.rs deps:inner
        extern crate inner;
        //- inner/src/lib.rs
        use std::alloc::{GlobalAlloc, Layout, System};
        use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
        static ALLOCATED: AtomicBool = AtomicBool::new(false);
        struct Watcher;
        unsafe impl GlobalAlloc for Watcher {
            unsafe fn alloc(&self, layout: Layout) -> *mut u8 { ALLOCATED.store(true, Relaxed); System.alloc(layout) }
            unsafe fn dealloc(&self, at: *mut u8, layout: Layout) { System.dealloc(at, layout) }
        }
        #[cfg_attr(any(unix, windows), global_allocator)]
        static WATCHER: Watcher = Watcher;
        #[no_mangle]
        extern "C" fn allocated() -> bool { ALLOCATED.load(Relaxed) }
        #[unsafe(no_mangle)]
        extern "C" fn wrapped() -> u8 { 1 }
        #[cfg_attr(any(unix, windows), unsafe(export_name = "renamed"))]
        extern "C" fn other() -> u8 { 2 }
        macro_rules! export { ($name:ident = $value:expr) => { #[no_mangle] extern "C" fn $name() -> u8 { $value } } }
        macro_rules! marked { ($mark:meta, $item:item) => { #[$mark] $item } }
        export!(made = 3);
        marked!(no_mangle, extern "C" fn passed() -> u8 { 4 });
        fn never_called() { export!(nested = 5); }
        struct Unnamed;
        impl Unnamed { #[no_mangle] extern "C" fn member() -> u8 { 6 } }
        std::arch::global_asm!(".data", ".globl ASSEMBLED, _ASSEMBLED", "ASSEMBLED:", "_ASSEMBLED:", ".byte 7", ".text");
        #[cfg_attr(any(unix, windows), used)]
        static KEPT: &str = "kept for the linker";
        #[cfg_attr(target_os = "linux", link_section = ".rodata.placed")]
        static PLACED: u8 = 8;
        pub fn gone() -> u8 { let used = 1; used }
        "#,
    )
    .agrees()
    .shows("kept for the linker")
    .lacks("gone");
}

#[test]
fn an_impl_that_a_macro_makes_in_a_block_applies_everywhere() {
    Project::new(
        r#"
        //- src/main.rs deps:kit
        fn main() { let _guard = kit::Guard; println!("{}", kit::Size::size(&1u8)); }
        //- kit/src/lib.rs
        pub struct Guard;
        macro_rules! noisy { ($t:ty) => { impl Drop for $t { fn drop(&mut self) { println!("gone"); } } }; }
        fn never_called() { noisy!(Guard); }
        pub trait Size { fn size(&self) -> usize; }
        pub struct Unused;
        macro_rules! sized { ($t:ty) => { impl crate::Size for $t { fn size(&self) -> usize { 1 } } }; }
        const _: () = { mod inner { sized!(u8); sized!(crate::Unused); } };
        "#,
    )
    .agrees()
    .lacks("Unused");
}

#[test]
fn an_allocator_of_a_crate_that_cargo_may_not_link_is_refused() {
    let project = Project::new(
        r#"
        //- src/main.rs deps:meter
        fn main() { #[cfg(debug_assertions)] meter::report(); println!("1"); }
        //- meter/src/lib.rs
        #[global_allocator] static ALLOCATOR: std::alloc::System = std::alloc::System;
        pub fn report() {}
        "#,
    );
    project.refused("", &["only if `meter` is linked", "extern crate meter as _;"]);
}
