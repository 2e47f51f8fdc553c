//! Code that only some editions accept, or that they read differently, and code without `std`.

use super::model::{Id, World};

/// Each expression with the last edition that it is written for.
const IDIOMS: [(u16, &str); 7] = [
    (2015, "{ let async = 4u64; let dyn = 5; async + dyn }"),
    (2015, "{ fn run() -> Result<u64, ()> { Ok(try!(Ok::<u64, ()>(6))) } run().unwrap() }"),
    (2018, "match 7u8 { 0...9 => 7u64, _ => 0 }"),
    (2018, "[1u8, 2].into_iter().map(|it| ::std::mem::size_of_val(&it) as u64).sum::<u64>()"),
    (2018, "{ let it: Box<Fn() -> u64> = Box::new(|| 8); it() }"),
    (2021, "{ let gen = 9u64; gen }"),
    (2024, "(r#\"// \"crate::\" /*\"#.len() as u64 - -1i64 as u8 as u64 % 2)"),
];

/// A type that counts its drops, for [`DROP_ORDERS`].
const COUNTING: &str = "struct Counting<'a>(&'a ::std::cell::Cell<u64>); \
    impl<'a> Drop for Counting<'a> { fn drop(&mut self) { self.0.set(self.0.get() + 1) } } \
    let drops = ::std::cell::Cell::new(0);";

/// Statements that give `it` a value which depends on the edition, each with the last edition from
/// which a bundle of any other can take it.
const DROP_ORDERS: [(u16, &str); 2] = [
    (2024, "let it = if let 9 = Counting(&drops).0.get() { 9 } else { drops.get() };"),
    (
        2018,
        "let both = (Counting(&drops), Counting(&drops)); \
         { let take = || { let _first = both.0; }; take(); } let it = drops.get();",
    ),
];

impl World {
    /// An expression for the edition of `module`.
    pub fn idiom(&mut self, module: Id) -> String {
        let edition = self.crate_of(module).edition;
        let orders = DROP_ORDERS.map(|(last, it)| (last, format!("{{ {COUNTING} {it} it }}")));
        let all = IDIOMS.map(|(last, it)| (last, it.to_owned())).into_iter().chain(orders);
        let valid: Vec<_> = all.filter(|&(last, _)| edition <= last).collect();
        self.pick(&valid).1
    }
}

/// `code` as a `no_std` crate has to spell it. It cannot print, so it only formats.
pub fn without_std(code: &str) -> String {
    let spellings = [
        ("::std::", "::core::"),
        ("println!", "let _ = format!"),
        ("format!", "::alloc::format!"),
        ("Box", "::alloc::boxed::Box"),
    ];
    spellings.iter().fold(code.to_owned(), |code, (usual, other)| code.replace(usual, other))
}
