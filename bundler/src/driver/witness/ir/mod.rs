//! Reading the LLVM IR that rustc prints, as far as comparing two programs needs.
//!
//! Only the outline of the format is relied on: which lines define a function, a global or a type,
//! and how names are spelled. The rest of a line is compared as text.

mod function;
mod line;
mod names;
mod positions;

use rustc_hash::FxHashMap;

pub(super) use self::function::{Block, Function};
pub(super) use self::line::Line;
pub(super) use self::names::without_paths;
pub(super) use self::positions::position;

/// How rustc is told to print a program: unoptimised, in one piece, and with symbols that spell out
/// their generic arguments.
pub(super) const FLAGS: [&str; 3] =
    ["-Cno-prepopulate-passes", "-Ccodegen-units=1", "-Csymbol-mangling-version=v0"];

/// A whole program: the IR of its binary crate, and then that of its libraries.
pub(super) struct Code<'t> {
    modules: Vec<Module<'t>>,
}

/// A function or a global, as one of the modules calls it.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) struct Symbol<'t> {
    module: usize,
    pub mangled: &'t str,
}

#[derive(Clone, Copy)]
pub(super) enum Definition<'t> {
    /// Its lines, from `define` on.
    Function(&'t str),
    /// Its line, from `global`, `constant` or `thread_local` on.
    Data(&'t str),
    /// It is compiled already, as in the standard library or a crate of the judge's.
    External,
}

#[derive(Default)]
struct Module<'t> {
    crate_name: &'t str,
    entries: FxHashMap<&'t str, Entry<'t>>,
    types: FxHashMap<&'t str, &'t str>,
    assembly: Vec<&'t str>,
}

struct Entry<'t> {
    definition: Definition<'t>,
    /// Whether other modules can refer to it.
    is_shared: bool,
}

impl<'t> Code<'t> {
    pub fn of(texts: impl IntoIterator<Item = &'t str>) -> Self {
        Self { modules: texts.into_iter().map(Module::of).collect() }
    }

    /// What the binary crate calls `mangled`.
    pub fn find(&self, mangled: &'t str) -> Symbol<'t> {
        self.resolve(Symbol { module: 0, mangled }, mangled)
    }

    /// What the code of `user` calls `mangled`.
    pub fn resolve(&self, user: Symbol<'t>, mangled: &'t str) -> Symbol<'t> {
        let shares = |it: &Module<'_>| it.entries.get(mangled).is_some_and(|it| it.is_shared);
        let module = if self.modules[user.module].entries.contains_key(mangled) {
            user.module
        } else {
            self.modules.iter().position(shares).unwrap_or(0)
        };
        Symbol { module, mangled }
    }

    pub fn definition(&self, symbol: Symbol<'t>) -> Definition<'t> {
        let entry = self.modules[symbol.module].entries.get(symbol.mangled);
        entry.map_or(Definition::External, |entry| entry.definition)
    }

    /// Everything that is defined.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol<'t>> {
        self.modules.iter().enumerate().flat_map(|(module, contents)| {
            contents.entries.keys().map(move |&mangled| Symbol { module, mangled })
        })
    }

    /// The lines of every `global_asm!`, but for those with a mangled name, which holds a path.
    pub fn assembly(&self) -> impl Iterator<Item = &'t str> {
        let lines = self.modules.iter().flat_map(|module| &module.assembly);
        lines.copied().filter(|line| !line.contains("_R") && !line.contains("_ZN"))
    }

    /// Whether the linker knows `symbol` by a name that no crate has a share in, as it does `main`,
    /// a `#[no_mangle]` item and the functions of the global allocator.
    pub fn is_entry_point(&self, symbol: Symbol<'t>) -> bool {
        let entry = self.modules[symbol.module].entries.get(symbol.mangled);
        let is_rustcs_own =
            symbol.mangled.starts_with("llvm.") || symbol.mangled.contains("__imp_");
        entry.is_some_and(|entry| entry.is_shared)
            && !is_rustcs_own
            && names::defining_crate(symbol.mangled).is_none_or(|name| name == "__rustc")
    }

    /// Whether `symbol` is written in one of the program's crates, as opposed to an instance of a
    /// generic function from elsewhere.
    pub fn is_own(&self, symbol: Symbol<'t>) -> bool {
        match names::defining_crate(symbol.mangled) {
            Some(name) => self.modules.iter().any(|module| module.crate_name == name),
            // rustc writes `main` itself, and crates that were built without `FLAGS` have `_ZN`.
            None => {
                matches!(self.definition(symbol), Definition::Function(_))
                    && symbol.mangled != "main"
                    && !symbol.mangled.starts_with("_ZN")
            }
        }
    }

    /// All that the definition of `symbol` refers to, in order.
    pub fn references(&self, symbol: Symbol<'t>) -> Vec<Symbol<'t>> {
        let (Definition::Function(text) | Definition::Data(text)) = self.definition(symbol) else {
            return Vec::new();
        };
        let skipped = usize::from(text.starts_with("define "));
        let lines = text.lines().skip(skipped).filter(|line| line.contains('@'));
        let names = lines.flat_map(|line| Line::of(line, &|_| None).globals);
        names.map(|name| self.resolve(symbol, name)).collect()
    }

    /// Reads `text`, which is part of the definition of `symbol`.
    pub fn line(&self, symbol: Symbol<'t>, text: &'t str) -> Line<'t> {
        Line::of(text, &|name| self.modules[symbol.module].types.get(name).copied())
    }

    /// Reads `text`, which is the definition of `symbol`.
    pub fn function(&self, symbol: Symbol<'t>, text: &'t str) -> Function<'t> {
        Function::of(text, &self.modules[symbol.module].types)
    }
}

impl Symbol<'_> {
    /// Its name as Rust spells it, such as `<alloc::vec::Vec<u8>>::push`.
    pub fn name(self) -> String {
        names::demangled(self.mangled)
    }

    /// Whether `other` is a method of `&T` that std has compiled already, and this is that method
    /// for some `T`, as a `no_std` crate compiles it for itself. Before Rust 1.95, std's symbols do
    /// not say what `T` is.
    pub fn may_be_shared_as(self, other: Self) -> bool {
        other.name().strip_prefix("<&T").is_some_and(|method| {
            let name = self.name();
            method.starts_with(" as core::") && name.starts_with("<&") && name.ends_with(method)
        })
    }

    /// Whether it is the function that rustc generates to drop a value of some type.
    pub fn is_drop_glue(self) -> bool {
        Self::names_drop_glue(self.mangled)
    }

    pub fn names_drop_glue(mangled: &str) -> bool {
        mangled.contains("drop_") && names::demangled(mangled).starts_with("core::ptr::drop_")
    }
}

impl<'t> Module<'t> {
    fn of(text: &'t str) -> Self {
        let mut module = Self::default();
        let mut rest = text;
        // Attributes and debug information come last, and are not compared.
        while !rest.is_empty() && !rest.starts_with("attributes #") {
            let end = if rest.starts_with("define ") { rest.find("\n}") } else { rest.find('\n') };
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            module.add(part.trim_end());
            rest = after.get(1..).unwrap_or_default();
        }
        module
    }

    fn add(&mut self, part: &'t str) {
        let is_shared =
            |words: &str| !words.split(' ').any(|it| it == "internal" || it == "private");
        if let Some(name) = part.strip_prefix("; ModuleID = '") {
            self.crate_name = name.split('.').next().unwrap_or(name);
        } else if let Some(line) = part.strip_prefix("module asm ") {
            self.assembly.push(line);
        } else if let Some((name, rest)) = part.strip_prefix('%').map(line::name) {
            self.types.insert(name, rest.trim_start_matches(" = type "));
        } else if let Some((name, rest)) = part.strip_prefix('@').map(line::name) {
            let is_kind =
                |it: &str| matches!(it, "global" | "constant") || it.starts_with("thread_");
            let before = rest.split_inclusive(' ').take_while(|word| !is_kind(word.trim_end()));
            let (linkage, data) = rest.split_at(before.map(str::len).sum());
            if !linkage.contains(" extern") {
                let definition = Definition::Data(data);
                self.entries.insert(name, Entry { definition, is_shared: is_shared(linkage) });
            }
        } else if let Some((linkage, rest)) = part.split_once('@')
            && linkage.starts_with("define ")
        {
            let entry =
                Entry { definition: Definition::Function(part), is_shared: is_shared(linkage) };
            self.entries.insert(line::name(rest).0, entry);
        }
    }
}
