//! Which drops a program cannot tell the time of.
//!
//! Editions differ in when temporaries are dropped, and most of those only free memory. The lists
//! here say what is known to be harmless, so a gap in them can only cause a refusal.

use std::cell::{OnceCell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::ir::{Code, Definition, Line, Symbol};

/// Where the types are whose `Drop` frees memory and drops their contents, and does no more.
const CONTAINERS: [&str; 9] = [
    "alloc::boxed::",
    "alloc::collections::",
    "alloc::raw_vec::",
    "alloc::string::",
    "alloc::vec::",
    "core::array::",
    "core::mem::",
    "hashbrown::",
    "std::io::error::",
];
/// The types there whose `Drop` runs code that the caller chose: an iterator, or a comparison.
const FINISHERS: [&str; 2] = ["alloc::collections::binary_heap::PeekMut<", "alloc::vec::splice::"];
/// Where the types are that count references.
const COUNTED: [&str; 2] = ["alloc::rc::", "alloc::sync::"];
/// Their functions that do not depend on the count, other than those of traits.
const BLIND_TO_COUNTS: [&str; 4] = ["as_ptr", "downgrade", "new", "ptr_eq"];
/// The guards of a `Mutex` or an `RwLock`.
const LOCKS: [&str; 4] = [
    "std::sync::mutex::",
    "std::sync::poison::mutex::",
    "std::sync::poison::rwlock::",
    "std::sync::rwlock::",
];
/// The guards that keep a `RefCell` or a standard stream from being taken again.
const GUARDS: [&str; 2] = ["core::cell::", "std::io::stdio::"];

pub(super) struct Drops<'c, 't> {
    code: &'c Code<'t>,
    /// Whether a guard can be released only sooner than in the project, and never later.
    guards_end_sooner: bool,
    known: RefCell<FxHashMap<Symbol<'t>, bool>>,
    observed: &'c OnceCell<Observed>,
    /// The program from which `observed` is worked out.
    bundle: &'c Code<'t>,
}

/// What the program's own code asks about.
pub(super) struct Observed {
    counts: bool,
    borrows: bool,
    threads: bool,
}

impl<'c, 't> Drops<'c, 't> {
    pub fn of(
        code: &'c Code<'t>,
        bundle: &'c Code<'t>,
        observed: &'c OnceCell<Observed>,
        guards_end_sooner: bool,
    ) -> Self {
        Self { code, guards_end_sooner, known: RefCell::default(), observed, bundle }
    }

    /// Whether `function` drops a value, and it makes no difference when.
    pub fn is_harmless(&self, function: Symbol<'t>) -> bool {
        if let Some(&known) = self.known.borrow().get(&function) {
            return known;
        }
        let is_harmless = function.is_drop_glue() && self.reaches_no_effect(function);
        self.known.borrow_mut().insert(function, is_harmless);
        is_harmless
    }

    /// Whether `function` drops or clones a value, and the program can tell that it did.
    pub fn is_felt(&self, function: Symbol<'t>) -> bool {
        if function.is_drop_glue() {
            return !self.is_harmless(function);
        }
        let name = function.name();
        name.ends_with(" as core::clone::Clone>::clone")
            && !name.starts_with("<&")
            && (COUNTED.iter().any(|path| name.contains(path)) && self.observed().counts
                || !self.reaches_no_effect(function))
    }

    /// `function`, or if it only drops a value with one part that matters, what drops that part.
    pub fn essence(&self, function: Symbol<'t>) -> Symbol<'t> {
        let mut glue = function;
        // A type may hold itself.
        let mut seen = FxHashSet::default();
        while glue.is_drop_glue() && seen.insert(glue) {
            match self.parts(glue)[..] {
                [only] if only.is_drop_glue() => glue = only,
                _ => break,
            }
        }
        glue
    }

    /// Each drop that `glue` makes without unwinding, and that is not harmless.
    pub fn parts(&self, glue: Symbol<'t>) -> Vec<Symbol<'t>> {
        let Definition::Function(text) = self.code.definition(glue) else { return Vec::new() };
        let function = self.code.function(glue, text);
        let callees = function.lines_from(0).filter_map(Line::callee);
        let parts = callees.map(|it| self.code.resolve(glue, it));
        parts.filter(|&it| it.name().contains("drop") && !self.is_harmless(it)).collect()
    }

    fn reaches_no_effect(&self, glue: Symbol<'t>) -> bool {
        let (mut seen, mut pending) = (FxHashSet::default(), vec![(self.code, glue)]);
        while let Some((code, symbol)) = pending.pop() {
            let (definition, is_mine) = (code.definition(symbol), std::ptr::eq(code, self.code));
            if !seen.insert((is_mine, symbol))
                || matches!(definition, Definition::Data(_))
                || code.is_entry_point(symbol)
                || is_mine && self.known.borrow().get(&symbol) == Some(&true)
            {
                continue;
            }
            let name = symbol.name();
            let dropped = name.strip_prefix("core::ptr::drop_").and_then(|it| it.split_once('<'));
            let dropped = dropped.map(|(_, dropped)| dropped);
            let is_stream_lock = |it: &str| it.starts_with(GUARDS[1]) && it.ends_with("Lock>");
            // A thread may take standard output or standard error again while it has them.
            let is_free = |it: &str| {
                if it.contains("Stdin") { self.guards_end_sooner } else { !self.observed().threads }
            };
            if dropped.is_some_and(|it| is_stream_lock(it) && is_free(it)) {
                continue;
            }
            if dropped == Some("std::io::error::Error>") {
                pending.extend(self.glue_in_vtables("::Error>::").map(|it| (self.bundle, it)));
                continue;
            }
            let is_unknown = dropped.is_some() && matches!(definition, Definition::External);
            let implementor = name.strip_prefix('<').filter(|_| name.ends_with("::Drop>::drop"));
            if code.is_own(symbol) || is_unknown || implementor.is_some_and(|it| !self.is_quiet(it))
            {
                return false;
            }
            pending.extend(code.references(symbol).into_iter().map(|it| (code, it)));
            if dropped.is_some_and(|it| it.contains("dyn ")) {
                pending.extend(self.glue_in_vtables("").map(|it| (self.bundle, it)));
            }
        }
        true
    }

    /// Whether the program cannot observe the `Drop` of the type that `name` starts with.
    fn is_quiet(&self, name: &str) -> bool {
        let name = name.trim_start_matches('<');
        let is_among = |paths: &[&str]| paths.iter().any(|path| name.starts_with(path));
        is_among(&CONTAINERS) && !is_among(&FINISHERS)
            || is_among(&COUNTED) && !self.observed().counts
            || self.guards_end_sooner
                && (is_among(&GUARDS) || is_among(&LOCKS) && !self.observed().threads)
                && !self.observed().borrows
    }

    fn observed(&self) -> &Observed {
        self.observed.get_or_init(|| Observed::by(self.bundle))
    }

    /// What dropping a trait object may call, if one of its methods has `mark` in its name. The bundle
    /// answers for both programs, since a library also has the vtables of code that never runs.
    fn glue_in_vtables(&self, mark: &str) -> impl Iterator<Item = Symbol<'t>> {
        let code = self.bundle;
        let data = code.symbols().filter(|&it| matches!(code.definition(it), Definition::Data(_)));
        let vtables = data.map(|it| code.references(it)).filter(move |entries| {
            entries.first().is_some_and(|it| it.is_drop_glue())
                && entries.iter().any(|it| it.name().contains(mark))
        });
        vtables.map(|entries| entries[0])
    }
}

impl Observed {
    fn by(code: &Code<'_>) -> Self {
        // A function that is passed by its name is called from a shim, or through a constant.
        let own = code.symbols().filter(|&it| {
            code.is_own(it)
                || matches!(code.definition(it), Definition::Data(_))
                || it.mangled.contains("8function") && it.name().contains("ops::function::Fn")
        });
        let used: FxHashSet<_> = own.flat_map(|it| code.references(it)).collect();
        let shows_a_borrow = |it: Symbol<'_>| {
            ["7RefCell", "5Mutex", "6RwLock"].iter().any(|name| it.mangled.contains(name))
                && it.name().ends_with(" as core::fmt::Debug>::fmt")
        };
        let mut observed = Self {
            counts: false,
            borrows: code.symbols().any(shows_a_borrow),
            threads: code.symbols().any(|it| it.mangled.contains("spawn_unchecked")),
        };
        for name in used.into_iter().map(Symbol::name) {
            let Some((owner, method)) = method_of(&name) else { continue };
            observed.counts |= COUNTED.iter().any(|path| owner.starts_with(path))
                && !BLIND_TO_COUNTS.contains(&method);
            observed.borrows |= GUARDS.iter().chain(&LOCKS).any(|path| owner.starts_with(path))
                && method.starts_with("try_");
        }
        observed
    }
}

/// The type and the method in `<Type>::method`, if that is not a trait's.
fn method_of(name: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    let (end, _) = name.char_indices().find(|&(at, c)| {
        depth += i32::from(c == '<') - i32::from(c == '>' && !name[..at].ends_with('-'));
        depth == 0 || depth == 1 && name[at..].starts_with(" as ")
    })?;
    Some((name.get(1..end)?, name[end..].strip_prefix(">::")?.split("::").next()?))
}
